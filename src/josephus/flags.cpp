// The tutorial's third variant: a flag for each seat, and a count that goes round past the empty ones.
#include "josephus/methods.hpp"

namespace puzzles::josephus {

void order_by_flags(const Job& job, const SeatSink& sink) {
  auto [people, step, start] = job.problem;
  // A lap reads every flag, however few are set, and a jump is a lap.
  const double laps = jump_steps(job.problem, {job.turns.last, job.turns.last});
  Departures departures(job, sink, laps * static_cast<double>(people));

  std::vector<u8> still_in(people, 1);
  const std::span<const u64> steps = job.steps;
  u64 index = behind(start - 1, 1, people);
  for (u64 turn = 1; turn <= job.turns.last; ++turn) {
    u64 flags_read = 0;
    for (u64 to_count = passed_over(step, people - turn + 1) + 1; to_count != 0; ++flags_read) {
      if (++index == people) index = 0;
      to_count -= still_in[index];
    }
    still_in[index] = 0;
    if (!steps.empty()) step = steps[index];
    departures.add(turn, index + 1);
    departures.spend(flags_read);
  }
  departures.flush();
}

}  // namespace puzzles::josephus
