// Between a row of bytes and a row of bits, 64 at a time. Sixteen-byte vectors already keep up with memory.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <string_view>

#include "support/bits.hpp"

namespace puzzles::maze {

using Bytes16 [[gnu::vector_size(16)]] = signed char;

/// The top bit of each byte.
inline u64 top_bits(Bytes16 bytes) {
#ifdef __SSE2__
  using Chars [[gnu::vector_size(16)]] = char;
  return static_cast<u32>(__builtin_ia32_pmovmskb128(std::bit_cast<Chars>(bytes)));
#else
  const auto halves = std::bit_cast<std::array<u64, 2> >(bytes);
  const auto pack = [](u64 half) { return (half & 0x8080808080808080) * 0x0002040810204081 >> 56; };
  return pack(halves[0]) | pack(halves[1]) << 8;
#endif
}

/// A bit for each of the first 64 bytes that passes `test`, which takes a vector or a single signed byte.
template <class Test>
u64 bits_where(std::string_view text, Test test) {
  u64 bits = 0;
  if (text.size() < 64) {
    for (std::size_t at = 0; at < text.size(); ++at) bits |= u64{test(static_cast<signed char>(text[at]))} << at;
    return bits;
  }
  for (unsigned at = 0; at < 64; at += 16) {
    Bytes16 bytes;
    std::memcpy(&bytes, text.data() + at, sizeof bytes);
    bits |= top_bits(test(bytes)) << at;
  }
  return bits;
}

/// A bit for each of the first 64 bytes that is one of `wanted`.
inline u64 bits_of(std::string_view text, std::string_view wanted) {
  u64 bits = 0;
  for (const char one : wanted) {
    bits |= bits_where(text, [one](auto bytes) { return bytes == static_cast<signed char>(one); });
  }
  return bits;
}

/// A bit for each of the first 64 bytes that exists.
inline u64 bits_within(std::string_view text) {
  return low_bits(static_cast<unsigned>(std::min<std::size_t>(text.size(), 64)));
}

/// How many indices below `size` pass `test`. Sums that fit in a byte let the compiler use its narrowest lanes.
template <class Test>
std::size_t count_where(std::size_t size, Test test) {
  constexpr std::size_t block = 240;
  std::size_t total = 0;
  std::size_t from = 0;
  for (; from + block <= size; from += block) {
    u8 sum = 0;
    for (std::size_t at = 0; at < block; ++at) sum += static_cast<u8>(test(from + at));
    total += sum;
  }
  u8 sum = 0;
  for (; from < size; ++from) sum += static_cast<u8>(test(from));
  return total + sum;
}

inline std::size_t count_of(std::string_view text, char wanted) {
  return count_where(text.size(), [=](std::size_t at) { return text[at] == wanted; });
}

inline bool is_ascii(std::string_view text) {
  u8 all = 0;
#pragma GCC unroll 8
  for (const char byte : text) all |= static_cast<u8>(byte);
  return all < 0x80;
}

/// Fills `to` with every `pitch`-th byte.
inline void gather(const char* from, std::size_t pitch, std::span<char> to) {
  const auto copy = [=](auto step) {
    for (std::size_t at = 0; at < to.size(); ++at) to[at] = from[at * step];
  };
  // The compiler can use vectors only for a pitch that it knows.
  if (pitch == 2) return copy(std::integral_constant<std::size_t, 2>());
  if (pitch == 4) return copy(std::integral_constant<std::size_t, 4>());
  copy(pitch);
}

/// Writes `symbol` over those of 64 bytes whose bit is set. The bytes are read and written in whole eights.
inline void paint(char* bytes, u64 bits, char symbol) {
  static constexpr auto spread = [] {
    std::array<u64, 256> masks{};
    for (unsigned set = 0; set < masks.size(); ++set) {
      for (const unsigned bit : Bits(set)) masks[set] |= u64{0xff} << 8 * bit;
    }
    return masks;
  }();
  if (bits == 0) return;
  const u64 symbols = u64{0x0101010101010101} * static_cast<u8>(symbol);
  for (unsigned at = 0; at < 64; at += 8) {
    u64 eight = 0;
    std::memcpy(&eight, bytes + at, sizeof eight);
    eight ^= (eight ^ symbols) & spread[bits >> at & 0xff];
    std::memcpy(bytes + at, &eight, sizeof eight);
  }
}

}  // namespace puzzles::maze
