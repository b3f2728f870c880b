#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "queens/long/part.hpp"
#include "queens/units.hpp"

namespace puzzles::queens {

/// How far a part has come. Each thread leaves at most one gap, so this stays small however many units there are.
struct Standing {
  std::vector<Steps> left;  ///< In order, apart, and none empty.
  u128 sum = 0;             ///< Of every other step.
  double core_seconds = 0;  ///< What this run has spent on the steps that it finished.

  static Standing at_start(const Part& part);
  friend bool operator==(const Standing&, const Standing&) = default;
};

using SaveStanding = std::function<void(const Standing&)>;

/// How many threads are worth starting.
unsigned useful_threads(const Units& units, u64 steps, const Execution& execution);

/// How long a run of that age waits before it saves again. A thousand tasks may share one file system, so the wait
/// grows, but a crash never loses more than half of a run.
constexpr double save_interval(double seconds) { return std::clamp(seconds, 0.5, 60.0); }

/// Does what is left of the part. `save` is called by one thread at a time: at each save_interval while units are
/// finishing, and at the end, even if that is an exception.
Standing run_units(const Units& units, const Part& part, const Standing& start, const Execution& execution,
                   const SaveStanding& save = {});

/// The sum of every unit, for total_from_sum.
u128 sum_all_units(const Units& units, const Execution& execution);

}  // namespace puzzles::queens
