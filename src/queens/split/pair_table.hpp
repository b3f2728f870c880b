// For the kernels: which placements of a sheet leave two squares safe, for every two squares of a pair of rows.
// Testing a probe against the sheet is then one AND for each pair of its queens.
#pragma once

#include "queens/split/layout.hpp"
#include "support/simd.hpp"

namespace puzzles::queens::split {

template <Kernel, class Lanes, std::size_t Bytes, u32 Pairs>
class PairTable {
 public:
  /// A sheet is this many vectors wide.
  static constexpr std::size_t parts = Bytes / sizeof(Lanes);

  [[gnu::always_inline]] void build(const Sheet<Bytes>& sheet, const Quarter& quarter) {
    const u32 width = quarter.width;
    for (std::size_t part = 0; part < parts; ++part) {
      const auto plane = [&](const auto& words) { return load<Lanes>(words.data() + part * part_words); };
      const auto set = [&](u32 entry, Lanes value) { store(words_ + (entry * parts + part) * part_words, value); };
      const Lanes present = plane(sheet.present);
      const auto safe = [&](u32 row, u32 column) {
        if (row >= quarter.queens) return present;
        const Quarter::Row& line = quarter.rows[row];
        return present & ~(plane(sheet.taken[line.rising + column]) | plane(sheet.taken[line.falling + column]));
      };
      set(0, Lanes{});
      set(1, present);  // All that a probe with no queens looks up
      for (u32 pair = 0; pair < Pairs; ++pair) {
        Lanes firsts[max_quarter_width];
        for (u32 first = 0; first < width; ++first) firsts[first] = safe(2 * pair, first);
        for (u32 second = 0; second < (2 * pair + 1 < quarter.queens ? width : 1); ++second) {
          const Lanes also = safe(2 * pair + 1, second);
          const u32 entry = pair_entry(width, pair, 0, second);
          for (u32 first = 0; first < width; ++first) set(entry + first, firsts[first] & also);
        }
      }
    }
  }

  /// The placements, in one part of the sheet, that share no diagonal with the probe.
  [[gnu::always_inline]] Lanes matches(const u16* record, std::size_t part) const {
    const u64* words = words_ + part * part_words;
    auto result = load<Lanes>(words + record[0]);
    for (u32 pair = 1; pair < Pairs; ++pair) result &= load<Lanes>(words + record[pair]);
    return result;
  }

 private:
  static constexpr std::size_t part_words = sizeof(Lanes) / sizeof(u64);

  alignas(64) u64 words_[pair_entry(max_quarter_width, Pairs, 0, 0) * parts * part_words];
};

/// Calls `call(0)` to `call(Count - 1)` with no loop, so that arrays indexed by the argument can live in registers.
template <std::size_t Count, class Call>
[[gnu::always_inline]] inline void unrolled(Call call) {
  if constexpr (Count > 0) {
    unrolled<Count - 1>(call);
    call(Count - 1);
  }
}

/// Calls `call.operator()<pairs>()`, so that the loops over pairs unroll.
template <u32 Most, class Call>
[[gnu::always_inline]] inline auto with_pairs(u32 pairs, Call call) {
  if constexpr (Most > 1) {
    if (pairs < Most) return with_pairs<Most - 1>(pairs, call);
  }
  return call.template operator()<Most>();
}

}  // namespace puzzles::queens::split
