#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "puzzles/execution.hpp"
#include "puzzles/io.hpp"
#include "puzzles/queens/board.hpp"

namespace puzzles::queens {

/// The most queens that one line may hold.
inline constexpr std::uint32_t max_check_size = 1'000'000'000;

/// Why the columns, one for each row, are not a solution, as in "the queens at 0,0 and 1,1 share a diagonal"; nothing
/// if they are one. `board` adds its placed queens, its blocked squares and its size, where 0 allows any size.
std::optional<std::string> find_fault(std::span<const std::uint32_t> columns, const Board& board = {});

struct CheckOptions {
  bool all = false;                   ///< The list must hold every solution of the board exactly once.
  std::optional<unsigned> base = {};  ///< What the listed columns count from, and the squares in the result.
};

/// Unless all solutions are asked for, repeats are sought among this many boards, of at most this many queens.
inline constexpr std::uint64_t max_compared = 1 << 20;
inline constexpr std::uint32_t max_compared_size = 10'000;

struct CheckResult {
  std::uint64_t boards = 0;                 ///< Boards read.
  std::uint64_t failed = 0;                 ///< Those that are not solutions.
  std::uint64_t first_line = 0;             ///< The line of the first that is not, from 1.
  std::string first_fault = {};             ///< What find_fault says of it.
  std::string slip = {};                    ///< What would make that board right, as in "if columns counted from 1".
  std::uint64_t repeats = 0;                ///< Solutions that stand earlier in the list too.
  std::uint64_t repeat_line = 0;            ///< The line of the first of those,
  std::uint64_t repeated_line = 0;          ///< and of the solution that it repeats.
  bool all = false;                         ///< As in CheckOptions.
  std::vector<std::uint32_t> missing = {};  ///< If `all`, the least solution that the list lacks, in the list's base.

  [[nodiscard]] bool passed() const { return failed == 0 && missing.empty() && (!all || repeats == 0); }
};

/// Applies find_fault to each board that a program printed, in linear time: lists of columns or squares, drawings, or
/// JSON. Throws at what may be a damaged board, or if there is no board at all. docs/checking.md gives the rules.
CheckResult check(const Source& source, const Board& board = {}, const Execution& execution = {},
                  const CheckOptions& options = {});

/// The verdict in one line without its end, as in "all 92 boards are solutions".
std::string describe(const CheckResult& result);

/// The verdict as one JSON object, without a line end.
std::string to_json(const CheckResult& result);

}  // namespace puzzles::queens
