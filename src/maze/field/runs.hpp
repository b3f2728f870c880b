// Regions by union-find over runs: stretches of floor within one word of a row. For a knight each cell is a run.
#pragma once

#include <cstddef>

#include "puzzles/execution.hpp"
#include "support/bits.hpp"

namespace puzzles::maze {

struct Runs {
  const u64* floor;  ///< `width` words a row, the last of them 0, as is the word before the first row.
  std::size_t width;
  u32* before;   ///< For each word, how many runs come before it.
  u32* labels;   ///< For each run.
  u32* parents;  ///< For each label, an earlier label of its region, or itself.
  u32* sizes;    ///< For each label, the cells of the runs that bear it.
  bool diagonal;
  bool knight;
  bool thin;  ///< Then only the tiles of odd rows and columns are cells.
};

/// Fills `before`, and returns the number of runs.
template <Kernel>
u32 count_runs(const Runs& runs, u32 rows);

/// Labels a band of rows as if nothing lay above it, with labels from `label` on. Returns the first that it left
/// unused, whose parent it may have written too.
template <Kernel>
u32 label_band(const Runs& runs, u32 top, u32 end, u32 label);

/// Joins a labelled row to the rows above it.
template <Kernel>
void join_row(const Runs& runs, u32 row);

}  // namespace puzzles::maze
