// Writes a maze in each of the styles that read_maze() knows, for the tests and the benchmarks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzles/maze/grid.hpp"

namespace puzzles::maze::samples {

struct TileStyle {
  std::string_view name;
  std::string_view wall;
  std::string_view floor;
  std::string_view between = {};
  std::string_view row_start = {};
  std::string_view row_end = "\n";
  std::string_view head = {};
  std::string_view tail = {};
};

inline const std::vector<TileStyle> tile_styles{
    {"packed", "1", "0"},
    {"spaced", "1", "0", " "},
    {"tabs", "1", "0", "\t", "", "\r\n"},
    {"csv", "1", "0", ","},
    {"quoted", "\"1\"", "\"0\"", ";"},
    {"decimal", "1.0", "0.0", ", "},
    {"numpy", "1.000e+00", "0.000e+00", " "},
    {"booleans", "True", "False", ", ", "[", "],\n", "maze = [\n", "]\n"},
    {"java", "1", "0", ",", "  {", "}, // a row\n", "int[][] maze = new int[][] {\n", "};\n"},
    {"json", "1", "0", ",", "[", "],", "{\"maze\":[", "]}\n"},
    {"strings", "#", " ", "", "  \"", "\",\n", "const char* maze[] = {\n", "};\n"},
    {"hash", "#", " "},
    {"dots", "#", "."},
    {"spaced-symbols", "#", ".", " "},
    {"spaced-blanks", "#", " ", " "},
    {"spreadsheet", "#", "", ","},
    {"crosses", "X", "*"},
    {"stars", "*", " ", "", "    "},
    {"blocks", "█", " ", "", "", "\r"},
    {"shades", "█", "░"},
    {"double", "##", "  "},
    {"double-blocks", "██", "  ", "", "", "\n", "My maze\n\n```text\n", "```\nThat is all.\n"},
    {"emoji", "⬛", "⬜"},
    {"emoji-selectors", "⬛\ufe0f", "⬜\ufe0f"},
    {"emoji-blanks", "⬛", "  "},
};

inline std::string written(const Bitmap& floor, const TileStyle& style) {
  std::string text(style.head);
  for (Cell tile; tile.row < floor.rows(); ++tile.row) {
    for (tile.col = 0; tile.col < floor.cols(); ++tile.col) {
      text += tile.col == 0 ? style.row_start : style.between;
      text += floor.test(tile) ? style.floor : style.wall;
    }
    text += style.row_end;
  }
  return text += style.tail;
}

struct ThinStyle {
  enum Kind { lines, box, compact_box, underscores };

  std::string_view name;
  Kind kind;
  unsigned inside;  ///< Characters between two posts.
  std::string_view post = "+";
};

inline const std::vector<ThinStyle> thin_styles{
    {"plus-3", ThinStyle::lines, 3},
    {"plus-2", ThinStyle::lines, 2},
    {"plus-1", ThinStyle::lines, 1},
    {"micromouse", ThinStyle::lines, 3, "o"},
    {"no-posts", ThinStyle::lines, 1, " "},
    {"box-3", ThinStyle::box, 3},
    {"box-1", ThinStyle::box, 1},
    {"compact-box", ThinStyle::compact_box, 1},
    {"underscores", ThinStyle::underscores, 1},
    {"wide-underscores", ThinStyle::underscores, 2},
};

/// `floor` has a post at every even row and column.
inline std::string written(const Bitmap& floor, const ThinStyle& style) {
  const auto wall = [&](std::uint32_t row, std::uint32_t col) {
    return floor.contains({row, col}) && !floor.test({row, col});
  };
  const bool box = style.kind == ThinStyle::box || style.kind == ThinStyle::compact_box;
  const auto symbol = [&](std::uint32_t row, std::uint32_t col) -> std::string_view {
    static constexpr std::string_view joints[]{" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                               "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    if (style.kind == ThinStyle::underscores)
      return col % 2 == 0 ? (wall(row - 1, col) ? "|" : " ") : wall(row, col) ? "_" : " ";
    if (!wall(row, col)) return " ";
    if (row % 2 == 1) return box ? "│" : "|";
    if (col % 2 == 1) return box ? "─" : "-";
    return box ? joints[wall(row - 1, col) + 2 * wall(row + 1, col) + 4 * wall(row, col - 1) + 8 * wall(row, col + 1)]
               : style.post;
  };
  const bool every_row = style.kind == ThinStyle::lines || style.kind == ThinStyle::box;
  std::string text;
  for (std::uint32_t row = 0; row < floor.rows(); row += every_row ? 1 : 2) {
    for (std::uint32_t col = 0; col < floor.cols(); ++col) {
      for (unsigned copy = 0; copy < (col % 2 == 0 ? 1 : style.inside); ++copy) text += symbol(row, col);
    }
    text += '\n';
  }
  return text;
}

}  // namespace puzzles::maze::samples
