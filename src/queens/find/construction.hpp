#pragma once

#include <vector>

#include "support/bits.hpp"

namespace puzzles::queens {

/// Queens a knight's move apart on consecutive rows: columns first, first + 2, and so on below `end`.
struct Staircase {
  u32 first;
  u32 end;
};

/// A solution of the empty board as a few staircases, from the top row down. The size must not be 2 or 3.
std::vector<Staircase> construct(u32 size);

std::vector<u32> columns_of(const std::vector<Staircase>& staircases);

}  // namespace puzzles::queens
