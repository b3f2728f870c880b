// Arithmetic on whole tables.
#include "queens/split/kernels.hpp"
#include "support/simd.hpp"

namespace puzzles::queens::split {
namespace {

using Eight = Vector<u16, 16>;

struct Square {
  Eight rows[8];
};

// A perfect shuffle of the 64 cells, which rotates the six bits of each one's index. Three of them transpose.
[[gnu::always_inline]] inline Square interleaved(const Square& square) {
  Square result;
  for (std::size_t row = 0; row < 4; ++row) {
    const Eight upper = square.rows[row];
    const Eight lower = square.rows[row + 4];
    result.rows[2 * row] = __builtin_shufflevector(upper, lower, 0, 8, 1, 9, 2, 10, 3, 11);
    result.rows[2 * row + 1] = __builtin_shufflevector(upper, lower, 4, 12, 5, 13, 6, 14, 7, 15);
  }
  return result;
}

}  // namespace

template <Kernel, class Cell>
Cell weigh(Table<Cell> table, std::span<const Cell* const> factors) {
  using Cells = Vector<Cell>;
  constexpr u32 step = sizeof(Cells) / sizeof(Cell);
  Cells all_bits{};
  for (u32 row = table.rows.first; row < table.rows.end; ++row) {
    Cell* const cells = table.row(row);
    const Cell* const factor = factors[row - table.rows.first];
    for (std::size_t index = 0; index < table.stride; index += step) {
      const auto counts = load<Cells>(cells + index);
      all_bits |= counts;
      store(cells + index, counts * load<Cells>(factor + index));
    }
  }
  Cell bits = 0;
  for (u32 lane = 0; lane < step; ++lane) bits |= all_bits[lane];
  return bits;
}

template <Kernel>
u64 transposed_dot(std::span<const u16* const> first, std::span<const u16* const> second) {
  using Twos = Vector<u32, sizeof(Eight)>;
  using Fours = Vector<u64, sizeof(Eight)>;
  Fours sums{};
  for (std::size_t i = 0; i < first.size(); i += 8) {
    for (std::size_t j = 0; j < second.size(); j += 8) {
      Square square;
      for (std::size_t row = 0; row < 8; ++row) square.rows[row] = load<Eight>(first[i + row] + j);
      square = interleaved(interleaved(interleaved(square)));
      for (std::size_t row = 0; row < 8; ++row) {
        const auto left = Twos(square.rows[row]);
        const auto right = load<Twos>(second[j + row] + i);
        const auto products = Fours((left & 0xffff) * (right & 0xffff) + (left >> 16) * (right >> 16));
        sums += (products & 0xffffffff) + (products >> 32);
      }
    }
  }
  return sums[0] + sums[1];
}

template u16 weigh<this_kernel>(Table<u16>, std::span<const u16* const>);
template u32 weigh<this_kernel>(Table<u32>, std::span<const u32* const>);
template u64 transposed_dot<this_kernel>(std::span<const u16* const>, std::span<const u16* const>);

}  // namespace puzzles::queens::split
