#include "queens/long/run_units.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <optional>
#include <span>

#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds report_interval{20};
constexpr std::chrono::milliseconds save_interval{500};

u64 count_steps(std::span<const Steps> ranges) {
  u64 total = 0;
  for (const Steps& steps : ranges) total += steps.size();
  return total;
}

std::vector<Steps> joined(std::vector<Steps> ranges) {
  std::ranges::sort(ranges);
  std::vector<Steps> result;
  for (const Steps& steps : ranges) append(result, steps);
  return result;
}

/// Hands out runs of steps and keeps the books. Each thread writes to its own desk, so they seldom meet.
class Ledger {
 public:
  struct alignas(64) Desk {
    std::mutex mutex;
    Steps run;
    Count sum = 0;
    std::atomic<double> cost_done = 0;  // Includes the unit in hand, as far as it has come

    void finish_step(Count unit_sum) {
      const std::scoped_lock lock(mutex);
      sum = checked_sum(sum, unit_sum);
      ++run.first;
    }
  };

  Ledger(const Tally& start, unsigned threads)
      : waiting_(start.left.rbegin(), start.left.rend()),
        steps_waiting_(count_steps(start.left)),
        earlier_sum_(start.sum),
        desks_(threads) {}

  Desk& desk(unsigned thread) { return desks_[thread]; }

  /// Neighbouring units share their set-up, but runs shrink near the end so that the threads finish together.
  bool refill(Desk& desk) {
    constexpr u64 longest_run = 256, fewest_runs_each = 4;
    const std::scoped_lock lock(mutex_);
    if (waiting_.empty()) return false;
    Steps& next = waiting_.back();
    const u64 fair = steps_waiting_ / (fewest_runs_each * desks_.size());
    const u64 length = std::clamp<u64>(fair, 1, std::min(longest_run, next.size()));
    desk.run = {next.first, next.first + length};
    next.first += length;
    steps_waiting_ -= length;
    if (next.size() == 0) waiting_.pop_back();
    return true;
  }

  Tally tally() {
    const std::scoped_lock lock(mutex_);
    Tally now{waiting_, earlier_sum_};
    for (Desk& desk : desks_) {
      const std::scoped_lock desk_lock(desk.mutex);
      now.left.push_back(desk.run);
      now.sum = checked_sum(now.sum, desk.sum);
    }
    return {joined(std::move(now.left)), now.sum};
  }

  [[nodiscard]] double cost_done() const {
    double total = 0;
    for (const Desk& desk : desks_) total += desk.cost_done;
    return total;
  }

 private:
  std::mutex mutex_;
  std::vector<Steps> waiting_;  // The next is last
  u64 steps_waiting_;
  Count earlier_sum_;
  std::vector<Desk> desks_;
};

class Run {
 public:
  Run(const Units& units, const Part& part, const Tally& start, const Execution& execution, const SaveTally& save)
      : units_(units),
        part_(part),
        start_(start),
        execution_(execution),
        save_(save),
        threads_(useful_threads(units, count_steps(start.left), execution)),
        ledger_(start, threads_),
        saved_(start) {}

  Count finish() {
    report_progress(start_);
    try {
      parallel_for(threads_, threads_, [&](std::size_t, unsigned thread) { work_or_stop_all(ledger_.desk(thread)); });
    } catch (...) {
      save_if_changed(ledger_.tally());
      throw;
    }
    const Tally end = ledger_.tally();
    save_if_changed(end);
    report_progress(end);
    return end.sum;
  }

 private:
  struct Stopped {};

  void work_or_stop_all(Ledger::Desk& desk) {
    try {
      work(desk);
    } catch (const Stopped&) {
      return;  // The thread that failed carries the reason.
    } catch (...) {
      stopped_ = true;
      throw;
    }
  }

  void work(Ledger::Desk& desk) {
    Units::Worker worker(units_, execution_.kernel);
    double cost_before = 0, unit_cost = 0;
    const std::function<void(double)> heartbeat = [&](double fraction) {
      desk.cost_done.store(cost_before + fraction * unit_cost, std::memory_order_relaxed);
      if (execution_.progress || save_) report_and_save_if_due();
      if (stopped_) throw Stopped();
    };
    while (desk.run.size() != 0 || ledger_.refill(desk)) {
      const u64 unit = part_.unit(desk.run.first);
      if (execution_.progress) unit_cost = units_.cost(unit);
      desk.finish_step(worker.sum(unit, heartbeat));
      heartbeat(1);
      cost_before += unit_cost;
    }
  }

  // Whichever thread finds it due does the job, and the others work on through a slow disk.
  void report_and_save_if_due() {
    const Clock::time_point now = Clock::now();
    if (now < next_report_.load()) return;
    const std::unique_lock lock(reporting_, std::try_to_lock);
    if (!lock || stopped_) return;
    next_report_ = Clock::time_point::max();  // Stays so if a callback throws
    const Tally tally = ledger_.tally();
    if (now >= next_save_ && save_if_changed(tally)) next_save_ = now + save_interval;
    report_progress(tally);
    next_report_ = Clock::now() + report_interval;
  }

  bool save_if_changed(const Tally& tally) {
    if (!save_ || tally == saved_) return false;
    save_(tally);
    saved_ = tally;
    return true;
  }

  void report_progress(const Tally& tally) {
    if (!execution_.progress) return;
    const u64 done = part_.steps() - count_steps(tally.left);
    const bool untouched = done == 0 && ledger_.cost_done() == 0;  // Spares a quick count the sampling of costs
    const double fraction = tally.left.empty() ? 1 : untouched ? 0 : fraction_done();
    report(execution_, {fraction, static_cast<double>(done), "units"});
  }

  double fraction_done() {
    if (!costs_) {
      const Tally all = Tally::at_start(part_);
      const double left = cost_of(start_.left);
      costs_ = {start_ == all ? left : std::max(left, cost_of(all.left)), left};
    }
    if (costs_->whole <= 0) return 0;
    return 1 - std::max(0.0, costs_->left_at_start - ledger_.cost_done()) / costs_->whole;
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
  const Tally& start_;
  const Execution& execution_;
  const SaveTally& save_;
  unsigned threads_;
  Ledger ledger_;
  std::atomic<bool> stopped_ = false;
  std::atomic<Clock::time_point> next_report_ = Clock::now() + report_interval;

  std::mutex reporting_;  // Guards the rest
  Clock::time_point next_save_ = Clock::now();
  Tally saved_;
  std::optional<Costs> costs_;
};

}  // namespace

Tally Tally::at_start(const Part& part) { return {joined({Steps{0, part.steps()}})}; }

unsigned useful_threads(const Units& units, u64 steps, const Execution& execution) {
  // A board with few units has tiny ones, and is done sooner than a thread can start.
  constexpr u64 fewest_units_each = 32;
  const u64 useful = std::min(steps, units.size() / fewest_units_each);
  return static_cast<unsigned>(std::clamp<u64>(useful, 1, thread_count(execution)));
}

Count run_units(const Units& units, const Part& part, const Tally& start, const Execution& execution,
                const SaveTally& save) {
  return Run(units, part, start, execution, save).finish();
}

Count sum_all_units(const Units& units, const Execution& execution) {
  const Part whole(units.size());
  return run_units(units, whole, Tally::at_start(whole), execution);
}

}  // namespace puzzles::queens
