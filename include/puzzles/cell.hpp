#pragma once

#include <compare>
#include <cstdint>

namespace puzzles {

/// A square of a board or a cell of a maze, counted from 0 at the top left.
struct Cell {
  std::uint32_t row = 0;
  std::uint32_t col = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

}  // namespace puzzles
