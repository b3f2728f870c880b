#include "josephus/plan.hpp"

#include <cmath>

#include "support/fail.hpp"
#include "support/kernel.hpp"
#include "support/machine.hpp"
#include "support/numbering.hpp"

namespace puzzles::josephus {
namespace {

constexpr double mebibyte = 1 << 20;
constexpr double list_bytes_a_seat = 4;
constexpr double flags_bytes_a_seat = 1;
constexpr double tree_bytes_a_seat = 0.17;
constexpr double opening_bytes_a_turn = 32;

// Small jobs skip the question, which would take longer than their answer.
bool fits(double bytes) { return bytes < mebibyte || bytes <= static_cast<double>(usable_memory()); }

void require_room(std::string_view method, double bytes_a_seat, u64 people) {
  if (people > max_circle) {
    refuse("method {} holds at most {} people, not {}; method auto needs no circle", method, max_circle, people);
  }
  const auto seats = static_cast<double>(people);
  if (fits(seats * bytes_a_seat)) return;
  throw Error(Error::Kind::system,
              fmt::format("method {} needs {:.0f} MiB for {} people, but the limit here is {:.0f} MiB; {}", method,
                          seats * bytes_a_seat / mebibyte, people, static_cast<double>(usable_memory()) / mebibyte,
                          fits(seats * tree_bytes_a_seat) ? "method tree would fit" : "method recurrence needs none"));
}

// Costs are in steps of the jump method, which take a few cycles each.
Solver quickest(const Job& job) {
  constexpr double tree_setup = 5000, tree_setup_a_seat = 0.03, tree_a_turn = 4;
  constexpr double jump_a_turn = 10, opening_a_merge = 2;
  const auto people = static_cast<double>(job.problem.people);
  const auto last = static_cast<double>(job.turns.last);
  const auto count = static_cast<double>(length(job.turns));

  Solver best = order_by_jumps;
  double least_cost = jump_a_turn * count + (job.problem.step == 1 ? 0 : jump_steps(job.problem, job.turns));
  const auto consider = [&](Solver solver, double cost, double bytes) {
    if (cost >= least_cost || !fits(bytes)) return;
    best = solver;
    least_cost = cost;
  };
  consider(order_of_opening, opening_a_merge * last * std::log2(2 * last), opening_bytes_a_turn * last);
  if (job.problem.people <= max_circle) {
    consider(order_by_tree, tree_setup + tree_setup_a_seat * people + tree_a_turn * last, tree_bytes_a_seat * people);
  }
  // Without a circle, a long order would start well and then all but stop.
  if (best == order_by_jumps && length(job.turns) == job.problem.people && job.problem.step > 2) {
    require_room("tree", tree_bytes_a_seat, length(whole_order(job.problem)));
  }
  return best;
}

}  // namespace

void check(const Problem& problem) {
  if (problem.people == 0) refuse("the circle needs at least 1 person");
  if (problem.step == 0) refuse("the step must be at least 1");
  if (problem.start == 0 || problem.start > problem.people) {
    refuse("the count cannot start at seat {}; the seats are {} to {}", shown_seat(problem.start), shown_seat(1),
           shown_seat(problem.people));
  }
}

void check_seat(const Problem& problem, u64 seat) {
  check(problem);
  if (seat == 0 || seat > problem.people) {
    refuse("there is no seat {}; the seats are {} to {}", shown_seat(seat), shown_seat(1), shown_seat(problem.people));
  }
}

void check_turns(const Problem& problem, Turns turns) {
  check(problem);
  for (const u64 turn : {turns.first, turns.last}) {
    if (turn == 0 || turn > problem.people) refuse("there is no turn {}; the turns are 1 to {}", turn, problem.people);
  }
  if (turns.first > turns.last) refuse("turn {} comes after turn {}; swap them", turns.first, turns.last);
}

void check_names(const Problem& problem, std::span<const std::string> names) {
  if (!names.empty() && names.size() != problem.people) {
    refuse("there are {} names for {} people; leave n to the names", names.size(), problem.people);
  }
}

void check_steps(const Problem& problem, std::span<const u64> steps) {
  if (steps.empty()) return;
  if (steps.size() != problem.people) {
    refuse("there are {} numbers for {} people; give one for each person", steps.size(), problem.people);
  }
  if (const auto zero = std::ranges::find(steps, 0U); zero != steps.end()) {
    refuse("each person's number must be at least 1, but number {} of the list is 0", zero - steps.begin() + 1);
  }
}

Turns whole_order(const Problem& problem) {
  if (problem.people > max_circle) {
    refuse({{"first", "COUNT"}, {"last", "COUNT"}, {"nth", "TURN"}, {"survivor", "", "for a part of it"}},
           "a whole order is for at most {} people, not {}", max_circle, problem.people);
  }
  return {1, problem.people};
}

Solver plan(const Job& job, Method method) {
  check_turns(job.problem, job.turns);
  require_available(job.execution.kernel);
  check_steps(job.problem, job.steps);
  if (!job.steps.empty() && method != Method::list && method != Method::flags) {
    if (method != Method::recurrence) return order_with_own_steps;
    refuse({Remedy("method", "list")}, "method recurrence never knows who has left, so it cannot use their numbers");
  }
  switch (method) {
    case Method::list: require_room("list", list_bytes_a_seat, job.problem.people); return order_by_list;
    case Method::flags: require_room("flags", flags_bytes_a_seat, job.problem.people); return order_by_flags;
    case Method::tree: require_room("tree", tree_bytes_a_seat, job.problem.people); return order_by_tree;
    case Method::recurrence: return order_by_recurrence;
    case Method::automatic: break;
  }
  return quickest(job);
}

}  // namespace puzzles::josephus
