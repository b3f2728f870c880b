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

/// A rectangle of a picture.
struct Cutout {
  Bitmap pixels;
  Cell corner;
};

/// The picture less its margin, if a frame of wall stands inside one.
std::optional<Cutout> without_margin(const Bitmap& pixels);

/// Where the centres of the tiles lie along the rows or the columns of a picture.
struct Axis {
  double first = 0;
  double step = 1;

  [[nodiscard]] double pixel_of(double tile) const { return first + tile * step; }
  /// The nearest of that many tiles.
  [[nodiscard]] u32 tile_at(double pixel, u32 tiles) const {
    return static_cast<u32>(std::clamp(std::floor((pixel - first) / step + 0.5), 0.0, tiles - 1.0));
  }
};

/// A grid and its place on a picture.
struct Lattice {
  Grid grid;
  Axis rows = {};
  Axis cols = {};
  double corridor = 1;  ///< Its width in pixels.

  [[nodiscard]] picture::Point pixel_of(picture::Point tile) const {
    return {rows.pixel_of(tile.row), cols.pixel_of(tile.col)};
  }
  [[nodiscard]] picture::Point pixel_of(Cell tile) const { return {rows.pixel_of(tile.row), cols.pixel_of(tile.col)}; }
  [[nodiscard]] Cell tile_at(picture::Point pixel) const {
    return {rows.tile_at(pixel.row, grid.floor().rows()), cols.tile_at(pixel.col, grid.floor().cols())};
  }
};

/// Reads the tiles of a picture drawn at a known scale, unless its size does not fit that scale.
std::optional<Bitmap> sample(const Bitmap& pixels, Scale scale);

/// Reads cells between evenly spaced lines, or failing that, tiles that are equal squares of several pixels.
/// `corner` is where these pixels lie on the picture.
std::optional<Lattice> find_tiles(const Bitmap& pixels, Cell corner);

}  // namespace puzzles::maze
