// Behind the frontier, a route is a set of strands. All that matters to the rest of it is which slots they reach, and
// which two slots are the ends of one strand: that is a state, as in Knuth's Simpath (TAOCP 7.1.4). The sweep keeps the
// number of ways to reach each state.
//
//     S--+  +--+  .        slot    0       1  2  3
//        |  |  |           mate    anchor  2  1  none
//        0  1  2  3
//
// A strand that comes from the entry, or goes to an exit, is anchored. When two of those meet the route is whole.
#include "maze/routes/sweep.hpp"

#include <algorithm>

#include "maze/routes/count_table.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {
namespace {

/// A State has a field for each slot, which names the other end of its strand: 0 for no strand, a slot plus 1, or
/// anchor.
template <class State>
class Sweep {
  static constexpr unsigned field_bits = sizeof(State) == sizeof(u64) ? 4 : 5;
  static constexpr unsigned anchor = (1U << field_bits) - 1;

 public:
  static constexpr unsigned slots = std::min<unsigned>(anchor - 1, 8 * sizeof(State) / field_bits);

  explicit Sweep(u64 room) : states_(room / 2), next_(room / 2) {}

  Natural count(const SweepPlan& plan, const std::function<void(const SweepStep&)>& after_step) {
    whole_ = {};
    states_.begin_with(0);
    unsigned entries = 0;
    u64 exits_left = 0;
    for (const SweepStep& step : plan.steps) exits_left += step.exits;
    for (const SweepStep& step : plan.steps) {
      exits_left -= step.exits;
      next_.clear_for_sums_of(states_);
      for (u32 entry = 0; entry < states_.size(); ++entry) {
        const State state = states_.key(entry);
        const bool may_exit = step.exits != 0 && anchors_in(state) == entries;
        advance(state, states_.count(entry), step, may_exit, may_exit && exits_left == 0);
      }
      next_.finish();
      std::swap(states_, next_);
      entries += step.is_entry ? 1 : 0;
      after_step(step);
    }
    return whole_;
  }

 private:
  /// The lowest bit of each end's field. The anchor has no field.
  static constexpr auto unit = [] {
    std::array<State, anchor + 1> units{};
    for (unsigned slot = 0; slot < slots; ++slot) units[slot + 1] = State{1} << slot * field_bits;
    return units;
  }();

  static unsigned mate_of(State state, unsigned slot) {
    return static_cast<unsigned>(state >> slot * field_bits) & anchor;
  }
  static State without(State state, unsigned end) { return state & ~(unit[end] * anchor); }
  static State strand(unsigned one_end, unsigned other_end) {
    return unit[one_end] * other_end | unit[other_end] * one_end;
  }
  static unsigned anchors_in(State state) {
    unsigned anchors = 0;
    for (; state != 0; state >>= field_bits) anchors += mate_of(state, 0) == anchor ? 1 : 0;
    return anchors;
  }

  /// Passes a state's count to each state that can follow it. A route uses two of a junction's corridors, or none.
  void advance(State state, Limbs count, const SweepStep& step, bool may_exit, bool must_exit) {
    std::array<unsigned, 2> far_ends{anchor, anchor};  // Of the strands that arrive
    unsigned strands = step.is_entry ? 1 : 0;
    State rest = state;
    for (const unsigned slot : Bits(step.arriving)) {
      const unsigned mate = mate_of(state, slot);
      if (mate == 0) continue;
      const bool closes_loop = mate != anchor && has_bit(step.arriving, mate - 1);
      if (closes_loop || strands == 2) return;
      far_ends[strands++] = mate;
      rest = without(without(rest, slot + 1), mate);
    }

    const auto join = [&](unsigned one_end, unsigned other_end) {
      if (one_end != anchor || other_end != anchor) {
        next_.add(rest | strand(one_end, other_end), count);
      } else if (rest == 0) {
        whole_ += count;
      }
    };
    const auto lead_out = [&](unsigned end, u32 leaving) {
      for (const unsigned slot : Bits(leaving)) next_.add(rest | strand(end, slot + 1), count);
    };
    for (unsigned exit = 0; may_exit && exit < step.exits; ++exit) {
      if (strands == 0) lead_out(anchor, step.leaving);
      if (strands == 1) join(far_ends[0], anchor);
    }
    if (must_exit) return;
    if (strands == 2) return join(far_ends[0], far_ends[1]);
    if (strands == 1) return lead_out(far_ends[0], step.leaving);
    next_.add(rest, count);
    for (const unsigned slot : Bits(step.leaving)) lead_out(slot + 1, step.leaving & ((1U << slot) - 1));
  }

  CountTable<State> states_;
  CountTable<State> next_;
  Natural whole_;
};

template <class State>
std::vector<Natural> sweep_with(const std::vector<SweepPlan>& plans, u64 room, const Execution& execution) {
  double all_work = 0;
  for (const SweepPlan& plan : plans) all_work += plan.work;
  double work = 0;
  double junctions = 0;
  const std::function<void(const SweepStep&)> after_step = [&](const SweepStep& step) {
    work += likely_states(step.width);
    report(execution, {std::min(1.0, work / all_work), ++junctions, "junctions"});
  };
  Sweep<State> sweep(room);
  std::vector<Natural> counts;
  counts.reserve(plans.size());
  for (const SweepPlan& plan : plans) counts.push_back(sweep.count(plan, after_step));
  return counts;
}

}  // namespace

std::vector<Natural> sweep_blocks(const std::vector<SweepPlan>& plans, u64 room, const Execution& execution) {
  static_assert(Sweep<u128>::slots == widest_frontier);
  const bool narrow = std::ranges::all_of(plans, [](const SweepPlan& plan) { return plan.width <= Sweep<u64>::slots; });
  return narrow ? sweep_with<u64>(plans, room, execution) : sweep_with<u128>(plans, room, execution);
}

}  // namespace puzzles::maze
