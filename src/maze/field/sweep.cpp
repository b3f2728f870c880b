// The one search under a rule: Dijkstra's, a wave of equally distant cells at a time.
//
// Under a built-in rule the cost of a move depends only on where it lands, so the first move to reach a cell is a
// cheapest one. Each cell is claimed once, without a branch, and costs only decide which wave it joins.
#include <algorithm>
#include <cassert>
#include <memory>

#include "maze/field/field.hpp"
#include "maze/field/queues.hpp"
#include "puzzles/maze/search.hpp"
#include "support/fail.hpp"

namespace puzzles::maze {
namespace {

void check_rule(const Grid& grid, const Rule& rule) {
  check_moves(grid, rule.moves);
  if (rule.own && (rule.moves != MoveSet::straight || !rule.costs.empty())) {
    refuse("a rule of your own takes the place of the moves and the costs; leave those out");
  }
  if (!rule.costs.empty() && (rule.costs.rows() != grid.rows() || rule.costs.cols() != grid.cols())) {
    refuse("the costs are for {} x {} cells, but the grid has {} x {}", rule.costs.rows(), rule.costs.cols(),
           grid.rows(), grid.cols());
  }
}

class Sweep {
 public:
  /// With goals it stops at the first and remembers the way there. Without, it leaves a distance in every word.
  Sweep(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals, const Rule& rule,
        const Execution& execution)
      : grid_(grid), rule_(rule), field_(grid, execution), tracing_(!goals.empty()) {
    is_goal_.resize(tracing_ ? field_.slots() : 0);
    for (const Cell goal : goals) is_goal_[field_.slot(goal)] = true;
    if (tracing_ && rule.own) parents_.resize(field_.slots());
    if (grid.walls() == Walls::thin && !rule.own) find_doors();
    for (const Cell start : starts) {
      u32& word = field_.words()[field_.slot(start)];
      if (word == Field::open) wave_.push_back(field_.slot(start));
      word = tracing_ && !rule.own ? no_move : 0;
    }
    wave_size_ = wave_.size();
    run();
  }

  Distances distances() && {
    const Cell farthest = field_.cell(last_);
    return {std::make_shared<Field>(std::move(field_)), reached_, farthest};
  }

  [[nodiscard]] Walk walk() const {
    if (!is_goal_[last_]) return {};
    std::size_t length = 0;
    for (u32 slot = last_; slot != 0; slot = parent(slot)) ++length;
    Walk walk{std::vector<Cell>(length), distance_};
    for (u32 slot = last_; slot != 0; slot = parent(slot)) walk.cells[--length] = field_.cell(slot);
    return walk;
  }

 private:
  static constexpr u32 no_move = 8;
  /// A wave is taken in parts, so that the room kept for what it may claim stays small.
  static constexpr std::size_t part_size = 2048;

  void run() {
    using enum MoveSet;
    if (rule_.own) return run_waves([this] { return follow_own_rule(); });
    const bool thin = !doors_.empty();
    switch (rule_.moves) {
      case straight: return thin ? run_built_in<straight, Walls::thin>() : run_built_in<straight, Walls::tiles>();
      case king: return thin ? run_built_in<king, Walls::thin>() : run_built_in<king, Walls::tiles>();
      case knight: return run_built_in<knight, Walls::tiles>();
    }
  }

  /// `advance` replaces the wave with the next, and returns whether there is one.
  template <class Advance>
  void run_waves(Advance advance) {
    do {
      reached_ += wave_size_;
      last_ = wave_[0];
      for (std::size_t index = 0; tracing_ && index < wave_size_; ++index) {
        last_ = wave_[index];
        if (is_goal_[last_]) return;
      }
    } while (advance());
  }

  template <MoveSet Set, Walls Kind>
  [[gnu::noinline]] void run_built_in() {
    const bool has_costs = !rule_.costs.empty();
    run_waves([&] {
      std::size_t count = 0;
      for (std::size_t first = 0; first < wave_size_; first += part_size) {
        const std::span part(wave_.data() + first, std::min(part_size, wave_size_ - first));
        if (const std::size_t room = count + 8 * part.size(); claimed_.size() < room) [[unlikely]]
          make_room(room);
        count += claim<Set, Kind>(part, claimed_.data() + count);
        if (has_costs) enqueue({claimed_.data(), std::exchange(count, 0)});
      }
      if (has_costs) return dequeue();
      wave_.swap(claimed_);
      ++distance_;
      return (wave_size_ = count) != 0;
    });
  }

  [[gnu::noinline]] void make_room(std::size_t room) { claimed_.resize(room); }

  /// Lists the open cells one move from `part`, and returns how many. Each word becomes the move, or the distance.
  template <MoveSet Set, Walls Kind>
  [[gnu::always_inline]] std::size_t claim(std::span<const u32> part, u32* claimed) {
    constexpr std::span hops = hops_of(Set);
    u32* const words = field_.words();
    const std::ptrdiff_t stride = field_.stride();
    const u32 first_mark = tracing_ ? 0 : (distance_ + 1) % Field::wall;
    const u32 mark_step = tracing_ ? 1 : 0;
    std::ptrdiff_t count = 0;
    for (const u32 from : part) {
      u32* const here = words + from;
      __builtin_prefetch(here + 2 * stride);
      __builtin_prefetch(here - 2 * stride);
#pragma GCC unroll 8
      for (u32 move = 0; move < hops.size(); ++move) {
        const std::ptrdiff_t offset = hops[move].rows * stride + hops[move].cols;
        const std::ptrdiff_t word = static_cast<std::int32_t>(here[offset]);
        std::ptrdiff_t enters = word >> 32;  // -1 for an open cell, and otherwise 0
        if constexpr (Kind == Walls::thin) enters &= -(doors_[from] >> move & 1);
        here[offset] = static_cast<u32>(word ^ (enters & (Field::open ^ (first_mark + move * mark_step))));
        claimed[count] = from + static_cast<u32>(offset);
        count -= enters;
      }
    }
    return static_cast<std::size_t>(count);
  }

  [[gnu::noinline]] void enqueue(std::span<const u32> slots) {
    const u32 origin = field_.slot({0, 0});
    const auto push_all = [&](auto& queue) {
      for (const u32 slot : slots) {
        const u64 distance = distance_ + rule_.costs[slot - origin];
        if (!tracing_) field_.set_distance(slot, distance);
        queue.push(distance, slot);
      }
    };
    rule_.costs.fits_bytes() ? push_all(ring_) : push_all(radix_);
  }

  [[gnu::noinline]] bool dequeue() {
    const bool more = rule_.costs.fits_bytes() ? ring_.pop(distance_, wave_) : radix_.pop(distance_, wave_);
    wave_size_ = wave_.size();
    return more;
  }

  /// Here a later move may be cheaper, so a cell can wait in the queue more than once.
  bool follow_own_rule() {
    u32 from = 0;
    const Offer offer = [this, &from](Cell cell, u64 cost) {
      if (!grid_.is_floor(cell)) return;
      if (cost > max_cost) refuse("a move must cost from 0 to {}, not {}", max_cost, static_cast<std::int64_t>(cost));
      const u32 to = field_.slot(cell);
      if (field_.words()[to] != Field::open && field_.distance(to) <= distance_ + cost) return;
      field_.set_distance(to, distance_ + cost);
      if (tracing_) parents_[to] = from;
      radix_.push(distance_ + cost, to);
    };
    for (const u32 slot : wave_) rule_.own(field_.cell(from = slot), offer);
    while (radix_.pop(distance_, wave_)) {
      std::erase_if(wave_, [&](u32 slot) { return field_.distance(slot) != distance_; });
      wave_size_ = wave_.size();
      if (wave_size_ != 0) return true;
    }
    return false;
  }

  void find_doors() {
    doors_.resize(field_.slots());
    const std::span hops = hops_of(rule_.moves);
    for (Cell cell; cell.row < field_.rows(); ++cell.row) {
      for (cell.col = 0; cell.col < field_.cols(); ++cell.col) {
        unsigned doors = 0;
        for (unsigned move = 0; move < 4; ++move) doors |= unsigned{are_joined(grid_, cell, cell + hops[move])} << move;
        for (unsigned move = 4; move < hops.size(); ++move) {
          const Cell to = cell + hops[move];
          doors |= unsigned{grid_.contains(to) && way_round(grid_, cell, to)} << move;
        }
        doors_[field_.slot(cell)] = static_cast<u8>(doors);
      }
    }
  }

  /// For a start it is 0, which lies in the margin.
  [[nodiscard]] u32 parent(u32 slot) const {
    if (rule_.own) return parents_[slot];
    const u32 move = field_.words()[slot];
    assert(move <= no_move);
    if (move == no_move) return 0;
    const Hop hop = hops_of(rule_.moves)[move];
    return slot - static_cast<u32>(hop.rows) * field_.stride() - static_cast<u32>(hop.cols);
  }

  const Grid& grid_;
  const Rule& rule_;
  Field field_;
  bool tracing_;
  std::vector<u8> doors_;  // A bit for each move that no thin wall stops
  std::vector<bool> is_goal_;
  std::vector<u32> parents_;

  u64 distance_ = 0;
  std::vector<u32> wave_;  // Its first wave_size_ slots are at distance_
  std::size_t wave_size_ = 0;
  u64 reached_ = 0;
  u32 last_ = 0;  // The goal, or else a slot of the last wave

  std::vector<u32> claimed_;
  RingQueue ring_;
  RadixQueue radix_;
};

/// Checks the problem, and returns the terrain that the starts lie on.
const Grid& checked_ground(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                           const Rule& rule) {
  check_rule(grid, rule);
  if (starts.empty()) refuse({Remedy("start", "ROW,COL")}, "there is no start");
  if (!goals.empty()) check_ends(grid, {starts[0], {goals.begin(), goals.end()}});
  const Grid& ground = grid.terrain_at(starts[0]);
  for (const Cell start : starts) {
    if (ground.is_floor(start)) continue;
    check_ends(grid, {start, {start}});
    refuse("some starts are on land and some on water; ask about each kind in turn");
  }
  return ground;
}

Walk walk_along(const Route& route) {
  if (!route.found()) return {};
  Walk walk{{route.start}, route.moves.size()};
  walk.cells.reserve(route.moves.size() + 1);
  for (const Direction move : route.moves) walk.cells.push_back(neighbour(walk.cells.back(), move));
  return walk;
}

}  // namespace

Distances distances(const Grid& grid, std::span<const Cell> starts, const Rule& rule, const Execution& execution) {
  return Sweep(checked_ground(grid, starts, {}, rule), starts, {}, rule, execution).distances();
}

Walk cheapest(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals, const Rule& rule,
              const Execution& execution) {
  const Grid& ground = checked_ground(grid, starts, goals, rule);
  if (goals.empty()) return {};
  const bool is_plain = starts.size() == 1 && rule.moves == MoveSet::straight && rule.costs.empty() && !rule.own;
  if (is_plain) return walk_along(shortest(grid, {starts[0], {goals.begin(), goals.end()}}, execution));
  return Sweep(ground, starts, goals, rule, execution).walk();
}

}  // namespace puzzles::maze
