#include <stdexcept>

#include "josephus/kernels.hpp"
#include "josephus/methods.hpp"
#include "reference.hpp"
#include "support/decimal.hpp"
#include "support/kernel.hpp"
#include "testing.hpp"

namespace puzzles::josephus {
namespace {

using namespace reference;
using namespace testing;

Seats part(const Seats& seats, Turns turns) { return {&seats[turns.first - 1], &seats[turns.last - 1] + 1}; }

Turns any_turns(Random& random, u64 people) {
  const u64 last = 1 + random.below(people);
  return {1 + random.below(last), last};
}

TEST_CASE("every method gives the tutorial's order") {
  for (const Method method : methods) CHECK(order({10, 3}, {method}) == Seats{3, 6, 9, 2, 7, 1, 8, 5, 10, 4});
}

TEST_CASE("every method agrees with a simulation on every small circle") {
  for (u64 people = 1; people <= 9; ++people) {
    for (const u64 step : Seats{1, 2, 3, people, people + 1, 2 * people, 64, 65, largest - 1, largest}) {
      for (u64 start = 1; start <= people; ++start) {
        CAPTURE(people, step, start);
        const Problem problem{people, step, start};
        for (const Method method : methods) REQUIRE(order(problem, {method}) == simulate(problem));
      }
    }
  }
}

TEST_CASE("every solver agrees with a simulation on any run of turns") {
  Random random(1);
  const Execution execution;
  for (int trial = 0; trial < 300; ++trial) {
    const Problem problem = any_problem(random, 9);
    const Turns turns = any_turns(random, problem.people);
    CAPTURE(problem.people, problem.step, problem.start, turns.first, turns.last);
    const Seats expected = part(simulate(problem), turns);
    for (const auto solve :
         {order_by_list, order_by_flags, order_by_recurrence, order_by_jumps, order_of_opening, order_by_tree}) {
      Seats seats;
      solve({problem, turns, execution}, [&](auto piece) { seats.insert(seats.end(), piece.begin(), piece.end()); });
      REQUIRE(seats == expected);
    }
  }
}

TEST_CASE("the tree is right for every swept step, and at the edges of its nodes and batches") {
  Random random(2);
  std::vector<Problem> problems;
  for (u64 step = 1; step <= 66; ++step) problems.push_back({1000 + random.below(3000), step, 1 + random.below(1000)});
  for (const u64 edge : {64, 2048, 16384, 65536}) {
    for (const u64 people : {edge - 1, edge, edge + 1}) {
      for (const u64 step : Seats{1, 5, any_size(random, 64)}) problems.push_back({people, step, people});
    }
  }
  for (const Problem& problem : problems) {
    const Seats expected = fenwick_order(problem);
    for (const Kernel kernel : available_kernels()) {
      CAPTURE(problem.people, problem.step, problem.start, name(kernel));
      REQUIRE((order(problem, {Method::tree}, {.kernel = kernel}) == expected));
    }
  }
}

TEST_CASE("a long order and its text do not depend on threads or kernel") {
  Random random(3);
  for (const Problem& problem : {Problem{300'000, 7, 1234}, {300'001, 1000}, {(1 << 20) + 1, largest, 99}}) {
    const Seats expected = fenwick_order(problem);
    for (const Kernel kernel : available_kernels()) {
      for (const unsigned threads : {1, 2, 8}) {
        const Turns turns = threads == 2 ? Turns{1, problem.people} : any_turns(random, problem.people);
        CAPTURE(problem.people, problem.step, name(kernel), threads, turns.first, turns.last);
        const Execution execution{threads, kernel};
        const Seats wanted = part(expected, turns);
        REQUIRE((seats_on(problem, turns, {Method::tree}, execution) == wanted));
        const std::string text =
            written_by([&](const Sink& sink) { write_by_tree({problem, turns, execution}, ' ', 1, sink); });
        REQUIRE((text == joined(wanted, " ")));
      }
    }
  }
}

TEST_CASE("trees of three and four high levels agree with the methods that build no circle") {
  for (const u64 people : {(1 << 24) + 1, (1 << 28) + 1}) {
    const Problem problem{people, 1'000'000'007, people - 5};
    const Seats expected = seats_on(problem, {1, 40'000});
    CHECK(expected.back() == nth(problem, 40'000, {Method::recurrence}));
    for (const Kernel kernel : available_kernels()) {
      CHECK((seats_on(problem, {1, 40'000}, {Method::tree}, {.kernel = kernel}) == expected));
    }
  }
}

TEST_CASE("numbers of every length become text") {
  Random random(4);
  std::vector<u32> numbers{0xffff'ffff, 0x8000'0000, 0x7fff'ffff};
  for (u64 power = 10; power <= 1'000'000'000; power *= 10) {
    for (const u64 number : {power - 1, power, power + 1}) numbers.push_back(static_cast<u32>(number));
  }
  for (const unsigned bits : {32, 26}) {
    for (int i = 0; i < 1000; ++i) numbers.push_back(static_cast<u32>(any_size(random, bits)));
  }
  for (const Kernel kernel : available_kernels()) {
    std::string room((numbers.size() + 1) * decimal_bytes, '?');
    const char* text = with_kernel(kernel, [&]<Kernel K>() {
      return write_decimal<K>(numbers.data(), numbers.size(), ',', room.data() + room.size());
    });
    CHECK(std::string(text) == fmt::format(",{}", joined(numbers, ",")));
  }
}

TEST_CASE("a sink that throws ends the pipeline") {
  int pieces = 0;
  const auto fail_third = [&](std::span<const u64>) {
    if (++pieces == 3) throw std::runtime_error("full");
  };
  CHECK_THROWS_WITH(stream_order({1'000'000, 99}, {1, 1'000'000}, fail_third, {}, {.threads = 4}), "full");
  CHECK(pieces == 3);
}

TEST_CASE("every method reports progress that rises towards 1, and can be cancelled") {
  for (const Method method : methods) {
    std::vector<double> fractions;
    const auto until_half_way = [&](const Progress& progress) {
      fractions.push_back(progress.fraction);
      return progress.fraction < 0.5;
    };
    const u64 people = method == Method::automatic || method == Method::tree ? 200'000 : 6000;
    CHECK(error_of([&] { order({people, 5000}, {method}, {.progress = until_half_way}); }, Error::Kind::cancelled) ==
          "cancelled");
    CHECK(fractions.size() > 2);
    CHECK(std::ranges::is_sorted(fractions));
    CHECK(fractions.back() < 0.7);
  }
}

TEST_CASE("a problem out of range is refused") {
  CHECK_THAT(error_of([] { order({0, 3}); }), mentions("at least 1 person"));
  CHECK_THAT(error_of([] { order({5, 0}); }), mentions("step must be at least 1"));
  CHECK_THAT(error_of([] { order({5, 3, 0}); }), mentions("cannot start at seat 0"));
  CHECK_THAT(error_of([] { order({5, 3, 6}); }), mentions("the seats are 1 to 5"));
  CHECK_THAT(error_of([] { seats_on({5, 3}, {4, 2}); }), mentions("turn 4 comes after turn 2"));
  CHECK_THAT(error_of([] { order({max_circle + 1, 3}); }), mentions("at most 4294967295 people"));
  for (const Method method : {Method::list, Method::flags, Method::tree}) {
    CHECK_THAT(error_of([&] { survivor({largest, 3}, {method}); }), mentions("method auto needs no circle"));
  }
}

}  // namespace
}  // namespace puzzles::josephus
