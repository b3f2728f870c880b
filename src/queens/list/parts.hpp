#pragma once

#include <functional>
#include <span>
#include <vector>

#include "puzzles/execution.hpp"
#include "puzzles/queens/board.hpp"
#include "support/bits.hpp"

namespace puzzles::queens {

/// Cuts a board into parts that a row-by-row search can finish, and visits them in order until `visit` returns false.
/// Together they hold every solution; with `unique`, at least those that are the least of their symmetry class.
void for_each_part(const Board& board, bool unique, const Execution& execution,
                   const std::function<bool(const Board&)>& visit);

/// Drops each solution that has a smaller rotation or reflection. The solutions lie end to end.
void keep_least_images(std::vector<u8>& solutions, u32 size);

}  // namespace puzzles::queens
