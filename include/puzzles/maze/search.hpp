#pragma once

#include <array>
#include <string_view>

#include "puzzles/execution.hpp"
#include "puzzles/maze/grid.hpp"
#include "puzzles/maze/route.hpp"

namespace puzzles::maze {

/// The four straight directions, in the order that the depth-first search tries them.
using Order = std::array<Direction, 4>;

inline constexpr Order tutorial_order{Direction::down, Direction::right, Direction::up, Direction::left};

/// Reads an order such as "DRUL", in either case.
Order parse_order(std::string_view letters);

/// Refuses an end that lies in a wall or off the grid, and an empty list of goals. Every search begins with this.
void check_ends(const Grid& grid, const Ends& ends);

/// The route and the abandoned tiles of the tutorial's recursive search, at any depth.
Route depth_first(const Grid& grid, const Ends& ends, const Order& order = tutorial_order,
                  const Execution& execution = {});

/// A route with the fewest steps to the nearest goal; the same one on every run.
Route shortest(const Grid& grid, const Ends& ends, const Execution& execution = {});

}  // namespace puzzles::maze
