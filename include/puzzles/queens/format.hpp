#pragma once

namespace puzzles::queens {

/// How solutions are written.
enum class Format {
  text,   ///< The column of each row on one line, as in "1 3 0 2".
  board,  ///< The squares, drawn in text.
  json,   ///< An array a line for a list; one object, with the problem, for a single solution.
  svg,    ///< One picture, of a sheet of boards if there are several.
};

}  // namespace puzzles::queens
