#include <algorithm>
#include <chrono>
#include <optional>
#include <vector>

#include "puzzles/queens/long_count.hpp"
#include "queens/long/run_units.hpp"
#include "queens/long/sampling.hpp"
#include "support/fail.hpp"
#include "support/kernel.hpp"
#include "support/machine.hpp"
#include "support/system.hpp"

namespace puzzles::queens {

Estimate estimate(const Job& job, const Execution& execution, double sampling_seconds) {
  require_available(execution.kernel);
  if (!(sampling_seconds > 0)) refuse("the sampling time must be above zero");
  const Work work(job, execution);
  const unsigned threads = useful_threads(work.units, work.part.steps(), execution);
  std::vector<std::optional<Units::Worker>> workers(threads);

  const auto time = [&](u64 step, u64 piece, unsigned thread) {
    // The system's time on a worker's first piece goes to mapping its memory, which a real run does only once.
    std::optional<Units::Worker>& worker = workers[thread];
    const bool first = !worker;
    const auto clock = [&] { return thread_seconds() - (first ? thread_system_seconds() : 0); };
    if (first) worker.emplace(work.units, execution.kernel);
    const double start = clock();
    worker->sum_piece(work.part.unit(step), piece);
    return std::max(0.0, clock() - start);
  };
  const Workload workload{work.part.steps(), threads, [&](u64 step) { return work.units.cost(work.part.unit(step)); },
                          [&](u64 step) { return work.units.pieces(work.part.unit(step)); }, time};
  const auto seed = static_cast<u64>(std::chrono::system_clock::now().time_since_epoch().count());
  return sample_time(workload, sampling_seconds, seed, execution);
}

}  // namespace puzzles::queens
