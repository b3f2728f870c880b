#pragma once

#include <optional>
#include <vector>

#include "puzzles/format.hpp"
#include "puzzles/maze/read.hpp"
#include "puzzles/maze/search.hpp"

namespace puzzles::maze {

struct SolveOptions {
  Search search = Search::depth_first;
  Order order = tutorial_order;    ///< For the depth-first search.
  std::optional<Cell> start = {};  ///< Ends that are left out come from the maze: see choose_ends().
  std::vector<Cell> goals = {};
};

struct Solution {
  Maze maze;
  ChosenEnds chosen;
  Route route;

  [[nodiscard]] bool found() const { return route.found(); }
};

Solution solve(Maze maze, const SolveOptions& options = {}, const Execution& execution = {});

/// The formats are text, which is the map as it was read with the route drawn in, steps, moves, path, json, svg and
/// png.
void write(const Solution& solution, const Style& style, const Sink& sink);

/// Writes the walls alone, as text, svg or png.
void write(const Grid& grid, const Style& style, const Sink& sink);

/// The format that answers in kind: png for a maze that was a picture, and otherwise text.
Format own_format(const Maze& maze);

}  // namespace puzzles::maze
