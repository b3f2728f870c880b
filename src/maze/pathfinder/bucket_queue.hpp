#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "maze/pathfinder/graph.hpp"

namespace puzzles::maze {

/// A priority queue in constant time for priorities that creep upward: a ring of stacks, each a tenth of a step wide.
/// The order within a stack is arbitrary, so a search must allow for reaching a node again by a slightly shorter way.
class BucketQueue {
 public:
  struct Item {
    Cost priority;
    Cost distance;
    Node node;
    u32 next = 0;
  };

  /// Empties the queue, for priorities from about `least` up.
  void reset(Cost least) {
    occupied_ = {};
    items_.clear();
    free_ = none;
    size_ = 0;
    current_ = bucket_of(least);
  }

  void push(Item item) {
    // An item beyond the ring waits in the last stack, and moves on when that comes up.
    const u64 slot = std::clamp(bucket_of(item.priority), current_, current_ + ring_size - 1) % ring_size;
    item.next = has_bit(occupied_[slot / 64], slot % 64) ? tops_[slot] : none;
    occupied_[slot / 64] |= u64{1} << slot % 64;
    if (free_ == none) {
      tops_[slot] = static_cast<u32>(items_.size());
      items_.push_back(item);
    } else {
      tops_[slot] = free_;
      free_ = items_[free_].next;
      items_[tops_[slot]] = item;
    }
    ++size_;
  }

  /// One of the least items, or nothing if none is left below `limit`.
  std::optional<Item> pop_below(Cost limit) {
    while (size_ != 0) {
      advance();
      if (current_ > bucket_of(limit)) break;
      const Item item = take(current_ % ring_size);
      if (item.priority >= limit) continue;
      if (bucket_of(item.priority) <= current_) return item;
      push(item);
    }
    return std::nullopt;
  }

 private:
  static constexpr u64 ring_size = 4096;
  static constexpr u32 none = ~u32{0};

  static constexpr u64 bucket_of(Cost priority) { return priority >> 27; }

  void advance() {
    u64 ahead = 0;
    while ((ahead = occupied_[current_ % ring_size / 64] >> current_ % 64) == 0) current_ = (current_ | 63) + 1;
    current_ += lowest_index(ahead);
  }

  Item take(u64 slot) {
    const u32 top = tops_[slot];
    const Item item = items_[top];
    tops_[slot] = item.next;
    occupied_[slot / 64] ^= u64{item.next == none} << slot % 64;
    items_[top].next = free_;
    free_ = top;
    --size_;
    return item;
  }

  std::array<u64, ring_size / 64> occupied_{};
  std::array<u32, ring_size> tops_{};
  std::vector<Item> items_;
  u32 free_ = none;
  u64 size_ = 0;
  u64 current_ = 0;
};

}  // namespace puzzles::maze
