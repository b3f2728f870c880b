#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/execution.hpp"
#include "puzzles/format.hpp"
#include "puzzles/io.hpp"
#include "puzzles/queens/board.hpp"

namespace puzzles::queens {

/// The largest empty board that is solved without a seed, and with one. complete.hpp has the limit for other boards.
inline constexpr std::uint32_t max_construct_size = 1'000'000'000;
inline constexpr std::uint32_t max_random_size = 100'000'000;

struct FindOptions {
  /// Makes the solution a random one. On an empty board a seed gives the same solution on every platform.
  std::optional<std::uint64_t> seed = {};
};

/// One solution as the column of each row, or nothing if there is none. An empty board is solved by formula, or with a
/// seed by local search; any other goes to complete().
std::optional<std::vector<std::uint32_t>> find_one(const Board& board, const FindOptions& options = {},
                                                   const Execution& execution = {});

struct Solution {
  Board board;
  std::optional<std::uint64_t> seed = {};
  std::vector<std::uint32_t> columns = {};  ///< Empty if the board has no solution.

  [[nodiscard]] bool found() const { return !columns.empty(); }
};

/// What find_one() finds, together with its problem.
Solution solve(const Board& board, const FindOptions& options = {}, const Execution& execution = {});

/// The formats are text, as in "1 3 0 2", board, json and svg. With no solution, text is empty, JSON has a null, and an
/// SVG shows the bare board.
void write(const Solution& solution, const Style& style, const Sink& sink);

/// Solves and writes at once, and says whether there is a solution. The formula's goes out in constant memory.
bool write_one(const Board& board, const Style& style, const Sink& sink, const FindOptions& options = {},
               const Execution& execution = {});

}  // namespace puzzles::queens
