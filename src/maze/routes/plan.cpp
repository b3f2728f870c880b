#include "maze/routes/plan.hpp"

#include <algorithm>

#include "support/random.hpp"

namespace puzzles::maze {
namespace {

using JunctionOrder = std::vector<u32>;

/// In an open room the states settle after about three rows.
unsigned lasting_width_of(const SweepPlan& plan) {
  for (unsigned width = plan.width; width > 0; --width) {
    for (unsigned run = 0; const SweepStep& step : plan.steps) {
      run = step.width >= width ? run + 1 : 0;
      if (run == 3 * width) return width;
    }
  }
  return 0;
}

std::optional<SweepPlan> plan_in_order(const RouteBlock& block, const JunctionOrder& order) {
  SweepPlan plan;
  std::vector<bool> taken(order.size());
  std::array<u32, widest_frontier> leads_to{};
  u32 in_use = 0;
  for (const u32 number : order) {
    const Junction& junction = block.junctions[number];
    SweepStep step{.exits = junction.exits, .is_entry = number == block.entry};
    for (const unsigned slot : Bits(in_use)) step.arriving |= leads_to[slot] == number ? 1U << slot : 0;
    in_use &= ~step.arriving;
    taken[number] = true;
    for (const u32 other : junction.links()) {
      if (taken[other]) continue;
      const unsigned slot = lowest_index(~in_use);
      if (slot == widest_frontier) return std::nullopt;
      leads_to[slot] = other;
      in_use |= 1U << slot;
      step.leaving |= 1U << slot;
      plan.width = std::max(plan.width, slot + 1);
    }
    step.width = static_cast<u8>(bit_count(in_use));
    plan.work += likely_states(step.width);
    plan.steps.push_back(step);
  }
  return plan;
}

/// Grows many orders at once, a junction at a time, and keeps those with the narrowest frontiers. Where corridors
/// wind, this does far better than any straight line across the maze.
class BeamSearch {
 public:
  BeamSearch(const RouteBlock& block, std::size_t beam) : junctions_(block.junctions), beam_(beam), seen_(8 * beam) {}

  std::optional<JunctionOrder> run() {
    const std::size_t size = junctions_.size();
    for (std::size_t first = 0; first < size; first += ceil_div(size, beam_)) {
      by_width_[junctions_[first].link_count].push_back({0, static_cast<u32>(first)});
    }
    frontiers_.resize(1);
    for (std::size_t taken = 0; taken < size; ++taken) {
      keep_narrowest();
      if (frontiers_.empty()) return std::nullopt;
      for (u32 parent = 0; parent < frontiers_.size(); ++parent) offer_choices(parent);
    }
    JunctionOrder order(size);
    for (std::size_t taken = size, kept = 0; taken-- > 0;) {
      const Choice choice = history_[first_of_round_[taken] + kept];
      order[taken] = choice.junction;
      kept = choice.parent;
    }
    return order;
  }

 private:
  struct Corridor {
    u32 from;
    u32 to;
  };
  struct Frontier {
    u64 hash = 0;  // Of the set of junctions taken
    unsigned width = 0;
    std::array<Corridor, widest_frontier> slots;

    [[nodiscard]] std::span<const Corridor> corridors() const { return {slots.data(), width}; }
  };
  struct Choice {
    u32 parent;
    u32 junction;
  };

  void offer_choices(u32 parent) {
    const Frontier& frontier = frontiers_[parent];
    const auto width_after = [&](u32 junction) {
      const auto arriving = std::ranges::count(frontier.corridors(), junction, &Corridor::to);
      return frontier.width + junctions_[junction].link_count - 2 * static_cast<unsigned>(arriving);
    };
    std::array<unsigned, widest_frontier> widths{};
    for (unsigned slot = 0; slot < frontier.width; ++slot) {
      widths[slot] = width_after(frontier.slots[slot].to);
      // Taking a junction that widens nothing can never be a mistake.
      if (widths[slot] <= frontier.width) return by_width_[widths[slot]].push_back({parent, frontier.slots[slot].to});
    }
    for (unsigned slot = 0; slot < frontier.width; ++slot) {
      if (widths[slot] <= widest_frontier) by_width_[widths[slot]].push_back({parent, frontier.slots[slot].to});
    }
  }

  void keep_narrowest() {
    first_of_round_.push_back(history_.size());
    kept_.clear();
    for (std::vector<Choice>& choices : by_width_) {
      for (const Choice choice : choices) {
        if (kept_.size() == beam_) break;
        const u64 hash = frontiers_[choice.parent].hash ^ Random(choice.junction).next();
        if (std::exchange(seen_[hash % seen_.size()], hash) == hash) continue;
        history_.push_back(choice);
        kept_.push_back(after(choice));
        kept_.back().hash = hash;
      }
      choices.clear();
    }
    std::swap(frontiers_, kept_);
  }

  [[nodiscard]] Frontier after(Choice choice) const {
    Frontier next{};
    const auto before = frontiers_[choice.parent].corridors();
    for (const Corridor corridor : before) {
      if (corridor.to != choice.junction) next.slots[next.width++] = corridor;
    }
    for (const u32 other : junctions_[choice.junction].links()) {
      const bool is_taken = std::ranges::contains(before, other, &Corridor::from);
      if (!is_taken) next.slots[next.width++] = {choice.junction, other};
    }
    return next;
  }

  const std::vector<Junction>& junctions_;
  std::size_t beam_;
  std::vector<u64> seen_;  // Recent hashes: a repeat that slips through only wastes a place
  std::vector<Frontier> frontiers_;
  std::vector<Frontier> kept_;
  std::array<std::vector<Choice>, widest_frontier + 1> by_width_;
  std::vector<Choice> history_;
  std::vector<std::size_t> first_of_round_;
};

}  // namespace

double likely_states(unsigned width) {
  static constexpr auto motzkin = [] {
    std::array<double, widest_frontier + 1> numbers{1, 1};
    for (unsigned n = 2; n < numbers.size(); ++n) {
      numbers[n] = ((2 * n + 1) * numbers[n - 1] + (3 * n - 3) * numbers[n - 2]) / (n + 2);
    }
    return numbers;
  }();
  return motzkin[width];
}

std::optional<SweepPlan> plan_sweep(const RouteBlock& block) {
  std::optional<SweepPlan> best;
  const auto consider = [&](const JunctionOrder& order) {
    std::optional<SweepPlan> plan = plan_in_order(block, order);
    if (plan && (!best || plan->work < best->work)) best = std::move(plan);
  };
  const std::size_t size = block.junctions.size();
  JunctionOrder order(size);
  for (u32 number = 0; number < size; ++number) order[number] = number;
  consider(order);
  std::ranges::sort(order, {}, [&](u32 number) { return u64{block.junctions[number].col} << 32 | number; });
  consider(order);

  constexpr std::size_t widest_beam = 8192;
  constexpr std::size_t most_choices = 1 << 22;
  constexpr double work_per_choice = 50;
  for (std::size_t beam = 2; beam <= widest_beam && (beam == 2 || beam * size <= most_choices); beam *= 4) {
    if (best && best->work < work_per_choice * static_cast<double>(beam * size)) break;
    if (const std::optional<JunctionOrder> found = BeamSearch(block, beam).run()) consider(*found);
  }
  if (best) best->lasting_width = lasting_width_of(*best);
  return best;
}

}  // namespace puzzles::maze
