// Where every route must pass through one cell, the maze falls into two blocks, whose counts multiply. Loops that hang
// from such a cell and hold no goal belong to no block, and a corridor is only a link between two junctions.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "maze/routes/passages.hpp"

namespace puzzles::maze {

struct Junction {
  u32 col = 0;
  u8 exits = 0;  ///< Corridors to the block's far end, which is the next block's entry or any goal.
  u8 link_count = 0;
  std::array<u32, 4> linked = {};

  /// The junction at the other end of each corridor within the block.
  [[nodiscard]] std::span<const u32> links() const { return {linked.data(), link_count}; }
};

struct RouteBlock {
  std::vector<Junction> junctions;  ///< In reading order. All are joined by links.
  u32 entry = 0;
};

/// The blocks from the start to the goals, apart from single corridors; none if there is no path.
std::optional<std::vector<RouteBlock>> blocks_between_ends(const Passages& passages);

}  // namespace puzzles::maze
