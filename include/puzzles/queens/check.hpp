#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "puzzles/execution.hpp"
#include "puzzles/io.hpp"
#include "puzzles/queens/board.hpp"

namespace puzzles::queens {

/// The most queens that one line may hold.
inline constexpr std::uint32_t max_check_size = 1'000'000'000;

/// Why the columns, one for each row, are not a solution, as in "the queens at 0,0 and 1,1 share a diagonal"; nothing
/// if they are one. `board` adds its placed queens, its blocked squares and its size, where 0 allows any size.
std::optional<std::string> find_fault(std::span<const std::uint32_t> columns, const Board& board = {});

struct CheckResult {
  std::uint64_t boards = 0;      ///< Boards read.
  std::uint64_t failed = 0;      ///< Those that are not solutions.
  std::uint64_t first_line = 0;  ///< The line of the first that is not, from 1.
  std::string first_fault = {};  ///< What find_fault says of it.

  [[nodiscard]] bool passed() const { return failed == 0; }
};

/// Applies find_fault to each line of a stream, in linear time. A line lists columns from 0, as text or a JSON array;
/// or else a JSON object has them as "solution". Throws at anything else but a title, or if there is no board at all.
CheckResult check(const Source& source, const Board& board = {}, const Execution& execution = {});

/// The verdict in one line without its end, as in "all 92 boards are solutions".
std::string describe(const CheckResult& result);

/// The verdict as one JSON object, without a line end.
std::string to_json(const CheckResult& result);

}  // namespace puzzles::queens
