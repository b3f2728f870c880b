#pragma once

#include <optional>
#include <span>
#include <vector>

#include "queens/complete/open_board.hpp"

namespace puzzles::queens::completion {

/// A completion as an exact-cover problem: choose squares so that each required line has one and no line has two.
/// Squares and lines are numbered afresh, without gaps, and the required lines come first.
struct Cover {
  static constexpr std::size_t max_squares = std::size_t{1} << 24;

  std::vector<Cell> squares;
  std::vector<Lines> lines_of;               ///< For each square.
  std::vector<std::vector<u32>> squares_on;  ///< For each line, in increasing order.
  u32 required = 0;
};

/// The whole problem, with its rows numbered first, unless it is too large to write out.
std::optional<Cover> whole_cover(const OpenBoard& board);

/// The smaller problem of filling only the given rows and columns. If that has no solution, the board has none.
Cover partial_cover(const OpenBoard& board, std::span<const Line> lines);

/// Whether some k required rows have all their squares on fewer than k columns, or on fewer than k parallel diagonals;
/// or likewise some k columns. Backtracking and SAT solvers both take exponential time to notice that.
bool is_overcrowded(const Cover& cover);

}  // namespace puzzles::queens::completion
