// Mazes: read one, choose its ends, search it, write the answer.
//
//   const maze::Maze maze = maze::read_maze(Source::file("maze.txt"));
//   const maze::Ends ends = maze::choose_ends(maze).ends;
//   maze::write_map(maze, maze::shortest(maze.grid, ends), sink);
#pragma once

#include "puzzles/error.hpp"
#include "puzzles/maze/generate.hpp"
#include "puzzles/maze/grid.hpp"
#include "puzzles/maze/pathfinder.hpp"
#include "puzzles/maze/picture.hpp"
#include "puzzles/maze/read.hpp"
#include "puzzles/maze/route.hpp"
#include "puzzles/maze/search.hpp"
#include "puzzles/maze/write.hpp"
