#pragma once

#include <string>

#include "puzzles/io.hpp"
#include "puzzles/maze/grid.hpp"
#include "puzzles/maze/route.hpp"

namespace puzzles::maze {

/// "9", or "none" with no path. For a diagonal search it is the length, such as "7.82842712".
std::string steps_text(const Route& route);

/// steps_text() on a line.
void write_steps(const Route& route, const Sink& sink);
/// "DRRDDDDRR" on a line, or "D DR R" for a diagonal search; "none" with no path.
void write_moves(const Route& route, const Sink& sink);
/// "ROW,COL" on a line for each cell from the start to the goal; nothing with no path.
/// Rows and columns count from `base`.
void write_path(const Route& route, const Sink& sink, unsigned base = 0);
/// One object with the problem and its answer, and then any more members, each after a comma.
void write_json(const Grid& grid, const Ends& ends, const Route& route, const Sink& sink, unsigned base = 0,
                std::string_view more = {});

/// The tiles as the tutorial writes them: 1 for a wall and 0 for floor, with spaces between.
void write_digits(const Grid& grid, const Sink& sink);

}  // namespace puzzles::maze
