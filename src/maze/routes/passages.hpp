#pragma once

#include <array>
#include <span>
#include <string_view>

#include "puzzles/maze/routes.hpp"
#include "support/bits.hpp"
#include "support/pages.hpp"

namespace puzzles::maze {

/// By Direction.
inline constexpr std::string_view way_letters = "DRUL";

/// The moves that a route may make, at a byte a cell, whatever the walls. Cells are numbered in reading order, and a
/// way is a straight Direction as a number.
class Passages {
 public:
  /// For all routes the dead ends are closed, and each way that is left has a way back. For the shortest, a cell keeps
  /// the ways that lead a step nearer to a goal.
  Passages(const Grid& grid, const Ends& ends, Routes routes);

  [[nodiscard]] u32 size() const { return size_; }
  [[nodiscard]] u32 cols() const { return cols_; }
  [[nodiscard]] u32 start() const { return start_; }
  [[nodiscard]] Cell place_of(u32 cell) const { return {cell / cols_, cell % cols_}; }

  /// A bit for each open way.
  [[nodiscard]] unsigned ways(u32 cell) const { return cells_[cell] & every_way; }
  [[nodiscard]] unsigned way_count(u32 cell) const { return 0x4332322132212110 >> 4 * ways(cell) & 15; }
  [[nodiscard]] u32 next(u32 cell, unsigned way) const { return cell + offsets_[way]; }
  static constexpr unsigned back(unsigned way) { return way ^ 2; }

  /// All but `goal` begin clear, for a search to use.
  enum Flag : u8 { goal = 16, entered = 32, finished = 64 };
  [[nodiscard]] bool is(u32 cell, Flag flag) const { return (cells_[cell] & flag) != 0; }
  void set(u32 cell, Flag flag) { cells_[cell] |= flag; }
  void clear(u32 cell, Flag flag) { cells_[cell] &= ~flag; }

 private:
  static constexpr unsigned every_way = 15;
  static_assert(max_tiles <= ~u32{0});

  [[nodiscard]] u32 number_of(Cell place) const { return place.row * cols_ + place.col; }
  void close(u32 cell, unsigned way) { cells_[cell] &= ~(1U << way); }
  void open_ways(const Grid& grid);
  void close_dead_ends();
  void keep_ways_nearer(std::span<const Cell> goals);

  u32 size_;
  u32 cols_;
  u32 start_;
  std::array<u32, 4> offsets_;
  Pages memory_;
  u8* cells_ = nullptr;
};

/// Refuses a job for which the maze needs more than half of the usable memory.
void require_room_for_routes(u64 bytes);

}  // namespace puzzles::maze
