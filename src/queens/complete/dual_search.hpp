#pragma once

#include <vector>

#include "queens/complete/cover.hpp"
#include "queens/complete/search.hpp"

namespace puzzles::queens::completion {

/// Looks for a proof that the queens cannot fit even in fractions, as when a large corner is blocked.
///
/// The proof is a solution of the dual linear program: a weight for each line. A solution uses each required line once
/// and each other line at most once, so, where only required lines have negative weights, its squares' lines weigh at
/// most the sum of all weights. If the lightest squares of the rows add up to more than that, there is no solution.
class DualSearch final : public Search {
 public:
  /// Needs a whole cover that is not overcrowded.
  explicit DualSearch(const Cover& cover)
      : cover_(cover), weights_(cover.squares_on.size()), earlier_weights_(weights_) {}

  Slice advance(const std::atomic<bool>& stop) override;
  [[nodiscard]] std::vector<Cell> queens() const override { return {}; }

 private:
  void adjust(Line line);
  [[nodiscard]] bool is_proof() const;

  const Cover& cover_;
  std::vector<double> weights_;
  std::vector<double> earlier_weights_;
  std::vector<double> fractions_;  // Of a queen on each square: e to the minus the weights of its lines.
  u64 slices_ = 0;
};

}  // namespace puzzles::queens::completion
