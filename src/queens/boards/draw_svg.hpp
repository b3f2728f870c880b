#pragma once

#include <span>

#include "puzzles/queens/board.hpp"
#include "support/bits.hpp"
#include "support/writer.hpp"

namespace puzzles::queens {

/// Draws the solutions that lie end to end in `columns`, or the bare board if there are none.
void draw_svg(const Board& board, std::span<const u32> columns, Writer& out);

}  // namespace puzzles::queens
