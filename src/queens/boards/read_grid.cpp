#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "puzzles/number.hpp"
#include "queens/boards/readers.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"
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
    while (!text.empty()) {
      ++line_number_;
      read_line(take_line(text));
    }
    if (rows_ < board_.size || rows_ == 0) {
      if (stray_ && rows_ + 1 >= board_.size) complain_of(*stray_);
      if (rows_ == 0) refuse("there is no board; draw its rows, and {}", legend);
      refuse("the board has {} columns but ends after row {}; it must be square", board_.size, rows_);
    }
    if (stated_ && *stated_ != board_.size) {
      refuse("the size line says {} but the board is {}x{}; correct or remove that line", *stated_, rows_, rows_);
    }
    return std::move(board_);
  }

 private:
  struct Stray {
    u64 line;
    u64 column;
    std::string_view symbol;
  };

  [[noreturn]] static void complain_of(const Stray& stray) {
    refuse("line {}, column {}: {} is not a square; {}", stray.line, stray.column, quote(stray.symbol), legend);
  }

  void read_line(std::string_view line) {
    if (is_rule(line)) return;
    u64 column = 0;
    for (std::string_view rest = line; !rest.empty();) {
      const std::string_view before = rest;
      const Symbol symbol = classify(take_character(rest));
      ++column;
      if (symbol == Symbol::unknown) {
        read_words(line, {line_number_, column, before.substr(0, before.size() - rest.size())});
        return;
      }
    }
    read_row(line);
  }

  // Words may stand above and below the board, but not within it.
  void read_words(std::string_view line, const Stray& stray) {
    if (rows_ != 0) {
      if (rows_ < board_.size) complain_of(stray);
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
  std::optional<Stray> stray_;  // In the last line above the board, which may be a mistyped first row.
};

}  // namespace

Board read_grid(std::string_view text) { return GridReader().read(text); }

}  // namespace puzzles::queens
