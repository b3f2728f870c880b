#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

namespace puzzles {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using u128 = __uint128_t;

inline constexpr u64 even_bits = 0x5555555555555555;

/// The lowest `count` bits, for `count` from 0 to 64.
constexpr u64 low_bits(unsigned count) { return count >= 64 ? ~u64{0} : (u64{1} << count) - 1; }

constexpr bool has_bit(u64 set, unsigned index) { return (set >> index & 1) != 0; }

template <std::unsigned_integral T>
constexpr unsigned lowest_index(T set) {
  return static_cast<unsigned>(std::countr_zero(set));
}

template <std::unsigned_integral T>
constexpr unsigned bit_count(T set) {
  return static_cast<unsigned>(std::popcount(set));
}

constexpr u64 ceil_div(u64 value, u64 divisor) { return value / divisor + (value % divisor != 0 ? 1 : 0); }

/// The indices of a mask's set bits, lowest first: `for (unsigned column : Bits(open))`.
template <std::unsigned_integral T>
class Bits {
 public:
  constexpr explicit Bits(T set) : set_(set) {}
  [[nodiscard]] constexpr Bits begin() const { return *this; }
  [[nodiscard]] constexpr Bits end() const { return Bits(0); }
  constexpr unsigned operator*() const { return lowest_index(set_); }
  constexpr void operator++() { set_ &= set_ - 1; }
  constexpr bool operator==(const Bits&) const = default;

 private:
  T set_;
};

}  // namespace puzzles
