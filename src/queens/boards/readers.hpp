#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "puzzles/execution.hpp"
#include "puzzles/io.hpp"
#include "puzzles/queens/board.hpp"
#include "support/bits.hpp"

namespace puzzles::queens {

// Their messages name the place within the text, and read_board adds the file.

Board read_grid(std::string_view text);

/// Whether some line starts with `letting` or `diags =`.
bool is_csplib(std::string_view text);
Board read_csplib(std::string_view text);

/// The reverse of board_members(), for a JSON object that also has a "solution", whose columns go to `add_column`.
/// The size is 0 if none is stated, and other members are ignored.
Board read_json_answer(std::string_view text, u64 first_line, const std::function<void(u32)>& add_column);

/// One answer of a stream, as it was written. Its views last only until the next is read.
struct Answer {
  std::span<const u32> columns;   ///< All of them, or else enough to hold two that are equal.
  std::size_t size = 0;           ///< The number of queens.
  u64 line = 0;                   ///< Where it starts.
  const Board* stated = nullptr;  ///< The problem that it claims to solve, if it says.
  bool is_drawn = false;          ///< Its columns then count from 0, whatever the base.
  std::string_view flaw = {};     ///< Why it has no one column for each row, if so.
};

/// Reads a stream of any length, in memory that grows with its longest answer. Its messages name the source.
/// `size` is the board's, or 0 if that is not known.
void read_answers(const Source& source, u32 size, const std::function<void(const Answer&)>& on_answer,
                  const Execution& execution);

}  // namespace puzzles::queens
