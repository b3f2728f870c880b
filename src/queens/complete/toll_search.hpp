#pragma once

#include <vector>

#include "queens/complete/cover.hpp"
#include "queens/complete/search.hpp"

namespace puzzles::queens::completion {

/// Looks for a proof that the queens cannot fit even in fractions, as when a large corner is blocked.
///
/// Each line gets a toll, and a queen pays the tolls of her four lines. A solution pays each required line once and
/// each other line at most once, so, where only required lines have negative tolls, it pays at most the sum of all
/// tolls. If the cheapest squares of the rows add up to more than that, there is no solution.
class TollSearch final : public Search {
 public:
  /// Needs a whole cover that is not overcrowded.
  explicit TollSearch(const Cover& cover) : cover_(cover), tolls_(cover.squares_on.size()), earlier_tolls_(tolls_) {}

  Slice advance(const std::atomic<bool>& stop) override;
  [[nodiscard]] std::vector<Cell> queens() const override { return {}; }

 private:
  void adjust(Line line);
  [[nodiscard]] bool is_proof() const;

  const Cover& cover_;
  std::vector<double> tolls_;
  std::vector<double> earlier_tolls_;
  std::vector<double> fractions_;  // Of a queen on each square: e to the minus what she would pay there.
  u64 slices_ = 0;
};

}  // namespace puzzles::queens::completion
