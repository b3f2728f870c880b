#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "puzzles/number.hpp"
#include "puzzles/queens/complete.hpp"
#include "queens/boards/readers.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/fields.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

constexpr std::string_view keyword = "letting";
constexpr u64 max_diagonal_squares = u64{1} << 23;

bool is_word_part(char symbol) {
  return is_digit(symbol) || symbol == '_' || symbol == '.' || symbol == '-' ||
         (symbol > '@' && symbol <= 'z' && class_of(static_cast<char32_t>(symbol)) == CharacterClass::letter);
}

// The text from its first statement on. A `language` line or a title may come before that.
// Files of excluded diagonals have no `letting`.
std::string_view statements(std::string_view text) {
  std::string_view assignments;
  for (auto [line, number] : Lines(text)) {
    const std::string_view onward = text.substr(static_cast<std::size_t>(line.data() - text.data()));
    line = trim(line).substr(0, 64);
    const std::string_view name = trim(line.substr(0, line.find('=')));
    if (is_word(take_field(line, blanks, ""), keyword)) return onward;
    if (assignments.empty() && (is_word(name, "n") || is_word(name, "numdiags"))) assignments = onward;
    if (is_word(name, "diags")) return assignments.empty() ? onward : assignments;
  }
  return {};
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
    seen_.clear();
    std::optional<u32> stated_diagonals;
    u32 diagonals = 0;
    while (!token_.empty()) {
      accept(keyword);
      if (accept_name("n")) {
        size = number("the size", 1, max_complete_size);
      } else if (accept_name("init")) {
        read_squares(board_.placed, 0);
      } else if (accept_name("blocks")) {
        read_squares(board_.blocked, 1);
      } else if (accept_name("numdiags")) {
        stated_diagonals = number("numdiags", 0, 4 * max_complete_size);
      } else if (accept_name("diags")) {
        diagonals = read_diagonals();
      } else {
        fail("n, init, blocks, numdiags or diags, once each,");
      }
    }
    if (size == 0) refuse("the size is missing; add a line such as 'letting n = 8'");
    if (stated_diagonals.value_or(diagonals) != diagonals) {
      refuse("numdiags is {} but diags lists {}; list just the diagonals to exclude, and correct numdiags",
             *stated_diagonals, diagonals);
    }
    board_.size = size;
    return std::move(board_);
  }

 private:
  bool accept_name(std::string_view name) {
    if (std::ranges::contains(seen_, name) || !accept(name)) return false;
    if (!accept("=") && !accept("be")) fail("'='");
    seen_.push_back(name);
    return true;
  }

  [[nodiscard]] u32 last_index() const { return (board_.size == 0 ? max_complete_size : board_.size) - 1; }

  void read_pairs(auto read_pair) {
    const std::string_view end = open();
    while (!accept(end)) {
      const std::string_view pair_end = open();
      read_pair();
      if (!accept(pair_end)) fail(quote(pair_end));
      accept(",");
    }
  }

  void read_squares(std::vector<Cell>& squares, u32 origin) {
    read_pairs([&] {
      const u32 row = number("the row", origin, last_index() + origin);
      accept(",");
      const u32 col = number("the column", origin, last_index() + origin);
      if (board_.size != 0) squares.push_back({row - origin, col - origin});
    });
  }

  // [D, 1] blocks the squares where row + col = D, and [D, 0] those where row - col + n - 1 = D.
  u32 read_diagonals() {
    const u32 last = last_index();
    std::array<std::vector<bool>, 2> excluded;
    excluded.fill(std::vector<bool>(2 * std::size_t{board_.size}));
    u32 count = 0;
    read_pairs([&] {
      const u32 diagonal = number("the diagonal", 0, 2 * last);
      accept(",");
      const u32 is_sum = number("the diagonal's kind", 0, 1);
      ++count;
      if (board_.size == 0 || excluded[is_sum][diagonal]) return;
      for (u32 row = diagonal - std::min(diagonal, last); row <= std::min(diagonal, last); ++row) {
        const u32 col = is_sum == 1 ? diagonal - row : row + last - diagonal;
        if (!excluded[1][row + col] && !excluded[0][row + last - col]) board_.blocked.push_back({row, col});
        if (board_.blocked.size() > max_diagonal_squares) {
          refuse("a board with diagonals may have at most {} blocked squares", max_diagonal_squares);
        }
      }
      excluded[is_sum][diagonal] = true;
    });
    return count;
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
      const std::optional<u32> plain = number_in<u32>(token_);
      const auto value = plain && *plain >= least && *plain <= most
                             ? *plain
                             : static_cast<u32>(parse_number(token_, what, least, most));
      advance();
      return value;
    } catch (const Error& error) {
      refuse("{}: {}", place(), error.what());
    }
  }

  bool accept(std::string_view word) {
    if (word.front() >= 'a' && word.front() <= 'z' ? !is_word(token_, word) : token_ != word) return false;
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

  [[nodiscard]] std::string place() const { return place_in(text_, token_); }

  [[noreturn]] void fail(std::string_view wanted) const {
    refuse("{}: expected {} but found {}; write as in 'letting init = [[3, 3], [4, 1]]'", place(), wanted,
           token_.empty() ? "the end of the file" : quote(token_));
  }

  std::string_view text_;
  std::string_view rest_;
  std::string_view token_;
  std::vector<std::string_view> seen_;
  Board board_;
};

}  // namespace

bool is_csplib(std::string_view text) { return !statements(text).empty(); }

Board read_csplib(std::string_view text) {
  CsplibReader reader(text);
  return reader.read(reader.read(0).size);
}

}  // namespace puzzles::queens
