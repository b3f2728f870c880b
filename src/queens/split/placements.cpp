#include "queens/split/placements.hpp"

#include <utility>

namespace puzzles::queens::split {
namespace {

// Backtracking a batch at a time. Each pass gives every unfinished placement its next free column, so no branch depends
// on how many it has, and that is several times faster than a recursion per queen.
class BatchSearch {
 public:
  BatchSearch(const Quarter& quarter, const LineSet* extensions, PlacementList& found)
      : quarter_(quarter), extensions_(extensions), found_(found) {}

  void extend(u32 depth, Placement* batch, std::size_t size) {
    if (depth == quarter_.queens) {
      found_.append({batch, size});
      return;
    }
    const Quarter::Row row = quarter_.rows[depth];
    std::array<u32, batch_size> free;
    std::size_t waiting = 0;
    for (std::size_t index = 0; index < size; ++index) {
      const Placement above = batch[index];
      const auto attacked = static_cast<u32>(above.diagonals >> row.rising | above.diagonals >> row.falling);
      const u32 columns = row.open & extensions_[above.set()] & ~attacked;
      batch[waiting] = above;
      free[waiting] = columns;
      waiting += columns != 0 ? 1 : 0;
    }

    std::array<Placement, max_quarter_width> squares;
    for (u32 column = 0; column < quarter_.width; ++column) {
      squares[column] = {(u64{1} << row.rising | u64{1} << row.falling) << column,
                         u64{column} << 4 * depth | u64{1} << (Placement::set_shift + column)};
    }
    std::array<Placement, batch_size> longer;
    std::size_t made = 0;
    while (waiting != 0) {
      std::size_t kept = 0;
      for (std::size_t index = 0; index < waiting; ++index) {
        const Placement above = batch[index];
        const Placement square = squares[lowest_index(free[index])];
        const u32 others = free[index] & (free[index] - 1);
        longer[made++] = {above.diagonals | square.diagonals, above.packed | square.packed};
        batch[kept] = above;
        free[kept] = others;
        kept += others != 0 ? 1 : 0;
        if (made == longer.size()) extend(depth + 1, longer.data(), std::exchange(made, 0));
      }
      waiting = kept;
    }
    if (made != 0) extend(depth + 1, longer.data(), made);
  }

 private:
  static constexpr std::size_t batch_size = 512;

  const Quarter& quarter_;
  const LineSet* extensions_;
  PlacementList& found_;
};

}  // namespace

Quarter Quarter::of(std::span<const u64> open, Parity row_parity, LineSet rows, Parity column_parity,
                    bool upside_down) {
  const auto size = static_cast<u32>(open.size());
  Quarter quarter{.width = line_count(size, column_parity), .first_long = std::max((size - 1) / 2, 2U) - 2};
  for (const unsigned index : Bits(rows)) {
    const u32 key_row = 2 * index + row_parity;
    const u32 row = upside_down ? size - 1 - key_row : key_row;
    Row& added = quarter.rows.at(quarter.queens++);
    added.rising = static_cast<u8>((column_parity + row) / 2);
    added.falling = static_cast<u8>(diagonal_count / 2 + (column_parity + size - 1 - row) / 2);
    for (u32 column = 0; column < quarter.width; ++column) {
      if (has_bit(open[key_row], 2 * column + column_parity)) added.open |= 1U << column;
    }
  }
  if (upside_down) std::reverse(quarter.rows.begin(), quarter.rows.begin() + quarter.queens);
  return quarter;
}

void PlacementList::append(std::span<const Placement> more) {
  constexpr std::size_t small_step = 64 << 10, large_step = 2 << 20;
  if (const std::size_t bytes = (size_ + more.size()) * sizeof(Placement); bytes > memory_.size()) {
    const std::size_t step = bytes < large_step / 2 ? small_step : large_step;
    memory_.resize(ceil_div(bytes + bytes / 8, step) * step);
  }
  std::ranges::copy(more, memory_.as<Placement>().data() + size_);
  size_ += more.size();
}

void PlacementLister::want(std::span<const LineSet> sets, u32 width) {
  const std::size_t subsets = std::size_t{1} << width;
  if (extensions_.size() == subsets && std::ranges::equal(sets, sets_)) return;
  sets_.assign(sets.begin(), sets.end());
  extensions_.assign(subsets, 0);
  index_of_.resize(subsets);
  const auto lead_to = [&](u32 set) {
    for (const unsigned column : Bits(set)) extensions_[set ^ 1U << column] |= 1U << column;
  };
  for (std::size_t index = 0; index < sets.size(); ++index) {
    index_of_[sets[index]] = static_cast<u16>(index);
    lead_to(sets[index]);
  }
  for (auto set = static_cast<u32>(subsets - 1); set != 0; --set) {
    if (extensions_[set] != 0) lead_to(set);
  }
}

void PlacementLister::list(const Quarter& quarter, u32 first_index, PlacementList& found) const {
  const std::size_t earlier = found.all().size();
  Placement no_queens{};
  BatchSearch(quarter, extensions_.data(), found).extend(0, &no_queens, 1);
  for (Placement& placement : found.all().subspan(earlier)) {
    const u64 index = first_index + index_of_[placement.set()];
    placement.packed = (placement.packed & low_bits(Placement::set_shift)) | index << Placement::set_shift;
  }
}

// Swaps the off-diagonal quadrants of ever smaller squares.
void transpose_bits(u64* words, std::size_t stride) {
  std::array<u64, diagonal_count> matrix;
  for (unsigned row = 0; row < diagonal_count; ++row) matrix[row] = words[row * stride];
  u64 mask = low_bits(32);
#pragma GCC unroll 6
  for (unsigned half = 32; half != 0; half /= 2, mask ^= mask << half) {
    for (unsigned square = 0; square < diagonal_count; square += 2 * half) {
      for (unsigned row = square; row < square + half; ++row) {
        const u64 difference = (matrix[row] >> half ^ matrix[row + half]) & mask;
        matrix[row] ^= difference << half;
        matrix[row + half] ^= difference;
      }
    }
  }
  for (unsigned row = 0; row < diagonal_count; ++row) words[row * stride] = matrix[row];
}

}  // namespace puzzles::queens::split
