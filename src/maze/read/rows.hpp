// Cuts a file's text into rows of symbols, and puts changed symbols back. Nothing is stored for each row or tile:
// every pass over a maze cuts it afresh.
#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <utility>

#include "maze/read/phrasebook.hpp"
#include "support/fail.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {

inline constexpr std::size_t npos = std::string_view::npos;

inline constexpr std::string_view openers = "[{(";
inline constexpr std::string_view closers = "]})";
inline constexpr std::string_view quotes = "\"'";

enum class Cut {
  lines,
  semicolons,  // A row ends at a semicolon or with its line
  brackets,    // A row is an innermost [...], {...} or (...)
  strings,     // A row is a quoted string
};

/// Where the grid is in a file, and how it divides.
struct Layout {
  std::string name;
  std::string_view file;  ///< Followed by four readable bytes.
  std::string_view body;
  Cut cut = Cut::lines;
  char line_end = '\n';
  char separator = 0;        ///< Between fields, with ' ' for any blanks. If 0, each character is a symbol.
  bool index_field = false;  ///< Each row starts with its number.
  bool wide_twice = true;    ///< An emoji is two symbols, as it fills two columns.
  bool labels = true;        ///< Words such as "Start ->" may stand beside the grid.
  bool verbatim = false;     ///< A first pass has found that every row's text is its symbols.

  /// "maze.txt, line 3, column 7".
  [[nodiscard]] std::string place(const char* at) const;

  template <class... Args>
  [[noreturn]] void refuse_at(const char* at, fmt::format_string<Args...> message, Args&&... args) const {
    refuse("{}: {}", place(at), fmt::format(message, std::forward<Args>(args)...));
  }
};

struct Row {
  std::string_view text;
  std::string_view symbols;  ///< A blank or an empty field is ' ', and so is a label.
  std::size_t first = 0;     ///< If `pitch` is not 0, symbol i is the byte text[first + i * pitch].
  std::size_t pitch = 0;
  bool spellable = false;  ///< The text is the symbols, spelt out.
  std::string_view left_label = {};
  std::string_view right_label = {};
};

class Rows {
 public:
  Rows(const Layout& layout, Symbols& symbols)
      : layout_(layout), symbols_(symbols), phrasebook_(symbols, layout.wide_twice), rest_(layout.body) {}

  /// Moves to the next row and gives only its text.
  bool next_text(std::string_view& text);
  /// Splits any row's text. The result is valid until the next call.
  Row row_of(std::string_view text);
  /// Both of the above.
  bool next(Row& row) {
    std::string_view text;
    if (!next_text(text)) return false;
    row = row_of(text);
    return true;
  }

  /// Where in a row's text the symbol with this index is; its end if there is none.
  const char* locate(std::string_view text, std::size_t index);

  /// Writes the row's text with `changed` for its symbols, each in its colour if `colours` is not null.
  /// `changed` may be the longer.
  void splice(const Row& row, std::string_view changed, const BySymbol<std::string_view>* colours, Writer& out);

 private:
  template <class Visit>
  void each_symbol(std::string_view text, Visit visit);
  template <class Visit>
  void each_character(std::string_view text, Visit visit);

  bool next_in_literal(std::string_view& text);
  bool split_evenly(Row& row);
  void split(Row& row);
  void blank_labels(Row& row);
  bool splice_whole(const Row& row, std::string_view changed, Writer& out);

  const Layout& layout_;
  Symbols& symbols_;
  Phrasebook phrasebook_;
  std::string_view rest_;
  std::size_t depth_ = 0;
  std::string split_;
  std::string spliced_;
};

/// Cuts the first field off `rest`, with its separator, and returns it without its blanks and quotes.
std::string_view take_field(std::string_view& rest, char separator);

/// Skips blanks and the comments of C and Python.
std::string_view skip_filler(std::string_view text);
/// Skips what builds a row from the bracket after it, such as `new int[]`, `vec!` or `list`.
std::string_view skip_constructor(std::string_view text);

constexpr bool starts_with_opener(std::string_view text) { return !text.empty() && is_one_of(text[0], openers); }

}  // namespace puzzles::maze
