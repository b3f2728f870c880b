#include "queens/find/number_line.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

constexpr std::size_t numbers_per_piece = 8192;
constexpr u32 max_digits = 9;
constexpr u32 ten_thousand = 10'000;

/// The four digits of each number, the first in the lowest byte.
constexpr auto four_digits = [] {
  std::array<u32, ten_thousand> table{};
  for (u32 number = 1; number < ten_thousand; ++number) table[number] = table[number / 10] >> 8 | number % 10 << 24;
  return table;
}();

/// Writes a number below 10^9 without a branch on its length, which is as random as the number. May spill 8 bytes.
char* put_decimal(char* out, u32 number) {
  static_assert(std::endian::native == std::endian::little);
  constexpr u32 nine_digits = ten_thousand * ten_thousand;
  constexpr u64 zeros = 0x3030303030303030;
  const bool is_long = number >= nine_digits;
  if (is_long) {
    *out++ = static_cast<char>('0' + number / nine_digits);
    number %= nine_digits;
  }
  const u64 digits = four_digits[number / ten_thousand] | u64{four_digits[number % ten_thousand]} << 32;
  const u32 leading_zeros = is_long ? 0 : lowest_index(digits | u64{1} << 56) / 8;
  const u64 text = (digits | zeros) >> 8 * leading_zeros;
  std::memcpy(out, &text, sizeof text);
  return out + sizeof text - leading_zeros;
}

}  // namespace

void NumberLine::add(std::span<const u32> numbers) {
  while (!numbers.empty()) {
    const std::size_t count = std::min(numbers.size(), numbers_per_piece);
    format(numbers.first(count));
    send(count);
    numbers = numbers.subspan(count);
  }
}

void NumberLine::add(std::span<const Staircase> staircases) {
  for (const Staircase staircase : staircases) add_staircase(staircase);
}

// From one block of ten thousand columns to the next only the leading digits change, and mostly just one of them. So
// the text of a block is formatted once and then patched.
void NumberLine::add_staircase(Staircase staircase) {
  constexpr std::size_t per_block = ten_thousand / 2;
  std::string previous_lead;
  for (u32 first = staircase.first; first < staircase.end;) {
    const u32 end = std::min(staircase.end, (first / ten_thousand + 1) * ten_thousand);
    const u32 count = ceil_div(end - first, 2);
    const std::string lead = first < ten_thousand ? "" : std::to_string(first / ten_thousand);
    if (count == per_block && !lead.empty() && lead.size() == previous_lead.size()) {
      const std::size_t stride = text_.size() / per_block;
      for (std::size_t place = 0; place < lead.size(); ++place) {
        const char digit = lead[place];
        if (digit == previous_lead[place]) continue;
        char* const digits = &text_[place];
        for (std::size_t index = 0; index < per_block; ++index) digits[index * stride] = digit;
      }
    } else {
      std::vector<u32> numbers(count);
      for (u32 index = 0; index < count; ++index) numbers[index] = first + 2 * index;
      format(numbers);
    }
    send(count);
    previous_lead = count == per_block ? lead : "";
    first += 2 * count;
  }
}

void NumberLine::format(std::span<const u32> numbers) {
  text_.resize(numbers.size() * (max_digits + 1));
  const char separator = separator_;
  char* out = text_.data();
  for (const u32 number : numbers) {
    out = put_decimal(out, number);
    *out++ = separator;
  }
  text_.resize(out - text_.data());
}

void NumberLine::send(std::size_t numbers) {
  sent_ += numbers;
  sink_({text_.data(), text_.size() - (sent_ == length_ ? 1 : 0)});
  const auto done = static_cast<double>(sent_);
  report(execution_, {done / length_, done, "queens"});
}

}  // namespace puzzles::queens
