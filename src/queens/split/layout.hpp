// Step 3: lay the placements out for the kernels. Those on the even rows are stored a bit each, in sheets; those on the
// odd rows are probes, each of which is tested against a whole sheet at once.
#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "queens/split/parts.hpp"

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

/// For the tally: up to eight placements, a byte, for each of 64 columns of the table. Byte 2i is column `first + i`
/// and byte 2i + 1 is column `first + 32 + i`, so that widening the even and the odd bytes puts them in order.
struct Slice : Sheet<64> {
  static constexpr u32 columns = 64;
  static constexpr u32 depth = 8;

  u32 first;
  u32 pattern;  // The long diagonals that all of them take
};

/// For the join: placements of any column sets, chosen to have diagonals in common.
struct Block : Sheet<32> {
  u64 shared;  // The diagonals that all of them take: a probe on one of these can match none
  std::array<u16, lanes> set;
};

/// Placements as records of offsets into a sheet's pair table, grouped by column set.
struct Probes {
  // The tally adds, and the join filters, this many at a time. Records that match nothing make up the numbers.
  static constexpr u32 tally_step = 4;
  static constexpr u32 filter_step = 1024;

  Quarter quarter;
  std::vector<u16> records;  // For each placement: an offset for each pair of rows, then its column set or pattern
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

/// The tally's probes, with a shorter list for each pattern that a slice may have. Those are made when first asked for.
class ProbesByPattern {
 public:
  void assign(const Quarter& quarter, std::span<const Placement> placements, u32 sets, std::size_t most_bytes);

  /// The probes on none of the pattern's diagonals, and others too if there is no room for another list.
  const Probes& avoiding(u32 pattern);

 private:
  std::array<const Probes*, Quarter::patterns> made_{};
  std::deque<Probes> lists_;  // Their memory is reused
  std::size_t lists_in_use_ = 0;
  std::size_t fields_held_ = 0;
  std::size_t most_fields_held_ = 0;
};

// In each of these, the placements' sets are numbered below `sets`.

/// `column_sets` says which set each column of the table stands for.
std::vector<Slice> make_slices(const Quarter& quarter, std::span<const Placement> placements, u32 sets,
                               std::span<const u16> column_sets);
void make_blocks(std::span<Placement> placements, const Shares& of_probes, std::vector<Block>& blocks);
/// For the quarter that `probes` names.
void make_join_probes(std::span<const Placement> placements, u32 sets, Probes& probes);

/// The sets that have placements, those with the most first. Slices then need the least padding.
std::vector<u16> sets_by_length(std::span<const Placement> placements, u32 sets);

}  // namespace puzzles::queens::split
