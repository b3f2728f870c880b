// Mazes: read one, solve it, write the answer.
//
//   const maze::Solution solution = maze::solve(maze::read_maze(Source::file("maze.txt")), {maze::Search::shortest});
//   maze::write(solution, Format::moves, sink);
#pragma once

#include "puzzles/error.hpp"
#include "puzzles/maze/ask.hpp"
#include "puzzles/maze/check.hpp"
#include "puzzles/maze/field.hpp"
#include "puzzles/maze/generate.hpp"
#include "puzzles/maze/grid.hpp"
#include "puzzles/maze/pathfinder.hpp"
#include "puzzles/maze/picture.hpp"
#include "puzzles/maze/read.hpp"
#include "puzzles/maze/route.hpp"
#include "puzzles/maze/routes.hpp"
#include "puzzles/maze/search.hpp"
#include "puzzles/maze/solve.hpp"
#include "puzzles/maze/write.hpp"
