#pragma once

#include <algorithm>
#include <cassert>
#include <cstring>

#include "maze/routes/natural.hpp"
#include "support/pages.hpp"

namespace puzzles::maze {

/// Thrown by a table that would outgrow its room.
struct TableFull {};

/// A count of any size for each key. The entries lie side by side, a key and then its limbs, in the order of their
/// arrival; a hash table of their numbers finds them. A job fills one table from another, in turns.
template <class Key>
class CountTable {
 public:
  explicit CountTable(u64 room_bytes) : room_(room_bytes) {}

  [[nodiscard]] u32 size() const { return size_; }
  [[nodiscard]] Key key(u32 entry) const {
    Key key;
    std::memcpy(&key, words_of(entry), sizeof key);
    return key;
  }
  [[nodiscard]] Limbs count(u32 entry) const { return {words_of(entry) + key_words, limbs_}; }

  /// Holds only this key, with a count of 1.
  void begin_with(Key key) {
    constexpr u64 one = 1;
    clear(1, 1);
    add(key, {&one, 1});
  }

  /// Empties the table for sums of `source`'s counts, of which fewer than a million may go to one key.
  void clear_for_sums_of(CountTable& source) {
    if (source.top_bits_ >= limb_base / 1'000'000) source.add_limb();
    clear(source.size_, source.limbs_);
  }

  void add(Key key, Limbs count) {
    assert(count.size() == limbs_);
    u32* const bucket = find(key);
    if (*bucket != 0) {
      u64* const sum = words_of(*bucket - 1) + key_words;
      [[maybe_unused]] const u64 carry = add_limbs(sum, count);
      assert(carry == 0);
      top_bits_ |= sum[limbs_ - 1];
      return;
    }
    u64* word = words_of(size_);
    std::memcpy(word, &key, sizeof key);
    word += key_words;
    for (const u64 limb : count) *word++ = limb;
    top_bits_ |= count.back();
    *bucket = ++size_;
    if (size_ == capacity_) [[unlikely]]
      grow();
  }

 private:
  static constexpr std::size_t key_words = sizeof(Key) / sizeof(u64);

  [[nodiscard]] std::size_t entry_bytes() const { return (key_words + limbs_) * sizeof(u64); }
  [[nodiscard]] u64* words_of(u32 entry) const { return entries_.as<u64>().data() + entry * (key_words + limbs_); }

  /// The bucket that holds one more than the key's entry, or else the empty one where that belongs.
  u32* find(Key key) const {
    constexpr u64 odd = 0x9e3779b97f4a7c15;
    u64 hash = static_cast<u64>(key) * odd;
    if constexpr (key_words == 2) hash += static_cast<u64>(key >> 64);
    u32* const buckets = buckets_.as<u32>().data();
    u64 at = (hash ^ hash >> 32) * odd >> 32 & last_bucket_;
    while (buckets[at] != 0 && this->key(buckets[at] - 1) != key) at = (at + 1) & last_bucket_;
    return &buckets[at];
  }

  void reserve(Pages& pages, u64 bytes) {
    if (bytes <= pages.size()) return;
    const u64 left = room_ - (entries_.size() + buckets_.size() - pages.size());
    if (bytes > left) throw TableFull();
    pages.resize(std::min(left, std::max<u64>(bytes + bytes / 8, 1 << 14)));
  }

  void clear(u64 expected, std::size_t limbs) {
    size_ = 0;
    limbs_ = limbs;
    top_bits_ = 0;
    empty_buckets(std::bit_ceil(3 * expected + 4));
    grow();
  }

  void empty_buckets(u64 buckets) {
    if (buckets > u64{1} << 32) throw TableFull();
    reserve(buckets_, buckets * sizeof(u32));
    std::fill_n(buckets_.as<u32>().data(), buckets, 0);
    last_bucket_ = buckets - 1;
  }

  /// Makes room for another entry, with at most half of the buckets in use.
  [[gnu::noinline]] void grow() {
    if (size_ > last_bucket_ / 2) {
      empty_buckets(2 * (last_bucket_ + 1));
      for (u32 entry = 0; entry < size_; ++entry) *find(key(entry)) = entry + 1;
    }
    reserve(entries_, (size_ + 1) * entry_bytes());
    capacity_ = static_cast<u32>(std::min<u64>(last_bucket_ / 2 + 1, entries_.size() / entry_bytes()));
  }

  /// After this the table can be read, but takes no more until it is cleared.
  void add_limb() {
    const std::size_t before = key_words + limbs_++;
    reserve(entries_, size_ * entry_bytes());
    for (u32 entry = size_; entry-- > 0;) {
      std::memmove(words_of(entry), words_of(0) + entry * before, before * sizeof(u64));
      words_of(entry)[before] = 0;
    }
    top_bits_ = 0;
  }

  u64 room_;
  Pages entries_;
  Pages buckets_;
  u64 last_bucket_ = 0;
  std::size_t limbs_ = 1;
  u64 top_bits_ = 0;  // The OR of every count's last limb
  u32 size_ = 0;
  u32 capacity_ = 0;
};

}  // namespace puzzles::maze
