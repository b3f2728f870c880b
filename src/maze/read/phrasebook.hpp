// The quick way from a row of UTF-8 to its symbols. A maze repeats the same few runs of bytes, so each is decoded once
// and looked up from then on. Runs start at fixed places, so that no look-up waits for the one before.
//
//   text   ─ ─ ─ · ┬ ┬ ┬ · ─ ─ ─ ·      (a character's bytes)
//   run    [ starts  | ends ]
//                    [ starts  | ends ]
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "maze/read/symbols.hpp"

namespace puzzles::maze {

class Phrasebook {
 public:
  /// decode() may write this many bytes more than the text has.
  static constexpr std::size_t slack = 8;

  Phrasebook(Symbols& symbols, bool wide_twice) : symbols_(symbols), wide_twice_(wide_twice) {}

  /// Writes the row's symbols and returns them, if Symbols::spell() can turn them back into the same text.
  std::optional<std::string_view> decode(std::string_view text, char* to);

 private:
  // Any character that starts in a run's first five bytes ends within its eight.
  static constexpr std::size_t step = 5;
  static constexpr unsigned slot_bits = 13;

  struct Meaning {
    std::array<char, step + 1> symbols;
    u8 count;
    u8 bytes;  // Of the characters that start in the run, less any that cannot be spelt
  };
  struct Entry {
    u64 run;  // Text holds no NUL, so 0 is a free slot
    Meaning meaning;
  };

  static std::size_t slot_of(u64 run) { return run * 0x9e3779b97f4a7c15 >> (64 - slot_bits); }
  [[gnu::noinline]] Meaning find_or_learn(u64 run);
  Meaning meaning_of(u64 run);

  Symbols& symbols_;
  bool wide_twice_;
  std::vector<Entry> entries_;
  std::size_t learnt_ = 0;
};

}  // namespace puzzles::maze
