#pragma once

#include <cstddef>
#include <string>

#include "puzzles/io.hpp"
#include "puzzles/queens/board.hpp"

namespace puzzles::queens {

inline constexpr std::size_t max_board_file_bytes = std::size_t{256} << 20;

struct BoardFile {
  enum class Format {
    grid,    ///< Drawn, or quoted in source code: `Q` a queen, `.` free, and `*`, `#` or `x` blocked.
    csplib,  ///< `letting n = 8`, then `init` (queens), `blocks` (squares) or `diags` (whole diagonals).
  };

  Board board;
  Format format = Format::grid;
};

/// Reads a board in either format, and validates it.
BoardFile read_board(const Source& source);

/// What was read, as in "a drawn 8x8 board with 2 placed queens and no blocked squares".
std::string describe(const BoardFile& file);

}  // namespace puzzles::queens
