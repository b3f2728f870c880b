// Hansen and Hurwitz's estimate: a time divided by the chance of drawing it has the total as its mean. That holds
// however rough the costs that set the chances are; better ones only narrow the interval.
#include "queens/long/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <vector>

#include "queens/long/cost_line.hpp"
#include "support/machine.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

constexpr double slow_seconds = 1;

/// The 95th percentile of Student's t, by its series in the normal one.
double student_95(double freedom) {
  constexpr double z = 1.644854, z3 = z * z * z, z5 = z3 * z * z;
  return z + (z3 + z) / (4 * freedom) + (5 * z5 + 16 * z3 + 3 * z) / (96 * freedom * freedom);
}

class Sampler {
 public:
  struct Sample {
    double total = 0;  // Of the whole work, judged by this sample alone
    double spent = 0;  // On taking it
  };

  Sampler(const Workload& work, u64 seed) : work_(work), line_(work.steps, work.cost), seeds_(seed) {
    constexpr double even_share = 0.15;  // No step that is wrongly thought cheap can then weigh very much.
    const double per_step = line_.total() > 0 ? even_share * line_.total() / static_cast<double>(work.steps) : 1;
    for (u64 cell = 0; cell < line_.cells(); ++cell) {
      const double even = per_step * static_cast<double>(line_.steps_of(cell).size());
      mass_before_.push_back(mass_before_.back() + (1 - even_share) * line_.cost_of(cell) + even);
    }
  }

  /// What take() would find if the costs were right. It does none of the work.
  std::vector<Sample> rehearse() {
    return take(64, [&](u64 step, u64, unsigned) { return predicted_piece_seconds(step); }, [](double) {});
  }

  /// One sample from each of `count` stretches of equal chance, in order. All the threads work at once, since they slow
  /// each other down in a real run too.
  std::vector<Sample> take(u64 count, const Workload::Timer& time, const std::function<void(double taken)>& tell) {
    std::vector<Sample> samples(count);
    std::vector<u64> seeds(count);
    for (u64& seed : seeds) seed = seeds_.next();
    std::mutex mutex;
    double taken = 0;
    parallel_for(count, work_.threads, [&](std::size_t index, unsigned thread) {
      Random random(seeds[index]);
      const double within = std::ldexp(static_cast<double>(random.next() >> 11), -53);
      const Row row = row_at((static_cast<double>(index) + within) / static_cast<double>(count), random);
      samples[index] = time_row(row, random, [&](u64 step, u64 piece) { return time(step, piece, thread); });
      const std::scoped_lock lock(mutex);
      tell(++taken);
    });
    return samples;
  }

 private:
  struct Row {
    Steps steps;
    double chance;
  };

  [[nodiscard]] double predicted_piece_seconds(u64 step) const {
    return 1e-9 * work_.cost(step) / static_cast<double>(work_.pieces(step));
  }

  Row row_at(double place, Random& random) const {
    const double all_mass = mass_before_.back();
    const auto next = std::upper_bound(mass_before_.begin(), mass_before_.end() - 1, place * all_mass);
    const auto cell = static_cast<u64>(next - mass_before_.begin() - 1);
    const Steps steps = line_.steps_of(cell);

    // Quick steps are timed a few in a row, since their set-up is most of the work of sampling them.
    constexpr double cost_of_a_row = 1e8;
    const double affordable = cost_of_a_row * static_cast<double>(steps.size()) / std::max(1.0, line_.cost_of(cell));
    const auto length = static_cast<u64>(std::clamp<double>(affordable, 1, CostLine::least_width));
    const u64 rows = ceil_div(steps.size(), length), first = steps.first + random.below(rows) * length;
    return {{first, std::min(first + length, steps.end)}, (*next - *(next - 1)) / all_mass / static_cast<double>(rows)};
  }

  // A random piece stands for each step. It is timed as a real run meets it: after the piece before, which leaves
  // its memory mapped and any shared set-up done. A slow piece among several gains too little from that to wait for it.
  Sample time_row(Row row, Random& random, const std::function<double(u64, u64)>& time) const {
    Sample sample;
    bool ended_last_step = false;
    for (u64 step = row.steps.first; step < row.steps.end; ++step) {
      const u64 pieces = work_.pieces(step), piece = random.below(pieces);
      if (pieces == 1 || predicted_piece_seconds(step) < slow_seconds) {
        if (piece > 0) sample.spent += time(step, piece - 1);
        if (piece == 0 && step > 0 && !ended_last_step) sample.spent += time(step - 1, work_.pieces(step - 1) - 1);
      }
      const double seconds = time(step, piece);
      sample.spent += seconds;
      sample.total += seconds * static_cast<double>(pieces) / row.chance;
      ended_last_step = piece + 1 == pieces;
    }
    return sample;
  }

  const Workload& work_;
  CostLine line_;
  Random seeds_;
  std::vector<double> mass_before_{0};  // Each cell, and the end; a cell's chance is its share of the mass
};

Sampler::Sample mean_of(const std::vector<Sampler::Sample>& samples) {
  Sampler::Sample mean;
  for (const Sampler::Sample& sample : samples) {
    mean.total += sample.total / static_cast<double>(samples.size());
    mean.spent += sample.spent / static_cast<double>(samples.size());
  }
  return mean;
}

u64 samples_to_take(Sampler::Sample typical, double core_seconds) {
  constexpr double fewest = 10, fair = 200, most = 4000, longest_overrun = 10, too_short_to_notice = 0.05;
  const double each = std::max(typical.spent, 1e-9);
  const double stretched = std::min({fair * each, longest_overrun * core_seconds, typical.total / longest_overrun});
  const double planned = std::min(core_seconds, std::max(typical.total, too_short_to_notice));
  return static_cast<u64>(std::clamp(std::max(planned, stretched) / each, fewest, most));
}

// Neighbouring stretches are much alike, so the differences between them show the noise, and err on the high side.
double relative_margin(const std::vector<Sampler::Sample>& samples, double mean) {
  const auto count = static_cast<double>(samples.size());
  double squares = 0, fourth_powers = 0;
  for (std::size_t index = 1; index < samples.size(); ++index) {
    const double square = std::pow((samples[index].total - samples[index - 1].total) / mean, 2);
    squares += square;
    fourth_powers += square * square;
  }
  if (!(squares > 0)) return 0;
  // Satterthwaite's degrees of freedom, which are few when a few samples make most of the noise.
  const double freedom = std::max(2.0, squares * squares / fourth_powers);
  return student_95(freedom) * std::sqrt(squares / (2 * count * (count - 1)));
}

}  // namespace

Estimate sample_time(const Workload& work, double sampling_seconds, u64 seed, const Execution& execution) {
  if (work.steps == 0) return {.threads = work.threads};
  const unsigned cores = std::min(work.threads, usable_processors());
  Sampler sampler(work, seed);

  // The number of samples is fixed beforehand, since stopping by the clock would favour the quick ones. Where they are
  // quick enough a pilot measures the pace, and is then thrown away.
  constexpr unsigned fewest_in_pilot = 8;
  report(execution, {0, 0, "samples"});
  Sampler::Sample typical = mean_of(sampler.rehearse());
  if (typical.spent < slow_seconds)
    typical = mean_of(sampler.take(std::max(fewest_in_pilot, cores), work.time, [](double) {}));
  const u64 count = std::max<u64>(cores, samples_to_take(typical, sampling_seconds * cores));
  const auto samples = sampler.take(count, work.time, [&](double taken) {
    report(execution, {taken / static_cast<double>(count), taken, "samples"});
  });

  const double total = mean_of(samples).total;
  const double factor = std::exp(relative_margin(samples, total));  // Times are skewed, and their logarithm less so.
  return {total / cores, total, work.threads, count, total / factor, total * factor};
}

}  // namespace puzzles::queens
