// The tutorial's first variant: a circular linked list, from which each person is unlinked in turn.
#include <numeric>

#include "josephus/methods.hpp"

namespace puzzles::josephus {
namespace {

// The links followed while a circle of `size` empties. A count reduced by whole laps goes half way round on average.
double steps_to_empty(u64 size, u64 step) {
  const auto small = static_cast<double>(std::min(size, step));
  return small * small / 4 + (static_cast<double>(size) - small) * small;
}

}  // namespace

void order_by_list(const Job& job, const SeatSink& sink) {
  const auto [people, step, start] = job.problem;
  Departures departures(job, sink, steps_to_empty(people, step) - steps_to_empty(people - job.turns.last, step));

  std::vector<u32> next(people);  // Node i is seat i + 1.
  std::iota(next.begin(), next.end(), 1U);
  next.back() = 0;

  u64 current = behind(start - 1, 1, people);  // Unlinking needs the node before, so the walk stays one behind.
  for (u64 turn = 1; turn <= job.turns.last; ++turn) {
    const u64 links = passed_over(step, people - turn + 1);
    for (u64 link = 0; link < links; ++link) current = next[current];
    const u32 leaving = next[current];
    next[current] = next[leaving];
    departures.add(turn, leaving + 1);
    departures.spend(links + 1);
  }
  departures.flush();
}

}  // namespace puzzles::josephus
