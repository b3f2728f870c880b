#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "puzzles/execution.hpp"
#include "puzzles/io.hpp"
#include "queens/find/construction.hpp"

namespace puzzles::queens {

/// Writes a very long line of `length` numbers with separators between them, each raised by `base`, and reports its
/// progress.
class NumberLine {
 public:
  NumberLine(u32 length, char separator, u32 base, const Sink& sink, const Execution& execution)
      : length_(length), separator_(separator), base_(base), sink_(sink), execution_(execution) {}

  void add(std::span<const u32> numbers);
  void add(std::span<const Staircase> staircases);

 private:
  void add_staircase(Staircase staircase);
  void format(std::span<const u32> numbers);
  void send(std::size_t numbers);

  u32 length_;
  char separator_;
  u32 base_;
  const Sink& sink_;
  const Execution& execution_;
  std::string room_;
  std::span<char> text_;  // The latest numbers, each after a separator
  std::size_t sent_ = 0;
};

}  // namespace puzzles::queens
