// Problems for the tests and the benchmarks, and a plain judge of their answers.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

#include "puzzles/queens/board.hpp"
#include "support/random.hpp"

namespace puzzles::queens::samples {

inline bool attack(Cell one, Cell other) {
  const auto rows = std::int64_t{one.row} - other.row;
  const auto cols = std::int64_t{one.col} - other.col;
  return rows == 0 || cols == 0 || std::abs(rows) == std::abs(cols);
}

inline bool solves(const Board& board, std::span<const u32> columns) {
  if (columns.size() != board.size) return false;
  for (u32 row = 0; row < board.size; ++row) {
    if (columns[row] >= board.size) return false;
    for (u32 above = 0; above < row; ++above) {
      if (attack({above, columns[above]}, {row, columns[row]})) return false;
    }
  }
  const auto used = [&](Cell square) { return columns[square.row] == square.col; };
  return std::ranges::all_of(board.placed, used) && std::ranges::none_of(board.blocked, used);
}

template <class Choose>
Board board_blocked_where(u32 size, Choose choose) {
  Board board{size};
  for (u32 row = 0; row < size; ++row) {
    for (u32 col = 0; col < size; ++col) {
      if (choose(Cell{row, col})) board.blocked.push_back({row, col});
    }
  }
  return board;
}

/// Leaves up to `room` free squares in each row and column. With 7 or so, a board of 50 rows is hard to decide.
inline Board sparse_board(u32 size, u32 room, Random& random) {
  std::vector<bool> free(std::size_t{size} * size);
  std::vector<u32> columns(size);
  for (u32 layer = 0; layer < room; ++layer) {
    for (u32 row = 0; row < size; ++row) {
      columns[row] = row;
      std::swap(columns[row], columns[random.below(row + 1)]);
    }
    for (u32 row = 0; row < size; ++row) free[row * size + columns[row]] = true;
  }
  return board_blocked_where(size, [&](Cell square) { return !free[square.row * size + square.col]; });
}

/// Tries random squares until `count` queens stand, or until that seems out of reach.
inline void place_queens(Board& board, u32 count, Random& random) {
  for (u32 tries = 0; board.placed.size() < count && tries < 1000 * count; ++tries) {
    const Cell square{static_cast<u32>(random.below(board.size)), static_cast<u32>(random.below(board.size))};
    if (std::ranges::none_of(board.placed, [&](Cell queen) { return attack(queen, square); }) &&
        std::ranges::count(board.blocked, square) == 0) {
      board.placed.push_back(square);
    }
  }
}

/// A board of up to `most` rows, from empty to crowded.
inline Board small_board(u32 most, Random& random) {
  const u64 tenths = random.below(7);
  Board board =
      board_blocked_where(1 + static_cast<u32>(random.below(most)), [&](Cell) { return random.below(10) < tenths; });
  place_queens(board, static_cast<u32>(random.below(3)), random);
  return board;
}

}  // namespace puzzles::queens::samples
