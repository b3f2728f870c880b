// Deals placements into slices. Each long diagonal that a whole slice shares spares it nearly half of the probes, but
// leaves fewer placements to fill it with; a greedy choice weighs the two.
#include <numeric>
#include <utility>

#include "queens/split/layout.hpp"

namespace puzzles::queens::split {
namespace {

// The time that a slice of each pattern takes, in probes a set. These placements stand in for the probes.
std::vector<float> slice_costs(const Quarter& quarter, std::span<const Placement> placements, u32 sets) {
  constexpr float overhead = 5;
  std::vector<float> within(Quarter::patterns);
  for (const Placement& placement : placements) ++within[quarter.pattern(placement.diagonals)];
  for (u32 bit = 1; bit < Quarter::patterns; bit *= 2) {
    for (u32 first = 0; first < Quarter::patterns; first += 2 * bit) {
      for (u32 pattern = first; pattern < first + bit; ++pattern) within[pattern + bit] += within[pattern];
    }
  }
  std::ranges::reverse(within);  // Now indexed by the diagonals avoided
  for (float& cost : within) cost = overhead + cost / static_cast<float>(sets);
  return within;
}

// Deals out the placements of one slice's worth of table columns.
class Dealer {
 public:
  void add(u32 column, u64 diagonals, u32 pattern) {
    const u32 row = heights_[column]++;
    if (row == rows_.size()) rows_.emplace_back();
    rows_[row].patterns[column] = static_cast<u16>(pattern | waiting);
    rows_[row].diagonals[column] = diagonals;
  }

  [[nodiscard]] bool done() const { return rows_.empty(); }

  // Adds the best diagonal to the pattern for as long as that helps.
  [[nodiscard]] u32 best_pattern(std::span<const float> costs) const {
    // Fullness counts for more than its share, or the last slices would be left nearly empty.
    const auto merit = [&](u32 pattern) {
      const auto filled = static_cast<float>(fill(pattern));
      return filled * filled / costs[pattern];
    };
    u32 best = 0;
    float best_merit = merit(0);
    for (u32 base = Quarter::patterns; base != best;) {
      base = best;
      for (const unsigned diagonal : Bits((Quarter::patterns - 1) & ~base)) {
        const float tried = merit(base | 1U << diagonal);
        if (tried <= best_merit) continue;
        best = base | 1U << diagonal;
        best_merit = tried;
      }
    }
    return best;
  }

  Slice deal(u32 first_column, u32 pattern) {
    Slice slice{{}, first_column, pattern};
    const u32 tallest = static_cast<u32>(rows_.size());
    for (u32 column = 0; column < Slice::columns; ++column) {
      std::array<u64, Slice::depth + 1> dealt;
      u32 count = 0;
      u32 kept = 0;
      for (u32 row = 0; row < heights_[column]; ++row) {
        const u16 own = std::exchange(rows_[row].patterns[column], 0);
        const u32 fits = (count < Slice::depth) & ((own & pattern) == pattern);
        rows_[kept].diagonals[column] = dealt[count] = rows_[row].diagonals[column];
        rows_[kept].patterns[column] = own;
        count += fits;
        kept += 1 - fits;
      }
      if (kept < tallest) rows_[kept].patterns[column] = 0;
      heights_[column] = kept;

      const u32 byte = column % (Slice::columns / 2) * 2 + column / (Slice::columns / 2);
      slice.present[byte / 8] |= low_bits(count) << byte % 8 * Slice::depth;
      for (u32 slot = 0; slot < Slice::depth; ++slot) {
        slice.taken[byte % 8 * Slice::depth + slot][byte / 8] = slot < count ? dealt[slot] : 0;
      }
    }
    rows_.resize(std::ranges::max(heights_));
    for (std::size_t word = 0; word < slice.present.size(); ++word)
      transpose_bits(&slice.taken[0][word], slice.present.size());
    return slice;
  }

 private:
  static constexpr u16 waiting = 1 << 15;

  // The i-th waiting placement of each column.
  struct Row {
    std::array<u16, Slice::columns> patterns{};
    std::array<u64, Slice::columns> diagonals;
  };

  [[nodiscard]] int fill(u32 pattern) const {
    const auto wanted = static_cast<u16>(pattern | waiting);
    std::array<short, Slice::columns> counts{};
    for (const Row& row : rows_) {
      for (u32 column = 0; column < Slice::columns; ++column) {
        counts[column] = static_cast<short>(counts[column] + ((row.patterns[column] & wanted) == wanted ? 1 : 0));
      }
    }
    short filled = 0;
    for (const short count : counts) filled = static_cast<short>(filled + std::min<short>(count, Slice::depth));
    return filled;
  }

  std::vector<Row> rows_;
  std::array<u32, Slice::columns> heights_{};
};

// A counting sort. Placements on few long diagonals should be dealt first, since the others fit more slices.
std::vector<Placement> by_long_diagonals(const Quarter& quarter, std::span<const Placement> placements) {
  const auto count = [&](const Placement& placement) { return bit_count(quarter.pattern(placement.diagonals)); };
  std::array<u32, bit_count(Quarter::patterns - 1) + 2> next{};
  for (const Placement& placement : placements) ++next[count(placement) + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  std::vector<Placement> sorted(placements.size());
  for (const Placement& placement : placements) sorted[next[count(placement)]++] = placement;
  return sorted;
}

}  // namespace

std::vector<u16> sets_by_length(std::span<const Placement> placements, u32 sets) {
  std::vector<u32> lengths(sets);
  for (const Placement& placement : placements) ++lengths[placement.set()];
  std::vector<u16> order(sets);
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](u16 set) { return lengths[set] == 0; });
  std::ranges::sort(order, std::greater(), [&](u16 set) { return lengths[set]; });
  return order;
}

std::vector<Slice> make_slices(const Quarter& quarter, std::span<const Placement> placements, u32 sets,
                               std::span<const u16> column_sets) {
  std::vector<u32> column_of(sets);
  for (u32 column = 0; column < column_sets.size(); ++column) column_of[column_sets[column]] = column;
  // With shorter lists, patterns lose as much to empty lanes as they save in probes.
  const bool use_patterns = placements.size() > 32 * column_sets.size();
  const std::vector<Placement> sorted =
      use_patterns ? by_long_diagonals(quarter, placements) : std::vector<Placement>();
  std::vector<Dealer> dealers(ceil_div(column_sets.size(), Slice::columns));
  for (const Placement& placement : use_patterns ? sorted : placements) {
    const u32 column = column_of[placement.set()];
    dealers[column / Slice::columns].add(column % Slice::columns, placement.diagonals,
                                         quarter.pattern(placement.diagonals));
  }

  const std::vector<float> costs =
      use_patterns ? slice_costs(quarter, placements, static_cast<u32>(column_sets.size())) : std::vector<float>();
  std::vector<Slice> slices;
  for (u32 index = 0; index < dealers.size(); ++index) {
    for (Dealer& dealer = dealers[index]; !dealer.done();) {
      slices.push_back(dealer.deal(index * Slice::columns, use_patterns ? dealer.best_pattern(costs) : 0));
    }
  }
  return slices;
}

}  // namespace puzzles::queens::split
