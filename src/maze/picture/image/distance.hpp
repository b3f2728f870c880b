#pragma once

#include "maze/picture/image/plane.hpp"

namespace puzzles::maze::picture {

/// Distances count fifths of a pixel, and a diagonal step is seven of them. That is within 8% of the truth.
inline constexpr int straight_step = 5;
inline constexpr int diagonal_step = 7;

using Distances = Plane<u16>;

/// From each pixel to the nearest that is set, up to 6,000 pixels.
Distances distances_from(const Mask& mask);

}  // namespace puzzles::maze::picture
