// The line down the middle of the corridors.
#pragma once

#include "maze/picture/trace/plan.hpp"

namespace puzzles::maze::picture {

/// The floor that is nearest to a place, without crossing a wall, if any is within `reach` pixels.
std::optional<Spot> nearest_floor(const Plan& plan, const Mask& floor, Point place, double reach);

/// For a mark that its own outline shuts in: the floor just beyond that, unless two corridors are about as near.
std::optional<Spot> floor_past_ring(const Plan& plan, const Mask& floor, Point mark);

/// The cheapest walk over the floor, where a step costs more the nearer it is to a wall. Empty if there is none.
std::vector<Spot> middle_walk(const Plan& plan, const Mask& floor, Spot from, Spot to);

/// The walk with its corners rounded as far as the walls allow, in few straight pieces.
Line smoothed(const std::vector<Spot>& walk, const Distances& clearance);

/// The floor within `reach` steps of the walk.
Mask lane_along(const std::vector<Spot>& walk, const Mask& floor, int reach);

}  // namespace puzzles::maze::picture
