#include "josephus/plan.hpp"
#include "support/fail.hpp"

namespace puzzles::josephus {
namespace {

using Kind = Question::Kind;

// Watches the order until the seat goes by.
u64 when_in_order(const Job& job, Method method, u64 seat) {
  struct Found {};
  u64 turn = 1;
  const auto watch = [&](std::span<const u64> seats) {
    const auto found = std::ranges::find(seats, seat);
    turn += static_cast<u64>(found - seats.begin());
    if (found != seats.end()) throw Found();
  };
  try {
    plan(job, method)(job, watch);
  } catch (const Found&) {  // NOLINT(bugprone-empty-catch): throwing is how a sink ends a job.
  }
  return turn;
}

// With a number for each person, only the order itself answers a question. The first leaver decides all the rest, so
// n starts or n first steps are all that there are to try.
std::vector<u64> ask_with_own_steps(Problem problem, const SolveOptions& options, const Execution& execution) {
  const auto [kind, seat] = options.question;
  const auto turn_of_seat = [&](const Execution& running) {
    check_seat(problem, seat);
    return when_in_order({problem, {1, problem.people}, running, options.steps}, options.method, seat);
  };
  if (kind == Kind::when) return {turn_of_seat(execution)};

  const Execution one_try{.kernel = execution.kernel};
  u64& unknown = kind == Kind::find_start ? problem.start : problem.step;
  for (u64 tries = 0; tries < problem.people; ++tries) {
    unknown = tries + (kind == Kind::find_start ? 1 : 2);
    if (turn_of_seat(one_try) == problem.people) return {unknown};
    const auto done = static_cast<double>(tries + 1);
    report(execution, {done / static_cast<double>(problem.people), done, "tries"});
  }
  return {};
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
  return when_in_order({problem, {1, problem.people}, execution}, options.method, seat);
}

u64 find_start(const Problem& problem, u64 seat, const Options& options, const Execution& execution) {
  const Problem from_first_seat{problem.people, problem.step};
  check_seat(from_first_seat, seat);
  // Moving the start moves the survivor by as many seats.
  return behind(seat - 1, survivor(from_first_seat, options, execution) - 1, problem.people) + 1;
}

std::optional<Turns> turns_asked(const Problem& problem, const SolveOptions& options) {
  check_names(problem, options.names);
  check_steps(problem, options.steps);
  const auto [kind, count] = options.question;
  if (kind == Kind::order) return whole_order(problem);
  if (kind != Kind::first && kind != Kind::last) return {};
  check(problem);
  if (count == 0 || count > problem.people) refuse("ask for 1 to {} seats, not {}", problem.people, count);
  return kind == Kind::first ? Turns{1, count} : Turns{problem.people - count + 1, problem.people};
}

Solution solve(const Problem& problem, const SolveOptions& options, const Execution& execution) {
  const auto [kind, value] = options.question;
  std::optional<Turns> turns = turns_asked(problem, options);
  if (kind == Kind::nth) turns = {value, value};
  if (kind == Kind::survivor) turns = {problem.people, problem.people};
  const auto ask = kind == Kind::when ? when : kind == Kind::find_start ? find_start : find_step;
  return {problem,
          options.question,
          {options.names.begin(), options.names.end()},
          turns                   ? seats_on({problem, *turns, execution, options.steps}, options.method)
          : options.steps.empty() ? std::vector{ask(problem, value, {options.method}, execution)}
                                  : ask_with_own_steps(problem, options, execution),
          {options.steps.begin(), options.steps.end()}};
}

}  // namespace puzzles::josephus
