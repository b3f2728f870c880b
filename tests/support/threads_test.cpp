#include "support/threads.hpp"

#include <vector>

#include "support/fail.hpp"
#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::testing;

TEST_CASE("every job runs once") {
  for (const unsigned threads : {1U, 3U, 200U}) {
    std::vector<int> runs(100);
    parallel_for(runs.size(), threads, [&](std::size_t index, unsigned) { ++runs[index]; });
    CHECK(runs == std::vector<int>(100, 1));
  }
}

TEST_CASE("a job's exception reaches the caller") {
  const auto job = [](std::size_t index, unsigned) {
    if (index == 50) refuse("job {}", index);
  };
  CHECK(error_of([&] { parallel_for(100, 4, job); }) == "job 50");
}

TEST_CASE("the progress callback can cancel") {
  const Execution execution{.progress = [](const Progress&) { return false; }};
  CHECK(error_of([&] { report(execution, {}); }, Error::Kind::cancelled) == "cancelled");
}
