#pragma once

#include <algorithm>
#include <mutex>
#include <utility>

#include "support/bits.hpp"
#include "support/threads.hpp"

namespace puzzles::josephus {

/// Adds up the steps that any number of threads take, and reports them as a share of those expected.
class Meter {
 public:
  /// A loop reports after about this many steps.
  static constexpr u64 stride = 1 << 20;

  Meter(const Execution& execution, double expected_steps) : execution_(execution), expected_(expected_steps) {}

  void add(u64 steps) {
    if (!execution_.progress) return;
    const std::scoped_lock lock(mutex_);
    done_ += static_cast<double>(steps);
    report(execution_, {std::min(done_ / expected_, 1.0), done_, "steps"});
  }

 private:
  const Execution& execution_;
  double expected_;
  double done_ = 0;
  std::mutex mutex_;
};

/// One thread's steps, passed to the meter a stride at a time.
class StepCounter {
 public:
  explicit StepCounter(Meter& meter) : meter_(meter) {}

  /// Returns whether it reported.
  bool add(u64 steps) {
    steps_ += steps;
    if (steps_ < Meter::stride) return false;
    flush();
    return true;
  }

  void flush() { meter_.add(std::exchange(steps_, 0)); }

 private:
  Meter& meter_;
  u64 steps_ = 0;
};

}  // namespace puzzles::josephus
