// The maze cut into patches of 64 tiles, so that one shift moves every tile of a patch. Bit 0 is a patch's top left:
//
//      0  1 ...  7
//      8  9 ... 15       Patches are 8 x 8, except in a maze so flat or so narrow that most of each would be wasted:
//         ...            there they are one row or one column of 64.
//     56 57 ... 63
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "puzzles/maze/route.hpp"
#include "support/bits.hpp"
#include "support/pages.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {

/// What the flood from one end knows of a patch. The two ends' records lie side by side, to share a cache line.
struct Patch {
  u64 unseen;  // Floor that it has not reached
  u64 odd;     // Tiles that it reached on an odd level
};

/// Some of the tiles of one patch.
struct Tiles {
  Patch* patch;
  u64 bits;
};

enum class Side { start, goal };

/// The same patch, as the flood from the other end knows it.
inline Patch* twin(Patch* patch, Side side) { return side == Side::start ? patch + 1 : patch - 1; }

template <unsigned Width>
class Patches {
 public:
  static constexpr unsigned width = Width;
  static constexpr unsigned height = 64 / Width;

  /// The tiles whose neighbour in that direction lies in another patch.
  static constexpr u64 edge(Direction direction) {
    constexpr u64 left_column = ~u64{0} / low_bits(width);
    if (direction == Direction::left) return left_column;
    if (direction == Direction::right) return left_column << (width - 1);
    return direction == Direction::up ? low_bits(width) : low_bits(width) << (64 - width);
  }

  /// The tiles' neighbours in the same patch.
  static constexpr u64 within(u64 bits, Direction direction) {
    if (direction == Direction::left) return bits >> 1 & ~edge(Direction::right);
    if (direction == Direction::right) return bits << 1 & ~edge(Direction::left);
    return direction == Direction::up ? bits >> 1 >> (width - 1) : bits << 1 << (width - 1);
  }

  /// The tiles' neighbours in the next patch.
  static constexpr u64 across(u64 bits, Direction direction) {
    if (direction == Direction::left) return (bits & edge(direction)) << (width - 1);
    if (direction == Direction::right) return (bits & edge(direction)) >> (width - 1);
    return direction == Direction::up ? bits << (64 - width) : bits >> (64 - width);
  }

  /// Finds a patch's neighbours. It is a value of its own so that a loop can keep it in a register.
  struct Compass {
    std::ptrdiff_t line;

    Patch* operator()(Patch* patch, Direction direction) const {
      const bool sideways = direction == Direction::left || direction == Direction::right;
      const std::ptrdiff_t distance = sideways == by_rows ? sides : line;
      return direction == Direction::down || direction == Direction::right ? patch + distance : patch - distance;
    }
  };

  Patches(const Bitmap& floor, unsigned threads)
      // Each line of patches ends in wall, and a line of walls lies before the first and after the last.
      : line_(sides * (by_rows ? floor.cols() / width + 1 : floor.rows() / height + 1)),
        memory_(line_ * ((by_rows ? ceil_div(floor.rows(), height) : floor.cols()) + 2) * sizeof(Patch)) {
    constexpr u64 tiles_per_job = u64{1} << 22;
    const u64 rows_per_job = ceil_div(tiles_per_job, u64{floor.cols()} * height) * height;
    parallel_for(ceil_div(floor.rows(), rows_per_job), threads, [&](std::size_t job, unsigned) {
      const u64 end = std::min<u64>(floor.rows(), (job + 1) * rows_per_job);
      for (u64 row = job * rows_per_job; row < end; row += height) copy_band(floor, static_cast<u32>(row));
    });
  }

  [[nodiscard]] Compass compass() const { return {static_cast<std::ptrdiff_t>(line_)}; }

  [[nodiscard]] Tiles find(Cell tile, Side side) const {
    const u64 row = tile.row / height;
    const u64 col = tile.col / width;
    const u64 index = by_rows ? row * line_ + col * sides : col * line_ + row * sides;
    return {first() + index + static_cast<u64>(side), u64{1} << (tile.row % height * width + tile.col % width)};
  }

  /// Where the first of the tiles lies.
  [[nodiscard]] Cell locate(Tiles tiles) const {
    const auto index = static_cast<u64>(tiles.patch - first());
    const u64 line = index / line_;
    const u64 place = index % line_ / sides;
    const unsigned bit = lowest_index(tiles.bits);
    return {static_cast<u32>((by_rows ? line : place) * height + bit / width),
            static_cast<u32>((by_rows ? place : line) * width + bit % width)};
  }

 private:
  static constexpr int sides = 2;
  /// Lines follow the patches' long side, which leaves the least padding.
  static constexpr bool by_rows = width >= height;

  [[nodiscard]] Patch* first() const { return memory_.as<Patch>().data() + line_; }

  /// Turns a run of 64 tiles from each row of a band into that many patches, by swapping ever smaller corners.
  template <unsigned Rows = height / 2>
  static void transpose(std::array<u64, height>& words) {
    if constexpr (Rows != 0) {
      constexpr unsigned shift = Rows * width;
      constexpr u64 left_halves = ~u64{0} / (low_bits(shift) + 2);
#pragma GCC unroll 8
      for (unsigned row = 0; row < height; ++row) {
        if ((row & Rows) != 0) continue;
        const u64 change = (words[row] >> shift ^ words[row + Rows]) & left_halves;
        words[row] ^= change << shift;
        words[row + Rows] ^= change;
      }
      transpose<Rows / 2>(words);
    }
  }

  void copy_band(const Bitmap& floor, u32 top) {
    const u32 rows = std::min(height, floor.rows() - top);
    const Compass next = compass();
    Patch* patch = find({top, 0}, Side::start).patch;
    for (u32 col = 0; col < floor.cols(); col += 64) {
      std::array<u64, height> words{};
      for (u32 row = 0; row < rows; ++row) words[row] = floor.run({top + row, col});
      transpose(words);
      const u64 count = std::min<u64>(height, ceil_div(floor.cols() - col, width));
      for (u64 index = 0; index < count; ++index, patch = next(patch, Direction::right)) {
        patch[0].unseen = patch[1].unseen = words[index];
      }
    }
  }

  u64 line_;  // Records in a line of patches
  Pages memory_;
};

}  // namespace puzzles::maze
