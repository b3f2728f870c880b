#include "queens/boards/printed_boards.hpp"

#include <algorithm>
#include <map>

#include "puzzles/queens/draw.hpp"
#include "support/fail.hpp"
#include "support/numbering.hpp"
#include "support/printout.hpp"
#include "support/text.hpp"
#include "support/titles.hpp"

namespace puzzles::queens {
namespace {

constexpr std::u32string_view queen_symbols = U"q♛♕👑";
constexpr std::u32string_view empty_symbols = U".·_0□";
constexpr std::u32string_view either_symbols = U"-*#xo+@1■●○⬜⬛";
constexpr std::size_t least_side = 4;  // Of a solution with more than one queen

// What follows a label such as "solution 3:", "#3 =", "3." or "3)", or such as "solution 3" before a bracket.
std::string_view without_label(std::string_view line) {
  std::size_t end = line.find_last_of(":=") + 1;
  const std::size_t digits = line.find_first_not_of("0123456789 ");
  if (end == 0 && digits != line.npos && digits != 0 && is_digit(line[digits - 1]) &&
      (line.substr(digits, 2) == ". " || line[digits] == ')')) {
    end = digits + 1;
  }
  if (const std::size_t bracket = line.find_first_of("[({"); end == 0 && bracket != line.npos) {
    if (holds_word(line.substr(0, bracket), "qxo")) end = bracket;
  }
  return count_numbers(line.substr(0, end)) <= 2 ? line.substr(end) : line;
}

// The rows that the text draws, one to a line, string or bracket. Empty if it is no drawing.
std::vector<std::u32string> drawn_rows(std::string_view text) {
  std::vector<std::u32string> rows(1);
  bool in_empty_cell = false;
  for (char32_t before = 0; !text.empty();) {
    const char32_t symbol = take_character(text);
    const bool is_bar = symbol == U'|' || symbol == U'│';
    if (is_bar && in_empty_cell && before == U' ') rows.back() += U'.';
    in_empty_cell = is_bar || (in_empty_cell && symbol == U' ');
    before = symbol;
    if (queen_symbols.contains(symbol) || empty_symbols.contains(symbol) || either_symbols.contains(symbol)) {
      rows.back() += symbol;
    } else if (std::u32string_view(U"[]{}()\"'").contains(symbol)) {
      if (!rows.back().empty()) rows.emplace_back();
    } else if (!is_bar && !std::u32string_view(U" \t,;\ufe0f").contains(symbol)) {
      return {};
    }
  }
  if (rows.back().empty()) rows.pop_back();
  if (rows.size() > 1 && std::ranges::all_of(rows, [](const auto& row) { return row.size() == 1; })) {  // ['.', 'Q']
    for (std::size_t index = 1; index < rows.size(); ++index) rows[0] += rows[index];
    rows.resize(1);
  }
  return rows;
}

}  // namespace

void PrintedBoards::add_doubtful_list(const Answer& list) {
  const bool is_bare = list.stated == nullptr && list.columns.size() == list.size;
  if (is_bare && list.size == 2) {
    if (!rows_.empty() || list.line != squares_line_) finish();
    is_waiting_ = true;
    squares_line_ = list.line;
    return squares_.push_back({list.columns[0], list.columns[1]});
  }
  if (!is_bare || list.size < least_side || list.size > max_draw_size || std::ranges::max(list.columns) > 1) {
    finish();
    return on_answer_(list);
  }
  std::u32string row;
  for (const u32 digit : list.columns) row += digit == 0 ? U'0' : U'1';
  add_row(std::move(row), list.line);
}

bool PrintedBoards::add_line(std::string_view line, u64 number) {
  const std::size_t comment = line.find("//", 1);
  const std::string plain = plain_line(line.substr(0, comment));
  const std::string_view body = trim(without_label(plain));
  const bool is_count = body.size() != trim(plain).size() && body.size() != size_ && count_numbers(body) == 1 &&
                        body.find_first_not_of("0123456789.") == body.npos;
  return !is_count && (add_drawn(body, number) || add_listed(body, number));
}

bool PrintedBoards::add_drawn(std::string_view body, u64 number) {
  const std::vector<std::u32string> rows = drawn_rows(body);
  if (rows.empty()) return false;
  if (const std::u32string& row = rows[0]; rows.size() == 1 && row.find_first_of(queen_symbols) == row.npos) {
    const bool is_uniform = row.find_first_not_of(row[0]) == row.npos;
    const bool continues = !rows_.empty() && rows_[0].symbols.size() == row.size() && rows_[0].symbols.contains(row[0]);
    const bool is_rule = row.find_first_not_of(U"+-") == row.npos || (is_uniform && row[0] != U'.' && row[0] != U'0');
    if (is_rule && !continues) return true;
    if (row.size() < least_side) return false;
  }
  for (const std::u32string& row : rows) {
    rows_are_lists_ = false;
    add_row(row, number);
  }
  return true;
}

bool PrintedBoards::add_listed(std::string_view body, u64 number) {
  // Judges such as OpenJudge print a digit for each row.
  if (size_ >= least_side && size_ <= 9 && body.size() == size_ && std::ranges::all_of(body, is_digit)) {
    std::vector<u32> columns;
    for (const char digit : body) columns.push_back(static_cast<u32>(digit - '0'));
    add_list({columns, columns.size(), number});
    return true;
  }
  std::vector<std::vector<u32>> lists(1);
  Lexer lexer(body);
  while (const Lexeme lexeme = lexer.next()) {
    if (lexeme.kind == Lexeme::Kind::number && lexeme.value <= max_draw_size * max_draw_size) {
      lists.back().push_back(static_cast<u32>(lexeme.value));
    } else if (lexeme.kind != Lexeme::Kind::sign || !mentions_any("[](){},;", {lexeme.text})) {
      return false;
    } else if (lexeme.text != "," && lexeme.text != ";" && !lists.back().empty()) {
      lists.emplace_back();
    }
  }
  if (lists.back().empty()) lists.pop_back();
  if (lists.empty() || (lists.size() == 1 && lists[0].size() < 3)) return false;
  for (const std::vector<u32>& list : lists) add_list({list, list.size(), number});
  return true;
}

void PrintedBoards::add_row(std::u32string row, u64 number) {
  if (row.size() > max_draw_size) refuse("{}: line {} draws more than {} squares", name_, number, max_draw_size);
  if (!squares_.empty()) end_squares();
  if (!rows_.empty() && rows_[0].symbols.size() != row.size()) finish();
  is_waiting_ = true;
  rows_.push_back({std::move(row), number});
  if (rows_.size() == rows_[0].symbols.size()) end_drawing();
}

void PrintedBoards::end_drawing() {
  std::map<char32_t, u64> counts;
  for (const Row& row : rows_) {
    for (const char32_t symbol : row.symbols) ++counts[symbol];
  }
  std::u32string marks(queen_symbols);
  if (std::ranges::none_of(marks, [&](char32_t symbol) { return counts.contains(symbol); })) {
    if (counts.size() > 2) {
      refuse("{}: the board on line {} does not show which symbol is a queen; draw it in Q and .", name_,
             rows_[0].line);
    }
    // Queens are the fewer, unless those are plainly empty squares.
    const auto rank = [](const auto& entry) { return std::pair(empty_symbols.contains(entry.first), entry.second); };
    const char32_t mark = std::ranges::min_element(counts, {}, rank)->first;
    if (!empty_symbols.contains(mark)) marks = mark;
  }
  std::vector<Cell> squares;
  for (u32 row = 0; row < rows_.size(); ++row) {
    for (u32 col = 0; col < rows_.size(); ++col) {
      if (marks.contains(rows_[row].symbols[col])) squares.push_back({row, col});
    }
  }
  deliver_squares(squares, 0, rows_[0].line, true);
  rows_.clear();
  rows_are_lists_ = true;
  is_waiting_ = false;
}

void PrintedBoards::end_squares() {
  const std::vector<Cell> squares = std::exchange(squares_, {});
  if (squares.size() >= least_side)
    return deliver_squares(squares, std::ranges::min(squares).row, squares_line_, false);
  for (const Cell pair : squares) on_answer_({std::array{pair.row, pair.col}, 2, squares_line_});
}

// Rows count from `base`, as the squares show. Columns stay as they were written.
void PrintedBoards::deliver_squares(std::span<const Cell> squares, u32 base, u64 line, bool is_drawn) {
  const std::size_t size = is_drawn ? rows_.size() : squares.size();
  std::vector<u32> columns(size), queens(size);
  for (const auto [row, col] : squares) {
    if (row - base >= size) continue;
    columns[row - base] = col;
    ++queens[row - base];
  }
  std::string flaw;
  if (const auto odd = std::ranges::find_if(queens, [](u32 count) { return count != 1; }); odd != queens.end()) {
    flaw = fmt::format("row {} has {} queens", shown_index(static_cast<u64>(odd - queens.begin())), *odd);
  } else if (!is_drawn && base != shown_index(0) && (base > 1 || std::ranges::min(columns) != base)) {
    flaw = fmt::format("its rows count from {}, not {}", base, shown_index(0));
  }
  on_answer_({columns, size, line, nullptr, is_drawn, flaw});
}

void PrintedBoards::finish() {
  is_waiting_ = false;
  end_squares();
  if (!rows_.empty() && !rows_are_lists_) {
    refuse("{}: the board drawn from line {} has {} columns but {} row{}; it must be square", name_, rows_[0].line,
           rows_[0].symbols.size(), rows_.size(), rows_.size() == 1 ? "" : "s");
  }
  for (const Row& row : std::exchange(rows_, {})) {  // Too few to be a drawing, so each is a list after all
    std::vector<u32> columns;
    for (const char32_t digit : row.symbols) columns.push_back(digit - U'0');
    on_answer_({columns, columns.size(), row.line});
  }
}

}  // namespace puzzles::queens
