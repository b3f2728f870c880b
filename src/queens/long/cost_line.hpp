#pragma once

#include <functional>
#include <vector>

#include "queens/long/part.hpp"

namespace puzzles::queens {

/// Steps laid end to end by their predicted cost, in a few thousand cells at most. A cell's steps count as equal.
class CostLine {
 public:
  /// The cells have this many steps or more, apart from the last.
  static constexpr u64 least_width = 8;

  CostLine(u64 steps, const std::function<double(u64 step)>& cost);

  [[nodiscard]] u64 cells() const { return cost_before_.size() - 1; }
  [[nodiscard]] Steps steps_of(u64 cell) const { return {cell * width_, std::min(steps_, (cell + 1) * width_)}; }
  [[nodiscard]] double cost_of(u64 cell) const { return cost_before_[cell + 1] - cost_before_[cell]; }
  [[nodiscard]] double total() const { return cost_before_.back(); }

  /// The share of the cost that lies in the first `fraction` of the steps.
  [[nodiscard]] double share_of_first(double fraction) const;

 private:
  u64 steps_;
  u64 width_;
  std::vector<double> cost_before_{0};  // Each cell, and the end
};

}  // namespace puzzles::queens
