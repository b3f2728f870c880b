// Step 2: list the ways to put queens on one quarter of the board.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "queens/split/keys.hpp"
#include "support/pages.hpp"

namespace puzzles::queens::split {

/// KeyClass::roomy_columns rules out any more than this on one quarter, on every board up to 32.
inline constexpr u32 max_quarter_queens = 12;
inline constexpr u32 max_quarter_width = 16;

/// The diagonals of one colour are numbered so that a step right within a quarter adds one to both: the rising ones
/// from 0 and the falling ones from 32.
inline constexpr u32 diagonal_count = 64;

/// Some rows of one quarter, each to get a queen.
struct Quarter {
  struct Row {
    u8 rising = 0;  // The diagonals through its first square
    u8 falling = 0;
    u16 open = 0;  // The columns where the queen may stand
  };

  /// Row r of the key is row n - 1 - r of the board when `upside_down`.
  static Quarter of(std::span<const u64> open, Parity row_parity, LineSet rows, Parity column_parity, bool upside_down);

  /// Which of the ten longest diagonals of its colour a placement takes.
  [[nodiscard]] u32 pattern(u64 diagonals) const {
    return (diagonals >> first_long & 31) | (diagonals >> (diagonal_count / 2 + first_long) & 31) << 5;
  }
  static constexpr u32 patterns = 1 << 10;

  u32 width = 0;
  u32 first_long = 0;
  u32 queens = 0;
  std::array<Row, max_quarter_queens> rows{};
};

/// Queens on a quarter's rows that do not attack each other.
struct Placement {
  u64 diagonals;
  u64 packed;  // Four bits for the column of each row, and the column set in the top sixteen

  static constexpr unsigned set_shift = 48;

  [[nodiscard]] u32 column(u32 row) const { return packed >> 4 * row & 15; }
  /// In a finished list, the index of its column set.
  [[nodiscard]] u32 set() const { return static_cast<u32>(packed >> set_shift); }
};

/// Grows without a copy, since a list may fill most of a thread's memory.
class PlacementList {
 public:
  void clear() { size_ = 0; }
  void append(std::span<const Placement> more);
  [[nodiscard]] std::span<Placement> all() const { return memory_.as<Placement>().first(size_); }

 private:
  Pages memory_;
  std::size_t size_ = 0;
};

/// Lists the placements that use one of the given column sets.
class PlacementLister {
 public:
  /// Replaces the column sets, which all have the same size, if they differ from the last ones.
  void want(std::span<const LineSet> sets, u32 width);

  /// Appends the placements, in no particular order, numbering the wanted sets from `first_index`.
  void list(const Quarter& quarter, u32 first_index, PlacementList& found) const;

 private:
  std::vector<LineSet> sets_;
  std::vector<LineSet> extensions_;  // For the columns used so far, those that still lead to a wanted set
  std::vector<u16> index_of_;
};

/// Turns the diagonals of 64 placements into the placements of 64 diagonals, in words `stride` apart.
void transpose_bits(u64* words, std::size_t stride);

}  // namespace puzzles::queens::split
