#pragma once

#include <cstdint>
#include <memory>

#include "puzzles/cell.hpp"

namespace puzzles::maze {

/// The largest maze, in tiles.
inline constexpr std::uint64_t max_tiles = 4'000'000'000;

/// A rectangle of tiles, a bit each. Memory that stays 0 costs nothing.
class Bitmap {
 public:
  Bitmap() = default;
  /// All clear. Refuses an empty rectangle or more than max_tiles, before it allocates.
  Bitmap(std::uint64_t rows, std::uint64_t cols);
  Bitmap(const Bitmap& other);
  Bitmap(Bitmap&&) noexcept = default;
  Bitmap& operator=(const Bitmap& other) { return *this = Bitmap(other); }
  Bitmap& operator=(Bitmap&&) noexcept = default;

  [[nodiscard]] bool empty() const { return words_ == nullptr; }
  [[nodiscard]] std::uint32_t rows() const { return rows_; }
  [[nodiscard]] std::uint32_t cols() const { return cols_; }
  [[nodiscard]] bool contains(Cell tile) const { return tile.row < rows_ && tile.col < cols_; }

  [[nodiscard]] bool test(Cell tile) const { return (words()[index(tile) / 64] >> index(tile) % 64 & 1) != 0; }
  void set(Cell tile) { words()[index(tile) / 64] |= std::uint64_t{1} << index(tile) % 64; }
  void reset(Cell tile) { words()[index(tile) / 64] &= ~(std::uint64_t{1} << index(tile) % 64); }

  /// The 64 tiles from `first` rightwards, lowest bit first. Those past the end of the row are 0.
  [[nodiscard]] std::uint64_t run(Cell first) const {
    const std::uint64_t* word = words() + index(first) / 64;
    const unsigned shift = index(first) % 64;
    return within_row(first, word[0] >> shift | word[1] << 1 << (63 - shift));
  }

  /// Calls visit(offset, run) for each run that is not 0 among the `count` tiles from `first`, whose column is a
  /// multiple of 64. Quick on a sparse bitmap.
  template <class Visit>
  void each_run(Cell first, std::uint32_t count, Visit visit) const {
    const std::uint64_t* const word = words() + index(first) / 64;
    const bool aligned = stride_ % 64 == 0;
    for (std::uint32_t offset = 0; offset < count; offset += 64) {
      const std::uint64_t bits = aligned ? word[offset / 64] : run({first.row, first.col + offset});
      if (bits != 0) visit(offset, bits);
    }
  }

  /// Sets those of the 64 tiles from `first` whose bit is 1; bits past the end of the row are ignored.
  /// Threads may fill separate bands of rows at once if each band starts at a multiple of 64.
  void set_run(Cell first, std::uint64_t bits) {
    std::uint64_t* word = words() + index(first) / 64;
    const unsigned shift = index(first) % 64;
    bits = within_row(first, bits);
    word[0] |= bits << shift;
    if (const std::uint64_t rest = bits >> 1 >> (63 - shift); rest != 0) word[1] |= rest;
  }

  /// Drops the later rows, which must be clear: for a reader that began with only an upper bound.
  void keep_rows(std::uint32_t rows) { rows_ = rows; }

  /// The layout: a tile is bit index(tile) of words(). A clear margin surrounds the rectangle, so the index of any of a
  /// tile's eight neighbours is valid. Rows of 256 tiles or more start on a word.
  [[nodiscard]] std::uint64_t index(Cell tile) const { return origin_ + tile.row * stride_ + tile.col; }
  [[nodiscard]] std::uint64_t stride() const { return stride_; }
  [[nodiscard]] const std::uint64_t* words() const { return words_.get(); }
  [[nodiscard]] std::uint64_t* words() { return words_.get(); }

 private:
  struct Release {
    void* owner;
    void operator()(std::uint64_t* words) const;
  };

  [[nodiscard]] std::uint64_t within_row(Cell first, std::uint64_t bits) const {
    const std::uint32_t left = cols_ - first.col;
    return left >= 64 ? bits : bits & ((std::uint64_t{1} << left) - 1);
  }

  std::unique_ptr<std::uint64_t[], Release> words_;
  std::uint64_t origin_ = 0;
  std::uint64_t stride_ = 0;
  std::uint32_t rows_ = 0;
  std::uint32_t cols_ = 0;
};

enum class Walls {
  /// A wall fills a tile, and every tile is a cell.
  tiles,
  /// Walls lie between cells. R x C cells take 2R+1 x 2C+1 tiles: cell (r, c) is tile (2r+1, 2c+1), the tile between
  /// two cells is floor if they are joined, and a tile whose row and column are both even is always a wall.
  /// Gaps in the outer wall may stay open.
  thin,
};

/// The maze that every reader makes and every search reads. Coordinates and steps count cells; pictures show tiles.
class Grid {
 public:
  /// `floor` has a 1 for each tile that can be walked on.
  explicit Grid(Bitmap floor, Walls walls = Walls::tiles);
  /// A map with water, as Moving AI has. A route stays on the terrain where it starts, and all else is wall to it.
  Grid(Bitmap land, Bitmap water);

  /// The water as a grid of its own, or null if there is none.
  [[nodiscard]] const Grid* water() const { return water_.get(); }
  /// The grid that a route from this cell moves on: the water's if the cell is water, and otherwise this one.
  [[nodiscard]] const Grid& terrain_at(Cell cell) const { return water_ && water_->is_floor(cell) ? *water_ : *this; }

  [[nodiscard]] const Bitmap& floor() const { return floor_; }
  [[nodiscard]] Walls walls() const { return walls_; }

  /// How many tiles one step covers.
  [[nodiscard]] std::uint32_t pitch() const { return walls_ == Walls::thin ? 2 : 1; }
  [[nodiscard]] std::uint32_t rows() const { return floor_.rows() / pitch(); }
  [[nodiscard]] std::uint32_t cols() const { return floor_.cols() / pitch(); }
  [[nodiscard]] bool contains(Cell cell) const { return cell.row < rows() && cell.col < cols(); }
  /// False for a wall, for water, and off the grid.
  [[nodiscard]] bool is_floor(Cell cell) const { return contains(cell) && floor_.test(tile_of(cell)); }

  [[nodiscard]] Cell tile_of(Cell cell) const {
    return walls_ == Walls::thin ? Cell{2 * cell.row + 1, 2 * cell.col + 1} : cell;
  }

 private:
  Bitmap floor_;
  Walls walls_;
  std::shared_ptr<const Grid> water_;
};

}  // namespace puzzles::maze
