// Step 4: pair up the placements of one colour. The light colour's pairs are counted into a table with a cell for each
// pair of column sets; each of the heavy colour's pairs then adds its cell to the sum.
#pragma once

#include <span>

#include "puzzles/execution.hpp"
#include "queens/split/layout.hpp"

namespace puzzles::queens::split {

/// Counts by column set. A row is a set of the light colour's odd rows, and a column a set of its even rows.
/// Only the cells in `rows` and `columns` mean anything, but each row has room for `slack` more.
template <class Cell>
struct Table {
  static constexpr u32 slack = 2 * SlicePair::sets_per_slice;

  Cell* cells;
  std::size_t stride;
  Range rows;
  Range columns;

  [[nodiscard, gnu::always_inline]] Cell* row(std::size_t index) const { return cells + index * stride; }
};

/// The tally takes at most five queens on a quarter: then a group has at most 5! probes, and a cell at most 5! * 5!.
inline constexpr u32 max_tally_queens = 10;

/// Counts the pairs by testing all of them, which is best while many match. The probes' sets are the rows.
template <Kernel>
void tally(std::span<const SlicePair> slices, const Probes& probes, Table<u16> table);

/// Counts the pairs by finding them. The probes' sets are the rows, and a cell holds at most 8! * 8!.
template <Kernel>
void join_into(std::span<const Block> blocks, const Probes& probes, Table<u32> table);

/// Finds the pairs and adds up their cells. The probes' sets are the columns.
template <Kernel, class Cell>
u128 join_sum(std::span<const Block> blocks, const Probes& probes, Table<Cell> table);

/// Multiplies the i-th row by the cells at `factors[i]`, which end in `slack` zeros. Returns false if that overflowed.
template <Kernel, class Cell>
bool weigh(Table<Cell> table, std::span<const Cell* const> factors);

/// The sum of the products of two tables' cells. The first must have been weighed.
template <Kernel>
u64 dot(Table<u16> weighed, Table<u16> other);

}  // namespace puzzles::queens::split
