#include "reference.hpp"
#include "testing.hpp"

namespace puzzles::josephus {
namespace {

using namespace reference;
using namespace testing;

TEST_CASE("known survivors") {
  CHECK(survivor({41, 3}) == 31);
  CHECK(survivor({1'000'000'000'000'000'000, 1000}) == 618'618'709'399'940'089);
  CHECK(survivor({largest, 2}) == largest);
  CHECK(survivor({largest, 1, 7}) == 6);
  CHECK(when({largest, 1, 7}, 6) == largest);
  CHECK(when({largest, 2}, largest) == largest);
  CHECK(find_start({10, 3}, 1) == 8);
  CHECK(find_step({.people = 5}, 5) == 11);
}

TEST_CASE("every question and method agrees with a simulation") {
  Random random(5);
  for (int trial = 0; trial < 400; ++trial) {
    const Problem problem = any_problem(random, 8);
    const Seats expected = simulate(problem);
    const u64 turn = 1 + random.below(problem.people);
    const u64 seat = expected[turn - 1];
    for (const Method method : methods) {
      CAPTURE(problem.people, problem.step, problem.start, turn, method);
      REQUIRE(survivor(problem, {method}) == expected.back());
      REQUIRE(nth(problem, turn, {method}) == seat);
      REQUIRE(when(problem, seat, {method}) == turn);
      REQUIRE(find_start({problem.people, problem.step}, expected.back(), {method}) == problem.start);
    }
  }
}

TEST_CASE("huge circles agree with arithmetic in 128 bits") {
  Random random(6);
  for (int trial = 0; trial < 400; ++trial) {
    const u64 people = trial % 4 == 0 ? largest - random.below(3) : any_size(random, 64);
    const Problem problem{people, 1 + any_size(random, 16), 1 + random.below(people)};
    const u64 turn = people - std::min(any_size(random, 64), people) + 1;
    CAPTURE(people, problem.step, problem.start, turn);
    const u64 seat = nth_by_counts(problem, turn);
    REQUIRE(nth(problem, turn) == seat);
    REQUIRE(when(problem, seat) == turn);
  }
}

TEST_CASE("when undoes nth where both the circle and the step are huge") {
  Random random(7);
  for (int trial = 0; trial < 600; ++trial) {
    const u64 people = trial % 2 == 0 ? largest - random.below(1000) : any_size(random, 64);
    const u64 step = trial % 3 == 0 ? 1 + random.below(largest) : any_size(random, 64);
    const Problem problem{people, step, 1 + random.below(people)};
    const u64 turn = std::min(any_size(random, 14), people);
    CAPTURE(people, step, problem.start, turn);
    const u64 seat = nth(problem, turn, {Method::recurrence});
    REQUIRE(nth(problem, turn) == seat);
    REQUIRE(when(problem, seat) == turn);
    REQUIRE(seats_on(problem, {1, turn}).back() == seat);
  }
}

TEST_CASE("the last few of a huge circle are the same on any number of threads") {
  const Problem problem{largest, 5000, 12345};
  for (const unsigned threads : {1, 3}) {
    const Seats seats = seats_on(problem, {largest - 99, largest}, {}, {.threads = threads});
    REQUIRE(seats.size() == 100);
    for (u64 i = 0; i < 100; i += 11) CHECK(seats[i] == nth_by_counts(problem, largest - 99 + i));
  }
}

TEST_CASE("find_step gives the least step by every method") {
  for (u64 people = 1; people <= 12; ++people) {
    for (u64 seat = 1; seat <= people; ++seat) {
      Problem problem{people, 2, 1 + people / 2};
      while (simulate(problem).back() != seat) ++problem.step;
      CAPTURE(people, seat);
      for (const Method method : methods) REQUIRE(find_step(problem, seat, {method}) == problem.step);
    }
  }
}

TEST_CASE("find_step does not depend on threads or kernel") {
  Random random(8);
  for (const u64 people : {255, 256, 257, 1500, 3000}) {
    Problem problem{people, 2, 1 + random.below(people)};
    const u64 seat = 1 + random.below(people);
    while (survivor(problem) != seat) ++problem.step;
    for (const Kernel kernel : available_kernels()) {
      for (const unsigned threads : {1, 3}) {
        CHECK(find_step(problem, seat, {}, {threads, kernel}) == problem.step);
      }
    }
  }
  CHECK(find_step({.people = largest}, survivor({largest, 300})) == 300);
}

TEST_CASE("questions that would take centuries can be cancelled") {
  int reports = 0;
  const Execution execution{.progress = [&](const Progress&) { return ++reports % 3 != 0; }};
  const auto is_cancelled = [](auto ask) { return error_of(ask, Error::Kind::cancelled) == "cancelled"; };
  CHECK(is_cancelled([&] { survivor({largest, largest}, {}, execution); }));
  CHECK(is_cancelled([&] { nth({largest, u64{1} << 50}, largest / 2, {}, execution); }));
  CHECK(is_cancelled([&] { when({largest, largest}, 5, {}, execution); }));
  CHECK(is_cancelled([&] { find_step({.people = largest}, 5, {}, execution); }));
}

TEST_CASE("a seat or turn out of range is refused") {
  CHECK_THAT(error_of([] { nth({5, 3}, 0); }), mentions("no turn 0"));
  CHECK_THAT(error_of([] { nth({5, 3}, 6); }), mentions("the turns are 1 to 5"));
  CHECK_THAT(error_of([] { when({5, 3}, 6); }), mentions("no seat 6"));
  CHECK_THAT(error_of([] { find_start({5, 3}, 0); }), mentions("no seat 0"));
  CHECK_THAT(error_of([] { find_step({5, 3}, 6); }), mentions("no seat 6"));
}

}  // namespace
}  // namespace puzzles::josephus
