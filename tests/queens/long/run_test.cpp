#include <algorithm>
#include <chrono>
#include <thread>

#include "puzzles/queens/long_count.hpp"
#include "queens/long/run_units.hpp"
#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::queens;
using testing::error_of;
using testing::mentions;

TEST_CASE("the parts share out every unit exactly once, in increasing order") {
  for (const u64 units : {0, 1, 7, 64, 1000}) {
    for (const u64 parts : {1, 2, 7, 16, 999, 1000, 3000}) {
      std::vector<u64> dealt, all;
      bool increasing = true;
      for (u64 index = 0; index < parts; ++index) {
        const Part part(units, {index, parts});
        for (u64 step = 0; step < part.steps(); ++step) {
          increasing &= step == 0 || part.unit(step) > dealt.back();
          dealt.push_back(part.unit(step));
        }
      }
      std::ranges::sort(dealt);
      while (all.size() < units) all.push_back(all.size());
      CHECK(increasing);
      CHECK(dealt == all);
    }
  }
}

TEST_CASE("sixteen parts of n = 20 have the same predicted cost to within a tenth") {
  const Units units(Board{20});
  std::vector<double> costs(16);
  for (u64 index = 0; index < costs.size(); ++index) {
    const Part part(units.size(), {index, costs.size()});
    sample_costs(units, part, {0, part.steps()}, [&](u64, double cost) { costs[index] += cost; });
  }
  CHECK(std::ranges::max(costs) < 1.1 * std::ranges::min(costs));
}

TEST_CASE("a job gives the published count on any kernel and threads, by either opinion") {
  for (const Kernel kernel : available_kernels()) {
    for (const unsigned threads : {1, 3, 50}) {
      for (const bool second_opinion : {false, true}) {
        CHECK(to_string(solutions(run({Board{14}, {}, second_opinion}, {threads, kernel}))) == "365596");
      }
    }
  }
  CHECK(to_string(solutions(run({Board{12}}), true)) == "1787");
}

TEST_CASE("a job that makes no sense is refused") {
  CHECK_THAT(error_of([] { run({Board{8}, {3, 3}}); }), mentions("no part 3 of 3"));
  CHECK_THAT(error_of([] { run({Board{8}, {0, 0}}); }), mentions("no part 0 of 0"));
  CHECK_THAT(error_of([] { solutions(run({Board{8}, {0, 2}})); }), mentions("merge all the parts"));
  CHECK_THAT(error_of([] { solutions(run({Board{8, {{0, 0}}}}), true); }), mentions("empty board"));
  CHECK_THAT(error_of([] { estimate({Board{8}}, {}, 0); }), mentions("above zero"));
}

TEST_CASE("any gaps that a stopped run leaves are filled") {
  const Units units(Board{13});
  const Part part(units.size());
  Units::Worker worker(units, best_kernel());
  Random random(1);
  for (unsigned threads = 1; threads <= 8; ++threads) {
    Standing start;
    for (u64 step = 0; step < part.steps(); ++step) {
      if (random.below(threads + 1) == 0) {
        start.sum += worker.sum(step);
      } else {
        append(start.left, {step, step + 1});
      }
    }
    Standing last;
    const Standing end = run_units(units, part, start, {threads}, [&](const Standing& standing) { last = standing; });
    CHECK(to_string(total_from_sum(end.sum)) == "73712");
    CHECK(end.left.empty());
    CHECK((last == end));
  }
}

TEST_CASE("progress rises from 0 to 1") {
  std::vector<double> fractions;
  const auto note = [&](const Progress& progress) {
    // A slow first report makes the next one due, however quick the machine.
    if (fractions.empty()) std::this_thread::sleep_for(std::chrono::milliseconds(30));
    fractions.push_back(progress.fraction);
    return true;
  };
  run({Board{16}}, {.threads = 3, .progress = note});
  REQUIRE(fractions.size() > 2);
  CHECK(std::ranges::is_sorted(fractions));
  CHECK(fractions.front() == 0);
  CHECK(fractions.back() == 1);
}

TEST_CASE("a count of years stops when its callback says so") {
  int calls = 0;
  const Execution execution{.threads = 2, .progress = [&](const Progress&) { return ++calls < 3; }};
  CHECK(error_of([&] { run({Board{26}}, execution); }, Error::Kind::cancelled) == "cancelled");
  CHECK(calls == 3);
}

TEST_CASE("a run saves less often as it ages, down to once a minute") {
  int saves = 0;
  double age = 0;
  while (age < 3600) {
    age += save_interval(age);
    ++saves;
  }
  CHECK(saves == 67);
}
