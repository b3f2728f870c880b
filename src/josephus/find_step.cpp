// Tries the steps in increasing order, a block to a thread. Some step always works: see docs/josephus.md.
#include <array>
#include <atomic>
#include <limits>
#include <optional>

#include "josephus/kernels.hpp"
#include "josephus/plan.hpp"
#include "support/kernel.hpp"

namespace puzzles::josephus {
namespace {

class StepSearch {
 public:
  StepSearch(const Problem& problem, u64 seat, const Options& options, const Execution& execution)
      : problem_(problem), seat_(seat), options_(options), execution_(execution), one_try_(execution) {
    one_try_.threads = 1;
    one_try_.progress = [this](const Progress&) { return add_tries(0); };
  }

  u64 run() {
    // A small circle is done within a few blocks, and the other methods would build a circle on every thread.
    const bool is_shared = is_automatic() && problem_.people > 4 * steps_at_once;
    const unsigned threads = is_shared ? thread_count(execution_) : 1;
    constexpr u64 blocks_a_thread = 16;
    const u64 blocks = blocks_a_thread * threads;
    for (u64 from = 2; least_ == none; from += blocks * steps_at_once) {
      parallel_for(blocks, threads, [&](std::size_t block, unsigned) { try_block(from + block * steps_at_once); });
    }
    return least_;
  }

 private:
  static constexpr u64 none = std::numeric_limits<u64>::max();

  [[nodiscard]] bool is_automatic() const { return options_.method == Method::automatic; }

  void try_block(u64 first_step) {
    if (first_step > least_) return;
    constexpr double lane_steps_a_jump = 24;
    const Problem middle{problem_.people, first_step + steps_at_once / 2};
    const double jumps = jump_steps(middle, {problem_.people, problem_.people});
    const bool suits_lanes =
        problem_.people <= max_people_at_once && static_cast<double>(problem_.people) < lane_steps_a_jump * jumps;
    const auto step = is_automatic() && suits_lanes ? try_together(first_step) : try_singly(first_step);
    const std::scoped_lock lock(mutex_);
    least_ = std::min(least_.load(), step.value_or(none));
  }

  std::optional<u64> try_singly(u64 first_step) {
    for (u64 step = first_step; step < first_step + steps_at_once && step < least_; ++step) {
      if (survivor({problem_.people, step, problem_.start}, options_, one_try_) == seat_) return step;
      add_tries(1);
    }
    return {};
  }

  std::optional<u64> try_together(u64 first_step) {
    alignas(64) std::array<u32, steps_at_once> ranks{};
    for (u64 size = 1; size < problem_.people;) {
      const u64 new_size = std::min(size + Meter::stride, problem_.people);
      with_kernel(execution_.kernel, [&]<Kernel K>() {
        grow_survivors<K>(ranks.data(), first_step, static_cast<u32>(size), static_cast<u32>(new_size));
      });
      size = new_size;
      add_tries(size == problem_.people ? steps_at_once : 0);
    }
    const auto lane = static_cast<u64>(std::ranges::find(ranks, rank_of(problem_, seat_)) - ranks.begin());
    return lane < steps_at_once ? std::optional(first_step + lane) : std::nullopt;
  }

  // Throws if the search is cancelled.
  bool add_tries(u64 tries) {
    const std::scoped_lock lock(mutex_);
    tries_ += tries;
    report(execution_, {-1, static_cast<double>(tries_), "tries"});
    return true;
  }

  Problem problem_;
  u64 seat_;
  Options options_;
  const Execution& execution_;
  Execution one_try_;
  std::atomic<u64> least_ = none;
  u64 tries_ = 0;
  std::mutex mutex_;
};

}  // namespace

u64 find_step(const Problem& problem, u64 seat, const Options& options, const Execution& execution) {
  check_seat({problem.people, 1, problem.start}, seat);
  return StepSearch(problem, seat, options, execution).run();
}

}  // namespace puzzles::josephus
