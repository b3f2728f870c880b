// For the kernels: turns sparse bit vectors into the positions of their bits, a vector of them at a time and with no
// branch that depends on the bits.
#pragma once

#include <algorithm>
#include <array>

#include "support/simd.hpp"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace puzzles::queens::split {

// Wider blocks would share fewer diagonals, so AVX-512 also works on 256 bits here.
using Words = Vector<u32, std::min<std::size_t>(vector_bytes, 32)>;
inline constexpr u32 words_per_vector = sizeof(Words) / sizeof(u32);

/// Adds one to `count` if any bit is set.
[[gnu::always_inline]] static inline std::size_t count_if_any(std::size_t count, Words words) {
#ifdef __AVX2__
  // Compilers take three instructions over this, in a loop of a dozen.
  asm("vptest %1, %2\n\tsbb $-1, %0" : "+r"(count) : "x"(words), "x"(Words{}) : "cc");
  return count;
#else
  const auto halves = Vector<u64, sizeof(Words)>(words);
  return count + ((halves[0] | halves[1]) != 0 ? 1 : 0);
#endif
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
template <Kernel, std::size_t Capacity>
class BitQueue {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Adds `count` vectors. vector(i) gives the i-th, and position(i) the position of its bit 0.
  template <class VectorAt, class PositionAt>
  [[gnu::always_inline]] void push(std::size_t count, VectorAt vector, PositionAt position) {
    Words offsets;
    for (u32 word = 0; word < words_per_vector; ++word) offsets[word] = 32 * word;
    std::size_t size = size_;
    for (std::size_t index = 0; index < count; ++index)
      size = keep_nonzero(size, vector(index), offsets + position(index));
    size_ = size;
  }

  /// Takes the lowest bit out of every word and writes its position. Returns how many; may scribble on a vector more.
  [[gnu::always_inline]] std::size_t pop_lowest(u32* positions) {
    const std::size_t count = size_;
    store(words_ + count, Words{});
    std::size_t size = 0;
    for (std::size_t index = 0; index < count; index += words_per_vector) {
      const auto words = load<Words>(words_ + index);
      const auto bases = load<Words>(bases_ + index);
      const Words rest = words & (words - 1);
      store(positions + index, bases + exponents(words ^ rest));
      size = keep_nonzero(size, rest, bases);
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

  [[gnu::always_inline]] std::size_t keep_nonzero(std::size_t size, Words words, Words bases) {
#ifdef __AVX2__
    const auto zeros = static_cast<unsigned>(_mm256_movemask_ps(__m256(words == 0)));
    const __m256i order = _mm256_cvtepu8_epi32(_mm_loadu_si64(nonzero_indices[zeros].data()));
    store(words_ + size, _mm256_permutevar8x32_epi32(__m256i(words), order));
    store(bases_ + size, _mm256_permutevar8x32_epi32(__m256i(bases), order));
    return size + (words_per_vector - bit_count(zeros));
#else
    for (u32 word = 0; word < words_per_vector; ++word) {
      words_[size] = words[word];
      bases_[size] = bases[word];
      size += words[word] != 0 ? 1 : 0;
    }
    return size;
#endif
  }

  alignas(64) u32 words_[Capacity + words_per_vector];
  alignas(64) u32 bases_[Capacity + words_per_vector];
  std::size_t size_ = 0;
};

}  // namespace puzzles::queens::split
