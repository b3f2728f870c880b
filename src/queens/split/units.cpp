// Step 6: number the work. A unit is a band of consecutive even row sets of one class, with one odd row set.
#include "queens/units.hpp"

#include <cassert>

#include "queens/open_squares.hpp"
#include "queens/split/cost.hpp"
#include "queens/split/counter.hpp"
#include "queens/split/plan.hpp"
#include "support/kernel.hpp"
#include "support/machine.hpp"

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

// More would save little.
double memory_for_a_thread(u32 board_size, unsigned threads) {
  constexpr double most = 2048.0 * (1 << 20), enough_for_any_below_23 = Tuning().memory;
  if (board_size < 23) return enough_for_any_below_23;
  return std::min(most, static_cast<double>(usable_memory()) / std::max(threads, usable_processors()));
}

}  // namespace

Units::Plan::Plan(const Board& board, Image counted_image, unsigned threads)
    : open(open_squares(board)),
      image(counted_image),
      tuning{.memory = memory_for_a_thread(board.size, threads)},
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

std::pair<const Units::Plan::Band&, u32> Units::Plan::find(u64 unit) const {
  assert(unit < size);
  const Band& band = *(std::ranges::upper_bound(bands, unit, {}, &Band::first_unit) - 1);
  return {band, band.odd_ranks.first + static_cast<u32>(unit - band.first_unit)};
}

std::vector<Tile> Units::Plan::tiles(u64 unit) const {
  const auto [band, odd_rank] = find(unit);
  return tiles_of(*band.keys, band.even_ranks, odd_rank, tuning);
}

Units::Units(const Board& board, Image image, unsigned threads) {
  validate(board, max_count_size);
  plan_ = std::make_unique<const Plan>(board, image, threads);
}

Units::~Units() = default;

u64 Units::size() const { return plan_->size; }

double Units::cost(u64 unit) const {
  const auto [band, odd_rank] = plan_->find(unit);
  return predicted_cost(*band.keys, band.even_ranks, odd_rank, plan_->open_share);
}

u64 Units::pieces(u64 unit) const { return std::max<u64>(1, plan_->tiles(unit).size()); }

struct Units::Worker::State {
  const Plan& plan;
  Counter counter;
};

Units::Worker::Worker(const Units& units, Kernel kernel)
    : state_(std::make_unique<State>(
          State{*units.plan_, Counter(units.plan_->open, units.plan_->image, kernel, units.plan_->tuning)})) {
  require_available(kernel);
}

Units::Worker::Worker(Worker&&) noexcept = default;
Units::Worker::~Worker() = default;

u128 Units::Worker::sum(u64 unit, const std::function<void(double)>& heartbeat) {
  const auto [band, odd_rank] = state_->plan.find(unit);
  return state_->counter.sum(*band.keys, band.even_ranks, odd_rank, heartbeat);
}

u128 Units::Worker::sum_piece(u64 unit, u64 piece, const std::function<void(double)>& heartbeat) {
  const std::vector<Tile> tiles = state_->plan.tiles(unit);
  return tiles.empty() ? 0 : state_->counter.sum(tiles.at(piece), heartbeat);
}

}  // namespace puzzles::queens
