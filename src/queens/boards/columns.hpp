#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

#include "support/bits.hpp"
#include "support/pages.hpp"

namespace puzzles::queens {

// Takes up to eight digits at once from text that starts with one and has eight readable bytes.
inline u64 take_digits(const char*& at) {
  static_assert(std::endian::native == std::endian::little);
  constexpr u64 each_byte = 0x0101010101010101;
  u64 bytes = 0;
  std::memcpy(&bytes, at, sizeof bytes);
  bytes ^= '0' * each_byte;
  const unsigned length = lowest_index((bytes | (bytes + 6 * each_byte)) & 0xf0 * each_byte) / 8;
  at += length;
  bytes <<= 64 - 8 * length;
  bytes = (bytes * 10 + (bytes >> 8)) & 0x00ff00ff00ff00ff;
  bytes = (bytes * 100 + (bytes >> 16)) & 0x0000ffff0000ffff;
  return (bytes * 10000 + (bytes >> 32)) & 0xffffffff;
}

// The columns of the board being read.
class Columns {
 public:
  void add(u32 column) {
    if (count_ >= store_.size() / sizeof(u32) && !grow()) {
      ++count_;
      return;
    }
    store_.as<u32>()[count_++] = column;
  }

  void clear() { count_ = 0; }
  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] std::span<const u32> kept() const {
    return store_.as<u32>().first(std::min(count_, store_.size() / sizeof(u32)));
  }

 private:
  // With more queens than columns, two of those kept already attack, and the rest need only be counted.
  bool grow() {
    if (count_ > kept().size() || std::size_t{std::ranges::max(kept())} + 1 < count_) return false;
    store_.resize(2 * store_.size());
    return true;
  }

  Pages store_{1 << 16};
  std::size_t count_ = 0;
};

}  // namespace puzzles::queens
