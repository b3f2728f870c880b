#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/cell.hpp"
#include "puzzles/format.hpp"

namespace puzzles::queens {

using puzzles::Format;

/// A problem: `size` queens on a board of that side. Board{8} is the classic one.
struct Board {
  std::uint32_t size = 0;
  std::vector<Cell> placed = {};   ///< Queens that every solution includes.
  std::vector<Cell> blocked = {};  ///< Squares that no solution uses.

  [[nodiscard]] bool constrained() const { return !placed.empty() || !blocked.empty(); }
};

/// Throws unless the size is from 1 to `max_size`, every square is on the board, and the placed queens can all stand.
void validate(const Board& board, std::uint32_t max_size);

/// Throws if the board is constrained, since its solutions cannot then be taken up to rotation and reflection.
void require_symmetric(const Board& board);

}  // namespace puzzles::queens
