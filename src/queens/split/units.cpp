// Step 6: number the work. A unit is a band of consecutive even row sets of one class, with one odd row set.
#include "queens/units.hpp"

#include <cmath>

#include "queens/open_squares.hpp"
#include "queens/split/counter.hpp"
#include "support/kernel.hpp"

namespace puzzles::queens {

using namespace split;

namespace {

// A band's even rows share the cost of listing the odd rows' placements, but their sheets must all stay in memory.
// Stored work depends on this rule.
constexpr u32 band_size(u32 board_size) { return board_size <= 24 ? 16 : 4; }

struct Band {
  const KeyClass* keys;
  Range even_ranks;
  Range odd_ranks;
  u64 first_unit;
};

}  // namespace

struct Units::Plan {
  std::vector<u64> open;
  Image image;
  std::vector<KeyClass> classes;
  std::vector<Band> bands;
  u64 size = 0;

  Plan(const Board& board, Image counted_image)
      : open(open_squares(board)),
        image(counted_image),
        classes(KeyClass::all(open, !board.constrained() && board.size > 1)) {
    for (const KeyClass& keys : classes) {
      const Range all = keys.even_rows();
      for (u32 first = all.first; first < all.end; first += band_size(board.size)) {
        const Range even_ranks = Range{first, first + band_size(board.size)}.within(all);
        bands.push_back({&keys, even_ranks, keys.odd_rows(even_ranks.end - 1), size});
        size += bands.back().odd_ranks.size();
      }
    }
  }

  // The unit's band and the rank of its odd rows.
  [[nodiscard]] std::pair<const Band&, u32> find(u64 unit) const {
    const Band& band = *(std::ranges::upper_bound(bands, unit, {}, &Band::first_unit) - 1);
    return {band, band.odd_ranks.first + static_cast<u32>(unit - band.first_unit)};
  }
};

Units::Units(const Board& board, Image image) {
  validate(board, max_count_size);
  plan_ = std::make_unique<const Plan>(board, image);
}

Units::~Units() = default;

u64 Units::size() const { return plan_->size; }

double Units::cost(u64 unit) const {
  const auto [band, odd_rank] = plan_->find(unit);
  double keys = 0;
  for (u32 rank = band.even_ranks.first; rank < band.even_ranks.end; ++rank) {
    if (!band.keys->odd_rows(rank).contains(odd_rank)) continue;
    const ColumnRanges columns = band.keys->roomy_columns(RowRanks{rank, odd_rank});
    keys += static_cast<double>(columns[even].size()) * columns[odd].size();
  }
  return 100 + 10 * keys;
}

struct Units::Worker::State {
  const Plan& plan;
  Counter counter;
};

Units::Worker::Worker(const Units& units, Kernel kernel)
    : state_(std::make_unique<State>(State{*units.plan_, Counter(units.plan_->open, units.plan_->image, kernel)})) {
  require_available(kernel);
}

Units::Worker::Worker(Worker&&) noexcept = default;
Units::Worker::~Worker() = default;

Count Units::Worker::sum(u64 unit, const std::function<void(double)>& heartbeat) {
  const auto [band, odd_rank] = state_->plan.find(unit);
  return state_->counter.sum(*band.keys, band.even_ranks, odd_rank, heartbeat);
}

}  // namespace puzzles::queens
