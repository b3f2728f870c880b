#ifdef __AVX2__
#include <immintrin.h>
#endif

#include <type_traits>

#include "josephus/kernels.hpp"
#include "support/simd.hpp"

namespace puzzles::josephus {
namespace {

// One leaver's levels depend on each other, and neighbouring leavers often share a node. So each level works this many
// leavers behind the one above: the work in a loop's body is then independent, and a prefetch has time to arrive.
constexpr std::size_t lag = 24;

// Two half-line vectors forward their stores to later loads sooner than one whole-line vector does.
constexpr std::size_t part_bytes = vector_bytes < 32 ? vector_bytes : 32;
constexpr std::size_t parts = 64 / part_bytes;

#ifdef __AVX2__

template <class Count, class Mask>
unsigned count_set_lanes(const Mask (&masks)[parts]) {
  const int bits = _mm256_movemask_epi8(_mm256_packs_epi16(__m256i(masks[0]), __m256i(masks[1])));
  return bit_count(static_cast<u32>(bits)) / (sizeof(Count) / 2);
}

#else

template <class Count, class Mask>
unsigned count_set_lanes(const Mask (&masks)[parts]) {
  const auto halves = Vector<u64>(-(masks[0] + masks[1] + masks[2] + masks[3]));
  constexpr unsigned lane_bits = 8 * sizeof(Count);
  constexpr u64 one_a_lane = ~u64{0} / low_bits(lane_bits);
  return static_cast<unsigned>((halves[0] + halves[1]) * one_a_lane >> (64 - lane_bits));
}

#endif

/// The set bits of `word` whose ranks are in `ranks`.
u64 bits_of_ranks(u64 word, u64 ranks, [[maybe_unused]] bool use_pdep) {
#ifdef __AVX2__
  if (use_pdep) return _pdep_u64(ranks, word);
#endif
  u64 chosen = 0;
  for (; word != 0; word &= word - 1, ranks >>= 1) chosen |= word & -word & -(ranks & 1);
  return chosen;
}

constexpr u64 one_a_byte = 0x0101010101010101;

/// How many of eight small numbers, a byte each, are at most `limit`.
unsigned bytes_at_most(u64 bytes, u64 limit) {
  const u64 flags = ((limit | 0x80) * one_a_byte - bytes) >> 7 & one_a_byte;
  return static_cast<unsigned>(flags * one_a_byte >> 56);
}

// Finds the byte from the running totals of the bytes' bits, and then the bit in the same way.
u64 bit_of_rank(u64 word, unsigned rank, bool use_pdep) {
  if (this_kernel != Kernel::portable && use_pdep) return bits_of_ranks(word, u64{1} << rank, true);
  u64 counts = word - (word >> 1 & 0x55 * one_a_byte);
  counts = (counts & 0x33 * one_a_byte) + (counts >> 2 & 0x33 * one_a_byte);
  const u64 totals = ((counts + (counts >> 4)) & 0x0f * one_a_byte) * one_a_byte;
  const unsigned shift = 8 * bytes_at_most(totals, rank);
  const u64 bit_a_byte = (word >> shift & 0xff) * one_a_byte & 0x8040201008040201;
  const u64 bit_totals = ((bit_a_byte + 0x7f * one_a_byte) >> 7 & one_a_byte) * one_a_byte;
  return u64{1} << (shift + bytes_at_most(bit_totals, rank - (totals << 8 >> shift & 0xff)));
}

// Moves a leaver to the child that holds them, and takes them off the counts of the children after it.
template <class Count>
[[gnu::always_inline]] inline void descend(Node<Count>* level, u32& node, u32& rank) {
  using Signed = std::make_signed_t<Count>;
  using Counts = Vector<Count, part_bytes>;
  using Mask = Vector<Signed, part_bytes>;
  constexpr std::size_t lanes = part_bytes / sizeof(Count);

  const u32 parent = node;
  Count* before = level[parent].before;
  const auto biased_rank = static_cast<Count>(rank ^ Node<Count>::bias);
  Counts counts[parts];
  Mask is_later[parts];
  for (std::size_t part = 0; part < parts; ++part) {
    counts[part] = load<Counts>(before + part * lanes);
    is_later[part] = Mask(counts[part]) > static_cast<Signed>(biased_rank);
  }
  const unsigned child = Node<Count>::children - 1 - count_set_lanes<Count>(is_later);
  rank = static_cast<Count>(biased_rank - before[child]);
  node = parent * Node<Count>::children + child;
  for (std::size_t part = 0; part < parts; ++part) store(before + part * lanes, counts[part] + Counts(is_later[part]));
}

// Calls work(level, leaver) for every level and leaver, with each level `lag` leavers behind the one before.
template <std::size_t Levels, class Work>
[[gnu::always_inline]] inline void staggered(std::size_t count, Work work) {
  constexpr std::size_t ramp = (Levels - 1) * lag;
  const std::size_t steady_end = count > ramp ? count : ramp;
  const auto ragged = [&](std::size_t from, std::size_t to) {
    for (std::size_t level = 0; level < Levels; ++level) {
      for (std::size_t i = from; i < to; ++i) {
        if (i - level * lag < count) work(level, i - level * lag);
      }
    }
  };
  ragged(0, ramp);
  for (std::size_t i = ramp; i < steady_end; ++i) {
#pragma GCC unroll 8
    for (std::size_t level = 0; level < Levels; ++level) work(level, i - level * lag);
  }
  ragged(steady_end, steady_end + ramp);
}

template <unsigned HighLevels>
[[gnu::flatten]] void descend_from_root(const Tree tree, Ranks& shared_ranks, Descent& descent) {
  if constexpr (HighLevels > 1) {
    if (tree.high[HighLevels - 1] == nullptr) return descend_from_root<HighLevels - 1>(tree, shared_ranks, descent);
  }
  Ranks ranks = shared_ranks;  // A copy can stay in registers.
  staggered<HighLevels>(descent.count, [&](std::size_t level, std::size_t i) {
    u32 node = level == 0 ? 0 : descent.nodes[i];
    u32 rank = level == 0 ? static_cast<u32>(ranks.next()) : descent.ranks[i];
    descend(tree.high[HighLevels - 1 - level], node, rank);
    descent.nodes[i] = node;
    descent.ranks[i] = rank;
  });
  shared_ranks = ranks;
}

}  // namespace

template <Kernel>
void sweep(u64* words, Lap& lap, Descent& out) {
  const auto [step, first_to_pass, first_word, end_word, usual_leavers, use_pdep] = lap;
  u64 every_step = 0;
  for (u64 rank = 0; rank < word_bits; rank += step) every_step |= u64{1} << rank;
  u8 shift_after[word_bits + 1];  // What a word with so many people adds to `to_pass`, modulo the step
  for (unsigned people = 0; people <= word_bits; ++people) shift_after[people] = step - 1 - (people + step - 1) % step;

  constexpr unsigned group = 4;
  constexpr u64 top_bit = u64{1} << 63;  // Spares lowest_index a branch for zero
  u64 to_pass = first_to_pass;
  std::size_t count = 0;
  std::size_t index = first_word;
  for (; index < end_word && count + word_bits + group <= Descent::capacity; ++index) {
    const u64 word = words[index];
    u64 leaving = bits_of_ranks(word, every_step << to_pass, use_pdep);
    words[index] = word ^ leaving;
    to_pass += shift_after[bit_count(word)];
    to_pass = std::min(to_pass, to_pass - step);

    // Writing the usual number, wanted or not, makes this loop predictable. The next word overwrites the surplus.
    u32* ranks = out.nodes + count;
    count += bit_count(leaving);
    for (unsigned written = 0; written < usual_leavers || leaving != 0; written += group) {
      for (unsigned i = 0; i < group; ++i, leaving &= leaving - 1) {
        *ranks++ = static_cast<u32>(index * word_bits) + lowest_index(leaving | top_bit);
      }
    }
  }
  lap.to_pass = to_pass;
  lap.word = index;
  out.count = count;
}

template <Kernel>
void descend_upper(const Tree& tree, Ranks& ranks, Descent& descent) {
  descend_from_root<Tree::max_high_levels>(tree, ranks, descent);
}

template <Kernel>
[[gnu::flatten]] void descend_lower(const Tree& tree, Descent& descent) {
  staggered<3>(descent.count, [&descent, tree](std::size_t level, std::size_t i) {
    u32 node = descent.nodes[i];
    if (level == 0) {
      descend(tree.middle, node, descent.ranks[i]);
      __builtin_prefetch(tree.low + node, 1);
    } else if (level == 1) {
      descend(tree.low, node, descent.ranks[i]);
      __builtin_prefetch(tree.words + node, 1);
    } else {
      const u64 bit = bit_of_rank(tree.words[node], descent.ranks[i], tree.use_pdep);
      tree.words[node] ^= bit;
      node = node * word_bits + lowest_index(bit);
    }
    descent.nodes[i] = node;
  });
}

template <Kernel>
void number_seats(const Problem& problem, Descent& descent) {
  const auto start = static_cast<u32>(problem.start);
  const auto last_unwrapped = static_cast<u32>(problem.people - problem.start);
  for (std::size_t i = 0, count = descent.count; i < count; ++i) {
    const u32 rank = descent.nodes[i];
    descent.nodes[i] = rank <= last_unwrapped ? rank + start : rank - last_unwrapped;
  }
}

template void sweep<this_kernel>(u64*, Lap&, Descent&);
template void descend_upper<this_kernel>(const Tree&, Ranks&, Descent&);
template void descend_lower<this_kernel>(const Tree&, Descent&);
template void number_seats<this_kernel>(const Problem&, Descent&);

}  // namespace puzzles::josephus
