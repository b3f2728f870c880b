// Two queues of cells by distance. Both rely on Dijkstra's order: nothing is pushed nearer than the last pop.
// pop() replaces `wave` with all the nearest cells and moves `distance` on to theirs, or returns false at the end.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "support/bits.hpp"

namespace puzzles::maze {

/// 256 lists, and which of them hold anything.
template <class Item>
class Wheel {
 public:
  [[nodiscard]] bool empty() const { return (used_[0] | used_[1] | used_[2] | used_[3]) == 0; }

  void push(u8 place, Item item) {
    lists_[place].push_back(item);
    used_[place / 64] |= u64{1} << place % 64;
  }

  /// The first place in use, going round from `from`. The wheel is not empty.
  [[nodiscard]] u8 next(u8 from) const {
    unsigned word = from / 64;
    u64 bits = used_[word] >> from % 64 << from % 64;
    while (bits == 0) bits = used_[word = (word + 1) % 4];
    return static_cast<u8>(word * 64 + lowest_index(bits));
  }

  /// Calls use(list) with the list at that place, and then empties it.
  template <class Use>
  void take(u8 place, Use use) {
    std::vector<Item>& list = lists_[place];
    use(list);
    // So that 256 lists do not each come to hold the memory of a huge wave.
    if (list.capacity() > 1 << 14) list = std::vector<Item>();
    list.clear();
    used_[place / 64] &= ~(u64{1} << place % 64);
  }

 private:
  std::array<std::vector<Item>, 256> lists_;
  std::array<u64, 4> used_{};
};

/// Dial's buckets, for costs below 256.
class RingQueue {
 public:
  void push(u64 distance, u32 slot) { wheel_.push(static_cast<u8>(distance), slot); }

  bool pop(u64& distance, std::vector<u32>& wave) {
    if (wheel_.empty()) return false;
    const u8 place = wheel_.next(static_cast<u8>(distance));
    distance += static_cast<u8>(place - distance);
    wheel_.take(place, [&](std::vector<u32>& slots) { wave.swap(slots); });
    return true;
  }

 private:
  Wheel<u32> wheel_;
};

/// A radix heap: an entry waits in the wheel of the highest byte in which it differs from the last pop. No two entries
/// are more than max_cost apart, so 32 bits of each are enough.
class RadixQueue {
 public:
  void push(u64 distance, u32 slot) {
    const auto key = static_cast<u32>(distance);
    const auto byte = static_cast<unsigned>(std::bit_width((key ^ last_) | 1) - 1) / 8;
    const auto place = static_cast<u8>(key >> 8 * byte);
    wheels_[byte].push(place, {key, slot});
    least_[byte][place] = std::max(least_[byte][place], ~key);
  }

  bool pop(u64& distance, std::vector<u32>& wave) {
    unsigned byte = 0;
    while (byte < wheels_.size() && wheels_[byte].empty()) ++byte;
    if (byte == wheels_.size()) return false;
    const u8 place = wheels_[byte].next(static_cast<u8>(last_ >> 8 * byte));
    const u32 nearest = ~std::exchange(least_[byte][place], 0);
    distance += nearest - std::exchange(last_, nearest);
    wave.clear();
    wheels_[byte].take(place, [&](const std::vector<Entry>& entries) {
      for (const auto [key, slot] : entries) key == nearest ? wave.push_back(slot) : push(key, slot);
    });
    return true;
  }

 private:
  struct Entry {
    u32 key;
    u32 slot;
  };

  std::array<Wheel<Entry>, 4> wheels_;
  u32 least_[4][256]{};  // The complement of the least key in each list
  u32 last_ = 0;
};

}  // namespace puzzles::maze
