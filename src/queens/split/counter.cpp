#include "queens/split/counter.hpp"

#include <numeric>
#include <utility>

#include "puzzles/error.hpp"
#include "support/kernel.hpp"

namespace puzzles::queens::split {
namespace {

// Room for a table whose rows start on cache lines. Its cells are not cleared.
template <class Cell>
Table<Cell> make_table(std::vector<Cell>& cells, std::size_t rows, std::size_t columns) {
  constexpr std::size_t cache_line = 64;
  const std::size_t stride = ceil_div(columns, Slice::columns) * Slice::columns;
  cells.resize(std::max(cells.size(), rows * stride + cache_line));
  return {cells.data() + -reinterpret_cast<std::uintptr_t>(cells.data()) % cache_line / sizeof(Cell), stride, {}};
}

struct TallyOverflow {};

}  // namespace

Counter::Counter(std::vector<u64> open, Image image, Kernel kernel, Tuning tuning)
    : open_(std::move(open)), image_(image), kernel_(kernel), tuning_(tuning) {}

u32 Counter::tile_size() const {
  const u32 width = line_count(static_cast<u32>(open_.size()), even);
  const double per_set = typical_placements((keys_->queens(keys_->heavy()) + 1) / 2, width);
  const u32 sets = std::max(keys_->column_sets(even), keys_->column_sets(odd));
  // The most spread sets of the largest boards have far more placements than typical ones.
  const double room = tuning_.placements_per_tile * (open_.size() > 26 ? 0.6 : 1);
  const auto most =
      static_cast<u32>(std::clamp<double>(room / per_set / std::max(band_.size(), 4U), 1, tuning_.sets_per_tile));
  return static_cast<u32>(ceil_div(sets, ceil_div(sets, most)));
}

u128 Counter::sum(const KeyClass& keys, Range even_ranks, u32 odd_rank, const Heartbeat& heartbeat) {
  if (keys_ != &keys) {  // Another class needs other forms, and the memory that these hold.
    sides_ = {};
    join_cells_ = std::vector<u32>();
  }
  keys_ = &keys;
  band_ = even_ranks;
  for (Side& each : sides_) each.even_rows.resize(std::max<std::size_t>(each.even_rows.size(), even_ranks.size()));
  std::vector<Job> jobs;
  double all_keys = 0;
  for (u32 rank = even_ranks.first; rank < even_ranks.end; ++rank) {
    if (!keys.odd_rows(rank).contains(odd_rank)) continue;
    const Job job{{rank, odd_rank}, keys.roomy_columns(RowRanks{rank, odd_rank})};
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
  u128 total = 0;
  for (u32 down = 0; down < keys.column_sets(outer); down += step) {
    for (u32 across = 0; across < keys.column_sets(inner); across += step) {
      tile_[outer] = {down, std::min(down + step, keys.column_sets(outer))};
      tile_[inner] = {across, std::min(across + step, keys.column_sets(inner))};
      total = checked_sum(total, sum_tile(jobs));
    }
  }
  return total * keys.weight_unit();
}

u128 Counter::sum_tile(std::vector<Job> jobs) {
  for (Job& job : jobs) job.columns = {job.columns[even].within(tile_[even]), job.columns[odd].within(tile_[odd])};
  std::erase_if(jobs, [](const Job& job) { return job.key_count() == 0; });
  if (jobs.empty()) return 0;
  const double keys_before = keys_done_;
  try {
    return sum_jobs(jobs, tuning_.tally);
  } catch (const TallyOverflow&) {  // The join counts in 32 bits.
    keys_done_ = keys_before;
    return sum_jobs(jobs, false);
  }
}

u128 Counter::sum_jobs(std::span<const Job> jobs, bool may_tally) {
  may_tally_ = may_tally;
  make_probes(keys_->light(), jobs);
  make_probes(keys_->heavy(), jobs);
  if (!is_tallied(keys_->light())) return sum_by_join(jobs, join_cells_);
  if (!is_tallied(keys_->heavy())) return sum_by_join(jobs, side(keys_->light()).tally_cells);
  u128 total = 0;
  for (const Job& job : jobs) total = checked_sum(total, sum_by_tallies(job));
  return total;
}

// Appends to `placements_`, numbering the sets from `offset` at the start of the tile.
Quarter Counter::list(Colour colour, Parity row_parity, u32 row_rank, Range sets, u32 offset) {
  const Parity parity = column_parity(colour, row_parity);
  const LineSet rows = keys_->rows(colour, row_parity, row_rank);
  const Quarter quarter = Quarter::of(open_, row_parity, rows, parity, image_ == Image::mirrored);
  std::vector<LineSet> wanted(sets.size());
  for (u32 rank = sets.first; rank < sets.end; ++rank) wanted[rank - sets.first] = keys_->columns(colour, parity, rank);
  PlacementLister& lister = listers_[2 * row_parity + parity];
  lister.want(wanted, quarter.width);
  lister.list(quarter, offset + sets.first - tile_[parity].first, placements_);
  return quarter;
}

void Counter::make_probes(Colour colour, std::span<const Job> jobs) {
  const Parity parity = column_parity(colour, odd);
  Range sets = jobs.front().columns[parity];
  for (const Job& job : jobs) {
    sets = {std::min(sets.first, job.columns[parity].first), std::max(sets.end, job.columns[parity].end)};
  }
  placements_.clear();
  const Quarter quarter = list(colour, odd, jobs.front().ranks.odd, sets);
  const u32 count = sets.relative_to(tile_[parity]).end;
  if (is_tallied(colour)) {
    side(colour).tally_probes.assign(quarter, placements_, count);
  } else {
    make_join_probes(quarter, placements_, count, side(colour).join_probes);
  }
}

// The sets of several even rows are numbered one tile after another.
const Counter::Sheets& Counter::sheets(Colour colour, Range even_ranks) {
  const Parity parity = column_parity(colour, even);
  const Range tile = tile_[parity];
  Sheets& kept = side(colour).even_rows[even_ranks.first - band_.first];
  const Sheets::Contents wanted{keys_, even_ranks, tile, may_tally_};
  if (kept.contents == wanted) return kept;

  kept = {};
  placements_.clear();
  Quarter quarter;
  for (u32 rank = even_ranks.first; rank < even_ranks.end; ++rank) {
    const Range sets = keys_->roomy_columns(rank)[parity].within(tile);
    if (!sets.empty()) quarter = list(colour, even, rank, sets, (rank - even_ranks.first) * tile.size());
  }
  if (is_tallied(keys_->heavy())) {
    kept.column_sets = sets_by_length(placements_, tile.size());
  } else {  // A join looks cells up by set.
    kept.column_sets.resize(tile.size());
    std::iota(kept.column_sets.begin(), kept.column_sets.end(), 0);
  }
  if (is_tallied(colour)) {
    kept.slices = make_slices(quarter, placements_, tile.size(), kept.column_sets);
  } else {
    kept.blocks = make_blocks(placements_);
    placements_ = std::vector<Placement>();  // A whole band's are the largest thing in memory.
  }
  kept.contents = wanted;
  return kept;
}

u128 Counter::sum_by_tallies(const Job& job) {
  const auto table_of = [&](Colour colour) {
    const Parity down = column_parity(colour, odd);
    Table<u16> table = make_table(side(colour).tally_cells, tile_[down].size(), sheets(colour, job).column_sets.size());
    table.rows = job.columns[down].relative_to(tile_[down]);
    std::fill(table.row(table.rows.first), table.row(table.rows.end), 0);
    fill(colour, job, table);
    return table;
  };
  const Table<u16> light = table_of(keys_->light());
  apply_weights(job, light);
  const Table<u16> heavy = table_of(keys_->heavy());

  // One colour's rows are the other's columns.
  const std::vector<u16> zeros(std::max(light.stride, heavy.stride));
  const auto rows_in_order = [&](Table<u16> table, Colour of_columns) {
    const std::span<const u16> sets = sheets(of_columns, job).column_sets;
    std::vector<const u16*> rows(ceil_div(sets.size(), 8) * 8, zeros.data());
    std::ranges::transform(sets, rows.begin(),
                           [&](u16 set) { return table.rows.contains(set) ? table.row(set) : zeros.data(); });
    return rows;
  };
  return with_kernel(kernel_, [&]<Kernel K>() {
    return transposed_dot<K>(rows_in_order(light, keys_->heavy()), rows_in_order(heavy, keys_->light()));
  });
}

// The more placements there are to choose from, the more diagonals a block can share. So the heavy colour's blocks mix
// the whole band's, and look their cells up in a stack of all its light tables.
template <class Cell>
u128 Counter::sum_by_join(std::span<const Job> jobs, std::vector<Cell>& cells) {
  const Colour light = keys_->light();
  const Parity down = column_parity(light, odd);
  const u32 height = tile_[down].size();
  const Table<Cell> stack = make_table(cells, band_.size() * height, tile_[column_parity(light, even)].size());
  double keys = 0;
  for (u32 rank = band_.first; rank < band_.end; ++rank) {
    Table<Cell> table{stack.row((rank - band_.first) * height), stack.stride, {}};
    std::fill(table.row(0), table.row(height), 0);
    const auto job = std::ranges::find(jobs, rank, [](const Job& each) { return each.ranks.even; });
    if (job == jobs.end()) continue;
    table.rows = job->columns[down].relative_to(tile_[down]);
    fill(light, *job, table);
    apply_weights(*job, table);
    keys += job->key_count();
  }
  u128 sum = 0;
  in_pieces(sheets(keys_->heavy(), band_).blocks, keys, [&]<Kernel K>(std::span<const Block> blocks) {
    sum += join_sum<K>(blocks, side(keys_->heavy()).join_probes, stack);
  });
  return sum;
}

void Counter::fill(Colour colour, const Job& job, Table<u16> table) {
  for (const Slice& slice : sheets(colour, job).slices) {
    const Probes& probes = side(colour).tally_probes.avoiding(slice.pattern);
    if (!with_kernel(kernel_, [&]<Kernel K>() { return tally<K>(slice, probes, table); })) throw TallyOverflow();
  }
  advance(job.key_count());
}

void Counter::fill(Colour colour, const Job& job, Table<u32> table) {
  in_pieces(sheets(colour, job).blocks, job.key_count(),
            [&]<Kernel K>(std::span<const Block> blocks) { join_into<K>(blocks, side(colour).join_probes, table); });
}

template <class Cell>
void Counter::apply_weights(const Job& job, Table<Cell> light) {
  const Parity down = column_parity(keys_->light(), odd);
  const Parity across = column_parity(keys_->light(), even);
  const std::span<const u16> column_sets = sheets(keys_->light(), job).column_sets;
  const Weights weights = keys_->weights(job.ranks);
  std::array<std::vector<Cell>, 3> by_row_ties;
  std::vector<const Cell*> factors(light.rows.size());
  for (u32 row = 0; row < factors.size(); ++row) {
    const u32 row_ties = keys_->ties(job.ranks.even, down, job.columns[down].first + row);
    std::vector<Cell>& line = by_row_ties[row_ties];
    if (line.empty()) {
      line.resize(light.stride);
      std::ranges::transform(column_sets, line.begin(), [&](u16 set) {
        return weights[row_ties + keys_->ties(job.ranks.even, across, tile_[across].first + set)];
      });
    }
    factors[row] = line.data();
  }
  const Cell bits = with_kernel(kernel_, [&]<Kernel K>() { return weigh<K, Cell>(light, factors); });
  if (std::is_same_v<Cell, u16> && bits > tuning_.largest_tally) throw TallyOverflow();
  // No board comes near this: it would take a fifth of all pairs of permutations to be free of attacks.
  if (bits > ~u32{0} / largest_weight)
    throw Error(Error::Kind::system, "a counter overflowed; please report this board");
}

// A join can take minutes, so it stops now and then for a heartbeat.
template <class Join>
void Counter::in_pieces(std::span<const Block> blocks, double keys, Join join) {
  constexpr std::size_t piece = 128;
  for (std::size_t first = 0; first < blocks.size(); first += piece) {
    const auto some = blocks.subspan(first, std::min(piece, blocks.size() - first));
    with_kernel(kernel_, [&]<Kernel K>() { join.template operator()<K>(some); });
    advance(keys * static_cast<double>(some.size()) / static_cast<double>(blocks.size()));
  }
}

// Every key is done twice, once for each colour.
void Counter::advance(double keys) { heartbeat_(keys_done_ += keys / 2); }

}  // namespace puzzles::queens::split
