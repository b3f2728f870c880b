// Step 4: pair up the placements of one colour. The light colour's pairs are counted into a table with a cell for each
// pair of column sets; each of the heavy colour's pairs then adds its cell to the sum.
#pragma once

#include <span>

#include "puzzles/execution.hpp"
#include "queens/split/layout.hpp"

namespace puzzles::queens::split {

/// A row for each column set of the light colour's probes, and a column for each of its sheets' sets. For the heavy
/// colour it is the other way round.
template <class Cell>
struct Table {
  Cell* cells;
  std::size_t stride;

  [[nodiscard, gnu::always_inline]] Cell* row(std::size_t index) const { return cells + index * stride; }
};

/// The tally takes at most five queens on a quarter: then a group has at most 5! probes, and a cell at most 5! * 5!.
inline constexpr u32 max_tally_queens = 10;

/// Counts the pairs by testing all of them, which is best while many match. Rows need room for a whole last slice.
template <Kernel>
void tally(std::span<const SlicePair> slices, const Probes& probes, Range sets, Table<u16> table);

/// Counts the pairs by finding them. A cell holds at most 8! * 8!.
template <Kernel>
void join_into(std::span<const Block> blocks, const Probes& probes, Range sets, Table<u32> table);

/// Finds the pairs and adds up their cells.
template <Kernel, class Cell>
u128 join_sum(std::span<const Block> blocks, const Probes& probes, Range sets, Table<Cell> table);

}  // namespace puzzles::queens::split
