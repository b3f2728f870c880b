#pragma once

#include "puzzles/maze/search.hpp"

namespace puzzles::maze {

/// Checks the ends, and calls search(grid, ends) with the terrain of the start and the goals that lie on it.
template <class Run>
Route search_terrain(const Grid& grid, Ends ends, Search kind, Run search) {
  check_ends(grid, ends);
  const Grid& terrain = grid.terrain_at(ends.start);
  std::erase_if(ends.goals, [&](Cell goal) { return !terrain.is_floor(goal); });
  return ends.goals.empty() ? make_route(terrain, kind, ends.start, std::nullopt) : search(terrain, ends);
}

}  // namespace puzzles::maze
