// Tests every probe against every slice. The matches of a group of probes pile up in carry-save adders, and since a
// byte of a slice is one column set, counting the bits of each byte gives that set's total.
#include "queens/split/kernels.hpp"
#include "queens/split/pair_table.hpp"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace puzzles::queens::split {
namespace {

using Lanes = Vector<u16>;

Lanes bits_per_byte(Lanes bits) {
#if defined(__AVX2__) && !defined(__AVX512F__)
  const __m256i nibble_bits =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const auto look_up = [&](Lanes nibbles) {
    return Lanes(_mm256_shuffle_epi8(nibble_bits, __m256i(nibbles & 0x0f0f)));
  };
  return look_up(bits) + look_up(bits >> 4);
#else
  bits -= bits >> 1 & 0x5555;
  bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
  return (bits + (bits >> 4)) & 0x0f0f;
#endif
}

// Adds two more bits to each bit of `sum`, and returns the carries.
Lanes add_bits(Lanes& sum, Lanes first, Lanes second) {
  const Lanes either = first ^ second;
  const Lanes carry = (first & second) | (either & sum);
  sum ^= either;
  return carry;
}

// How many bits have been added to each byte.
class ByteCounts {
 public:
  void clear() { ones_ = twos_ = fours_ = Lanes{}; }

  void add(Lanes first, Lanes second, Lanes third, Lanes fourth) {
    const Lanes early = add_bits(ones_, first, second);
    const Lanes late = add_bits(ones_, third, fourth);
    fours_ += bits_per_byte(add_bits(twos_, early, late));  // At most 8 * 5! / 4, which fits the byte
  }

  void widen(u16* even_bytes, u16* odd_bytes) const {
    const Lanes rest = bits_per_byte(ones_) + 2 * bits_per_byte(twos_);
    store(even_bytes, 4 * (fours_ & 0xff) + (rest & 0xff));
    store(odd_bytes, 4 * (fours_ >> 8) + (rest >> 8));
  }

 private:
  Lanes ones_;
  Lanes twos_;
  Lanes fours_;
};

template <u32 Pairs>
[[gnu::noinline, gnu::flatten]] void tally_sheet(const SlicePair& sheet, const Probes& probes, Table<u16> table) {
  constexpr std::size_t record_size = Pairs + 1;
  constexpr std::size_t run = SlicePair::sets_per_slice / 2;
  using Run = Vector<u16, std::min(vector_bytes, run * sizeof(u16))>;

  PairTable<Lanes, SlicePair::bytes, Pairs> safe;
  constexpr std::size_t parts = safe.parts;
  safe.build(sheet, probes.quarter);
  const u16* const records = probes.records.data();
  const u32* const starts = probes.starts.data();
  const std::array<u32, 2> first_set = sheet.first_set;
  for (u32 set = table.rows.first; set < table.rows.end; ++set) {
    ByteCounts counts[parts];
    unrolled<parts>([&](std::size_t part) { counts[part].clear(); });
    const u16* const end = records + starts[set + 1] * record_size;
    for (const u16* probe = records + starts[set] * record_size; probe != end;
         probe += Probes::tally_step * record_size) {
      unrolled<parts>([&](std::size_t part) {
        const auto matches = [&](std::size_t index) { return safe.matches(probe + index * record_size, part); };
        counts[part].add(matches(0), matches(1), matches(2), matches(3));
      });
    }

    u16 totals[2][2 * run];
    unrolled<parts>([&](std::size_t part) {
      counts[part].widen(totals[0] + part * vector_bytes / 2, totals[1] + part * vector_bytes / 2);
    });
    for (std::size_t slice = 0; slice < 2; ++slice) {
      for (std::size_t index = 0; index < 2 * run; index += sizeof(Run) / sizeof(u16)) {
        u16* const cells = table.row(set) + first_set[slice] + index;
        store(cells, load<Run>(cells) + load<Run>(totals[index / run] + slice * run + index % run));
      }
    }
  }
}

}  // namespace

template <Kernel>
void tally(std::span<const SlicePair> slices, const Probes& probes, Table<u16> table) {
  with_pairs<3>(probes.pairs(), [&]<u32 Pairs>() {
    for (const SlicePair& sheet : slices) {
      const bool too_early = sheet.first_set[1] + SlicePair::sets_per_slice <= table.columns.first;
      if (!too_early && sheet.first_set[0] < table.columns.end) tally_sheet<Pairs>(sheet, probes, table);
    }
  });
}

template void tally<this_kernel>(std::span<const SlicePair>, const Probes&, Table<u16>);

}  // namespace puzzles::queens::split
