#pragma once

#include <algorithm>
#include <array>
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
  [[nodiscard]] Key key(u32 entry) const { return key_in(words_of(entry)); }
  [[nodiscard]] Limbs count(u32 entry) const { return {words_of(entry) + key_words, limbs_}; }

  /// Holds only this key, with a count of 1.
  void begin_with(Key key) {
    constexpr u64 one = 1;
    clear(1, 1);
    add(key, {&one, 1});
    finish();
  }

  /// Empties the table for sums of `source`'s counts, of which fewer than a million may go to one key.
  void clear_for_sums_of(CountTable& source) {
    if (source.top_bits_ >= limb_base / 1'000'000) source.add_limb();
    clear(source.size_, source.limbs_);
  }

  /// Sums wait in a batch, so that their cache misses overlap. The count must last until finish().
  void add(Key key, Limbs count) {
    assert(count.size() == limbs_);
    const u32 hash = hash_of(key);
    __builtin_prefetch(buckets() + (hash & last_bucket_));
    batch_[waiting_++] = {key, count.data(), hash};
    if (waiting_ == batch_.size()) finish();
  }

  [[gnu::noinline]] void finish() {
    if (size_ + waiting_ > capacity_) grow();
    // Most counts are short, and a loop of known length costs far less.
    switch (limbs_) {
      case 1: return add_batch(1);
      case 2: return add_batch(2);
      case 3: return add_batch(3);
      default: return add_batch(limbs_);
    }
  }

 private:
  static constexpr std::size_t key_words = sizeof(Key) > sizeof(u64) ? 2 : 1;

  struct Term {
    Key key;
    const u64* count;
    u32 hash;
  };

  static u32 hash_of(Key key) {
    constexpr u64 odd = 0x9e3779b97f4a7c15;
    u64 hash = static_cast<u64>(key) * odd;
    if constexpr (key_words == 2) hash += static_cast<u64>(key >> 64);
    return static_cast<u32>((hash ^ hash >> 32) * odd >> 32);
  }

  [[gnu::always_inline]] void add_batch(std::size_t limbs) {
    // Copies, since the compiler must assume that writing a limb changes the members.
    u32* const bucket = buckets();
    const u64 last_bucket = last_bucket_;
    const auto entry = [first = words_of(0), limbs](u32 number) { return first + (number - 1) * (key_words + limbs); };
    u32 size = size_;
    u64 top_bits = top_bits_;

    const std::span<const Term> terms(batch_.data(), std::exchange(waiting_, 0));
    for (const Term& term : terms) __builtin_prefetch(entry(std::max(bucket[term.hash & last_bucket], 1U)));
    for (const Term& term : terms) {
      u64 at = term.hash & last_bucket;
      while (bucket[at] != 0 && key_in(entry(bucket[at])) != term.key) at = (at + 1) & last_bucket;
      const bool is_new = bucket[at] == 0;
      if (is_new) bucket[at] = ++size;
      u64* const sum = entry(bucket[at]) + key_words;
      if (is_new) {
        std::memcpy(sum - key_words, &term.key, sizeof(Key));
        std::memcpy(sum, term.count, limbs * sizeof(u64));
      } else {
        [[maybe_unused]] const u64 carry = add_limbs(sum, {term.count, limbs});
        assert(carry == 0);
      }
      top_bits |= sum[limbs - 1];
    }
    size_ = size;
    top_bits_ = top_bits;
  }

  static Key key_in(const u64* words) {
    Key key;
    std::memcpy(&key, words, sizeof key);
    return key;
  }

  [[nodiscard]] u32* buckets() const { return buckets_.as<u32>().data(); }
  [[nodiscard]] std::size_t entry_bytes() const { return (key_words + limbs_) * sizeof(u64); }
  [[nodiscard]] u64* words_of(u32 entry) const { return entries_.as<u64>().data() + entry * (key_words + limbs_); }

  void reserve(Pages& pages, u64 bytes) {
    if (bytes <= pages.size()) return;
    const u64 left = room_ - (entries_.size() + buckets_.size() - pages.size());
    if (bytes > left) throw TableFull();
    // Powers of two and then whole huge pages, which the system can move without splitting them.
    const u64 step = std::clamp<u64>(std::bit_ceil(bytes), 1 << 14, 1 << 25);
    pages.resize(std::min(left, ceil_div(bytes, step) * step));
  }

  void clear(u64 expected, std::size_t limbs) {
    size_ = 0;
    limbs_ = limbs;
    top_bits_ = 0;
    empty_buckets(std::bit_ceil(3 * expected + 4));
    capacity_ = 0;
  }

  void empty_buckets(u64 number) {
    if (number > u64{1} << 32) throw TableFull();
    reserve(buckets_, number * sizeof(u32));
    std::fill_n(buckets(), number, 0);
    last_bucket_ = number - 1;
  }

  /// Makes room for the batch, with at most half of the buckets in use.
  void grow() {
    const u64 wanted = size_ + waiting_;
    if (2 * wanted > last_bucket_ + 1) {
      empty_buckets(std::bit_ceil(2 * wanted));
      for (u32 entry = 0; entry < size_; ++entry) {
        u64 at = hash_of(key(entry)) & last_bucket_;
        while (buckets()[at] != 0) at = (at + 1) & last_bucket_;
        buckets()[at] = entry + 1;
      }
    }
    reserve(entries_, wanted * entry_bytes());
    capacity_ = std::min<u64>((last_bucket_ + 1) / 2, entries_.size() / entry_bytes());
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
  Pages buckets_;  // Each holds an entry's number plus 1, or 0
  u64 last_bucket_ = 0;
  std::size_t limbs_ = 1;
  u64 top_bits_ = 0;  // The OR of every count's last limb
  u32 size_ = 0;
  u64 capacity_ = 0;
  u32 waiting_ = 0;
  std::array<Term, 32> batch_{};
};

}  // namespace puzzles::maze
