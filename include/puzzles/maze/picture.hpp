#pragma once

#include "puzzles/io.hpp"
#include "puzzles/maze/grid.hpp"
#include "puzzles/maze/route.hpp"

namespace puzzles::maze {

struct Maze;

/// Whether this build has libpng. Without it, reading or writing a PNG throws an Error that says so.
bool supports_png();

/// Writes a PNG that shows how a picture was read, even one whose route is in doubt: the walls in red, what is not part
/// of the maze in grey, and the openings and marks in blue.
void show_walls(const Maze& maze, const Sink& sink);

/// These draw the walls, the ends, the path and the abandoned cells. A small maze is enlarged.
void write_png(const Grid& grid, const Ends& ends, const Route& route, const Sink& sink);
void write_svg(const Grid& grid, const Ends& ends, const Route& route, const Sink& sink);

/// These draw the walls alone.
void write_png(const Grid& grid, const Sink& sink);
void write_svg(const Grid& grid, const Sink& sink);

}  // namespace puzzles::maze
