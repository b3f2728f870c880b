// The textbook search that the tests and benchmarks hold the fast ones to.
#pragma once

#include <functional>
#include <numbers>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "puzzles/maze/pathfinder.hpp"

namespace puzzles::maze::plain {

/// Whether every tile in the rectangle between a cell and its neighbour is floor.
inline bool can_move(const Grid& grid, Cell from, Direction direction) {
  const Cell to = neighbour(from, direction);
  if (!grid.contains(to)) return false;
  const Cell a = grid.tile_of(from);
  const Cell b = grid.tile_of(to);
  for (auto row = std::min(a.row, b.row); row <= std::max(a.row, b.row); ++row) {
    for (auto col = std::min(a.col, b.col); col <= std::max(a.col, b.col); ++col) {
      if (!grid.floor().test({row, col})) return false;
    }
  }
  return true;
}

/// The length from the start to every cell, by row and column.
inline std::vector<std::vector<Length>> dijkstra(const Grid& grid, Cell start) {
  std::vector lengths(grid.rows(), std::vector<Length>(grid.cols()));
  using Visit = std::pair<double, Cell>;
  std::priority_queue<Visit, std::vector<Visit>, std::greater<>> queue;
  if (grid.is_floor(start)) queue.emplace(0, start);
  while (!queue.empty()) {
    const auto [length, cell] = queue.top();
    queue.pop();
    if (lengths[cell.row][cell.col]) continue;
    lengths[cell.row][cell.col] = length;
    for (std::uint8_t index = 0; index < 8; ++index) {
      const Direction move{index};
      const Cell next = neighbour(cell, move);
      if (!can_move(grid, cell, move) || lengths[next.row][next.col]) continue;
      queue.emplace(length + (is_diagonal(move) ? std::numbers::sqrt2 : 1), next);
    }
  }
  return lengths;
}

}  // namespace puzzles::maze::plain
