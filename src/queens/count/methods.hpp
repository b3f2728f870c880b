#pragma once

#include <functional>
#include <span>

#include "puzzles/queens/count.hpp"
#include "support/bits.hpp"

namespace puzzles::queens {

// Each takes a valid board.
CountResult count_classic(const Board& board, const Execution& execution);
u128 count_bitmask(const Board& board, const Execution& execution);

/// Visits the solutions in order until `visit` returns false.
void list_classic(const Board& board, const Execution& execution,
                  const std::function<bool(std::span<const u32>)>& visit);

/// A guess at count_bitmask's running time, on the scale of Units::cost.
double bitmask_cost(const Board& board);

}  // namespace puzzles::queens
