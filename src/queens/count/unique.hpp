#pragma once

#include "puzzles/queens/count.hpp"
#include "support/bits.hpp"

namespace puzzles::queens {

struct Congruence {
  u32 modulus = 1;
  u32 remainder = 0;

  /// Throws unless the total leaves this remainder.
  void require(u128 total) const;
};

/// What a valid board's symmetry says of its number of solutions, as far as that is quick to find.
Congruence symmetry_congruence(const Board& board, const Execution& execution);

}  // namespace puzzles::queens
