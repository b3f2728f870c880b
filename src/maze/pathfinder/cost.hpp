#pragma once

#include <algorithm>

#include "puzzles/cell.hpp"
#include "support/bits.hpp"

namespace puzzles::maze {

/// A length in fixed point, so that sums are exact and equal paths tie. The two units form a convergent of the square
/// root of 2, which puts lengths in their true order unless they differ by over a billion diagonals.
using Cost = u64;
constexpr Cost straight_cost = 1'311'738'121;
constexpr Cost diagonal_cost = 1'855'077'841;
/// More than any path, and safe to add to one.
constexpr Cost unreached = Cost{1} << 63;

constexpr double length_of(Cost cost) { return static_cast<double>(cost) / straight_cost; }

constexpr Cost octile(u64 rows, u64 cols) {
  return std::max(rows, cols) * straight_cost + std::min(rows, cols) * (diagonal_cost - straight_cost);
}

constexpr u32 gap(u32 a, u32 b) { return a < b ? b - a : a - b; }

/// The distance between two cells if no wall is in the way.
constexpr Cost octile(Cell a, Cell b) { return octile(gap(a.row, b.row), gap(a.col, b.col)); }

}  // namespace puzzles::maze
