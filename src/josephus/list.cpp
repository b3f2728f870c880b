// The tutorial's first variant: a circular linked list, from which each person is unlinked in turn.
// Node i is seat i + 1. Unlinking needs the node before, so the walk stays one behind.
#include <memory>
#include <numeric>

#include "josephus/plan.hpp"
#include "puzzles/josephus/trace.hpp"
#include "support/fail.hpp"

namespace puzzles::josephus {
namespace {

// The links followed while a circle of `size` empties. A count reduced by whole laps goes half way round on average.
double steps_to_empty(u64 size, u64 step) {
  const auto small = static_cast<double>(std::min(size, step));
  return small * small / 4 + (static_cast<double>(size) - small) * small;
}

// One turn. Returns the node that leaves.
u32 unlink_after(u32* next, u64& current, u64 links) {
  for (u64 link = 0; link < links; ++link) current = next[current];
  const u32 leaving = next[current];
  next[current] = next[leaving];
  return leaving;
}

/// Links the nodes only as the first lap reaches them, so that the first turns of a huge circle come at once.
class TurnByTurn {
 public:
  TurnByTurn(const Problem& problem, std::span<const u64> steps)
      : people_(problem.people),
        step_(problem.step),
        steps_(steps.begin(), steps.end()),
        next_(std::make_unique_for_overwrite<u32[]>(people_)),
        current_(behind(problem.start - 1, 1, people_)),
        unlinked_(current_) {}

  std::optional<Event> operator()() {
    if (turn_ == people_) return {};
    const u64 links = passed_over(step_, people_ - turn_);
    for (const u64 needed = std::min(std::max<u64>(linked_, 1) + links + 1, people_); linked_ < needed; ++linked_) {
      const u64 node = std::exchange(unlinked_, ahead(unlinked_, 1, people_));
      next_[node] = static_cast<u32>(unlinked_);
    }
    const u64 from = next_[current_];
    const u64 leaving = unlink_after(next_.get(), current_, links);
    const Event event{++turn_, leaving + 1, from + 1, step_};
    if (!steps_.empty()) step_ = steps_[leaving];
    return event;
  }

 private:
  u64 people_;
  u64 step_;
  std::vector<u64> steps_;
  std::unique_ptr<u32[]> next_;
  u64 current_;
  u64 unlinked_;  // The first node whose link is yet to be set
  u64 linked_ = 0;
  u64 turn_ = 0;
};

}  // namespace

void order_by_list(const Job& job, const SeatSink& sink) {
  auto [people, step, start] = job.problem;
  Departures departures(job, sink, steps_to_empty(people, step) - steps_to_empty(people - job.turns.last, step));

  std::vector<u32> next(people);
  std::iota(next.begin(), next.end(), 1U);
  next.back() = 0;

  const std::span<const u64> steps = job.steps;
  u64 current = behind(start - 1, 1, people);
  for (u64 turn = 1; turn <= job.turns.last; ++turn) {
    const u64 links = passed_over(step, people - turn + 1);
    const u32 leaving = unlink_after(next.data(), current, links);
    if (!steps.empty()) step = steps[leaving];
    departures.add(turn, leaving + 1);
    departures.spend(links + 1);
  }
  departures.flush();
}

Steps<Event> trace(const Problem& problem, std::span<const u64> steps) {
  check(problem);
  check_steps(problem, steps);
  if (problem.people > max_circle) refuse("a trace is for at most {} people, not {}", max_circle, problem.people);
  return Steps<Event>(TurnByTurn(problem, steps));
}

}  // namespace puzzles::josephus
