#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "puzzles/queens/check.hpp"
#include "support/bits.hpp"

namespace puzzles::queens {

/// The solutions of a list, each as a 64-bit fingerprint, to find those that repeat or are missing.
class Register {
 public:
  /// The columns count from `base`.
  void add(std::span<const u32> columns, u32 base, u64 line) { entries_.push_back({fingerprint(columns, base), line}); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  /// Fills in the repeats. Call it after the last add().
  void close(CheckResult& result) {
    std::ranges::sort(entries_);
    for (std::size_t index = 1; index < entries_.size(); ++index) {
      const Entry earlier = entries_[index - 1], entry = entries_[index];
      if (entry.print != earlier.print || (result.repeats++ != 0 && entry.line >= result.repeat_line)) continue;
      result.repeat_line = entry.line;
      result.repeated_line = earlier.line;
    }
  }

  [[nodiscard]] bool contains(std::span<const u32> columns) const {
    return std::ranges::binary_search(entries_, fingerprint(columns, 0), {}, &Entry::print);
  }

 private:
  struct Entry {
    u64 print;
    u64 line;

    auto operator<=>(const Entry&) const = default;
  };

  static u64 fingerprint(std::span<const u32> columns, u32 base) {
    u64 print = columns.size();
    for (const u32 column : columns) {
      print = (print ^ (column - base)) * 0x9e3779b97f4a7c15;
      print ^= print >> 29;
      print += 0x632be59bd9b4e019;
    }
    return print;
  }

  std::vector<Entry> entries_;
};

}  // namespace puzzles::queens
