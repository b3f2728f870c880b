// The time is the job's total cost times the mean seconds per cost, measured at places drawn in proportion to cost.
// That holds however rough the costs are: better ones only make it steadier.
#include <algorithm>
#include <cmath>
#include <mutex>
#include <numbers>
#include <optional>
#include <vector>

#include "puzzles/queens/long_count.hpp"
#include "queens/long/run_units.hpp"
#include "support/fail.hpp"
#include "support/kernel.hpp"
#include "support/stopwatch.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

/// Draws steps in proportion to their cost.
class CostLine {
 public:
  explicit CostLine(const Work& work) {
    sample_costs(work.units, work.part, {0, work.part.steps()}, [&](u64 step, double cost) {
      if (cost > 0) marks_.push_back({total() + cost, step});
    });
  }

  [[nodiscard]] double total() const { return marks_.empty() ? 0 : marks_.back().cost_so_far; }

  /// Multiples of the golden ratio cover the line evenly, wherever the sampling stops.
  [[nodiscard]] u64 step(u64 draw) const {
    const double place = std::fmod(0.5 + static_cast<double>(draw) * std::numbers::phi, 1.0) * total();
    return std::ranges::lower_bound(marks_, place, {}, &Mark::cost_so_far)->step;
  }

 private:
  struct Mark {
    double cost_so_far;
    u64 step;
  };
  std::vector<Mark> marks_;
};

/// Times one unit, or projects its time from its heartbeats once it has had `patience` seconds.
double time_unit(Units::Worker& worker, u64 unit, double patience) {
  struct Beat {
    double seconds;
    double fraction;
  };
  const Stopwatch watch;
  std::optional<Beat> first;  // The time before it is set-up, and must not be scaled.
  try {
    worker.sum(unit, [&](double fraction) {
      const Beat now{watch.seconds(), fraction};
      if (!first || fraction == 0) first = now;
      if (now.seconds - first->seconds >= patience && fraction > first->fraction) throw Beat(now);
    });
  } catch (const Beat& last) {
    return last.seconds + (1 - last.fraction) * (last.seconds - first->seconds) / (last.fraction - first->fraction);
  }
  return watch.seconds();
}

double seconds_per_cost(const Work& work, Units::Worker& worker, u64 step, double patience) {
  // In a real run the step before has usually done the set-up that neighbours share.
  if (step > 0) time_unit(worker, work.part.unit(step - 1), patience);
  const u64 unit = work.part.unit(step);
  return time_unit(worker, unit, patience) / work.units.cost(unit);
}

class Sampling {
 public:
  Sampling(const Job& job, const Execution& execution, double seconds)
      : work_(job),
        line_(work_),
        execution_(execution),
        seconds_(seconds),
        threads_(useful_threads(work_.units, work_.part.steps(), execution)) {}

  // On every thread at once, since threads slow each other down in a real run too.
  Estimate finish() {
    if (line_.total() > 0) parallel_for(threads_, threads_, [&](std::size_t, unsigned) { sample(); });
    return so_far();
  }

 private:
  static constexpr double fair_sample = 100;
  static constexpr double longest_overrun = 10;
  static constexpr double longest_unit = 0.25;  // As a share of the planned time

  void sample() {
    Units::Worker worker(work_.units, execution_.kernel);
    std::unique_lock lock(mutex_);
    while (!done_) {
      const u64 step = line_.step(draws_++);
      lock.unlock();
      const double ratio = seconds_per_cost(work_, worker, step, seconds_ * longest_unit);
      lock.lock();
      sum_of_ratios_ += ratio;
      ++samples_;
      if (done_) break;
      const double fraction = fraction_done();
      done_ = true;  // Stays so if the callback cancels
      report(execution_, {fraction, static_cast<double>(samples_), "samples"});
      done_ = fraction >= 1;
    }
  }

  [[nodiscard]] double fraction_done() const {
    const double elapsed = watch_.seconds();
    const double of_time = elapsed / std::min(seconds_, so_far().seconds);
    const double of_samples = static_cast<double>(samples_) / fair_sample;
    return std::min(1.0, std::max(std::min(of_time, of_samples), elapsed / (longest_overrun * seconds_)));
  }

  [[nodiscard]] Estimate so_far() const {
    const double core_seconds = samples_ == 0 ? 0 : line_.total() * sum_of_ratios_ / static_cast<double>(samples_);
    return {core_seconds / threads_, core_seconds, threads_, samples_};
  }

  Work work_;
  CostLine line_;
  const Execution& execution_;
  double seconds_;
  unsigned threads_;
  Stopwatch watch_;

  std::mutex mutex_;  // Guards the rest
  u64 draws_ = 0;
  u64 samples_ = 0;
  double sum_of_ratios_ = 0;
  bool done_ = false;
};

}  // namespace

Estimate estimate(const Job& job, const Execution& execution, double sampling_seconds) {
  require_available(execution.kernel);
  if (!(sampling_seconds > 0)) refuse("the sampling time must be above zero");
  return Sampling(job, execution, sampling_seconds).finish();
}

}  // namespace puzzles::queens
