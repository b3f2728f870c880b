// The tutorial's second variant. With ranks from 0, the i-th to leave a circle of n is
//
//   f(n, 1) = (m - 1) mod n        f(n, i) = (f(n - 1, i - 1) + m) mod n
//
// which runs here as a loop from the innermost call outwards.
#include "josephus/methods.hpp"

namespace puzzles::josephus {

void order_by_recurrence(const Job& job, const SeatSink& sink) {
  const auto [people, step, start] = job.problem;
  const double mean_turn = (static_cast<double>(job.turns.first) + static_cast<double>(job.turns.last)) / 2;
  Departures departures(job, sink, mean_turn * static_cast<double>(length(job.turns)));

  for (u64 index = 0; index < length(job.turns); ++index) {
    const u64 turn = job.turns.first + index;
    u64 size = people - turn + 1;
    u64 rank = passed_over(step, size);
    while (size < people) {
      rank = rank_a_turn_earlier(rank, step, ++size);
      departures.spend(1);
    }
    departures.add(turn, seat_at(job.problem, rank));
  }
  departures.flush();
}

}  // namespace puzzles::josephus
