#include "queens/find/number_line.hpp"

#include <algorithm>

#include "support/decimal.hpp"
#include "support/kernel.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

constexpr std::size_t numbers_per_piece = 8192;
constexpr u32 ten_thousand = 10'000;

}  // namespace

void NumberLine::add(std::span<const u32> numbers) {
  std::vector<u32> raised;
  while (!numbers.empty()) {
    const std::size_t count = std::min(numbers.size(), numbers_per_piece);
    if (base_ != 0) raised.assign_range(numbers.first(count));
    for (u32& number : raised) number += base_;
    format(base_ != 0 ? raised : numbers.first(count));
    send(count);
    numbers = numbers.subspan(count);
  }
}

void NumberLine::add(std::span<const Staircase> staircases) {
  for (const Staircase staircase : staircases) add_staircase({staircase.first + base_, staircase.end + base_});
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
        char* const digits = &text_[1 + place];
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
  room_.resize((numbers.size() + 1) * decimal_bytes);
  char* const end = room_.data() + room_.size();
  const auto write = [&]<Kernel K>() { return write_decimal<K>(numbers.data(), numbers.size(), separator_, end); };
  text_ = {with_kernel(execution_.kernel, write), end};
}

void NumberLine::send(std::size_t numbers) {
  sink_(std::string_view(text_).substr(sent_ == 0 ? 1 : 0));
  sent_ += numbers;
  const auto done = static_cast<double>(sent_);
  report(execution_, {done / length_, done, "queens"});
}

}  // namespace puzzles::queens
