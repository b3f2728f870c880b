// The maze alone, at a few pixels a corridor: its walls, its outline and the openings in that.
#pragma once

#include <optional>

#include "maze/picture/image/distance.hpp"
#include "maze/picture/trace/ink.hpp"
#include "maze/picture/trace/walls.hpp"

namespace puzzles::maze::picture {

/// Where one may walk, if gaps narrower than some share of a corridor are cracks in a wall.
struct Floor {
  Mask mask;                   ///< Without the scraps between the outline and the outer wall.
  std::vector<Spot> openings;  ///< In reading order.
  double connected_share = 0;  ///< Of all the floor inside the outline, that of the largest connected part.
};

struct Plan {
  Placement placement;  ///< On the image.
  Mask walls;
  Mask outside;
  Distances clearance;  ///< From the walls.
  double corridor = 0;  ///< The usual width, in the plan's pixels.
  double floor_share = 0;
  Floor floor;  ///< With wide gaps only.

  /// Whether the outer wall is whole, but for a way in and a way out.
  [[nodiscard]] bool is_closed() const { return floor.openings.size() <= 2 && floor.connected_share > 0.4; }
};

// As shares of a corridor: a gap this wide is surely a passage, and one this narrow is surely a crack.
inline constexpr double wide_gap = 0.45;
inline constexpr double narrow_gap = 0.25;

/// The plan of the first candidate that has a whole outer wall, or failing that, of the first.
Plan draw_plan(const Pieces& pieces, const std::vector<Candidate>& candidates, const Ink& ink);

Floor floor_of(const Plan& plan, double least_gap);

/// The middle of the maze, if a room is there or the maze is built in rings round it.
std::optional<Spot> centre_of(const Plan& plan);

}  // namespace puzzles::maze::picture
