// Operations that change or measure brightness.
#pragma once

#include "maze/picture/image/plane.hpp"

namespace puzzles::maze::picture {

using Histogram = std::array<u64, 256>;

/// The least value of the upper class, of the two that divide the histogram best by Otsu's measure. Where several
/// divide it equally well, the middle one.
int otsu_threshold(const Histogram& counts);

/// Lays the image on white, or on black if all that shows of it is light.
void make_opaque(Image& image);

Image inverted(Image image);

/// The morphological closing of each channel: whatever is dark and narrower than 2 * radius is painted over with what
/// lies beside it, and everything else stays as it is.
Image closed(Image image, int radius);

}  // namespace puzzles::maze::picture
