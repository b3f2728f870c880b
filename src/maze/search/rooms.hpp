// Most mazes are drawn on a lattice: rooms where row and column are both odd, posts of wall where both are even, and
// between two rooms a door or a wall. A door leads only straight on, which saves both searches half their looking.
#pragma once

#include <algorithm>

#include "puzzles/maze/route.hpp"
#include "support/bits.hpp"

namespace puzzles::maze {

/// Whether every post is a wall and every end is a room.
inline bool has_rooms(const Grid& grid, const Ends& ends) {
  if (grid.walls() == Walls::thin) return true;
  const auto is_room = [](Cell tile) { return tile.row % 2 == 1 && tile.col % 2 == 1; };
  if (!is_room(ends.start) || !std::ranges::all_of(ends.goals, is_room)) return false;
  const Bitmap& floor = grid.floor();
  for (u32 row = 0; row < floor.rows(); row += 2) {
    u64 open = 0;
    floor.each_run({row, 0}, floor.cols(), [&](u32, u64 bits) { open |= bits; });
    if ((open & even_bits) != 0) return false;
  }
  return true;
}

/// The even bits of two words, in turns. unzip() then puts them in order.
constexpr u64 zip_even_bits(u64 first, u64 second) { return (first & even_bits) | (second & even_bits) << 1; }

/// Moves the even bits to the low half and the odd bits to the high half.
constexpr u64 unzip(u64 bits) {
  const auto swap = [&](unsigned distance, u64 mask) {
    const u64 change = (bits ^ bits >> distance) & mask;
    bits ^= change ^ change << distance;
  };
  swap(1, 0x2222222222222222);
  swap(2, 0x0c0c0c0c0c0c0c0c);
  swap(4, 0x00f000f000f000f0);
  swap(8, 0x0000ff000000ff00);
  swap(16, 0x00000000ffff0000);
  return bits;
}

}  // namespace puzzles::maze
