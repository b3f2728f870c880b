// The searches written as simply as can be, to hold the real ones to.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "puzzles/maze/search.hpp"
#include "support/bits.hpp"

namespace puzzles::maze::plain {

/// A digit a tile, a string a row.
using Digits = std::vector<std::string>;

inline Digits digits_of(const Grid& grid, const Route* route = nullptr) {
  const Bitmap& floor = grid.floor();
  Digits digits(floor.rows(), std::string(floor.cols(), '1'));
  for (u32 row = 0; row < floor.rows(); ++row) {
    for (u32 col = 0; col < floor.cols(); ++col) {
      char& digit = digits[row][col];
      if (floor.test({row, col})) digit = '0';
      if (route != nullptr && route->path.test({row, col})) digit += 2;
      if (route != nullptr && route->abandoned.test({row, col})) digit += 3;
    }
  }
  return digits;
}

inline bool is_goal(const Ends& ends, Cell cell) { return std::ranges::find(ends.goals, cell) != ends.goals.end(); }

inline bool is_untried(const Digits& map, Cell cell) {
  return cell.row < map.size() && cell.col < map[0].size() && map[cell.row][cell.col] == '0';
}

inline bool mark_recursively(Digits& map, Cell cell, const Ends& ends, const Order& order) {
  if (!is_untried(map, cell)) return false;
  map[cell.row][cell.col] = '2';
  if (is_goal(ends, cell)) return true;
  for (const Direction way : order) {
    if (mark_recursively(map, neighbour(cell, way), ends, order)) return true;
  }
  map[cell.row][cell.col] = '3';
  return false;
}

/// The same marks for a maze too deep for the call stack.
inline Digits depth_first_marks(const Grid& grid, const Ends& ends) {
  Digits map = digits_of(grid);
  for (std::vector path{ends.start}; !path.empty();) {
    const Cell cell = path.back();
    map[cell.row][cell.col] = '2';
    if (is_goal(ends, cell)) break;
    const auto way =
        std::ranges::find_if(tutorial_order, [&](Direction next) { return is_untried(map, neighbour(cell, next)); });
    if (way != tutorial_order.end()) {
      path.push_back(neighbour(cell, *way));
    } else {
      map[cell.row][cell.col] = '3';
      path.pop_back();
    }
  }
  return map;
}

/// Breadth-first search over tiles.
inline std::optional<u64> fewest_steps(const Grid& grid, const Ends& ends) {
  Digits map = digits_of(grid);
  map[ends.start.row][ends.start.col] = '2';
  for (std::deque<std::pair<Cell, u64>> queue{{ends.start, 0}}; !queue.empty(); queue.pop_front()) {
    const auto [cell, steps] = queue.front();
    if (is_goal(ends, cell)) return steps;
    for (const Direction way : tutorial_order) {
      if (const Cell next = neighbour(cell, way); is_untried(map, next)) {
        map[next.row][next.col] = '2';
        queue.emplace_back(next, steps + 1);
      }
    }
  }
  return std::nullopt;
}

}  // namespace puzzles::maze::plain
