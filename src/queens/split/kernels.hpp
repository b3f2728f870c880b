// Step 4: pair up the placements of one colour. The light colour's pairs are counted into a table with a cell for each
// pair of column sets; each of the heavy colour's pairs then adds its cell to the sum.
#pragma once

#include <span>

#include "puzzles/execution.hpp"
#include "queens/split/layout.hpp"

namespace puzzles::queens::split {

/// Counts by column set: a row for each set of a colour's probes, and a column for each set of its sheets.
template <class Cell>
struct Table {
  Cell* cells;
  std::size_t stride;  // A multiple of Slice::columns
  Range rows;          // The others hold rubbish

  [[nodiscard, gnu::always_inline]] Cell* row(std::size_t index) const { return cells + index * stride; }
};

/// Counts the pairs by testing all that the slice's pattern allows, which is best while many match. Takes up to six
/// queens a probe. Returns false if a count has grown too large to add to again.
template <Kernel>
bool tally(const Slice& slice, const Probes& probes, Table<u16> table);

/// Counts the pairs by finding them, and returns how many in all. A cell holds at most 8! * 8!, and a narrow one wraps.
template <Kernel, class Cell>
u64 join_into(std::span<const Block> blocks, const Probes& probes, Table<Cell> table);

/// Finds the pairs and adds up their cells in the other colour's table.
template <Kernel, class Cell>
u128 join_sum(std::span<const Block> blocks, const Probes& probes, Table<Cell> table);

/// Multiplies the i-th row by the cells at `factors[i]`. Returns all the bits that the cells had before.
template <Kernel, class Cell>
Cell weigh(Table<Cell> table, std::span<const Cell* const> factors);

/// The sum of first[i][j] * second[j][i]. Both sizes are multiples of 8, and the second's cells are below 2^15.
template <Kernel>
u64 transposed_dot(std::span<const u16* const> first, std::span<const u16* const> second);

}  // namespace puzzles::queens::split
