#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "puzzles/number.hpp"
#include "queens/boards/readers.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/fields.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

constexpr std::string_view legend = "use Q for a queen, . for a free square and # for a blocked one";

enum class Symbol { free, queen, blocked, gap, unknown };

Symbol classify(char32_t code) {
  switch (code) {
    case '.':
    case '_':
    case '-':
    case U'·': return Symbol::free;
    case 'Q':
    case 'q':
    case U'♕':
    case U'♛': return Symbol::queen;
    case '*':
    case '#':
    case 'x':
    case 'X': return Symbol::blocked;
    default:
      return std::u32string_view(U" \t,;|\"'[]\u00a0").find(code) != std::u32string_view::npos ? Symbol::gap
                                                                                               : Symbol::unknown;
  }
}

// A border such as +---+---+.
bool is_rule(std::string_view line) {
  return line.find_first_not_of("+-=| \t") == std::string_view::npos &&
         line.find_first_of("+=") != std::string_view::npos;
}

// In a row that is all boxes, as in "|Q| | |", an empty box is a free square.
std::string with_empty_boxes_filled(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('|') || !line.ends_with('|')) return std::string(line);
  std::string filled;
  for (std::size_t bar = 0, next = 0; (next = line.find('|', bar + 1)) != std::string_view::npos; bar = next) {
    const std::string_view box = line.substr(bar + 1, next - bar - 1);
    filled += !box.empty() && trim(box).empty() ? "." : box;
  }
  return filled;
}

u32 count_squares(std::string_view row) {
  u32 count = 0;
  while (!row.empty()) count += classify(take_character(row)) != Symbol::gap ? 1 : 0;
  return count;
}

// The first character that is no square, no gap and none of `allowed`, if any.
std::string_view first_stray(std::string_view text, std::string_view allowed = {}) {
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    if (classify(take_character(rest)) == Symbol::unknown && !allowed.contains(text.front())) {
      return text.substr(0, text.size() - rest.size());
    }
  }
  return {};
}

bool holds_only_squares(std::string_view text) { return first_stray(text).empty(); }

// The rows on a line of source code such as `board = [['.', 'Q'], ['.', '.']]` or `{".Q", ".."};`. There are none
// unless they are written out in full: `['.'] * 4` is an expression, and `QUEEN = 'Q'` is no row.
std::vector<std::string> rows_in_code(std::string_view rest) {
  std::vector<std::string> rows(1);
  const auto end_row = [&] {
    if (!rows.back().empty()) rows.emplace_back();
  };
  bool after_value = false;
  while (!rest.empty() && !rest.starts_with('#') && !rest.starts_with("//")) {
    const char symbol = rest.front();
    rest.remove_prefix(1);
    const bool started = !rows.front().empty();
    if (symbol == '"' || symbol == '\'') {
      const std::size_t closing = rest.find(symbol);
      if (closing == std::string_view::npos) return {};
      const std::string_view literal = rest.substr(0, closing);
      rest.remove_prefix(closing + 1);
      if (!started && rest.starts_with(':')) continue;  // A key
      for (std::size_t from = 0, to = 0; from < std::max<std::size_t>(literal.size(), 1); from = to + 2) {
        to = std::min(literal.find("\\n", from), literal.size());
        const std::string_view squares = literal.substr(from, to - from);
        if (!holds_only_squares(squares) || (count_squares(squares) == 0 && squares.size() > 1)) return {};
        rows.back() += count_squares(squares) == 0 ? "." : squares;
        if (count_squares(squares) > 1) end_row();
      }
      after_value = true;
    } else if (std::string_view(")]}").contains(symbol)) {
      end_row();
      after_value = started;
    } else if (symbol == ',' || symbol == ';') {
      after_value = false;
    } else if (symbol != ' ' && symbol != '\t') {
      const bool continues = symbol == '[' || symbol == '{' || (symbol == '+' && trim(rest).empty());
      if ((after_value && !continues) || !rows.back().empty()) return {};
    }
  }
  if (rows.back().empty()) rows.pop_back();
  return !rows.empty() && count_squares(rows.front()) > 1 ? rows : std::vector<std::string>();
}

// Reads "8", "8 8", "8x8" or "n = 8".
std::optional<u64> stated_size(std::string_view line) {
  constexpr std::string_view digits = "0123456789";
  const auto skip = [&](std::string_view symbols) {
    const std::string_view skipped = line.substr(0, line.find_first_not_of(symbols));
    line.remove_prefix(skipped.size());
    return skipped;
  };
  skip(" \t\"nN=:");
  const std::string_view size = skip(digits);
  skip(" \t\",;xX");
  const std::string_view again = skip(digits);
  skip(" \t\",;");
  if (size.empty() || !line.empty() || !(again.empty() || again == size)) return std::nullopt;
  return parse_number(size, "the size line");
}

class GridReader {
 public:
  Board read(std::string_view text) {
    text_ = text;
    for (const auto [line, number] : Lines(text)) {
      line_number_ = number;
      read_line(line);
    }
    if (rows_ < board_.size || rows_ == 0) {
      if (!stray_.empty() && rows_ + 1 >= board_.size) complain_of(stray_);
      if (rows_ == 0) refuse("there is no board; draw its rows, and {}", legend);
      refuse("the board has {} columns but ends after row {}; it must be square", board_.size, rows_);
    }
    if (stated_ && *stated_ != board_.size) {
      refuse("the size line says {} but the board is {}x{}; correct or remove that line", *stated_, rows_, rows_);
    }
    return std::move(board_);
  }

 private:
  [[noreturn]] void complain_of(std::string_view stray) const {
    refuse("{}: {} is not a square; {}", place_in(text_, stray), quote(stray), legend);
  }

  void read_line(std::string_view line) {
    if (is_rule(line) || read_lone_cell(line)) return;
    const bool drawn = holds_only_squares(line);
    std::vector<std::string> rows;
    if (!drawn || line.find_first_of("'\"") != std::string_view::npos) rows = rows_in_code(line);
    // A spreadsheet quotes cells too, but its empty ones are padding.
    if (drawn && !line.contains('[') && (rows.size() == 1 || line.contains("\"\""))) rows.clear();
    for (const std::string& row : rows) read_row(row);
    if (!rows.empty()) return;
    if (!drawn) {
      read_words(line);
    } else if (trim(line).starts_with("[[") && count_squares(line.substr(0, line.find(']'))) > 1) {
      while (!line.empty()) read_row(take_field(line, ']', ""));  // As Java prints an array: [[., Q], [., .]]
    } else {
      read_row(line);
    }
  }

  // Indented JSON gives each cell a line, and ends the row with a bracket.
  bool read_lone_cell(std::string_view line) {
    line = trim(line);
    const std::string_view cell = take_field(line, ',');
    const bool is_cell = (row_opened_ || !cells_.empty()) && line.empty() && holds_only_squares(cell) &&
                         count_squares(cell) == 1 && cell.size() <= 3 && !cell.contains('[');
    row_opened_ = cell == "[";
    if (is_cell) cells_ += cell;
    if (!is_cell && !cells_.empty()) read_row(std::exchange(cells_, {}));
    return is_cell;
  }

  // Words may stand above and below the board, but not within it.
  void read_words(std::string_view line) {
    // In code, the board's name and braces are not at fault.
    const std::size_t values =
        std::min(line.find_first_of("'\"", line.find('=')), line.find_first_of("[{", line.find('=')));
    std::string_view stray = first_stray(line.substr(std::min(values, line.size())), "{}()");
    if (stray.empty()) stray = first_stray(line);
    if (rows_ != 0) {
      if (rows_ < board_.size) complain_of(stray);
      if (line.contains("] =") || line.contains("]=")) {
        refuse("line {} may change the board above it; give only the finished board", line_number_);
      }
    } else if (const std::optional<u64> size = stated_size(line)) {
      stated_ = size;
    } else {
      stray_ = stray;
    }
  }

  void read_row(std::string_view written) {
    const std::string filled = with_empty_boxes_filled(written);
    std::string_view line = filled;
    const u32 width = count_squares(line);
    if (width == 0) return;
    if (rows_ == 0) board_.size = width;
    // Empty cells look like gaps, which would shrink the board to its one queen.
    if (width == 1 &&
        (written.find_first_of(",;\t") != std::string_view::npos || std::ranges::count(written, ' ') > 1)) {
      refuse("line {} has empty cells; {}", line_number_, legend);
    }
    if (width != board_.size) {
      refuse("line {} has {} squares but the first row has {}; make every row as long", line_number_, width,
             board_.size);
    }
    if (rows_ == board_.size) {
      refuse("line {} is past the end of a {}x{} board; give one square board", line_number_, rows_, rows_);
    }
    for (Cell square{rows_, 0}; !line.empty();) {
      const Symbol symbol = classify(take_character(line));
      if (symbol == Symbol::queen) board_.placed.push_back(square);
      if (symbol == Symbol::blocked) board_.blocked.push_back(square);
      if (symbol != Symbol::gap) ++square.col;
    }
    ++rows_;
  }

  Board board_;
  u32 rows_ = 0;
  u64 line_number_ = 0;
  std::optional<u64> stated_;
  std::string_view text_;
  std::string cells_;
  bool row_opened_ = false;
  std::string_view stray_;  // In the last line above the board, which may be a mistyped first row.
};

}  // namespace

Board read_grid(std::string_view text) { return GridReader().read(text); }

}  // namespace puzzles::queens
