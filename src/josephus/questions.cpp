#include "josephus/plan.hpp"
#include "support/fail.hpp"

namespace puzzles::josephus {
namespace {

using Kind = Question::Kind;

// Watches the order until the seat goes by.
u64 when_in_order(const Problem& problem, u64 seat, const Options& options, const Execution& execution) {
  struct Found {};
  u64 turn = 1;
  const auto watch = [&](std::span<const u64> seats) {
    const auto found = std::ranges::find(seats, seat);
    turn += static_cast<u64>(found - seats.begin());
    if (found != seats.end()) throw Found();
  };
  try {
    stream_order(problem, {1, problem.people}, watch, options, execution);
  } catch (const Found&) {  // NOLINT(bugprone-empty-catch): throwing is how a sink ends a job.
  }
  return turn;
}

}  // namespace

void stream_order(const Problem& problem, Turns turns, const SeatSink& sink, const Options& options,
                  const Execution& execution) {
  const Job job{problem, turns, execution};
  plan(job, options.method)(job, sink);
}

std::vector<u64> seats_on(const Job& job, Method method) {
  const Solver solver = plan(job, method);
  std::vector<u64> seats;
  seats.reserve(length(job.turns));
  solver(job, [&](std::span<const u64> piece) { seats.append_range(piece); });
  return seats;
}

std::vector<u64> order(const Problem& problem, const Options& options, const Execution& execution) {
  return seats_on({problem, whole_order(problem), execution}, options.method);
}

u64 nth(const Problem& problem, u64 turn, const Options& options, const Execution& execution) {
  return seats_on({problem, {turn, turn}, execution}, options.method).front();
}

u64 survivor(const Problem& problem, const Options& options, const Execution& execution) {
  return nth(problem, problem.people, options, execution);
}

u64 when(const Problem& problem, u64 seat, const Options& options, const Execution& execution) {
  check_seat(problem, seat);
  if (options.method == Method::automatic) return when_by_jumps(problem, seat, execution);
  return when_in_order(problem, seat, options, execution);
}

u64 find_start(const Problem& problem, u64 seat, const Options& options, const Execution& execution) {
  const Problem from_first_seat{problem.people, problem.step};
  check_seat(from_first_seat, seat);
  // Moving the start moves the survivor by as many seats.
  return behind(seat - 1, survivor(from_first_seat, options, execution) - 1, problem.people) + 1;
}

std::optional<Turns> turns_asked(const Problem& problem, const SolveOptions& options) {
  if (!options.names.empty() && options.names.size() != problem.people) {
    refuse("there are {} names for {} people; leave n to the names", options.names.size(), problem.people);
  }
  const auto [kind, count] = options.question;
  if (kind == Kind::order) return whole_order(problem);
  if (kind != Kind::first && kind != Kind::last) return {};
  check(problem);
  if (count == 0 || count > problem.people) refuse("ask for 1 to {} seats, not {}", problem.people, count);
  return kind == Kind::first ? Turns{1, count} : Turns{problem.people - count + 1, problem.people};
}

Solution solve(const Problem& problem, const SolveOptions& options, const Execution& execution) {
  const std::optional<Turns> turns = turns_asked(problem, options);
  const auto [kind, value] = options.question;
  const auto ask = kind == Kind::when         ? when
                   : kind == Kind::find_start ? find_start
                   : kind == Kind::find_step  ? find_step
                                              : nth;
  return {
      problem,
      options.question,
      {options.names.begin(), options.names.end()},
      turns ? seats_on({problem, *turns, execution}, options.method)
            : std::vector{ask(problem, kind == Kind::survivor ? problem.people : value, {options.method}, execution)}};
}

}  // namespace puzzles::josephus
