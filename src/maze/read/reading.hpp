// The fourth step: the ways in which dialects explain a board's symbols.
#pragma once

#include "maze/read/board.hpp"
#include "maze/read/dialects.hpp"

namespace puzzles::maze {

/// What the caller or the file's header says of the symbols, as codes. It overrides every dialect.
struct Legend {
  std::optional<std::string> wall = {};
  std::optional<std::string> floor = {};
  std::string start = {};
  std::string goal = {};
  std::string more_floor = {};
  bool has_marks = true;
};

struct Reading {
  const Dialect* dialect = nullptr;
  std::string walls = {};
  std::string floors = {};
  std::string start = {};  ///< The symbols that mark the ends.
  std::string goal = {};
  Marks marks = {};  ///< In tiles.
  char path = 0;     ///< The trail of an earlier search, if any.
  char tried = 0;
  std::string unexplained = {};
};

/// The best that a dialect can do, which may leave symbols unexplained; or nothing, if the board lacks its wall.
std::optional<Reading> explain(const Board& board, const Symbols& symbols, const Dialect& dialect,
                               const Legend& legend);

/// Whether the symbols run round the grid, `inset` tiles from its edge, but for a few gaps and the marks.
bool is_framed(const Board& board, std::string_view walls, std::string_view marks = {}, u32 inset = 0);
/// Whether what is not wall hangs together in a few pieces, as corridors do and scattered obstacles do not.
bool has_corridors(const Board& board, std::string_view walls);

/// Whether a reading's trail could be that of a search: a path in one piece, and no untried floor beside what was
/// tried.
bool is_trail(const Board& board, const Reading& reading);
/// Whether the path covers the tile, or comes next to it if it holds one of `marks`.
bool reaches(const Sheet& tiles, char path, Cell tile, std::string_view marks);
/// Where a path from the start stops, if only one tile can be that.
std::optional<Cell> far_end(const Board& board, char path, Cell start);

}  // namespace puzzles::maze
