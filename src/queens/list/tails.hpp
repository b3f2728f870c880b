#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "puzzles/execution.hpp"
#include "queens/list/prefixes.hpp"

namespace puzzles::queens {

/// The solutions that extend a batch of prefixes, each packed into a number that sorts as the solution does:
///
///     | index of the prefix: 10 bits | 4 columns: 20 bits | 6 columns: 30 bits |
///     |<------------------ high half -------------------->|<--- low half ---->|
///
/// The last row is left out, since it takes the one column that remains. A shorter tail fills the low end.
class TailKeys {
 public:
  static constexpr u32 column_bits = 5;
  static constexpr u32 low_columns = 6;
  static constexpr u32 half_bits = low_columns * column_bits;
  static constexpr u32 max_size = 1 << column_bits;
  static constexpr u32 max_rows = 11;
  static constexpr std::size_t max_prefixes = std::size_t{1} << (2 * half_bits - (max_rows - 1) * column_bits);

  void clear() { keys_.clear(); }
  void add(const u32* high, const u32* low, std::size_t count);

  /// Writes the solutions in increasing order, as `size` columns each, of which the keys hold the last `rows`.
  void unpack(std::span<const Prefix> prefixes, u32 size, u32 rows, std::vector<u8>& solutions);

 private:
  void sort();

  std::vector<u64> keys_;
  std::vector<u64> spare_;
};

/// Finds every way to fill the rows below each prefix, in no particular order. `open` has those rows' usable columns.
template <Kernel>
void find_tails(std::span<const Prefix> prefixes, std::span<const u64> open, TailKeys& found);

}  // namespace puzzles::queens
