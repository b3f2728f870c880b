#pragma once

#include <vector>

#include "puzzles/queens/board.hpp"
#include "support/bits.hpp"

namespace puzzles::queens {

/// For each row of a valid board of up to 64, the columns where its queen may stand: those neither blocked nor attacked
/// by a placed queen. A placed queen's row has just her square.
std::vector<u64> open_squares(const Board& board);

}  // namespace puzzles::queens
