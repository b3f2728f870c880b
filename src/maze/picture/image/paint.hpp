#pragma once

#include "maze/picture/image/plane.hpp"

namespace puzzles::maze::picture {

/// Mixes `share` of the colour, from 0 to 1, into the pixel.
void blend(Rgba& pixel, Rgba colour, double share);

/// Draws a line with round ends and soft edges. A line of one point is a disc.
void stroke(Image& image, const Line& line, double width, Rgba colour);

}  // namespace puzzles::maze::picture
