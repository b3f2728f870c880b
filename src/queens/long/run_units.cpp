#include "queens/long/run_units.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <optional>
#include <span>

#include "support/machine.hpp"
#include "support/stopwatch.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds report_interval{20};

u64 count_steps(std::span<const Steps> ranges) {
  u64 total = 0;
  for (const Steps& steps : ranges) total += steps.size();
  return total;
}

std::vector<Steps> coalesced(std::vector<Steps> ranges) {
  std::ranges::sort(ranges);
  std::vector<Steps> result;
  for (const Steps& steps : ranges) append(result, steps);
  return result;
}

/// Hands out runs of steps and adds up their sums. Each thread writes to its own lane, so they seldom meet.
class WorkQueue {
 public:
  struct alignas(64) Lane {
    std::mutex mutex;
    Steps run;
    u128 sum = 0;
    double core_seconds = 0;
    std::atomic<double> cost_done = 0;  // Includes the unit in hand, as far as it has come

    void finish_step(u128 unit_sum, double seconds_so_far) {
      const std::scoped_lock lock(mutex);
      sum = checked_sum(sum, unit_sum);
      core_seconds = seconds_so_far;
      ++run.first;
    }
  };

  WorkQueue(const Standing& start, unsigned threads)
      : waiting_(start.left.rbegin(), start.left.rend()),
        steps_waiting_(count_steps(start.left)),
        earlier_sum_(start.sum),
        lanes_(threads) {}

  Lane& lane(unsigned thread) { return lanes_[thread]; }

  /// Neighbouring units share their set-up, but runs shrink near the end so that the threads finish together.
  bool refill(Lane& lane) {
    constexpr u64 longest_run = 256, fewest_runs_each = 4;
    const std::scoped_lock lock(mutex_);
    if (waiting_.empty()) return false;
    Steps& next = waiting_.back();
    const u64 fair = steps_waiting_ / (fewest_runs_each * lanes_.size());
    const u64 length = std::clamp<u64>(fair, 1, std::min(longest_run, next.size()));
    lane.run = {next.first, next.first + length};
    next.first += length;
    steps_waiting_ -= length;
    if (next.size() == 0) waiting_.pop_back();
    return true;
  }

  Standing standing() {
    const std::scoped_lock lock(mutex_);
    Standing now{waiting_, earlier_sum_};
    for (Lane& lane : lanes_) {
      const std::scoped_lock lane_lock(lane.mutex);
      now.left.push_back(lane.run);
      now.sum = checked_sum(now.sum, lane.sum);
      now.core_seconds += lane.core_seconds;
    }
    return {coalesced(std::move(now.left)), now.sum, now.core_seconds};
  }

  [[nodiscard]] double cost_done() const {
    double total = 0;
    for (const Lane& lane : lanes_) total += lane.cost_done;
    return total;
  }

 private:
  std::mutex mutex_;
  std::vector<Steps> waiting_;  // The next is last
  u64 steps_waiting_;
  u128 earlier_sum_;
  std::vector<Lane> lanes_;
};

class Run {
 public:
  Run(const Units& units, const Part& part, const Standing& start, const Execution& execution, const SaveStanding& save)
      : units_(units),
        part_(part),
        start_(start),
        execution_(execution),
        save_(save),
        threads_(useful_threads(units, count_steps(start.left), execution)),
        queue_(start, threads_),
        saved_(start) {}

  Standing finish() {
    report_progress(start_);
    try {
      parallel_for(threads_, threads_, [&](std::size_t, unsigned thread) { work_or_stop_all(queue_.lane(thread)); });
    } catch (...) {
      save_if_changed(queue_.standing());
      throw;
    }
    Standing end = queue_.standing();
    save_if_changed(end);
    report_progress(end);
    return end;
  }

 private:
  struct Stopped {};

  void work_or_stop_all(WorkQueue::Lane& lane) {
    try {
      work(lane);
    } catch (const Stopped&) {
      return;  // The thread that failed carries the reason.
    } catch (...) {
      stopped_ = true;
      throw;
    }
  }

  void work(WorkQueue::Lane& lane) {
    const double started = thread_seconds();
    Units::Worker worker(units_, execution_.kernel);
    double cost_before = 0, unit_cost = 0;
    const std::function<void(double)> heartbeat = [&](double fraction) {
      lane.cost_done.store(cost_before + fraction * unit_cost, std::memory_order_relaxed);
      if (execution_.progress || save_) report_and_save_if_due();
      if (stopped_) throw Stopped();
    };
    while (lane.run.size() != 0 || queue_.refill(lane)) {
      const u64 unit = part_.unit(lane.run.first);
      if (execution_.progress) unit_cost = units_.cost(unit);
      const u128 sum = worker.sum(unit, heartbeat);
      lane.finish_step(sum, thread_seconds() - started);
      heartbeat(1);
      cost_before += unit_cost;
    }
  }

  // Whichever thread finds it due does the job, and the others work on through a slow disk.
  void report_and_save_if_due() {
    if (Clock::now() < next_report_.load()) return;
    const std::unique_lock lock(reporting_, std::try_to_lock);
    if (!lock || stopped_) return;
    next_report_ = Clock::time_point::max();  // Stays so if a callback throws
    const Standing standing = queue_.standing();
    if (age_.seconds() >= next_save_ && save_if_changed(standing)) {
      next_save_ = age_.seconds() + save_interval(age_.seconds());
    }
    report_progress(standing);
    next_report_ = Clock::now() + report_interval;
  }

  bool save_if_changed(const Standing& standing) {
    if (!save_ || standing == saved_) return false;
    save_(standing);
    saved_ = standing;
    return true;
  }

  void report_progress(const Standing& standing) {
    if (!execution_.progress) return;
    const u64 done = part_.steps() - count_steps(standing.left);
    const bool untouched = done == 0 && queue_.cost_done() == 0;  // Spares a quick count the sampling of costs
    const double fraction = standing.left.empty() ? 1 : untouched ? 0 : fraction_done();
    report(execution_, {fraction, static_cast<double>(done), "units"});
  }

  double fraction_done() {
    if (!costs_) {
      const Standing all = Standing::at_start(part_);
      const double left = cost_of(start_.left);
      costs_ = {start_ == all ? left : std::max(left, cost_of(all.left)), left};
    }
    if (costs_->whole <= 0) return 0;
    return 1 - std::max(0.0, costs_->left_at_start - queue_.cost_done()) / costs_->whole;
  }

  [[nodiscard]] double cost_of(std::span<const Steps> ranges) const {
    double total = 0;
    for (const Steps& steps : ranges) sample_costs(units_, part_, steps, [&](u64, double cost) { total += cost; });
    return total;
  }

  struct Costs {
    double whole;
    double left_at_start;
  };

  const Units& units_;
  const Part& part_;
  const Standing& start_;
  const Execution& execution_;
  const SaveStanding& save_;
  unsigned threads_;
  WorkQueue queue_;
  std::atomic<bool> stopped_ = false;
  std::atomic<Clock::time_point> next_report_ = Clock::now() + report_interval;

  std::mutex reporting_;  // Guards the rest
  Stopwatch age_;
  double next_save_ = 0;
  Standing saved_;
  std::optional<Costs> costs_;
};

}  // namespace

Standing Standing::at_start(const Part& part) { return {coalesced({Steps{0, part.steps()}})}; }

unsigned useful_threads(const Units& units, u64 steps, const Execution& execution) {
  // A board with few units has tiny ones, and is done sooner than a thread can start.
  constexpr u64 fewest_units_each = 32;
  const u64 useful = std::min(steps, units.size() / fewest_units_each);
  return static_cast<unsigned>(std::clamp<u64>(useful, 1, thread_count(execution)));
}

Standing run_units(const Units& units, const Part& part, const Standing& start, const Execution& execution,
                   const SaveStanding& save) {
  return Run(units, part, start, execution, save).finish();
}

u128 sum_all_units(const Units& units, const Execution& execution) {
  const Part whole(units.size());
  return run_units(units, whole, Standing::at_start(whole), execution).sum;
}

}  // namespace puzzles::queens
