// For the kernels: turns sparse bit vectors into the positions of their bits, a vector of them at a time and with no
// branch that depends on the bits.
#pragma once

#include <algorithm>
#include <array>

#include "support/simd.hpp"

#ifdef __SSE2__
#include <immintrin.h>
#endif

namespace puzzles::queens::split {

// Wider blocks would share fewer diagonals, so AVX-512 also works on 256 bits here.
using Words = Vector<u32, std::min<std::size_t>(vector_bytes, 32)>;
inline constexpr u32 words_per_vector = sizeof(Words) / sizeof(u32);
inline constexpr u8 all_words = low_bits(words_per_vector);

/// A bit for each word that is zero.
[[gnu::always_inline]] static inline u8 zero_words(Words words) {
#if defined(__AVX2__)
  return static_cast<u8>(_mm256_movemask_ps(__m256(words == 0)));
#elif defined(__SSE2__)
  return static_cast<u8>(_mm_movemask_ps(__m128(words == 0)));
#else
  const auto bits = Words(words == 0) & Words{1, 2, 4, 8};
  return static_cast<u8>(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

/// A bit for each of 64 vectors that has any bit set, from their zero_words.
[[gnu::always_inline]] static inline u64 nonzero_vectors(const u8* zeros) {
  u64 empty = 0;
#ifdef __SSE2__
  for (unsigned first = 0; first < 64; first += 16) {
    empty |= u64{static_cast<u16>(_mm_movemask_epi8(__m128i(load<Vector<u8, 16>>(zeros + first) == all_words)))}
             << first;
  }
#else
  for (unsigned index = 0; index < 64; ++index) empty |= u64{zeros[index] == all_words} << index;
#endif
  return ~empty;
}

#ifdef __AVX2__
/// For each mask of zero words, the indices of the others.
alignas(64) static constexpr auto nonzero_indices = [] {
  std::array<std::array<u8, 8>, 256> table{};
  for (unsigned zeros = 0; zeros < table.size(); ++zeros) {
    unsigned count = 0;
    for (const unsigned index : Bits(~zeros & 0xff)) table[zeros][count++] = static_cast<u8>(index);
  }
  return table;
}();
#endif

/// Words that still have bits set, each with the position of its bit 0.
///
/// Which words to keep is always worked out in an earlier loop than the one that packs them, because a store whose
/// address is slow to arrive holds up the loads behind it.
template <Kernel, std::size_t Capacity>
class BitQueue {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Adds the vectors, whose zero_words are given, with room for 64 more. position(i) is that of the i-th one's bit 0.
  template <class PositionAt>
  [[gnu::always_inline]] void push(const Words* vectors, const u8* zeros, std::size_t count, PositionAt position) {
    Words offsets;
    for (u32 word = 0; word < words_per_vector; ++word) offsets[word] = 32 * word;
    std::size_t size = size_;
    for (std::size_t first = 0; first < count; first += 64) {
      for (const unsigned bit : Bits(nonzero_vectors(zeros + first) & low_bits(static_cast<unsigned>(count - first)))) {
        const std::size_t index = first + bit;
        size = pack(size, zeros[index], vectors[index], offsets + position(index));
      }
    }
    size_ = size;
  }

  /// Takes the lowest bit out of every word and writes its position. Returns how many; may scribble on a vector more.
  [[gnu::always_inline]] std::size_t pop_lowest(u32* positions) {
    const std::size_t count = size_;
    const std::size_t vectors = (count + words_per_vector - 1) / words_per_vector;
    u8 zeros[Capacity / words_per_vector + 1];
    store(words_ + count, Words{});
    for (std::size_t index = 0; index < vectors; ++index) {
      const std::size_t first = index * words_per_vector;
      const auto words = load<Words>(words_ + first);
      const Words rest = words & (words - 1);
      store(positions + first, load<Words>(bases_ + first) + exponents(words ^ rest));
      zeros[index] = zero_words(rest);
    }
    std::size_t size = 0;
    for (std::size_t index = 0; index < vectors; ++index) {
      const auto words = load<Words>(words_ + index * words_per_vector);
      size = pack(size, zeros[index], words & (words - 1), load<Words>(bases_ + index * words_per_vector));
    }
    size_ = size;
    return count;
  }

 private:
  // A power of two converts exactly to a float, whose exponent field is then the index of the bit.
  [[gnu::always_inline]] static Words exponents(Words single_bits) {
    const auto floats = __builtin_convertvector(Vector<int, sizeof(Words)>(single_bits), Vector<float, sizeof(Words)>);
    return (Words(floats) >> 23 & 0xff) - 127;
  }

  // Writes the words that are not zero from index `size` on, and returns the index after them.
  [[gnu::always_inline]] std::size_t pack(std::size_t size, unsigned zeros, Words words, Words bases) {
#ifdef __AVX2__
    const __m256i order = _mm256_cvtepu8_epi32(_mm_loadu_si64(nonzero_indices[zeros].data()));
    store(words_ + size, _mm256_permutevar8x32_epi32(__m256i(words), order));
    store(bases_ + size, _mm256_permutevar8x32_epi32(__m256i(bases), order));
    return size + (words_per_vector - bit_count(zeros));
#else
    for (u32 word = 0; word < words_per_vector; ++word) {
      words_[size] = words[word];
      bases_[size] = bases[word];
      size += ~zeros >> word & 1;
    }
    return size;
#endif
  }

  alignas(64) u32 words_[Capacity + words_per_vector];
  alignas(64) u32 bases_[Capacity + words_per_vector];
  std::size_t size_ = 0;
};

}  // namespace puzzles::queens::split
