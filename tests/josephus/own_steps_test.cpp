#include "josephus/reference.hpp"
#include "puzzles/josephus/trace.hpp"
#include "testing.hpp"

namespace puzzles::josephus {
namespace {

using namespace testing;
using reference::Seats;

Seats play_with(const Problem& problem, const Seats& steps) {
  Seats circle(problem.people), gone;
  std::iota(circle.begin(), circle.end(), u64{1});
  for (u64 index = problem.start - 1, step = problem.step; !circle.empty(); step = steps[gone.back() - 1]) {
    index = static_cast<u64>((u128{index} + step - 1) % circle.size());
    gone.push_back(circle[index]);
    circle.erase(circle.begin() + static_cast<std::ptrdiff_t>(index));
  }
  return gone;
}

Seats any_steps(Random& random, u64 people) {
  Seats steps(people);
  for (u64& step : steps) step = reference::any_size(random, random.below(2) == 0 ? 64 : 4);
  return steps;
}

TEST_CASE("with a number each, every method and question agrees with a plain game") {
  using enum Question::Kind;
  CHECK(solve({7, 20}, {.steps = Seats{3, 1, 7, 2, 4, 8, 4}}).values == Seats{6, 1, 4, 7, 2, 3, 5});
  Random random(19);
  for (int round = 0; round < 150; ++round) {
    const Problem problem = reference::any_problem(random, 11);
    const Seats steps = any_steps(random, problem.people), expected = play_with(problem, steps);
    const u64 turn = 1 + random.below(problem.people);
    const auto ask = [&](Question question, Method method = Method::automatic) {
      return solve(problem, {question, method, {}, steps}).values;
    };
    for (const Method method : {Method::automatic, Method::list, Method::flags}) CHECK(ask({}, method) == expected);
    CHECK(ask({nth, turn}) == Seats{expected[turn - 1]});
    CHECK(ask({when, expected[turn - 1]}) == Seats{turn});
    CHECK(ask({survivor}) == Seats{expected.back()});
    CHECK(std::ranges::equal(ask({last, turn}), std::span(expected).last(turn)));
    Seats traced;
    for (const Event& event : trace(problem, steps)) traced.push_back(event.seat);
    CHECK(traced == expected);
  }
}

TEST_CASE("with a number each, the least start or step that saves a seat is found if there is one") {
  Random random(20);
  for (int round = 0; round < 200; ++round) {
    const Problem problem = reference::any_problem(random, 4);
    const auto [people, step, start] = problem;
    const Seats steps = any_steps(random, people);
    const u64 seat = 1 + random.below(people);
    Seats least_start, least_step;
    for (u64 k = people; k >= 1; --k) {
      if (play_with({people, step, k}, steps).back() == seat) least_start = {k};
    }
    for (u64 m = 3 * people; m >= 2; --m) {
      if (play_with({people, m, start}, steps).back() == seat) least_step = {m};
    }
    CHECK(solve(problem, {.question = {Question::Kind::find_start, seat}, .steps = steps}).values == least_start);
    CHECK(solve(problem, {.question = {Question::Kind::find_step, seat}, .steps = steps}).values == least_step);
  }
}

TEST_CASE("numbers are read as people save them, or refused") {
  for (const char* text :
       {"5,1,7,2", "5 1\t7  2\n", "\ufeff5\r\n1\r\n\r\n7\r\n2", "[5, 1,\n 7, 2]", "Passwords\n---\n5;1;7;2;;\n;;;",
        "# n = 4\n5 1 7\n2\n# end", "\"5\",\n\"1\",\n\"7\",\n\"2\",", "密码\n５，1，7，2", "5.0 1e0 +7 02"}) {
    CAPTURE(text);
    CHECK(read_steps(Source::text(text)) == Seats{5, 1, 7, 2});
  }
  const auto refusal = [](const char* text) { return error_of([&] { read_steps(Source::text(text)); }); };
  CHECK_THAT(refusal("Passwords\n"), mentions("no numbers"));
  CHECK_THAT(refusal("3,,7"), mentions("number 2 is missing"));
  CHECK_THAT(refusal("3\n0\n7"), mentions("line 2: number 2 must be at least 1"));
  CHECK_THAT(refusal("3\n-1\n7"), mentions("at least 1"));
  CHECK_THAT(refusal("3\nseven\n7"), mentions("'seven'"));
  CHECK_THAT(refusal("3\n5\n1\n7"), mentions("may give n"));
  CHECK_THAT(refusal("4 20\n3 1 7 2"), mentions("may give n or m"));
  CHECK_THAT(refusal("seat,number\n11,3\n12,1\n13,7"), mentions("may number the seats"));
  CHECK_THAT(error_of([] { solve({2, 1}, {.steps = Seats{1, 0}}); }), mentions("number 2"));
}

}  // namespace
}  // namespace puzzles::josephus
