#include <algorithm>
#include <charconv>

#include "bench.hpp"
#include "puzzles/josephus.hpp"
#include "support/random.hpp"

namespace puzzles::bench {
namespace {

using namespace josephus;
using Kind = Question::Kind;

// A little under the round number, so that no two runs have the same answer.
u64 about(u64 people, const Setup& setup) { return people - Random(setup.seed).below(people / 1000 + 1); }

std::vector<u64> numbers_in(std::string_view text) {
  std::vector<u64> numbers;
  for (const char *at = text.data(), *end = at + text.size(); at < end; ++at) {
    u64 number = 0;
    at = std::from_chars(at, end, number).ptr;
    if (number != 0) numbers.push_back(number);
  }
  return numbers;
}

// The answer must end with the right number of different seats. `when`, which works forwards, checks a sample.
Check holds_turns(Problem problem, Turns turns) {
  return [=](std::string_view answer) {
    const std::vector<u64> numbers = numbers_in(answer);
    const u64 count = turns.last - turns.first + 1;
    if (numbers.size() < count) return false;
    const auto seats = std::span(numbers).last(count);
    for (const u64 index : {u64{0}, count / 3, count / 2, count - 1}) {
      if (when(problem, seats[index]) != turns.first + index) return false;
    }
    if (count != problem.people) return true;
    std::vector<bool> seen(count + 1);
    for (const u64 seat : seats) {
      if (seat > count || seen[seat]) return false;
      seen[seat] = true;
    }
    return true;
  };
}

Trial trial(Problem problem, std::string_view more, Question question, Check check, Style style = {},
            Method method = Method::automatic) {
  return {.arguments = words("josephus -n {} -m {} {}", problem.people, problem.step, more),
          .library = [=](const Sink& sink) { write_answer(problem, style, sink, {question, method}); },
          .check = std::move(check)};
}

void add_order(std::string_view label, u64 people, u64 step) {
  add(fmt::format("josephus/order/{}", label), [=](const Setup& setup) {
    const Problem problem{about(people - 1, setup), step};
    Trial result = trial(problem, "-k 1", {}, holds_turns(problem, {1, problem.people}));
    if (step <= low_bits(63)) result.yardstick = words("josephus_tree {} {}", problem.people, step);
    return result;
  });
}

void add_method(std::string_view name, Method method, u64 people) {
  add(fmt::format("josephus/method/{}/n={}", name, people), [=](const Setup& setup) {
    const Problem problem{about(people, setup), 7};
    return trial(problem, fmt::format("--method {}", name), {}, holds_turns(problem, {1, problem.people}), {}, method);
  });
}

void add_own_steps(u64 people) {
  add(fmt::format("josephus/steps/n={}", people), [=](const Setup& setup) {
    Random random(setup.seed);
    std::vector<u64> steps(people);
    for (u64& step : steps) step = 1 + random.below(1'000'000'000);
    // Too large for a plain game, so the answer need only hold each seat once.
    const auto holds_all = [=](std::string_view answer) {
      std::vector<u64> seats = numbers_in(answer);
      std::ranges::sort(seats);
      return seats.size() == people && seats.back() == people && std::ranges::adjacent_find(seats) == seats.end();
    };
    return Trial{.arguments = words("josephus -q -m 20 --steps {}", setup.file("steps", joined(steps, "\n"))),
                 .library = [=](const Sink& sink) { write_answer({people, 20}, {}, sink, {.steps = steps}); },
                 .check = holds_all};
  });
}

constexpr u64 quintillion = 1'000'000'000'000'000'000;

void add_survivor(std::string_view label, u64 people, u64 step) {
  add(fmt::format("josephus/survivor/{}", label), [=](const Setup& setup) {
    const Problem problem{about(people, setup), step};
    const Turns last{problem.people, problem.people};
    Trial result = trial(problem, "--survivor", {Kind::survivor}, holds_turns(problem, last));
    result.yardstick = words("josephus_jump {} {}", problem.people, step);
    return result;
  });
}

void add_questions() {
  add("josephus/when/n=1e18,m=1e6", [](const Setup& setup) {
    const Problem problem{about(quintillion, setup), 1'000'000};
    const u64 seat = survivor(problem);
    return trial(problem, fmt::format("--when {}", seat), {Kind::when, seat},
                 equals(fmt::format("{}\n", problem.people)));
  });
  add("josephus/first/1e6/n=1e18,m=1e17", [](const Setup& setup) {
    const Problem problem{about(quintillion, setup), quintillion / 10};
    return trial(problem, "--first 1e6", {Kind::first, 1'000'000}, holds_turns(problem, {1, 1'000'000}));
  });
  add("josephus/last/1000/n=1e18,m=1000", [](const Setup& setup) {
    const Problem problem{about(quintillion, setup), 1000};
    const Turns turns{problem.people - 999, problem.people};
    return trial(problem, "--last 1000", {Kind::last, 1000}, holds_turns(problem, turns));
  });
  add("josephus/find-step/n=20000", [](const Setup&) {  // The time depends on the seat, so the seat is fixed.
    constexpr u64 people = 20'000;
    u64 step = 2;
    while (survivor({people, step}) != 1) ++step;
    const Question question{Kind::find_step, 1};
    return Trial{.arguments = words("josephus -n {} --find-step 1", people),
                 .library = [=](const Sink& sink) { write_answer({people}, {}, sink, {question}); },
                 .check = equals(fmt::format("{}\n", step))};
  });
}

void add_formats() {
  add("josephus/format/json/n=1e7", [](const Setup& setup) {
    const Problem problem{about(10'000'000, setup), 3};
    return trial(problem, "--format json", {}, holds_turns(problem, {1, problem.people}), {Format::json});
  });
  add("josephus/format/svg/n=100", [](const Setup& setup) {
    const Problem problem{100, 2 + setup.seed % 100};
    const auto names_survivor = [caption = fmt::format("Seat {} survives", survivor(problem))](std::string_view svg) {
      return svg.find(caption) != std::string_view::npos;
    };
    return trial(problem, "--format svg", {}, names_survivor, {Format::svg});
  });
  add("josephus/names/n=1e5", [](const Setup& setup) {
    const Problem problem{about(100'000, setup), 7};
    std::string names;
    for (u64 seat = 1; seat <= problem.people; ++seat) names += fmt::format("Guest {}\n", seat);
    return Trial{.arguments = words("josephus -q --names - -m 7"),
                 .input = names,
                 .check = holds_turns(problem, {1, problem.people})};
  });
}

const Suite suite([] {
  add_order("n=1e3,m=3", 1000, 3);
  add_order("n=1e5,m=1000", 100'000, 1000);
  for (const u64 step : {2, 3, 10, 50, 1000, 1'000'000'007})
    add_order(fmt::format("n=1e7,m={}", step), 10'000'000, step);
  add_order("n=1e7,m=1e18", 10'000'000, quintillion);
  add_order("n=5e7,m=1000000007", 50'000'000, 1'000'000'007);
  add_own_steps(1'000'000);
  add_method("list", Method::list, 1'000'000);
  add_method("flags", Method::flags, 1'000'000);
  add_method("recurrence", Method::recurrence, 10'000);
  add_method("tree", Method::tree, 1'000'000);
  add_survivor("n=1e18,m=2", quintillion, 2);
  add_survivor("n=1e18,m=1000", quintillion, 1000);
  add_survivor("n=1e18,m=1e7", quintillion, 10'000'000);
  add_survivor("n=1e7,m=1e18", 10'000'000, quintillion);
  add_questions();
  add_formats();
});

}  // namespace
}  // namespace puzzles::bench
