// Reads a picture whose pixels can be taken at their word: cells on a lattice, a tile to a pixel, or a robot's map.
#pragma once

#include "maze/picture/lattice.hpp"
#include "maze/picture/trace/trace.hpp"

namespace puzzles::maze::picture {

struct Exact {
  Lattice lattice;
  Shade shade = Shade::dark;
  std::optional<EndPair> ends = {};  ///< Left out where the rules for a text maze will find them.
  std::string doubt = {};            ///< If not empty, why those rules must not.
};

/// For a picture in black and white. If it succeeds, it may have taken the bitmap.
std::optional<Exact> read_exactly(Bitmap& light, const TraceOptions& options);
std::optional<Exact> read_exactly(const Image& image, const TraceOptions& options);

/// The pixels in which some channel reaches half.
Bitmap light_pixels(const Image& image);

/// Each pixel as a tile, whatever they show.
Exact as_pixels(Bitmap light, Shade walls);

}  // namespace puzzles::maze::picture
