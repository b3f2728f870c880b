// Numbers to text. Plain loops, which the compiler turns into vector code, pad each number to ten digits. The numbers
// are then stored last first, so that each covers the leading zeros of the one after it.
#include <bit>

#include "support/decimal.hpp"
#include "support/simd.hpp"

namespace puzzles {
namespace {

static_assert(std::endian::native == std::endian::little, "the first of two digits is the low byte");

constexpr std::size_t chunk = 256;
constexpr u32 eight_digits = 100'000'000;

u16 two_digits(u16 value) {
  const auto tens = static_cast<u16>(value / 10);
  return static_cast<u16>((value << 8) - tens * (10 * 256 - 1) + ('0' << 8 | '0'));
}

// `Long` is whether any number has more than eight digits.
template <bool Long>
char* write_chunk(const u32* numbers, std::size_t count, char separator, char* end) {
  u32 widths[chunk];  // With the separator
  u16 heads[chunk];
  u16 quads[2 * chunk];
  u16 tails[4 * chunk];
  for (std::size_t i = 0; i < count; ++i) {
    const u32 number = numbers[i];
    const u32 tail = Long ? number % eight_digits : number;
    const auto capped = static_cast<std::int32_t>(Long ? std::min(number, 10 * eight_digits) : number);
    u32 width = 2;
    for (std::int64_t power = 10; power <= (Long ? 10 * eight_digits : eight_digits / 10); power *= 10) {
      width += capped > static_cast<std::int32_t>(power - 1) ? 1 : 0;
    }
    widths[i] = width;
    store(quads + 2 * i, tail / 10'000 | tail % 10'000 << 16);
    if (Long) heads[i] = two_digits(static_cast<u16>(number / eight_digits));
  }
  for (std::size_t i = 0; i < 2 * count; ++i) {
    const auto hundreds = static_cast<u16>(quads[i] / 100);
    tails[2 * i] = two_digits(hundreds);
    tails[2 * i + 1] = two_digits(static_cast<u16>(quads[i] - 100 * hundreds));
  }
#pragma GCC unroll 4
  for (std::size_t i = count; i != 0; --i) {
    store(end - 8, load<u64>(tails + 4 * (i - 1)));
    if (Long) store(end - 10, heads[i - 1]);
    end -= widths[i - 1];
    *end = separator;
  }
  return end;
}

}  // namespace

template <Kernel>
char* write_decimal(const u32* numbers, std::size_t count, char separator, char* end) {
  while (count != 0) {
    const std::size_t taken = count < chunk ? count : chunk;
    count -= taken;
    u32 largest = 0;
    for (std::size_t i = 0; i < taken; ++i) largest = std::max(largest, numbers[count + i]);
    end = (largest < eight_digits ? write_chunk<false> : write_chunk<true>)(numbers + count, taken, separator, end);
  }
  return end;
}

template char* write_decimal<this_kernel>(const u32*, std::size_t, char, char*);

}  // namespace puzzles
