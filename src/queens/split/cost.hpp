// Rules of thumb about the size of the work. They choose kernels, size tiles and weigh progress; no count depends on
// them.
#pragma once

#include "queens/split/keys.hpp"

namespace puzzles::queens::split {

/// Roughly how many of the colour's placements on rows of that parity share one row set and one column set.
double placements_per_set(const KeyClass& keys, Colour colour, Parity row_parity);

/// The side of a tile past which its table, out of the cache, costs more than its longer lists save.
double sets_worth_a_tile(const KeyClass& keys);

/// Whether so many of the colour's pairs of placements match that the tally beats the join.
bool suits_tally(const KeyClass& keys, Colour colour);

/// Roughly the nanoseconds that Counter::sum takes, on a board with that share of its squares open.
double predicted_cost(const KeyClass& keys, Range even_ranks, u32 odd_rank, double open_share);

}  // namespace puzzles::queens::split
