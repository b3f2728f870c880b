#pragma once

#include <algorithm>
#include <vector>

#include "puzzles/queens/long_count.hpp"
#include "queens/units.hpp"
#include "support/random.hpp"

namespace puzzles::queens {

/// The steps from `first` up to, but not including, `end`.
struct Steps {
  u64 first = 0;
  u64 end = 0;

  [[nodiscard]] u64 size() const { return end - first; }
  friend auto operator<=>(const Steps&, const Steps&) = default;
};

/// Adds to ranges that are in order and apart, and keeps them so.
inline void append(std::vector<Steps>& ranges, Steps steps) {
  if (steps.size() == 0) return;
  if (ranges.empty() || ranges.back().end != steps.first) ranges.push_back(steps);
  ranges.back().end = steps.end;
}

/// One shard's units, in increasing order. Stored files rely on this rule: see docs/long-counts.md.
///
/// Each step deals the next `parts` units, one to each part. Neighbours cost about the same, so the parts do too; and
/// the deal is rotated at random, so that no pattern in the units can line up with the number of parts.
class Part {
 public:
  explicit Part(u64 units, Shard shard = {}) : index_(shard.index), parts_(shard.parts), steps_(units / parts_) {
    if (seat(steps_) < units % parts_) ++steps_;
  }

  [[nodiscard]] u64 steps() const { return steps_; }
  [[nodiscard]] u64 unit(u64 step) const { return step * parts_ + seat(step); }

 private:
  [[nodiscard]] u64 seat(u64 step) const { return (index_ + Random(step).below(parts_)) % parts_; }

  u64 index_;
  u64 parts_;
  u64 steps_;
};

/// A job's units and its part of them. Throws unless the job is valid.
struct Work {
  explicit Work(const Job& job, const Execution& execution = {});

  Units units;
  Part part;
};

/// Calls visit(step, cost) on an even spread of the steps, or on all if they are few. Each cost is scaled up to stand
/// for the steps passed over.
template <class Visit>
void sample_costs(const Units& units, const Part& part, Steps steps, Visit visit) {
  constexpr u64 most_samples = 1 << 16;
  const u64 stride = ceil_div(steps.size(), most_samples);
  Random random(steps.first);
  for (u64 first = steps.first; first < steps.end; first += stride) {
    const u64 width = std::min(stride, steps.end - first);
    const u64 step = first + random.below(width);
    visit(step, units.cost(part.unit(step)) * static_cast<double>(width));
  }
}

}  // namespace puzzles::queens
