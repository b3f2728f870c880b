// Step 6: number the work. A unit is a band of consecutive even row sets of one class, with one odd row set.
#include "queens/units.hpp"

#include "queens/open_squares.hpp"
#include "queens/split/cost.hpp"
#include "queens/split/counter.hpp"
#include "support/kernel.hpp"

namespace puzzles::queens {

using namespace split;

namespace {

// A band's even rows share the odd rows' placements and the join's blocks, but must all fit in memory at once.
// Stored work depends on this rule.
constexpr u32 band_size(u32 board_size) {
  if (board_size <= 20) return 32;
  if (board_size <= 22) return 16;
  return board_size <= 24 ? 8 : 4;
}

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
  double open_share = 0;

  Plan(const Board& board, Image counted_image)
      : open(open_squares(board)),
        image(counted_image),
        classes(KeyClass::all(open, !board.constrained() && board.size > 1)) {
    for (const u64 row : open) open_share += bit_count(row) / static_cast<double>(board.size * board.size);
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
  return predicted_cost(*band.keys, band.even_ranks, odd_rank, plan_->open_share);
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

u128 Units::Worker::sum(u64 unit, const std::function<void(double)>& heartbeat) {
  const auto [band, odd_rank] = state_->plan.find(unit);
  return state_->counter.sum(*band.keys, band.even_ranks, odd_rank, heartbeat);
}

}  // namespace puzzles::queens
