#include "puzzles/queens/check.hpp"

#include <algorithm>

#include "puzzles/queens/list.hpp"
#include "queens/boards/readers.hpp"
#include "queens/boards/register.hpp"
#include "queens/boards/square_set.hpp"
#include "support/fail.hpp"
#include "support/numbering.hpp"
#include "support/pages.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

u32 validated_size(const Board& board) {
  if (board.size != 0 || board.constrained()) validate(board, max_check_size);
  return board.size;
}

// Says what is wrong with the first queen that is off the board or attacked from above.
std::string explain_misfit(std::span<const u32> columns, u32 base, u32 row) {
  const auto queen = [&](u32 at) { return shown({at, columns[at] - base}); };
  const u32 col = columns[row];
  if (col - base >= columns.size()) {
    return fmt::format("the queen at {} is off the board, whose columns are {} to {}", queen(row), shown_index(0),
                       shown_index(columns.size() - 1));
  }
  u32 above = 0;
  const auto distance = [&] { return std::max(col, columns[above]) - std::min(col, columns[above]); };
  while (distance() != 0 && distance() != row - above) ++above;
  return fmt::format("the queens at {} and {} share a {}", queen(above), queen(row),
                     distance() == 0 ? "column" : "diagonal");
}

// Judges many answers to one problem, reusing its memory. The board must outlive it.
class Checker {
 public:
  explicit Checker(const Board& board) : board_(board), blocked_(validated_size(board), board.blocked) {}

  // The answer's columns count from `base`.
  std::optional<std::string> find_fault(const Answer& answer, u32 base);
  // How a wrong answer could be taken so as to be right.
  std::string find_slip(const Answer& answer, u32 base);

 private:
  std::size_t first_misfit(std::span<const u32> columns, u32 base);

  const Board& board_;
  SquareSet blocked_;
  Pages lines_;
};

std::optional<std::string> Checker::find_fault(const Answer& answer, u32 base) {
  const std::span columns = answer.columns;
  const std::size_t size = answer.size;
  if (size == 0) return "there are no queens";
  if (board_.size != 0 && size != board_.size) {
    return fmt::format("the board needs {} queens, not {}", board_.size, size);
  }
  if (!answer.flaw.empty()) return std::string(answer.flaw);
  if (const std::size_t row = first_misfit(columns, base); row != columns.size())
    return explain_misfit(columns, base, static_cast<u32>(row));
  for (const Cell queen : board_.placed) {
    if (columns[queen.row] - base != queen.col) return fmt::format("the placed queen at {} is missing", shown(queen));
  }
  for (u32 row = 0; row < size && !board_.blocked.empty(); ++row) {
    if (const Cell queen{row, columns[row] - base}; blocked_.contains(queen)) {
      return fmt::format("the queen at {} is on a blocked square", shown(queen));
    }
  }
  return answer.stated == nullptr ? std::nullopt : Checker(*answer.stated).find_fault({columns, size}, base);
}

std::string Checker::find_slip(const Answer& answer, u32 base) {
  if (!answer.is_drawn && !find_fault(answer, 1 - base)) return fmt::format("if columns counted from {}", 1 - base);
  // An empty board's solutions stay solutions when rows and columns change places.
  if (!board_.constrained() || !answer.flaw.empty() || first_misfit(answer.columns, base) != answer.size) return {};
  std::vector<u32> rows(answer.size);
  for (u32 row = 0; row < rows.size(); ++row) rows[answer.columns[row] - base] = row;
  return find_fault({rows, rows.size(), answer.line, answer.stated}, 0) ? "" : "with rows and columns swapped";
}

// Marks a bit for each column and diagonal in use. The rows do not depend on each other, so cache misses overlap.
std::size_t Checker::first_misfit(std::span<const u32> columns, u32 base) {
  const std::size_t size = columns.size();
  const std::size_t words = ceil_div(5 * size, 64);
  if (lines_.size() < words * sizeof(u64)) lines_ = Pages(words * sizeof(u64));
  const std::span<u64> used = lines_.as<u64>().first(words);
  std::ranges::fill(used, 0);
  for (std::size_t row = 0; row < size; ++row) {
    const std::size_t col = columns[row] - base;
    if (col >= size) return row;
    const auto claim = [&](std::size_t line) {
      const u64 bit = u64{1} << line % 64;
      return std::exchange(used[line / 64], used[line / 64] | bit) & bit;
    };
    if (claim(col) != 0 || claim(size + row + col) != 0 || claim(4 * size + row - col) != 0) return row;
  }
  return size;
}

// The search meets a missing solution after at most as many others as the list holds.
std::vector<u32> first_missing(const Register& solutions, const Board& board, u32 base, const Execution& execution) {
  std::vector<u32> missing;
  const auto look_up = [&](std::span<const u32> columns) {
    if (missing.empty() && !solutions.contains(columns)) missing.assign_range(columns);
  };
  list(board, look_up, {.limit = solutions.size() + 1}, execution);
  for (u32& column : missing) column += base;
  return missing;
}

}  // namespace

std::optional<std::string> find_fault(std::span<const u32> columns, const Board& board) {
  if (columns.size() > max_check_size) refuse("at most {} queens can be checked", max_check_size);
  return Checker(board).find_fault({columns, columns.size()}, 0);
}

CheckResult check(const Source& source, const Board& board, const Execution& execution, const CheckOptions& options) {
  const u32 list_base = options.base.value_or(0);
  const Numbering numbering(list_base);
  if (options.all) validate(board, max_list_size);
  CheckResult result{.all = options.all};
  Checker checker(board);
  Register solutions;
  const auto judge = [&](const Answer& answer) {
    ++result.boards;
    const u32 base = answer.is_drawn ? 0 : list_base;
    std::optional<std::string> fault = checker.find_fault(answer, base);
    if (!fault) {
      const bool is_compared = options.all || (solutions.size() < max_compared && answer.size <= max_compared_size);
      if (is_compared) solutions.add(answer.columns, base, answer.line);
    } else if (result.failed++ == 0) {
      result.first_line = answer.line;
      result.first_fault = std::move(*fault);
      result.slip = checker.find_slip(answer, base);
    }
  };
  read_answers(source, board.size, judge, execution);
  if (result.boards == 0) refuse("{} holds no board", source.name);
  solutions.close(result);
  if (options.all && result.failed == 0) result.missing = first_missing(solutions, board, list_base, execution);
  return result;
}

std::string describe(const CheckResult& result) {
  if (result.failed != 0) {
    const std::string tally =
        result.boards == 1 ? "" : fmt::format(" ({} of {} boards failed)", result.failed, result.boards);
    return fmt::format("line {} is not a solution: {}{}{}{}", result.first_line, result.first_fault,
                       result.slip.empty() ? "" : "; it would be one ", result.slip, tally);
  }
  std::string text =
      result.boards == 1 ? "the board is a solution" : fmt::format("all {} boards are solutions", result.boards);
  if (result.repeats != 0) {
    text += fmt::format(", but {} repeated: line {} repeats line {}",
                        result.repeats == 1 ? "1 is" : fmt::format("{} are", result.repeats), result.repeat_line,
                        result.repeated_line);
  }
  if (!result.missing.empty()) {
    text += fmt::format(", {} {} is missing", result.repeats != 0 ? "and" : "but", joined(result.missing, " "));
  }
  return result.all && result.passed() ? text + ", and none is missing or repeated" : text;
}

std::string to_json(const CheckResult& result) {
  const std::string slip = result.slip.empty() ? "" : R"(,"slip":)" + json_string(result.slip);
  const std::string first = result.failed == 0 ? "null"
                                               : fmt::format(R"({{"line":{},"fault":{}{}}})", result.first_line,
                                                             json_string(result.first_fault), slip);
  std::string text = fmt::format(R"({{"passed":{},"boards":{},"failed":{},"first_failure":{})", result.passed(),
                                 result.boards, result.failed, first);
  if (result.repeats != 0) {
    text += fmt::format(R"(,"repeats":{},"first_repeat":{{"line":{},"of_line":{}}})", result.repeats,
                        result.repeat_line, result.repeated_line);
  }
  if (!result.missing.empty()) text += fmt::format(R"(,"first_missing":[{}])", joined(result.missing, ","));
  return text + '}';
}

}  // namespace puzzles::queens
