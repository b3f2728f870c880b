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
  // Each call of add() puts up to 8 more into a byte of fours.
  static constexpr std::size_t most_adds = 255 / 8;

  void clear() { ones_ = twos_ = fours_ = Lanes{}; }

  void add(Lanes first, Lanes second, Lanes third, Lanes fourth) {
    const Lanes early = add_bits(ones_, first, second);
    const Lanes late = add_bits(ones_, third, fourth);
    fours_ += bits_per_byte(add_bits(twos_, early, late));
  }

  // Adds the counts to the cells of the even and the odd bytes, and returns all the bits that those then have.
  Lanes add_to(u16* even_cells, u16* odd_cells) const {
    const Lanes rest = bits_per_byte(ones_) + 2 * bits_per_byte(twos_);
    const Lanes evens = load<Lanes>(even_cells) + 4 * (fours_ & 0xff) + (rest & 0xff);
    const Lanes odds = load<Lanes>(odd_cells) + 4 * (fours_ >> 8) + (rest >> 8);
    store(even_cells, evens);
    store(odd_cells, odds);
    return evens | odds;
  }

 private:
  Lanes ones_;
  Lanes twos_;
  Lanes fours_;
};

template <u32 Pairs>
[[gnu::noinline, gnu::flatten]] bool tally_with(const Slice& slice, const Probes& probes, Table<u16> table) {
  constexpr std::size_t record_size = Pairs + 1;
  constexpr std::size_t step = Probes::tally_step * record_size;
  using Safe = PairTable<this_kernel, Lanes, Slice::bytes, Pairs>;

  Safe safe;
  safe.build(slice, probes.quarter);
  const u16* const records = probes.records.data();
  const u32* const starts = probes.starts.data();
  u16* cells = table.row(table.rows.first) + slice.first;
  const u16* probe = records + starts[table.rows.first] * record_size;
  Lanes all_bits{};
  for (u32 set = table.rows.first; set < table.rows.end; ++set, cells += table.stride) {
    for (const u16* const end = records + starts[set + 1] * record_size; probe != end;) {
      const u16* const pause = probe + std::min<std::size_t>(end - probe, ByteCounts::most_adds * step);
      ByteCounts counts[Safe::parts];
      unrolled<Safe::parts>([&](std::size_t part) { counts[part].clear(); });
      do {
        unrolled<Safe::parts>([&](std::size_t part) {
          const auto matches = [&](std::size_t index) { return safe.matches(probe + index * record_size, part); };
          counts[part].add(matches(0), matches(1), matches(2), matches(3));
        });
      } while ((probe += step) != pause);
      unrolled<Safe::parts>([&](std::size_t part) {
        u16* const first = cells + part * vector_bytes / 2;
        all_bits |= counts[part].add_to(first, first + Slice::columns / 2);
      });
    }
  }
  u16 bits = 0;
  for (std::size_t lane = 0; lane < vector_bytes / 2; ++lane) bits |= all_bits[lane];
  return bits < 1U << 15;
}

}  // namespace

template <Kernel>
bool tally(const Slice& slice, const Probes& probes, Table<u16> table) {
  return with_pairs<3>(probes.pairs(), [&]<u32 Pairs>() { return tally_with<Pairs>(slice, probes, table); });
}

template bool tally<this_kernel>(const Slice&, const Probes&, Table<u16>);

}  // namespace puzzles::queens::split
