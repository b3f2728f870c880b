#pragma once

#include <cstdint>
#include <string_view>

#include "puzzles/execution.hpp"
#include "puzzles/maze/grid.hpp"

namespace puzzles::maze {

struct Rooms {
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
};

/// Reads "ROWSxCOLS".
Rooms parse_rooms(std::string_view text);

/// A maze of 2 * rows + 1 by 2 * cols + 1 tiles inside a closed wall, with exactly one way between any two rooms.
/// A seed gives the same maze on every platform.
Grid generate(Rooms rooms, std::uint64_t seed, const Execution& execution = {});

}  // namespace puzzles::maze
