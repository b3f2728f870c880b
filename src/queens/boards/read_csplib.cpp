#include <algorithm>
#include <optional>
#include <string>

#include "puzzles/number.hpp"
#include "puzzles/queens/complete.hpp"
#include "queens/boards/readers.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

constexpr std::string_view keyword = "letting";

constexpr char lower(char symbol) { return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol + 32) : symbol; }

constexpr bool is_word_part(char symbol) {
  return is_digit(symbol) || (lower(symbol) >= 'a' && lower(symbol) <= 'z') || symbol == '_' || symbol == '.' ||
         symbol == '-';
}

// The text from its first `letting` on. A `language` line or a title may come before that.
std::string_view statements(std::string_view text) {
  while (!text.empty()) {
    std::string_view rest = text;
    const std::string_view line = trim(take_line(rest));
    if (is_word(line.substr(0, line.find_first_of(" \t")), keyword)) break;
    text = rest;
  }
  return text;
}

// Reads the statements of an Essence parameter file, a token ahead.
class CsplibReader {
 public:
  explicit CsplibReader(std::string_view text) : text_(text) {}

  // The size may come last, and squares are checked against it, so a first pass with size 0 only finds it.
  Board read(u32 size) {
    board_ = {size};
    rest_ = statements(text_);
    advance();
    bool has_size = false;
    bool has_queens = false;
    bool has_blocks = false;
    while (!token_.empty()) {
      if (!accept(keyword)) fail("'letting'");
      if (accept_name("n", has_size)) {
        size = number("the size", 1, max_complete_size);
      } else if (accept_name("init", has_queens)) {
        read_squares(board_.placed, 0);
      } else if (accept_name("blocks", has_blocks)) {
        read_squares(board_.blocked, 1);
      } else {
        fail("n, init or blocks, once each,");
      }
    }
    if (!has_size) refuse("the size is missing; add a line such as 'letting n = 8'");
    board_.size = size;
    return std::move(board_);
  }

 private:
  bool accept_name(std::string_view name, bool& seen) {
    if (seen || !accept(name)) return false;
    if (!accept("=") && !accept("be")) fail("'='");
    return seen = true;
  }

  void read_squares(std::vector<Cell>& squares, u32 origin) {
    const u32 last = (board_.size == 0 ? max_complete_size : board_.size) - 1 + origin;
    const std::string_view end = open();
    while (!accept(end)) {
      const std::string_view pair_end = open();
      const u32 row = number("the row", origin, last);
      accept(",");
      const u32 col = number("the column", origin, last);
      if (!accept(pair_end)) fail(quote(pair_end));
      if (board_.size != 0) squares.push_back({row - origin, col - origin});
      accept(",");
    }
  }

  // Takes the bracket that opens a list, set or tuple, and returns the one that closes it.
  std::string_view open() {
    if (accept("[")) return "]";
    if (accept("{")) return "}";
    if (accept("(")) return ")";
    fail("a bracket");
  }

  u32 number(std::string_view what, u32 least, u32 most) {
    if (token_.empty()) fail("a number");
    try {
      const auto value = static_cast<u32>(parse_number(token_, what, least, most));
      advance();
      return value;
    } catch (const Error& error) {
      refuse("{}: {}", place(), error.what());
    }
  }

  bool accept(std::string_view word) {
    if (!is_word(token_, word)) return false;
    advance();
    return true;
  }

  void advance() {
    do {
      if (rest_.starts_with('$')) take_line(rest_);
      rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    } while (rest_.starts_with('$'));
    const std::string_view before = rest_;
    rest_.remove_prefix(static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_word_part) - rest_.begin()));
    if (!rest_.empty() && rest_.size() == before.size()) take_character(rest_);
    token_ = before.substr(0, before.size() - rest_.size());
  }

  [[nodiscard]] std::string place() const {
    const std::size_t offset = text_.size() - rest_.size() - token_.size();
    const std::size_t line_start = text_.substr(0, offset).find_last_of("\r\n") + 1;
    u64 line = 1;
    for (std::string_view above = text_.substr(0, line_start); !above.empty(); take_line(above)) ++line;
    return fmt::format("line {}, column {}", line, offset - line_start + 1);
  }

  [[noreturn]] void fail(std::string_view wanted) const {
    refuse("{}: expected {} but found {}; write as in 'letting init = [[3, 3], [4, 1]]'", place(), wanted,
           token_.empty() ? "the end of the file" : quote(token_));
  }

  std::string_view text_;
  std::string_view rest_;
  std::string_view token_;
  Board board_;
};

}  // namespace

bool is_csplib(std::string_view text) { return !statements(text).empty(); }

Board read_csplib(std::string_view text) {
  CsplibReader reader(text);
  return reader.read(reader.read(0).size);
}

}  // namespace puzzles::queens
