// The maze cut into patches of 64 tiles, so that one shift moves every tile of a patch. Bit 0 is a patch's top left:
//
//      0  1 ...  7
//      8  9 ... 15       Patches are 8 x 8, except in a maze so flat or so narrow that most of each would be wasted:
//         ...            there they are one row or one column of 64.
//     56 57 ... 63
//
// In a maze of rooms (see has_rooms), a bit stands for a room and the tiles between become doors, which halves the
// work.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <type_traits>

#include "maze/search/rooms.hpp"
#include "maze/search/tile_moves.hpp"
#include "support/bits.hpp"
#include "support/pages.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {

/// What the flood from one end knows of a patch. The two ends' records lie side by side, to share a cache line.
struct Patch {
  u64 unseen;  // Floor that it has not reached
  u64 odd;     // Tiles that it reached on an odd level
};

struct PatchOfRooms : Patch {
  u64 door_below;
  u64 door_to_right;
};

/// Some of the tiles of one patch.
struct Tiles {
  Patch* patch;
  u64 bits;
};

enum class Side { start, goal };

enum class Grain { tiles = 1, rooms = 2 };

template <unsigned Width, Grain S = Grain::tiles>
class Patches {
  using Record = std::conditional_t<S == Grain::rooms, PatchOfRooms, Patch>;

 public:
  static constexpr Grain grain = S;
  static constexpr unsigned width = Width;
  static constexpr unsigned height = 64 / Width;

  /// The tiles whose neighbour in that direction lies in another patch.
  static constexpr u64 edge(Direction direction) {
    constexpr u64 left_column = ~u64{0} / low_bits(width);
    if (direction == Direction::left) return left_column;
    if (direction == Direction::right) return left_column << (width - 1);
    return direction == Direction::up ? low_bits(width) : low_bits(width) << (64 - width);
  }

  /// The tiles' neighbours in the same patch, and strays from its edge, which entrances() masks off.
  static constexpr u64 shifted(u64 bits, Direction direction) {
    if (direction == Direction::left) return bits >> 1;
    if (direction == Direction::right) return bits << 1;
    return direction == Direction::up ? bits >> 1 >> (width - 1) : bits << 1 << (width - 1);
  }

  static constexpr u64 within(u64 bits, Direction direction) { return shifted(bits & ~edge(direction), direction); }

  /// The tiles' neighbours in the next patch.
  static constexpr u64 across(u64 bits, Direction direction) {
    if (direction == Direction::left) return (bits & edge(direction)) << (width - 1);
    if (direction == Direction::right) return (bits & edge(direction)) >> (width - 1);
    return direction == Direction::up ? bits << (64 - width) : bits >> (64 - width);
  }

  /// The tiles that a move within the patch may end on, as far as doors go.
  static u64 entrances(const Patch* patch, Direction move) {
    return is_onward(move) ? within(doors(patch, move), move) : doors(patch, move) & ~edge(opposite(move));
  }

  /// Like across(), but only through doors.
  static u64 through(const Patch* from, const Patch* to, u64 bits, Direction move) {
    return is_onward(move) ? across(bits & doors(from, move), move) : across(bits, move) & doors(to, move);
  }

  /// The same patch, as the flood from the other end knows it.
  static Patch* twin(Patch* patch, Side side) { return static_cast<Record*>(patch) + (side == Side::start ? 1 : -1); }

  /// Finds a patch's neighbours. It is a value of its own so that a loop can keep it in a register.
  struct Compass {
    std::ptrdiff_t line;

    Patch* operator()(Patch* patch, Direction direction) const {
      const std::ptrdiff_t distance = is_sideways(direction) == by_rows ? sides : line;
      return static_cast<Record*>(patch) + (is_onward(direction) ? distance : -distance);
    }
  };

  Patches(const Bitmap& floor, unsigned threads)
      : rows_(floor.rows() / pitch),
        cols_(floor.cols() / pitch),
        // Each line of patches ends in wall, and a line of walls lies before the first and after the last.
        line_(sides * (by_rows ? cols_ / width + 1 : rows_ / height + 1)),
        memory_(whole_pages(line_ * ((by_rows ? ceil_div(rows_, height) : cols_) + 2) * sizeof(Record))) {
    constexpr u64 tiles_per_job = u64{1} << 22;
    const u64 rows_per_job = ceil_div(tiles_per_job, floor.cols() * u64{pitch} * height) * height;
    parallel_for(ceil_div(rows_, rows_per_job), threads, [&](std::size_t job, unsigned) {
      const u64 end = std::min(rows_, (job + 1) * rows_per_job);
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
    const auto index = static_cast<u64>(static_cast<Record*>(tiles.patch) - first());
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

  static constexpr u32 pitch = static_cast<u32>(S);

  static constexpr bool is_sideways(Direction way) { return way == Direction::left || way == Direction::right; }
  static constexpr bool is_onward(Direction way) { return way == Direction::down || way == Direction::right; }

  /// A door belongs to the room above it or to its left.
  static u64 doors(const Patch* patch, Direction move) {
    if constexpr (S == Grain::tiles) return ~u64{0};
    const auto* rooms = static_cast<const PatchOfRooms*>(patch);
    return is_sideways(move) ? rooms->door_to_right : rooms->door_below;
  }

  [[nodiscard]] Record* first() const { return memory_.as<Record>().data() + line_; }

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

  /// 64 columns of a band, as rows or as patches: the floor, and for rooms the doors below and to the right.
  using Planes = std::array<std::array<u64, height>, S == Grain::rooms ? 3 : 1>;

  [[nodiscard]] Planes read_rows(const Bitmap& floor, Cell corner) const {
    Planes planes{};
    const u64 rows = std::min<u64>(height, rows_ - corner.row);
    if constexpr (S == Grain::tiles) {
      for (u32 row = 0; row < rows; ++row) planes[0][row] = floor.run({corner.row + row, corner.col});
    } else {
      const auto run = [&](u32 row, u32 col) { return floor.contains({row, col}) ? floor.run({row, col}) : 0; };
      const u32 col = 2 * corner.col + 1;
      for (u32 row = 0, tile_row = 2 * corner.row + 1; row < rows; ++row, tile_row += 2) {
        const u64 left = run(tile_row, col);
        const u64 right = run(tile_row, col + 64);
        planes[0][row] = zip_even_bits(left, right);
        planes[1][row] = zip_even_bits(run(tile_row + 1, col), run(tile_row + 1, col + 64));
        planes[2][row] = zip_even_bits(left >> 1, right >> 1);
      }
      for (auto& plane : planes) std::ranges::transform(plane, plane.begin(), [](u64 bits) { return unzip(bits); });
    }
    return planes;
  }

  void copy_band(const Bitmap& floor, u32 top) {
    const Compass next = compass();
    Patch* patch = find({top, 0}, Side::start).patch;
    for (u32 col = 0; col < cols_; col += 64) {
      Planes planes = read_rows(floor, {top, col});
      for (auto& plane : planes) transpose(plane);
      const u64 count = std::min<u64>(height, ceil_div(cols_ - col, width));
      for (u64 index = 0; index < count; ++index, patch = next(patch, Direction::right)) {
        Record record{};
        record.unseen = planes[0][index];
        if constexpr (S == Grain::rooms) {
          record.door_below = planes[1][index];
          record.door_to_right = planes[2][index];
        }
        std::fill_n(static_cast<Record*>(patch), sides, record);
      }
    }
  }

  u64 rows_;
  u64 cols_;
  u64 line_;  // Records in a line of patches
  Pages memory_;
};

}  // namespace puzzles::maze
