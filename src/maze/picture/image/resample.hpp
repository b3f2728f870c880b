// Operations that move pixels.
#pragma once

#include "maze/picture/image/plane.hpp"

namespace puzzles::maze::picture {

/// The mean of each square of `factor` pixels a side.
Image shrunk(const Image& image, int factor);

/// Twice the size, with the new pixels blended from the old.
Image doubled(const Image& image);

/// The image with its outermost pixels, up to that many deep, copied from those just inside them.
Image without_border(const Image& image, int width);

/// The image as a viewer shows it, given its EXIF orientation from 1 to 8.
Image upright(Image image, int orientation);

}  // namespace puzzles::maze::picture
