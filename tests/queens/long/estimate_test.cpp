#include <cmath>

#include "queens/long/sampling.hpp"
#include "support/random.hpp"
#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::queens;

namespace {

/// Work whose times are made up: skewed, badly predicted, and longer where quick ones are met cold.
struct FakeWork {
  u64 steps;
  u64 most_pieces;
  double seconds;  // Of a typical piece
  std::pair<u64, u64> last_done = {};

  [[nodiscard]] u64 pieces(u64 step) const { return 1 + Random(step / 7).below(most_pieces); }

  [[nodiscard]] double warm_time(u64 step, u64 piece) const {
    const double luck = static_cast<double>(Random(step * most_pieces + piece).below(1000)) / 1000;
    const double shared_set_up = step % 13 == 0 && piece == 0 ? 3 : 0;
    return seconds * ((step < steps / 4 ? 4 : 1) * 3 * luck * luck + shared_set_up);
  }

  [[nodiscard]] double total() const {
    double sum = 0;
    for (u64 step = 0; step < steps; ++step) {
      for (u64 piece = 0; piece < pieces(step); ++piece) sum += warm_time(step, piece);
    }
    return sum;
  }

  Workload workload() {
    const auto time = [this](u64 step, u64 piece, unsigned) {
      const bool cold = piece > 0 ? last_done != std::pair(step, piece - 1)
                                  : step > 0 && last_done != std::pair(step - 1, pieces(step - 1) - 1);
      last_done = {step, piece};
      return warm_time(step, piece) + (cold && seconds < 0.5 ? seconds : 0);
    };
    // The guess knows nothing of the slow first quarter, and takes the last tenth to be free.
    const auto cost = [this](u64 step) {
      return step > steps - steps / 10 ? 0 : 1e9 * seconds * static_cast<double>(pieces(step));
    };
    return {steps, 1, cost, [this](u64 step) { return pieces(step); }, time};
  }
};

}  // namespace

TEST_CASE("the estimate is unbiased, and its interval holds the truth nine times in ten") {
  auto work = GENERATE(FakeWork{3001, 16, 10}, FakeWork{3001, 60, 0.4}, FakeWork{3001, 1, 0.01}, FakeWork{500, 3, 0.03},
                       FakeWork{3, 40, 0.2});
  CAPTURE(work.steps, work.most_pieces);
  constexpr int trials = 1000;
  const double truth = work.total();
  double sum = 0, squares = 0, covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Estimate found = sample_time(work.workload(), 4, trial, {});
    const double error = found.core_seconds / truth - 1;
    sum += error;
    squares += error * error;
    covered += found.core_seconds_low <= truth && truth <= found.core_seconds_high ? 1 : 0;
  }
  CHECK(std::abs(sum) < 3.5 * std::sqrt(squares));
  CHECK(covered / trials > 0.87);
  CHECK(covered / trials < 0.97);
}

TEST_CASE("sampling takes about its planned time, and longer only for slow pieces") {
  const auto seconds_spent = [](FakeWork fake) {
    double spent = 0;
    Workload work = fake.workload();
    work.time = [&](u64, u64, unsigned) { return spent += fake.seconds, fake.seconds; };
    sample_time(work, 4, 1, {});
    return spent;
  };
  CHECK(std::abs(seconds_spent({100'000, 1, 0.001}) - 4) < 0.5);
  CHECK(std::abs(seconds_spent({100'000, 50, 0.5}) - 50) < 10);
  CHECK(seconds_spent({100'000, 1'000, 10}) == 100);
}

TEST_CASE("an estimate samples the real work, and can be cancelled") {
  const Estimate found = estimate({Board{12}}, {1}, 0.05);
  CHECK(found.samples >= 10);
  CHECK(found.seconds == found.core_seconds);
  CHECK(found.core_seconds_low <= found.core_seconds);
  CHECK(found.core_seconds <= found.core_seconds_high);
  CHECK(estimate({Board{8}, {5, Shard::max_parts}}).seconds == 0);

  const Execution cancelling{.progress = [](const Progress&) { return false; }};
  CHECK(testing::error_of([&] { estimate({Board{16}}, cancelling); }, Error::Kind::cancelled) == "cancelled");
}
