#include "queens/split/counter.hpp"

#include <limits>
#include <utility>

#include "puzzles/error.hpp"
#include "support/kernel.hpp"

namespace puzzles::queens::split {
namespace {

constexpr std::size_t index_of(Colour colour) { return static_cast<std::size_t>(colour); }

// Black squares have rows and columns of the same parity.
constexpr Parity column_parity(Colour colour, Parity row_parity) {
  return (colour == Colour::black) == (row_parity == even) ? even : odd;
}

}  // namespace

Counter::Counter(std::vector<u64> open, Image image, Kernel kernel, Tuning tuning)
    : open_(std::move(open)), image_(image), kernel_(kernel), tuning_(tuning) {}

u32 Counter::tile_size() const {
  const u32 width = line_count(static_cast<u32>(open_.size()), even);
  const double per_set = typical_placements((keys_->queens(keys_->heavy()) + 1) / 2, width);
  const u32 sets = std::max(keys_->column_sets(even), keys_->column_sets(odd));
  const auto most =
      static_cast<u32>(std::clamp<double>(tuning_.placements_per_tile / per_set, 1, tuning_.sets_per_tile));
  return static_cast<u32>(ceil_div(sets, ceil_div(sets, most)));
}

Count Counter::sum(const KeyClass& keys, Range even_ranks, u32 odd_rank, const Heartbeat& heartbeat) {
  keys_ = &keys;
  for (auto& cached : even_rows_) cached.resize(std::max<std::size_t>(cached.size(), even_ranks.size()));
  std::vector<Job> jobs;
  double all_keys = 0;
  for (u32 rank = even_ranks.first; rank < even_ranks.end; ++rank) {
    if (!keys.odd_rows(rank).contains(odd_rank)) continue;
    const Job job{{rank, odd_rank}, keys.roomy_columns(RowRanks{rank, odd_rank}), rank - even_ranks.first};
    if (job.key_count() != 0) jobs.push_back(job);
    all_keys += job.key_count();
  }
  if (jobs.empty()) return 0;
  heartbeat_ = [&](double keys_done) {
    if (heartbeat) heartbeat(keys_done / all_keys);
  };
  keys_done_ = 0;

  // The heavy colour's blocks cost the most to make, so their sets change the least often.
  const Parity outer = column_parity(keys.heavy(), even);
  const Parity inner = column_parity(keys.heavy(), odd);
  const u32 step = tile_size();
  Count total = 0;
  for (u32 down = 0; down < keys.column_sets(outer); down += step) {
    for (u32 across = 0; across < keys.column_sets(inner); across += step) {
      tile_[outer] = {down, std::min(down + step, keys.column_sets(outer))};
      tile_[inner] = {across, std::min(across + step, keys.column_sets(inner))};
      total = checked_sum(total, sum_tile(jobs));
    }
  }
  return total;
}

Count Counter::sum_tile(std::vector<Job> jobs) {
  for (Job& job : jobs) job.columns = {job.columns[even].within(tile_[even]), job.columns[odd].within(tile_[odd])};
  std::erase_if(jobs, [](const Job& job) { return job.key_count() == 0; });
  if (jobs.empty()) return 0;
  lay_out_odd_rows(keys_->light(), jobs);
  lay_out_odd_rows(keys_->heavy(), jobs);
  Count total = 0;
  for (const Job& job : jobs) {
    total = checked_sum(total, is_tallied(keys_->light()) ? sum_job(job, narrow_cells_) : sum_job(job, wide_cells_));
    keys_done_ += job.key_count();
  }
  return total;
}

void Counter::lay_out(Colour colour, Parity row_parity, u32 row_rank, Range sets, Layout& layout) {
  const Parity parity = column_parity(colour, row_parity);
  const LineSet rows = keys_->rows(colour, row_parity, row_rank);
  const Quarter quarter = Quarter::of(open_, row_parity, rows, parity, image_ == Image::mirrored);
  std::vector<LineSet> wanted(sets.size());
  for (u32 rank = sets.first; rank < sets.end; ++rank) wanted[rank - sets.first] = keys_->columns(colour, parity, rank);
  PlacementLister& lister = listers_[2 * row_parity + parity];
  lister.want(wanted, quarter.width);
  lister.list(quarter, placements_);

  const Range in_table = sets.relative_to(tile_[parity]);
  if (!is_tallied(colour)) {
    return row_parity == even ? make_blocks(placements_, in_table, layout.blocks)
                              : make_join_probes(quarter, placements_, in_table, layout.probes);
  }
  const bool gives_table_columns = parity == column_parity(keys_->light(), even);
  return gives_table_columns ? make_slices(placements_, in_table, layout.slices)
                             : make_tally_probes(quarter, placements_, in_table, layout.probes);
}

void Counter::lay_out_odd_rows(Colour colour, std::span<const Job> jobs) {
  const Parity parity = column_parity(colour, odd);
  Range sets = jobs.front().columns[parity];
  for (const Job& job : jobs) {
    sets = {std::min(sets.first, job.columns[parity].first), std::max(sets.end, job.columns[parity].end)};
  }
  lay_out(colour, odd, jobs.front().ranks.odd, sets, odd_rows_[index_of(colour)]);
}

const Counter::Layout& Counter::even_rows(Colour colour, const Job& job) {
  const Parity parity = column_parity(colour, even);
  Layout& kept = even_rows_[index_of(colour)][job.slot];
  const Layout::Contents wanted{keys_, job.ranks.even, tile_[parity]};
  if (kept.contents != wanted) {
    kept = {};
    lay_out(colour, even, job.ranks.even, keys_->roomy_columns(job.ranks.even)[parity].within(tile_[parity]), kept);
    kept.contents = wanted;
  }
  return kept;
}

template <class Cell>
Count Counter::sum_job(const Job& job, std::vector<Cell>& cells) {
  const Colour light = keys_->light();
  const Colour heavy = keys_->heavy();
  const Table<Cell> table = empty_table(job, cells);

  // Each colour counts as half of the job. Joins go in pieces, for the heartbeat's sake.
  const auto in_pieces = [&](Colour colour, auto join) {
    constexpr std::size_t piece = 256;
    const std::span<const Block> blocks = even_rows(colour, job).blocks;
    for (std::size_t first = 0; first < blocks.size(); first += piece) {
      const double fraction = static_cast<double>(first) / static_cast<double>(blocks.size());
      heartbeat_(keys_done_ + job.key_count() * (colour == light ? fraction : 1 + fraction) / 2);
      join(blocks.subspan(first, std::min(piece, blocks.size() - first)), odd_rows_[index_of(colour)].probes);
    }
  };
  const Count sum = with_kernel(kernel_, [&]<Kernel K>() -> Count {
    if constexpr (std::is_same_v<Cell, u16>) {
      tally<K>(even_rows(light, job).slices, odd_rows_[index_of(light)].probes, table);
    } else {
      in_pieces(light, [&](auto blocks, const Probes& probes) { join_into<K>(blocks, probes, table); });
    }
    apply_weights(job, table);
    if constexpr (std::is_same_v<Cell, u16>) {
      if (is_tallied(heavy)) {
        const Table<u16> other = empty_table(job, heavy_cells_);
        tally<K>(odd_rows_[index_of(heavy)].slices, even_rows(heavy, job).probes, other);
        return dot<K>(table, other);
      }
    }
    // The heavy colour has no pairs outside the table's rows, so the cells there do not matter.
    Count found = 0;
    in_pieces(heavy, [&](auto blocks, const Probes& probes) { found += join_sum<K>(blocks, probes, table); });
    return found;
  });
  return sum * keys_->weights(job.ranks).factor;
}

template <class Cell>
Table<Cell> Counter::empty_table(const Job& job, std::vector<Cell>& cells) const {
  constexpr u32 slack = Table<Cell>::slack;
  const Parity down = column_parity(keys_->light(), odd);
  const Parity across = column_parity(keys_->light(), even);
  const Range columns = job.columns[across].relative_to(tile_[across]);
  const std::size_t stride = ceil_div(columns.end, slack / 2) * (slack / 2) + slack;
  cells.resize(std::max(cells.size(), tile_[down].size() * stride));
  const Table<Cell> table{cells.data(), stride, job.columns[down].relative_to(tile_[down]), columns};
  std::fill(table.row(table.rows.first), table.row(table.rows.end), 0);
  return table;
}

template <class Cell>
void Counter::apply_weights(const Job& job, Table<Cell> table) const {
  const Parity down = column_parity(keys_->light(), odd);
  const Parity across = column_parity(keys_->light(), even);
  const Weights weights = keys_->weights(job.ranks);
  std::array<std::vector<Cell>, 3> by_row_ties;
  std::vector<const Cell*> factors(table.rows.size());
  for (u32 row = 0; row < factors.size(); ++row) {
    const u32 row_ties = keys_->ties(job.ranks.even, down, job.columns[down].first + row);
    std::vector<Cell>& line = by_row_ties[row_ties];
    if (line.empty()) {
      line.resize(table.columns.size() + Table<Cell>::slack);
      for (u32 column = 0; column < table.columns.size(); ++column) {
        line[column] =
            weights.by_ties[row_ties + keys_->ties(job.ranks.even, across, job.columns[across].first + column)];
      }
    }
    factors[row] = line.data();
  }
  // No board comes near this: it takes a large share of all pairs of permutations to be free of attacks.
  if (!with_kernel(kernel_, [&]<Kernel K>() { return weigh<K, Cell>(table, factors); })) {
    throw Error(Error::Kind::system, "a counter overflowed; please report this board");
  }
}

}  // namespace puzzles::queens::split
