#include "queens/split/counter.hpp"

#include <cassert>
#include <numeric>
#include <optional>
#include <utility>

#include "puzzles/error.hpp"
#include "queens/split/cost.hpp"
#include "queens/split/kernels.hpp"
#include "queens/split/parts.hpp"
#include "support/kernel.hpp"
#include "support/pages.hpp"

namespace puzzles::queens::split {
namespace {

// Room for a table whose rows start on cache lines. Its cells are not cleared.
template <class Cell>
Table<Cell> make_table(Pages& memory, std::size_t rows, std::size_t columns) {
  const std::size_t stride = ceil_div(columns, Slice::columns) * Slice::columns;
  if (const std::size_t bytes = rows * stride * sizeof(Cell); bytes > memory.size())
    memory = whole_pages(bytes + bytes / 4);
  return {memory.as<Cell>().data(), stride, {}};
}

struct CountOverflow {};

/// Placements on even rows, in whichever form their kernel takes.
struct Sheets {
  struct Contents {
    Range even_ranks;
    Range columns;
    std::optional<u32> odd_rank;  // If only those for these odd rows, which are then loose
    bool is_narrow = false;
    bool operator==(const Contents&) const = default;
  };

  Contents contents;
  std::vector<Slice> slices;
  std::vector<Block> blocks;
  PlacementList loose;           // For a join in parts, each of which makes its own blocks
  std::vector<u16> column_sets;  // What each column of the colour's table stands for
};

/// What is kept for one colour.
struct Side {
  std::vector<Sheets> even_rows;
  ProbesByPattern tally_probes;
  Probes join_probes;
  PlacementList loose_probes;
  Pages cells;
};

}  // namespace

struct Counter::Workspace {
  std::vector<u64> open;
  Image image;
  Kernel kernel;
  Tuning tuning;

  const KeyClass* keys = nullptr;  // Whose placements the sides hold
  std::array<Side, 2> sides = {};
  std::array<PlacementLister, 4> listers = {};  // One for each quarter
  PlacementList placements = {};
};

/// One try at a tile. A narrow one counts in 16 bits and may throw CountOverflow; a wide one joins, in 32.
class Counter::TileSum {
 public:
  TileSum(Workspace& space, const Tile& tile, bool is_narrow, const Heartbeat& heartbeat,
          std::span<const KeyRanks> only)
      : space_(space), tile_(tile), keys_(*tile.keys), is_narrow_(is_narrow), heartbeat_(heartbeat), only_(only) {}

  u128 sum() {
    make_probes(keys_.light());
    make_probes(keys_.heavy());
    if (!is_narrow_) return sum_by_join<u32>();
    if (!is_tallied(keys_.heavy())) return sum_by_join<u16>();
    u128 total = 0;
    for (const Job& job : tile_.jobs) total = checked_sum(total, sum_by_tallies(job));
    return total;
  }

 private:
  [[nodiscard]] Side& side(Colour colour) const { return space_.sides[std::to_underlying(colour)]; }
  [[nodiscard]] bool is_tallied(Colour colour) const {
    return is_narrow_ && space_.tuning.tally && suits_tally(keys_, colour);
  }
  [[nodiscard]] Range tile_sets(Colour colour, Parity row_parity) const {
    return tile_.columns[column_parity(colour, row_parity)];
  }
  [[nodiscard]] bool is_joined_in_parts(Colour colour) const {
    return !is_tallied(colour) &&
           placements_per_set(keys_, colour, odd) * tile_sets(colour, odd).size() > space_.tuning.most_whole_probes;
  }

  // Appends to `found`, numbering the sets from `offset` at the start of the tile.
  Quarter list(Colour colour, Parity row_parity, u32 row_rank, Range sets, u32 offset, PlacementList& found) const {
    const Parity parity = column_parity(colour, row_parity);
    const LineSet rows = keys_.rows(colour, row_parity, row_rank);
    const Quarter quarter = Quarter::of(space_.open, row_parity, rows, parity, space_.image == Image::mirrored);
    std::vector<LineSet> wanted(sets.size());
    for (u32 rank = sets.first; rank < sets.end; ++rank)
      wanted[rank - sets.first] = keys_.columns(colour, parity, rank);
    PlacementLister& lister = space_.listers[2 * row_parity + parity];
    lister.want(wanted, quarter.width);
    lister.list(quarter, offset + sets.first - tile_.columns[parity].first, found);
    return quarter;
  }

  void make_probes(Colour colour) const {
    Range sets;
    for (const Job& job : tile_.jobs) sets = sets.spanning(job.columns[column_parity(colour, odd)]);
    Side& own = side(colour);
    PlacementList& found = is_joined_in_parts(colour) ? own.loose_probes : space_.placements;
    found.clear();
    const Quarter quarter = own.join_probes.quarter = list(colour, odd, tile_.odd_rank, sets, 0, found);
    const u32 count = sets.relative_to(tile_sets(colour, odd)).end;
    if (is_tallied(colour)) {
      own.tally_probes.assign(quarter, found.all(), count, static_cast<std::size_t>(space_.tuning.memory / 8));
    } else if (!is_joined_in_parts(colour)) {
      make_join_probes(found.all(), count, own.join_probes);
    }
  }

  // The sets of several even rows are numbered one tile after another.
  [[nodiscard]] Sheets& sheets(Colour colour, Range even_ranks) const {
    const Range columns = tile_sets(colour, even);
    const bool in_parts = is_joined_in_parts(colour);
    Sheets& kept = side(colour).even_rows[even_ranks.first - tile_.band.first];
    const Sheets::Contents wanted{even_ranks, columns, in_parts ? std::optional(tile_.odd_rank) : std::nullopt,
                                  is_narrow_};
    if (kept.contents == wanted) return kept;

    kept = {.contents = {}, .slices = {}, .blocks = {}, .loose = std::move(kept.loose), .column_sets = {}};
    PlacementList& found = in_parts ? kept.loose : space_.placements;
    found.clear();
    Quarter quarter;
    for (u32 rank = even_ranks.first; rank < even_ranks.end; ++rank) {
      if (in_parts && !keys_.odd_rows(rank).contains(tile_.odd_rank)) continue;
      const ColumnRanges roomy =
          in_parts ? keys_.roomy_columns(RowRanks{rank, tile_.odd_rank}) : keys_.roomy_columns(rank);
      const Range sets = roomy[column_parity(colour, even)].within(columns);
      if (!sets.empty()) quarter = list(colour, even, rank, sets, (rank - even_ranks.first) * columns.size(), found);
    }
    if (is_tallied(keys_.heavy())) {
      kept.column_sets = sets_by_length(found.all(), columns.size());
    } else {  // A join looks cells up by set.
      kept.column_sets.resize(columns.size());
      std::ranges::iota(kept.column_sets, 0);
    }
    if (is_tallied(colour)) {
      kept.slices = make_slices(quarter, found.all(), columns.size(), kept.column_sets);
    } else if (!in_parts) {
      make_blocks(found.all(), sample_shares(found.all()), kept.blocks);  // Probes favour the same long diagonals.
      found = {};  // A whole band's are the largest thing in memory.
    }
    kept.contents = wanted;
    return kept;
  }

  [[nodiscard]] Sheets& sheets(Colour colour, const Job& job) const {
    return sheets(colour, Range{job.ranks.even, job.ranks.even + 1});
  }

  u128 sum_by_tallies(const Job& job) {
    const auto table_of = [&](Colour colour) {
      const Range down = tile_sets(colour, odd);
      Table<u16> table = make_table<u16>(side(colour).cells, down.size(), sheets(colour, job).column_sets.size());
      table.rows = job.columns[column_parity(colour, odd)].relative_to(down);
      std::fill(table.row(table.rows.first), table.row(table.rows.end), 0);
      fill(colour, job, table);
      return table;
    };
    const Table<u16> light = table_of(keys_.light());
    apply_weights(job, light);
    const Table<u16> heavy = table_of(keys_.heavy());

    // One colour's rows are the other's columns.
    const std::vector<u16> zeros(std::max(light.stride, heavy.stride));
    const auto rows_in_order = [&](Table<u16> table, Colour of_columns) {
      const std::span<const u16> sets = sheets(of_columns, job).column_sets;
      std::vector<const u16*> rows(ceil_div(sets.size(), 8) * 8, zeros.data());
      std::ranges::transform(sets, rows.begin(),
                             [&](u16 set) { return table.rows.contains(set) ? table.row(set) : zeros.data(); });
      return rows;
    };
    return with_kernel(space_.kernel, [&]<Kernel K>() {
      return transposed_dot<K>(rows_in_order(light, keys_.heavy()), rows_in_order(heavy, keys_.light()));
    });
  }

  // The more placements there are to choose from, the more diagonals a block can share. So the heavy colour's blocks
  // mix the whole band's, and look their cells up in a stack of all its light tables.
  template <class Cell>
  u128 sum_by_join() {
    const Colour light = keys_.light();
    const Range band = tile_.band;
    const Range down = tile_sets(light, odd);
    assert(band.size() * down.size() <= 1U << 16);  // A placement has 16 bits for its row of the stack.
    const Table<Cell> stack =
        make_table<Cell>(side(light).cells, band.size() * down.size(), tile_sets(light, even).size());
    std::fill(stack.row(0), stack.row(band.size() * down.size()), 0);
    for (const Job& job : tile_.jobs) {
      const Table<Cell> table{stack.row((job.ranks.even - band.first) * down.size()), stack.stride,
                              job.columns[column_parity(light, odd)].relative_to(down)};
      fill(light, job, table);
      apply_weights(job, table);
    }
    u128 sum = 0;
    join(keys_.heavy(), sheets(keys_.heavy(), band), tile_.key_count(),
         [&]<Kernel K>(std::span<const Block> blocks, const Probes& probes) {
           sum += join_sum<K>(blocks, probes, stack);
         });
    return sum;
  }

  template <class Cell>
  void fill(Colour colour, const Job& job, Table<Cell> table) {
    if constexpr (std::is_same_v<Cell, u16>) {
      if (is_tallied(colour)) return fill_by_tally(colour, job, table);
    }
    u64 matches = 0;
    join(colour, sheets(colour, job), count_of(job.columns),
         [&]<Kernel K>(std::span<const Block> blocks, const Probes& probes) {
           matches += join_into<K>(blocks, probes, table);
         });
    // A cell that wrapped round has lost some.
    if (is_narrow_ && std::accumulate(table.row(0), table.row(tile_sets(colour, odd).size()), u64{0}) != matches)
      throw CountOverflow();
  }

  void fill_by_tally(Colour colour, const Job& job, Table<u16> table) {
    for (const Slice& slice : sheets(colour, job).slices) {
      const Probes& probes = side(colour).tally_probes.avoiding(slice.pattern);
      if (!with_kernel(space_.kernel, [&]<Kernel K>() { return tally<K>(slice, probes, table); }))
        throw CountOverflow();
    }
    advance(count_of(job.columns));
  }

  // A join can take minutes, so it stops now and then for a heartbeat.
  template <class Run>
  void join(Colour colour, Sheets& even_rows, double keys, Run run) {
    Probes& probes = side(colour).join_probes;
    const auto join_blocks = [&](std::span<const Block> blocks, double their_keys) {
      constexpr std::size_t piece = 128;
      for (std::size_t first = 0; first < blocks.size(); first += piece) {
        const auto some = blocks.subspan(first, std::min(piece, blocks.size() - first));
        with_kernel(space_.kernel, [&]<Kernel K>() { run.template operator()<K>(some, probes); });
        advance(their_keys * static_cast<double>(some.size()) / static_cast<double>(blocks.size()));
      }
    };
    if (!is_joined_in_parts(colour)) return join_blocks(even_rows.blocks, keys);
    for_each_part(even_rows.loose.all(), side(colour).loose_probes.all(), space_.tuning.part_size,
                  [&](std::span<Placement> some_sheets, std::span<Placement> some_probes, double share) {
                    make_blocks(some_sheets, sample_shares(some_probes), even_rows.blocks);
                    make_join_probes(some_probes, tile_sets(colour, odd).size(), probes);
                    join_blocks(even_rows.blocks, keys * share);
                  });
  }

  template <class Cell>
  void apply_weights(const Job& job, Table<Cell> light) const {
    const Parity down = column_parity(keys_.light(), odd);
    const Parity across = column_parity(keys_.light(), even);
    const std::span<const u16> column_sets = sheets(keys_.light(), job).column_sets;
    const Weights weights = keys_.weights(job.ranks);
    std::array<std::vector<Cell>, 3> by_row_ties;
    std::vector<const Cell*> factors(light.rows.size());
    for (u32 row = 0; row < factors.size(); ++row) {
      const u32 row_ties = keys_.ties(job.ranks.even, down, job.columns[down].first + row);
      std::vector<Cell>& line = by_row_ties[row_ties];
      if (line.empty()) {
        line.resize(light.stride);
        std::ranges::transform(column_sets, line.begin(), [&](u16 set) {
          return weights[row_ties + keys_.ties(job.ranks.even, across, tile_.columns[across].first + set)];
        });
      }
      factors[row] = line.data();
    }
    const Cell bits = with_kernel(space_.kernel, [&]<Kernel K>() { return weigh<K, Cell>(light, factors); });
    if (is_narrow_ && bits > space_.tuning.largest_count) throw CountOverflow();
    // No board comes near this: it would take a fifth of all pairs of permutations to be free of attacks.
    if (bits > ~u32{0} / largest_weight)
      throw Error(Error::Kind::system, "a counter overflowed; please report this board");

    for (u32 row = light.rows.first; row < light.rows.end && !only_.empty(); ++row) {
      KeyRanks key{job.ranks.even, {}};
      key.columns[down] = tile_.columns[down].first + row;
      for (std::size_t column = 0; column < column_sets.size(); ++column) {
        key.columns[across] = tile_.columns[across].first + column_sets[column];
        if (!std::ranges::binary_search(only_, key)) light.row(row)[column] = 0;
      }
    }
  }

  // Every key is done twice, once for each colour.
  void advance(double keys) {
    if (heartbeat_) heartbeat_((keys_done_ += keys / 2) / all_keys_);
  }

  Workspace& space_;
  const Tile& tile_;
  const KeyClass& keys_;
  bool is_narrow_;
  const Heartbeat& heartbeat_;
  std::span<const KeyRanks> only_;
  double all_keys_ = tile_.key_count();
  double keys_done_ = 0;
};

Counter::Counter(std::vector<u64> open, Image image, Kernel kernel, Tuning tuning)
    : space_(std::make_unique<Workspace>(std::move(open), image, kernel, tuning)) {}
Counter::Counter(Counter&&) noexcept = default;
Counter::~Counter() = default;

u128 Counter::sum(const KeyClass& keys, Range band, u32 odd_rank, const Heartbeat& heartbeat) {
  const std::vector<Tile> tiles = tiles_of(keys, band, odd_rank, space_->tuning);
  double all_keys = 0, keys_before = 0;
  for (const Tile& tile : tiles) all_keys += tile.key_count();
  u128 total = 0;
  for (const Tile& tile : tiles) {
    const double own_keys = tile.key_count();
    const auto scaled = [&](double fraction) { heartbeat((keys_before + fraction * own_keys) / all_keys); };
    total = checked_sum(total, sum(tile, heartbeat ? Heartbeat(std::cref(scaled)) : Heartbeat()));
    keys_before += own_keys;
  }
  return total;
}

u128 Counter::sum(const Tile& tile, const Heartbeat& heartbeat, std::span<const KeyRanks> only) {
  assert(!tile.jobs.empty() && std::ranges::is_sorted(only));
  // Another class needs other forms, and the memory that these hold.
  if (std::exchange(space_->keys, tile.keys) != tile.keys) space_->sides = {};
  for (Side& side : space_->sides)
    side.even_rows.resize(std::max<std::size_t>(side.even_rows.size(), tile.band.size()));
  try {
    return TileSum(*space_, tile, true, heartbeat, only).sum() * tile.keys->weight_unit();
  } catch (const CountOverflow&) {
    return TileSum(*space_, tile, false, heartbeat, only).sum() * tile.keys->weight_unit();
  }
}

}  // namespace puzzles::queens::split
