// The textbook answers, which share nothing with the library's, for the tests and the benchmarks.
#pragma once

#include <cstdlib>
#include <queue>
#include <utility>
#include <vector>

#include "puzzles/maze/field.hpp"
#include "support/random.hpp"

namespace puzzles::maze::plain {

inline constexpr u64 out_of_reach = ~u64{0};

inline bool allows(const Grid& grid, MoveSet moves, Cell from, Cell to) {
  if (!grid.is_floor(to)) return false;
  const int rows = std::abs(static_cast<int>(to.row - from.row));
  const int cols = std::abs(static_cast<int>(to.col - from.col));
  if (moves == MoveSet::knight) return rows * cols == 2;
  const bool thin = grid.walls() == Walls::thin;
  if (rows + cols == 1) return !thin || grid.floor().test({from.row + to.row + 1, from.col + to.col + 1});
  const auto goes_by = [&](Cell middle) {
    return allows(grid, MoveSet::straight, from, middle) && allows(grid, MoveSet::straight, middle, to);
  };
  return moves == MoveSet::king && rows * cols == 1 &&
         (!thin || goes_by({from.row, to.col}) || goes_by({to.row, from.col}));
}

/// A rule's moves and costs, one offer at a time.
inline void offer_moves(const Grid& grid, const Rule& rule, Cell from, const Offer& offer) {
  if (rule.own) return rule.own(from, offer);
  const u32 reach = rule.moves == MoveSet::knight ? 2 : 1;
  for (u32 row = 0; row <= 2 * reach; ++row) {
    for (u32 col = 0; col <= 2 * reach; ++col) {
      const Cell to{from.row + row - reach, from.col + col - reach};
      if (allows(grid, rule.moves, from, to)) offer(to, rule.costs.empty() ? 1 : rule.costs.at(to));
    }
  }
}

/// Dijkstra's algorithm on a binary heap. The distances are in reading order.
inline std::vector<u64> dijkstra(const Grid& grid, std::span<const Cell> starts, const Rule& rule) {
  using Entry = std::pair<u64, u32>;
  const u32 cols = grid.cols();
  std::vector<u64> best(std::size_t{grid.rows()} * cols, out_of_reach);
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
  u64 distance = 0;
  const Offer relax = [&](Cell to, u64 cost) {
    if (!grid.is_floor(to) || best[to.row * cols + to.col] <= distance + cost) return;
    heap.emplace(best[to.row * cols + to.col] = distance + cost, to.row * cols + to.col);
  };
  for (const Cell start : starts) relax(start, 0);
  while (!heap.empty()) {
    const u32 index = heap.top().second;
    distance = heap.top().first;
    heap.pop();
    if (distance == best[index]) offer_moves(grid, rule, {index / cols, index % cols}, relax);
  }
  return best;
}

/// The region of each cell in reading order, by flood fill: 0 for a wall, and from 1 for floor.
inline std::vector<u32> fill_regions(const Grid& grid, MoveSet moves) {
  const u32 cols = grid.cols();
  const Rule rule{moves};
  std::vector<u32> region(std::size_t{grid.rows()} * cols);
  std::vector<Cell> stack;
  u32 count = 0;
  const Offer enter = [&](Cell cell, u64 /*cost*/) {
    if (std::exchange(region[cell.row * cols + cell.col], count) == 0) stack.push_back(cell);
  };
  for (u32 index = 0; index < region.size(); ++index) {
    if (region[index] != 0 || !grid.is_floor({index / cols, index % cols})) continue;
    ++count;
    for (enter({index / cols, index % cols}, 0); !stack.empty();) {
      const Cell from = stack.back();
      stack.pop_back();
      offer_moves(grid, rule, from, enter);
    }
  }
  return region;
}

inline Costs random_costs(const Grid& grid, u64 least, u64 most, Random& random) {
  Costs costs(grid.rows(), grid.cols());
  for (u32 row = 0; row < grid.rows(); ++row) {
    for (u32 col = 0; col < grid.cols(); ++col) costs.set({row, col}, least + random.below(most - least + 1));
  }
  return costs;
}

}  // namespace puzzles::maze::plain
