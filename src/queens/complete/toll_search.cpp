#include "queens/complete/toll_search.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace puzzles::queens::completion {
namespace {

constexpr double least_fraction = 1e-100;  // Keeps clear of zero and of slow subnormal numbers.
constexpr double units_per_toll = 1 << 24;

}  // namespace

Search::Slice TollSearch::advance(const std::atomic<bool>&) {
  fractions_.resize(cover_.squares.size(), 1);
  u64 effort = 0;
  for (; effort < slice_effort; effort += 1 + cover_.squares.size() / 8 + tolls_.size() / 4) {
    for (Line line = 0; line < tolls_.size(); ++line) adjust(line);
  }
  if (is_proof()) return {Status::exhausted, effort};
  if (std::has_single_bit(++slices_)) earlier_tolls_ = tolls_;
  return {Status::undecided, effort};
}

// Sets the toll at which the line holds one queen in all. If no tolls suit every line, they drift towards a proof.
void TollSearch::adjust(Line line) {
  double load = 0;
  for (const u32 square : cover_.squares_on[line]) load += fractions_[square];
  const double rise = line < cover_.required ? std::log(load) : std::max(std::log(load), -tolls_[line]);
  tolls_[line] += rise;
  const double factor = std::exp(-rise);
  for (const u32 square : cover_.squares_on[line]) {
    fractions_[square] = std::max(fractions_[square] * factor, least_fraction);
  }
}

// Tries the recent drift as the tolls, since it becomes a proof long before they do.
// It works in whole numbers, so that no rounding error can pass for a proof.
bool TollSearch::is_proof() const {
  using Money = __int128_t;
  std::vector<std::int64_t> tolls(tolls_.size());
  Money unpaid = 0;
  for (Line line = 0; line < tolls.size(); ++line) {
    const double drift = tolls_[line] - earlier_tolls_[line];
    tolls[line] = std::llround((line < cover_.required ? drift : std::max(drift, 0.0)) * units_per_toll);
    unpaid += tolls[line];
  }
  for (Line row = 0; row < cover_.required / 2; ++row) {
    Money cheapest = Money{1} << 80;
    for (const u32 square : cover_.squares_on[row]) {
      Money price = 0;
      for (const Line line : cover_.lines_of[square]) price += tolls[line];
      cheapest = std::min(cheapest, price);
    }
    unpaid -= cheapest;
  }
  return unpaid < 0;
}

}  // namespace puzzles::queens::completion
