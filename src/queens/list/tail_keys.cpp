#include <array>
#include <cstring>
#include <numeric>

#include "queens/list/tails.hpp"

namespace puzzles::queens {

void TailKeys::add(const u32* high, const u32* low, std::size_t count) {
  const std::size_t start = keys_.size();
  keys_.resize(start + count);
  for (std::size_t index = 0; index < count; ++index) keys_[start + index] = u64{high[index]} << half_bits | low[index];
}

// A radix sort, because comparisons of these keys defeat the branch predictor.
void TailKeys::sort() {
  constexpr u32 digit_bits = 10;
  constexpr u32 digits = 2 * half_bits / digit_bits;
  const auto digit = [](u64 key, u32 place) { return key >> (place * digit_bits) & low_bits(digit_bits); };

  std::array<std::array<u32, 1 << digit_bits>, digits> counts{};
  for (const u64 key : keys_) {
    for (u32 place = 0; place < digits; ++place) ++counts[place][digit(key, place)];
  }
  spare_.resize(keys_.size());
  for (u32 place = 0; place < digits; ++place) {
    auto& starts = counts[place];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const u64 key : keys_) spare_[starts[digit(key, place)]++] = key;
    keys_.swap(spare_);
  }
}

void TailKeys::unpack(std::span<const Prefix> prefixes, u32 size, u32 rows, std::vector<u8>& solutions) {
  if (keys_.size() > 1) sort();
  // Copies of one fixed length are quicker than exact ones, and need a margin.
  solutions.resize(keys_.size() * size + max_size);
  u8* columns = solutions.data();
  for (u64 key : keys_) {
    const Prefix& prefix = prefixes[key >> (rows - 1) * column_bits];
    std::memcpy(columns, prefix.columns.data(), max_size);
    u64 unused = prefix.attacks.unused;
    for (u32 row = size - 1; row-- > size - rows; key >>= column_bits) {
      columns[row] = key % max_size;
      unused ^= u64{1} << key % max_size;
    }
    columns[size - 1] = static_cast<u8>(lowest_index(unused));
    columns += size;
  }
  solutions.resize(keys_.size() * size);
}

}  // namespace puzzles::queens
