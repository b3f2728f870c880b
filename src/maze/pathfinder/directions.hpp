#pragma once

#include "puzzles/maze/route.hpp"

namespace puzzles::maze {

/// The diagonal between two straight directions at right angles, in either order.
constexpr Direction between(Direction a, Direction b) {
  using enum Direction;
  const bool goes_right = a == right || b == right;
  if (a == down || b == down) return goes_right ? down_right : down_left;
  return goes_right ? up_right : up_left;
}

}  // namespace puzzles::maze
