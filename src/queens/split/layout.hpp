// Step 3: lay the placements out for the kernels. Those on the even rows are stored a bit each, in sheets; those on the
// odd rows are probes, each of which is tested against a whole sheet at once.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "queens/split/placements.hpp"

namespace puzzles::queens::split {

/// 8 * Bytes placements, transposed: bit i of taken[d] is whether placement i stands on diagonal d.
template <std::size_t Bytes>
struct alignas(64) Sheet {
  static constexpr std::size_t bytes = Bytes;
  static constexpr std::size_t lanes = 8 * Bytes;
  using Plane = std::array<u64, Bytes / 8>;

  std::array<Plane, diagonal_count> taken;
  Plane present;
};

/// For the tally: two slices, each holding eight placements, a byte, for each of 32 consecutive column sets.
///
///     byte   0      1       2      3        ...  31      | 32 ... 63
///     set    first  first   first  first    ...  first   | the second slice
///            + 0    + 16    + 1    + 17          + 31    |
///
/// Widening the even bytes and the odd bytes then gives two runs of sets in order.
struct SlicePair : Sheet<64> {
  static constexpr u32 sets_per_slice = 32;

  std::array<u32, 2> first_set;
};

/// For the join: placements of any column sets, chosen to have diagonals in common.
struct Block : Sheet<32> {
  u64 shared;  // The diagonals that all of them take: a probe on one of these can match none
  std::array<u16, lanes> set;
};

/// Placements as records of offsets into a sheet's pair table, grouped by column set.
struct Probes {
  /// The tally adds this many at a time, so its groups are padded with records that match nothing.
  static constexpr u32 tally_step = 4;
  /// The join filters this many at a time.
  static constexpr u32 filter_step = 256;

  Quarter quarter;
  std::vector<u16> records;  // For each placement: an offset for each pair of rows, then its column set
  std::vector<u32> starts;   // Where each column set's placements begin, and the last one's end
  std::vector<u64> taken;    // For the join: the placements on each diagonal, `plane_words` words to a diagonal
  std::size_t plane_words = 0;

  [[nodiscard]] u32 pairs() const { return quarter.queens == 0 ? 1 : (quarter.queens + 1) / 2; }
};

inline constexpr u32 max_pairs = max_quarter_queens / 2;

/// The entry of the pair table for queens in these columns of a pair of rows. Entry 0 matches nothing.
constexpr u32 pair_entry(u32 width, u32 pair, u32 first_column, u32 second_column) {
  return 1 + (pair * width + second_column) * width + first_column;
}

// In each of these, a placement whose set has index i belongs to column set `sets.first + i` of the table.
void make_slices(std::span<const Placement> placements, Range sets, std::vector<SlicePair>& slices);
void make_blocks(std::span<Placement> placements, Range sets, std::vector<Block>& blocks);
void make_tally_probes(const Quarter& quarter, std::span<const Placement> placements, Range sets, Probes& probes);
void make_join_probes(const Quarter& quarter, std::span<const Placement> placements, Range sets, Probes& probes);

}  // namespace puzzles::queens::split
