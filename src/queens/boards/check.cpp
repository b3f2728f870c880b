#include "puzzles/queens/check.hpp"

#include <algorithm>

#include "queens/boards/readers.hpp"
#include "queens/boards/square_set.hpp"
#include "support/fail.hpp"
#include "support/pages.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

u32 validated_size(const Board& board) {
  if (board.size != 0 || board.constrained()) validate(board, max_check_size);
  return board.size;
}

// Says what is wrong with the first queen that is off the board or attacked from above.
std::string explain_misfit(std::span<const u32> columns, std::size_t row) {
  const u64 col = columns[row];
  if (col >= columns.size()) {
    const bool from_one = col == columns.size() && std::ranges::min(columns) == 1;
    return fmt::format("the queen at {},{} is off the board, whose columns are 0 to {}{}", row, col, columns.size() - 1,
                       from_one ? "; if yours count from 1, take 1 from each" : "");
  }
  std::size_t above = 0;
  const auto distance = [&] { return std::max<u64>(col, columns[above]) - std::min<u64>(col, columns[above]); };
  while (distance() != 0 && distance() != row - above) ++above;
  return fmt::format("the queens at {},{} and {},{} share a {}", above, columns[above], row, col,
                     distance() == 0 ? "column" : "diagonal");
}

// Judges many answers to one problem, reusing its memory. The board must outlive it.
class Checker {
 public:
  explicit Checker(const Board& board) : board_(board), blocked_(validated_size(board), board.blocked) {}

  // Judges an answer of `size` queens. If `columns` holds only the first of them, two of those must attack.
  std::optional<std::string> find_fault(std::span<const u32> columns, std::size_t size);

 private:
  std::size_t first_misfit(std::span<const u32> columns);

  const Board& board_;
  SquareSet blocked_;
  Pages lines_;
};

std::optional<std::string> Checker::find_fault(std::span<const u32> columns, std::size_t size) {
  if (size == 0) return "there are no queens";
  if (board_.size != 0 && size != board_.size) {
    return fmt::format("the board needs {} queens, not {}", board_.size, size);
  }
  if (const std::size_t row = first_misfit(columns); row != columns.size()) return explain_misfit(columns, row);
  for (const Cell queen : board_.placed) {
    if (columns[queen.row] != queen.col)
      return fmt::format("the placed queen at {},{} is missing", queen.row, queen.col);
  }
  for (u32 row = 0; row < size && !board_.blocked.empty(); ++row) {
    if (blocked_.contains({row, columns[row]})) {
      return fmt::format("the queen at {},{} is on a blocked square", row, columns[row]);
    }
  }
  return std::nullopt;
}

// Marks a bit for each column and diagonal in use. The rows do not depend on each other, so cache misses overlap.
std::size_t Checker::first_misfit(std::span<const u32> columns) {
  const std::size_t size = columns.size();
  const std::size_t words = ceil_div(5 * size, 64);
  if (lines_.size() < words * sizeof(u64)) lines_ = Pages(words * sizeof(u64));
  const std::span<u64> used = lines_.as<u64>().first(words);
  std::ranges::fill(used, 0);
  for (std::size_t row = 0; row < size; ++row) {
    const std::size_t col = columns[row];
    if (col >= size) return row;
    const auto claim = [&](std::size_t line) {
      const u64 bit = u64{1} << line % 64;
      return std::exchange(used[line / 64], used[line / 64] | bit) & bit;
    };
    if (claim(col) != 0 || claim(size + row + col) != 0 || claim(4 * size + row - col) != 0) return row;
  }
  return size;
}

}  // namespace

std::optional<std::string> find_fault(std::span<const u32> columns, const Board& board) {
  if (columns.size() > max_check_size) refuse("at most {} queens can be checked", max_check_size);
  return Checker(board).find_fault(columns, columns.size());
}

CheckResult check(const Source& source, const Board& board, const Execution& execution) {
  CheckResult result;
  Checker checker(board);
  const auto judge = [&](const Answer& answer) {
    ++result.boards;
    std::optional<std::string> fault = checker.find_fault(answer.columns, answer.size);
    if (!fault && answer.stated != nullptr) fault = Checker(*answer.stated).find_fault(answer.columns, answer.size);
    if (fault && result.failed++ == 0) {
      result.first_line = answer.line;
      result.first_fault = std::move(*fault);
    }
  };
  read_answers(source, judge, execution);
  return result;
}

std::string describe(const CheckResult& result) {
  if (result.passed()) {
    return result.boards == 1 ? "the board is a solution" : fmt::format("all {} boards are solutions", result.boards);
  }
  const std::string tally =
      result.boards == 1 ? "" : fmt::format(" ({} of {} boards failed)", result.failed, result.boards);
  return fmt::format("line {} is not a solution: {}{}", result.first_line, result.first_fault, tally);
}

std::string to_json(const CheckResult& result) {
  const std::string first =
      result.passed() ? "null"
                      : fmt::format(R"({{"line":{},"fault":{}}})", result.first_line, json_string(result.first_fault));
  return fmt::format(R"({{"passed":{},"boards":{},"failed":{},"first_failure":{}}})", result.passed(), result.boards,
                     result.failed, first);
}

}  // namespace puzzles::queens
