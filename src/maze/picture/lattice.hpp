// Finds the tiles in a picture that spends many pixels on each.
#pragma once

#include <optional>

#include "maze/picture/style.hpp"
#include "puzzles/maze/grid.hpp"

namespace puzzles::maze {

/// The outermost pixels of a picture.
struct Rim {
  u64 length = 0;
  u64 walls = 0;
  u64 stretches = 0;  ///< How many separate pieces of wall there are, unless it is all one.

  [[nodiscard]] bool is_mostly_wall() const { return 4 * walls >= 3 * length; }
};

Rim rim_of(const Bitmap& pixels);
u32 count_walls(const Bitmap& pixels, u32 row);

/// The picture less its margin, if a frame of wall stands inside one. Otherwise the picture as it is.
Bitmap without_margin(Bitmap pixels);

/// Reads the tiles of a picture drawn at a known scale, unless its size does not fit that scale.
std::optional<Bitmap> sample(const Bitmap& pixels, Scale scale);

/// Reads cells between evenly spaced lines, or failing that, tiles that are equal squares of several pixels.
std::optional<Grid> find_tiles(const Bitmap& pixels);

}  // namespace puzzles::maze
