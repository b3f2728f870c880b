#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "puzzles/queens/list.hpp"
#include "support/bits.hpp"

namespace puzzles::queens {

/// Turns solutions into records. Each solution uses every column once, so all of a board's records are equally long.
class Encoder {
 public:
  enum class Style { bytes, text, json };

  Encoder(u32 size, Style style, u32 base = 0);

  [[nodiscard]] std::size_t record_length() const { return record_length_; }

  /// Replaces `records` with those of the solutions, which lie end to end.
  void encode(std::span<const u8> solutions, std::string& records) const;

 private:
  /// A column's number and the separator after it.
  struct Word {
    std::array<char, 3> text;
    u8 length;
  };

  u32 size_;
  Style style_;
  std::size_t record_length_;
  std::array<Word, max_list_size> words_{};
};

}  // namespace puzzles::queens
