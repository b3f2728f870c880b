#include "queens/find/construction.hpp"

namespace puzzles::queens {

// The odd columns and then the even ones. For two sizes in six those staircases share a diagonal, and moving a few
// queens to their ends shifts them apart.
std::vector<Staircase> construct(u32 size) {
  const auto only = [](u32 column) { return Staircase{column, column + 1}; };
  if (size % 6 == 2) return {{1, size}, only(2), only(0), {6, size}, only(4)};
  if (size % 6 == 3) return {{3, size}, only(1), {4, size}, only(0), only(2)};
  return {{1, size}, {0, size}};
}

std::vector<u32> columns_of(const std::vector<Staircase>& staircases) {
  std::vector<u32> columns;
  columns.reserve(staircases.front().end);
  for (const auto [first, end] : staircases) {
    for (u32 column = first; column < end; column += 2) columns.push_back(column);
  }
  return columns;
}

}  // namespace puzzles::queens
