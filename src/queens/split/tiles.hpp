// Cuts the keys with given rows into tiles of column sets, each of which fits in memory.
#pragma once

#include <vector>

#include "queens/split/keys.hpp"

namespace puzzles::queens::split {

/// How the work is cut up. No sum depends on it.
struct Tuning {
  double memory = 256 << 20;       // For one thread, in bytes
  u32 sets_per_tile = 0;           // 0 leaves it to the memory and the cache
  bool tally = true;               // Otherwise both colours are always joined
  double most_whole_probes = 3e5;  // A join with more than this in a tile is cut into parts,
  std::size_t part_size = 40000;   // of at most this many placements and this many probes
  u16 largest_count = 0xffff / largest_weight;
};

/// Some even rows with a tile's odd rows, and the column sets worth trying with them.
struct Job {
  RowRanks ranks;
  ColumnRanges columns;
};

struct Tile {
  const KeyClass* keys;
  Range band;  // Of even rows
  u32 odd_rank;
  ColumnRanges columns;
  std::vector<Job> jobs;  // None is empty

  [[nodiscard]] double key_count() const;
};

/// The tiles that hold keys with room for their queens. Those next to each other share their costliest set-up.
std::vector<Tile> tiles_of(const KeyClass& keys, Range band, u32 odd_rank, const Tuning& tuning);

}  // namespace puzzles::queens::split
