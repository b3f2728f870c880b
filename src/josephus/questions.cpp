#include "josephus/plan.hpp"

namespace puzzles::josephus {
namespace {

// Watches the order until the seat goes by.
u64 when_in_order(const Problem& problem, u64 seat, const Options& options) {
  struct Found {};
  u64 turn = 1;
  const auto watch = [&](std::span<const u64> seats) {
    const auto found = std::ranges::find(seats, seat);
    turn += static_cast<u64>(found - seats.begin());
    if (found != seats.end()) throw Found();
  };
  try {
    stream_order(problem, {1, problem.people}, watch, options);
  } catch (const Found&) {  // NOLINT(bugprone-empty-catch): throwing is how a sink ends a job.
  }
  return turn;
}

}  // namespace

void stream_order(const Problem& problem, Turns turns, const SeatSink& sink, const Options& options) {
  const Job job{problem, turns, options.execution};
  plan(job, options.method)(job, sink);
}

std::vector<u64> order(const Problem& problem, const Options& options) {
  const Job job{problem, whole_order(problem), options.execution};
  const Solver solve = plan(job, options.method);
  std::vector<u64> seats;
  seats.reserve(problem.people);
  solve(job, [&](std::span<const u64> piece) { seats.insert(seats.end(), piece.begin(), piece.end()); });
  return seats;
}

u64 nth(const Problem& problem, u64 turn, const Options& options) {
  u64 seat = 0;
  stream_order(problem, {turn, turn}, [&](std::span<const u64> piece) { seat = piece.front(); }, options);
  return seat;
}

u64 survivor(const Problem& problem, const Options& options) { return nth(problem, problem.people, options); }

u64 when(const Problem& problem, u64 seat, const Options& options) {
  check_seat(problem, seat);
  if (options.method == Method::automatic) return when_by_jumps(problem, seat, options.execution);
  return when_in_order(problem, seat, options);
}

u64 find_start(const Problem& problem, u64 seat, const Options& options) {
  const Problem from_first_seat{problem.people, problem.step};
  check_seat(from_first_seat, seat);
  // Moving the start moves the survivor by as many seats.
  return behind(seat - 1, survivor(from_first_seat, options) - 1, problem.people) + 1;
}

}  // namespace puzzles::josephus
