#include "queens/list/prefixes.hpp"

#include <utility>

namespace puzzles::queens {

Prefixes::Prefixes(std::span<const u64> open, u32 length) : open_(open), length_(length) {
  current_.attacks = attacks_[0] = {.unused = low_bits(open.size())};
  if (is_viable(0)) untried_[0] = open[0];
}

const Prefix* Prefixes::next() {
  if (length_ == 0) return std::exchange(untried_[0], 0) != 0 ? &current_ : nullptr;
  while (true) {
    while (untried_[row_] == 0) {
      if (row_ == 0) return nullptr;
      --row_;
    }
    const u32 column = lowest_index(untried_[row_]);
    untried_[row_] &= untried_[row_] - 1;
    current_.columns[row_] = static_cast<u8>(column);
    attacks_[row_ + 1] = attacks_[row_].after(u64{1} << column);
    if (!is_viable(row_ + 1)) continue;
    if (row_ + 1 == length_) {
      current_.attacks = attacks_[length_];
      return &current_;
    }
    ++row_;
    untried_[row_] = attacks_[row_].safe() & open_[row_];
  }
}

bool Prefixes::is_viable(u32 row) const {
  u64 reachable = 0;
  for (u32 below = row; below < open_.size(); ++below) {
    const u64 safe = attacks_[row].safe(below - row) & open_[below];
    if (safe == 0) return false;
    reachable |= safe;
  }
  return reachable == attacks_[row].unused;
}

}  // namespace puzzles::queens
