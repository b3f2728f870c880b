#include "queens/complete/dual_search.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace puzzles::queens::completion {
namespace {

constexpr double least_fraction = 1e-100;  // Keeps clear of zero and of slow subnormal numbers.
constexpr double units_per_weight = 1 << 24;

}  // namespace

Search::Slice DualSearch::advance(const std::atomic<bool>&) {
  fractions_.resize(cover_.squares.size(), 1);
  u64 effort = 0;
  for (; effort < slice_effort; effort += 1 + cover_.squares.size() / 8 + weights_.size() / 4) {
    for (Line line = 0; line < weights_.size(); ++line) adjust(line);
  }
  if (is_proof()) return {Status::exhausted, effort};
  if (std::has_single_bit(++slices_)) earlier_weights_ = weights_;
  return {Status::undecided, effort};
}

// Sets the weight at which the line holds one queen in all. If no weights suit every line, they drift towards a proof.
void DualSearch::adjust(Line line) {
  double load = 0;
  for (const u32 square : cover_.squares_on[line]) load += fractions_[square];
  const double rise = line < cover_.required ? std::log(load) : std::max(std::log(load), -weights_[line]);
  weights_[line] += rise;
  const double factor = std::exp(-rise);
  for (const u32 square : cover_.squares_on[line]) {
    fractions_[square] = std::max(fractions_[square] * factor, least_fraction);
  }
}

// Tries the recent drift as the weights, since it becomes a proof long before they do.
// It works in whole numbers, so that no rounding error can pass for a proof.
bool DualSearch::is_proof() const {
  using Wide = __int128_t;
  std::vector<std::int64_t> weights(weights_.size());
  Wide slack = 0;
  for (Line line = 0; line < weights.size(); ++line) {
    const double drift = weights_[line] - earlier_weights_[line];
    weights[line] = std::llround((line < cover_.required ? drift : std::max(drift, 0.0)) * units_per_weight);
    slack += weights[line];
  }
  for (Line row = 0; row < cover_.required / 2; ++row) {
    Wide lightest = Wide{1} << 80;
    for (const u32 square : cover_.squares_on[row]) {
      Wide total = 0;
      for (const Line line : cover_.lines_of[square]) total += weights[line];
      lightest = std::min(lightest, total);
    }
    slack -= lightest;
  }
  return slack < 0;
}

}  // namespace puzzles::queens::completion
