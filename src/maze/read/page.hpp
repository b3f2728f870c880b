// The second step: a block as a rectangle of tokens, a byte each. It knows nothing of what they mean.
#pragma once

#include <functional>
#include <memory>

#include "maze/read/block.hpp"
#include "puzzles/cell.hpp"
#include "support/pages.hpp"

namespace puzzles::maze {

/// A view of the text itself where that is such a rectangle already, and otherwise of `memory`.
struct Sheet {
  const char* data = nullptr;
  std::size_t stride = 0;
  u64 rows = 0;
  std::size_t cols = 0;
  std::shared_ptr<Pages> memory = {};

  [[nodiscard]] std::string_view row(u64 index) const { return {data + index * stride, cols}; }
  /// 0 outside the sheet.
  [[nodiscard]] char at(Cell token) const {
    return token.row < rows && token.col < cols ? row(token.row)[token.col] : '\0';
  }
};

/// A word beside the grid, such as "Start ->". Its tokens are blank in the sheet.
struct Label {
  std::string_view text;
  Cell token;  ///< The one nearest to the grid.
  bool on_left;
};

struct Page {
  Document document;
  Block block = {};
  Symbols symbols = {};
  Sheet sheet = {};  ///< Short rows are padded with blanks.
  std::vector<Label> labels = {};
  std::size_t narrowest = npos;       ///< The tokens of the shortest row.
  const char* second_maze = nullptr;  ///< A row after an empty line, which may start another maze.
  bool spelt = true;                  ///< Each row's text is its tokens, spelt out.
  bool verbatim = true;               ///< And each of those is a byte.

  /// Fills the sheet from the block.
  void scan();
  /// Where a token is in the text. It reads all the rows above, so call it only for a message.
  [[nodiscard]] const char* locate(Cell token) const;
};

/// Calls visit(text, count) for each token of a row: the plain way, which serves any row. `count` is how many columns
/// of the sheet it fills.
void each_token(std::string_view row, const Block& block,
                const std::function<void(std::string_view, std::size_t)>& visit);

/// Where a row of fields repeats but for a byte in each, as `0 1 1` or `"0.0", "1.0"` does.
struct Pitch {
  std::size_t first = 0;
  std::size_t step = 0;  ///< 0 if the row is not like that.
};
/// Also writes the tokens, if there is a pitch.
Pitch find_pitch(std::string_view row, char separator, std::string& tokens);

}  // namespace puzzles::maze
