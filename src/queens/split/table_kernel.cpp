// Arithmetic on whole tables.
#include <limits>

#include "queens/split/kernels.hpp"
#include "support/simd.hpp"

namespace puzzles::queens::split {

template <Kernel, class Cell>
bool weigh(Table<Cell> table, std::span<const Cell* const> factors) {
  using Cells = Vector<Cell>;
  constexpr u32 step = sizeof(Cells) / sizeof(Cell);
  Cells all_bits{};
  for (u32 row = table.rows.first; row < table.rows.end; ++row) {
    Cell* const cells = table.row(row) + table.columns.first;
    const Cell* const factor = factors[row - table.rows.first];
    for (u32 index = 0; index < table.columns.size(); index += step) {
      const auto counts = load<Cells>(cells + index);
      all_bits |= counts;
      store(cells + index, counts * load<Cells>(factor + index));
    }
  }
  bool fits = true;
  for (u32 lane = 0; lane < step; ++lane) fits &= all_bits[lane] <= std::numeric_limits<Cell>::max() / Weights::largest;
  return fits;
}

// Weighing has cleared the cells from the last column to the end of its vector.
template <Kernel>
u64 dot(Table<u16> weighed, Table<u16> other) {
  using Twos = Vector<u32>;
  using Fours = Vector<u64>;
  Fours sums{};
  for (u32 row = weighed.rows.first; row < weighed.rows.end; ++row) {
    for (u32 column = weighed.columns.first; column < weighed.columns.end; column += sizeof(Twos) / sizeof(u16)) {
      const auto left = load<Twos>(weighed.row(row) + column);
      const auto right = load<Twos>(other.row(row) + column);
      // At most 2 * 65535 * 5! * 5!, which fits 32 bits.
      const auto products = Fours((left & 0xffff) * (right & 0xffff) + (left >> 16) * (right >> 16));
      sums += (products & 0xffffffff) + (products >> 32);
    }
  }
  u64 sum = 0;
  for (std::size_t lane = 0; lane < sizeof(Fours) / sizeof(u64); ++lane) sum += sums[lane];
  return sum;
}

template bool weigh<this_kernel>(Table<u16>, std::span<const u16* const>);
template bool weigh<this_kernel>(Table<u32>, std::span<const u32* const>);
template u64 dot<this_kernel>(Table<u16>, Table<u16>);

}  // namespace puzzles::queens::split
