#include "queens/split/tiles.hpp"

#include <cmath>

#include "queens/split/cost.hpp"
#include "queens/split/placements.hpp"

namespace puzzles::queens::split {
namespace {

u32 most_sets_per_tile(const KeyClass& keys, Range band, const Tuning& tuning) {
  if (tuning.sets_per_tile != 0) return tuning.sets_per_tile;
  // The most spread sets have several times the placements of typical ones, and the tables need room too.
  constexpr double share_for_placements = 0.25;
  const u32 lists = band.size() + 1;
  const double bytes_per_set =
      static_cast<double>(sizeof(Placement)) * lists *
      (placements_per_set(keys, keys.heavy(), even) + placements_per_set(keys, keys.light(), even));
  const double in_memory = share_for_placements * tuning.memory / bytes_per_set;
  const double tables_in_memory = std::sqrt(share_for_placements * tuning.memory / sizeof(u32) / lists);
  return static_cast<u32>(std::max(1.0, std::min({in_memory, tables_in_memory, sets_worth_a_tile(keys)})));
}

/// Cuts the range into the fewest equal parts of at most that size.
std::vector<Range> cut(Range whole, u32 most) {
  const u64 count = ceil_div(whole.size(), most);
  const auto edge = [&](u64 index) { return whole.first + static_cast<u32>(index * whole.size() / count); };
  std::vector<Range> parts(count);
  for (u64 index = 0; index < count; ++index) parts[index] = {edge(index), edge(index + 1)};
  return parts;
}

}  // namespace

double Tile::key_count() const {
  double count = 0;
  for (const Job& job : jobs) count += count_of(job.columns);
  return count;
}

std::vector<Tile> tiles_of(const KeyClass& keys, Range band, u32 odd_rank, const Tuning& tuning) {
  // The edges do not depend on the odd rows, so that the next unit finds its sheets made.
  ColumnRanges all;
  for (u32 rank = band.first; rank < band.end; ++rank) {
    const ColumnRanges roomy = keys.roomy_columns(rank);
    all = {all[even].spanning(roomy[even]), all[odd].spanning(roomy[odd])};
  }
  // The heavy colour's sheets cost the most to make, so their sets change the least often.
  const Parity outer = column_parity(keys.heavy(), even);
  const Parity inner = column_parity(keys.heavy(), odd);
  const u32 most = most_sets_per_tile(keys, band, tuning);
  std::vector<Tile> tiles;
  for (const Range down : cut(all[outer], most)) {
    for (const Range across : cut(all[inner], most)) {
      Tile tile{&keys, band, odd_rank, {}, {}};
      tile.columns[outer] = down;
      tile.columns[inner] = across;
      for (u32 rank = band.first; rank < band.end; ++rank) {
        if (!keys.odd_rows(rank).contains(odd_rank)) continue;
        const Job job{{rank, odd_rank}, keys.roomy_columns({rank, odd_rank}, tile.columns)};
        if (count_of(job.columns) != 0) tile.jobs.push_back(job);
      }
      if (!tile.jobs.empty()) tiles.push_back(std::move(tile));
    }
  }
  return tiles;
}

}  // namespace puzzles::queens::split
