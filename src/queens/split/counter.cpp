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

bool Counter::is_tallied(Colour colour) const {
  return colour == keys_->light() && keys_->queens(colour) <= tuning_.tally_queens;
}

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
  for (auto& cached : sheets_) cached.resize(std::max<std::size_t>(cached.size(), even_ranks.size()));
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
  make_probes(keys_->light(), jobs);
  make_probes(keys_->heavy(), jobs);
  Count total = 0;
  for (const Job& job : jobs) {
    total = checked_sum(total, is_tallied(keys_->light()) ? sum_job(job, narrow_cells_) : sum_job(job, wide_cells_));
    keys_done_ += job.key_count();
  }
  return total;
}

Quarter Counter::list(Colour colour, Parity row_parity, u32 row_rank, Range sets) {
  const Parity parity = column_parity(colour, row_parity);
  const Quarter quarter =
      Quarter::of(open_, row_parity, keys_->rows(colour, row_parity, row_rank), parity, image_ == Image::mirrored);
  std::vector<LineSet> wanted;
  for (u32 rank = sets.first; rank < sets.end; ++rank) wanted.push_back(keys_->columns(colour, parity, rank));
  PlacementLister& lister = listers_[2 * row_parity + parity];
  lister.want(wanted, quarter.width);
  lister.list(quarter, placements_);
  return quarter;
}

void Counter::make_probes(Colour colour, std::span<const Job> jobs) {
  const Parity parity = column_parity(colour, odd);
  Range sets = jobs.front().columns[parity];
  for (const Job& job : jobs) {
    sets = {std::min(sets.first, job.columns[parity].first), std::max(sets.end, job.columns[parity].end)};
  }
  const Quarter quarter = list(colour, odd, jobs.front().ranks.odd, sets);
  const auto make = is_tallied(colour) ? make_tally_probes : make_join_probes;
  make(quarter, placements_, sets.relative_to(tile_[parity]), probes_[index_of(colour)]);
}

const Counter::Sheets& Counter::sheets(Colour colour, const Job& job) {
  const Parity parity = column_parity(colour, even);
  Sheets& cached = sheets_[index_of(colour)][job.slot];
  const Sheets::Contents wanted{keys_, job.ranks.even, tile_[parity]};
  if (cached.contents == wanted) return cached;

  cached = {};
  const Range sets = keys_->roomy_columns(job.ranks.even)[parity].within(tile_[parity]);
  list(colour, even, job.ranks.even, sets);
  if (is_tallied(colour)) {
    make_slices(placements_, sets.relative_to(tile_[parity]), cached.slices);
  } else {
    make_blocks(placements_, sets.relative_to(tile_[parity]), cached.blocks);
  }
  cached.contents = wanted;
  return cached;
}

template <class Cell>
Count Counter::sum_job(const Job& job, std::vector<Cell>& cells) {
  const Colour light = keys_->light();
  const Colour heavy = keys_->heavy();
  const Parity down = column_parity(light, odd);
  const Parity across = column_parity(light, even);
  const Range rows = job.columns[down].relative_to(tile_[down]);
  const Range columns = job.columns[across].relative_to(tile_[across]);

  // Cells outside `rows` and `columns` keep whatever they hold: the heavy colour has no pairs there.
  const std::size_t stride = (ceil_div(columns.end, SlicePair::sets_per_slice) + 1) * SlicePair::sets_per_slice;
  cells.resize(std::max(cells.size(), tile_[down].size() * stride));
  const Table<Cell> table{cells.data(), stride};
  std::fill(table.row(rows.first), table.row(rows.end), 0);

  // Joins go in pieces, for the heartbeat's sake.
  const auto in_pieces = [&](Colour colour, double share_before, double share, auto join) {
    constexpr std::size_t piece = 256;
    const std::span<const Block> blocks = sheets(colour, job).blocks;
    for (std::size_t first = 0; first < blocks.size(); first += piece) {
      const double fraction = static_cast<double>(first) / static_cast<double>(blocks.size());
      heartbeat_(keys_done_ + job.key_count() * (share_before + share * fraction));
      join(blocks.subspan(first, std::min(piece, blocks.size() - first)), probes_[index_of(colour)]);
    }
  };
  Count sum = 0;
  with_kernel(kernel_, [&]<Kernel K>() {
    if constexpr (std::is_same_v<Cell, u16>) {
      tally<K>(sheets(light, job).slices, probes_[index_of(light)], rows, table);
    } else {
      in_pieces(light, 0, 0.5, [&](auto blocks, const Probes& probes) { join_into<K>(blocks, probes, rows, table); });
    }
    weigh(job, table);
    in_pieces(heavy, 0.5, 0.5,
              [&](auto blocks, const Probes& probes) { sum += join_sum<K>(blocks, probes, columns, table); });
  });
  return sum * keys_->weights(job.ranks).factor;
}

template <class Cell>
void Counter::weigh(const Job& job, Table<Cell> table) const {
  const Parity down = column_parity(keys_->light(), odd);
  const Parity across = column_parity(keys_->light(), even);
  const Range columns = job.columns[across];
  const Weights weights = keys_->weights(job.ranks);
  std::array<std::vector<Cell>, 3> by_row_ties;

  Cell all_bits = 0;
  for (u32 rank = job.columns[down].first; rank < job.columns[down].end; ++rank) {
    const u32 row_ties = keys_->ties(job.ranks.even, down, rank);
    std::vector<Cell>& factors = by_row_ties[row_ties];
    for (auto column = static_cast<u32>(columns.first + factors.size()); column < columns.end; ++column) {
      factors.push_back(weights.by_ties[row_ties + keys_->ties(job.ranks.even, across, column)]);
    }
    Cell* const cells = table.row(rank - tile_[down].first) + (columns.first - tile_[across].first);
    for (std::size_t index = 0; index < factors.size(); ++index) {
      all_bits |= cells[index];
      cells[index] = static_cast<Cell>(cells[index] * factors[index]);
    }
  }
  // No board comes near this: it takes a large share of all pairs of permutations to be free of attacks.
  if (all_bits > std::numeric_limits<Cell>::max() / Weights::largest) {
    throw Error(Error::Kind::system, "a counter overflowed; please report this board");
  }
}

}  // namespace puzzles::queens::split
