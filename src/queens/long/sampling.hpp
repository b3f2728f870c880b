#pragma once

#include <functional>

#include "puzzles/queens/long_count.hpp"
#include "support/bits.hpp"

namespace puzzles::queens {

/// Work whose time is wanted: steps that are done in order, each in one or more pieces.
struct Workload {
  /// Does the piece and returns the seconds that it took. Each thread has its own number, from 0.
  using Timer = std::function<double(u64 step, u64 piece, unsigned thread)>;

  u64 steps = 0;
  unsigned threads = 1;
  std::function<double(u64 step)> cost;  ///< A guess, in something like nanoseconds.
  std::function<u64(u64 step)> pieces;
  Timer time;
};

/// An unbiased estimate of the sum of all the times, from a sample planned as `estimate` describes.
Estimate sample_time(const Workload& work, double sampling_seconds, u64 seed, const Execution& execution);

}  // namespace puzzles::queens
