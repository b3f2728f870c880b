// A picture at a bit a pixel, which is all that a clean black and white maze needs, however large it is.
#pragma once

#include <string>

#include "maze/picture/codec/codec.hpp"
#include "puzzles/maze/grid.hpp"

namespace puzzles::maze::picture {

/// Whether an opaque colour is neither nearly black nor nearly white.
constexpr bool is_between_tones(Rgba colour) { return brightest(colour) >= 64 && darkest(colour) < 240; }

struct TwoTone {
  Bitmap light;             ///< The pixels in which some channel reaches half. What is transparent is light.
  bool is_whole = true;     ///< Whether nothing is lost: no pixel is grey or coloured.
  std::string layout = {};  ///< What write_png recorded, if it wrote this file.
};

/// Reads a PNG row by row, without ever holding its colours.
TwoTone scan_png(const PictureFile& file);

}  // namespace puzzles::maze::picture
