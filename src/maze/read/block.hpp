// The first step: which part of a text is the grid, and how it divides. Nothing is stored for each row.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "maze/read/symbols.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"

namespace puzzles::maze {

/// How far into a text a declaration or a statement is sought.
inline constexpr std::size_t head_bytes = 1 << 16;

struct Document {
  std::string name;
  std::string_view text;  ///< Followed by four readable bytes.

  std::string tiles = {};  ///< Characters that the caller names as tiles, so that they separate nothing.

  /// "maze.txt, line 3, column 7".
  [[nodiscard]] std::string place(const char* at) const { return name + ", " + place_in(text, at); }

  template <class... Args>
  [[noreturn]] void refuse_at(const char* at, fmt::format_string<Args...> message, Args&&... args) const {
    refuse("{}: {}", place(at), fmt::format(message, std::forward<Args>(args)...));
  }
};

enum class Cut {
  lines,
  semicolons,  // A row ends at a semicolon or with its line
  brackets,    // A row is an innermost [...], {...} or (...)
  strings,     // A row is a quoted string
};

struct Block {
  std::string_view body;
  Cut cut = Cut::lines;
  char separator = 0;            ///< Between fields, with ' ' for any blanks. If 0, each character is a token.
  bool has_heading = false;      ///< A line above it names or numbers its columns.
  bool numbered = false;         ///< Each row starts with its number.
  bool packed = false;           ///< Blanks are no tiles, so rows are trimmed and must be equally long.
  bool drawing = false;          ///< It is mostly strokes, such as +-| and ┌─┐.
  bool by_columns = false;       ///< An emoji is two tokens, as it fills two columns.
  bool labelled = false;         ///< Words such as "Start ->" may stand beside it.
  bool walled = false;           ///< Its first row is an outer wall.
  bool moving_ai = false;        ///< Its header is that of a Moving AI map.
  std::size_t blank_row = npos;  ///< A blank line this long is a row.

  std::vector<std::string_view> number_lines = {};  ///< Lines around it that hold a few numbers and nothing else.
  std::string_view legend_line = {};                ///< As in "10x10* o12".
  std::size_t lines_skipped = 0;                    ///< Other lines around it, less the empty ones.
};

Block find_block(const Document& document);

/// Narrows the block to an array in source code, if it holds one.
bool find_literal(const Document& document, Block& block);
/// Notes if the block's lines are rows of an array that has lost its outer brackets.
void find_bare_rows(Block& block);

/// The start of a few rows, which is all that the decisions about a block look at.
using Sample = std::vector<std::string_view>;
std::string_view start_of_row(std::string_view row);
/// As take_field(), for a row of an array too, which may run over several lines.
std::string_view take_token(std::string_view& rest, char separator);
char separator_of(const Sample& sample, const Document& document);
/// Decides how the rows of a block whose body is known divide into tokens.
void find_spacing(const Document& document, Block& block);

/// Whether a line is a row of wall, but for a gap or two.
bool is_solid(std::string_view line, char separator);
constexpr bool is_stroke(char32_t code) {
  return code == '-' || code == '_' || code == '|' || code == '+' || (code >= U'─' && code <= U'╿');
}

/// The numbers of a line that holds a few and nothing else but punctuation, without their signs.
std::vector<u64> numbers_of(std::string_view line);

/// The text of each row in turn.
class Rows {
 public:
  Rows(const Document& document, const Block& block) : document_(document), block_(block), rest_(block.body) {}

  bool next(std::string_view& row);
  /// Whether an empty line came before the last row.
  [[nodiscard]] bool follows_gap() const { return follows_gap_; }
  [[nodiscard]] const char* position() const { return rest_.data(); }

 private:
  bool next_in_literal(std::string_view& row);

  const Document& document_;
  const Block& block_;
  std::string_view rest_;
  std::size_t depth_ = 0;
  bool follows_gap_ = false;
};

}  // namespace puzzles::maze
