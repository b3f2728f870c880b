// What the two picture writers share.
#pragma once

#include <algorithm>
#include <array>

#include "maze/picture/image/plane.hpp"
#include "puzzles/maze/grid.hpp"
#include "support/bits.hpp"

namespace puzzles::maze {

enum class Paint : u8 { wall, floor, abandoned, path, start, goal };

/// As 0xRRGGBB, by Paint. Only the wall is dark, so a picture reads back as the same maze, and the ends differ from
/// each other and from the path without relying on red against green.
constexpr std::array<u32, 6> colours{0x1f2937, 0xffffff, 0xfde7b0, 0x2f7bf5, 0x00c9a0, 0xe8411c};

constexpr picture::Rgba rgba_of(Paint paint) { return picture::rgba_of(colours[static_cast<u8>(paint)]); }

/// How many pixels the tiles take. Even rows and columns have the one size and odd ones the other.
struct Scale {
  u32 even = 1;
  u32 odd = 1;

  /// Where a tile begins, and so also the length of that many tiles.
  [[nodiscard]] constexpr u64 pixels(u64 tiles) const { return tiles / 2 * (u64{even} + odd) + tiles % 2 * even; }
  [[nodiscard]] constexpr u32 size_of(u64 tile) const { return tile % 2 == 0 ? even : odd; }
};

/// The scale at which a maze about fills a screen, or a pixel a tile if it is too large for that.
inline Scale scale_for(const Grid& grid) {
  constexpr u32 screen = 1000;
  constexpr u32 largest_cell = 32;
  const u32 cell = std::clamp(screen / std::max(grid.rows(), grid.cols()), grid.pitch(), largest_cell);
  if (grid.walls() == Walls::tiles) return {cell, cell};
  const u32 wall = std::max(1U, cell / 8);
  return {wall, cell - wall};
}

/// Calls `use(first, end)` for each stretch of columns whose bits are 1, given 64 at a time by `bits_from(column)`.
template <class BitsFrom, class Use>
void for_each_stretch(u32 cols, BitsFrom bits_from, Use use) {
  u32 first = 0;
  bool inside = false;
  for (u32 col = 0; col < cols; col += 64) {
    const u64 within = low_bits(cols - col);
    const u64 bits = bits_from(col);
    for (const unsigned change : Bits((bits ^ (bits << 1 | u64{inside})) & within)) {
      if (inside) use(first, col + change);
      first = col + change;
      inside = !inside;
    }
  }
  if (inside) use(first, cols);
}

}  // namespace puzzles::maze
