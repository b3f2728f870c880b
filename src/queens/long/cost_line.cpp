#include "queens/long/cost_line.hpp"

namespace puzzles::queens {

CostLine::CostLine(u64 steps, const std::function<double(u64)>& cost) : steps_(steps) {
  constexpr u64 most_cells = 1 << 13;
  width_ = std::max(least_width, ceil_div(steps, most_cells));
  for (u64 cell = 0; cell * width_ < steps; ++cell) {
    const Steps range = steps_of(cell);
    const u64 probes = std::min(least_width, range.size());
    double sum = 0;
    for (u64 probe = 0; probe < probes; ++probe)
      sum += cost(range.first + (2 * probe + 1) * range.size() / (2 * probes));
    cost_before_.push_back(total() + sum * static_cast<double>(range.size()) / static_cast<double>(probes));
  }
}

double CostLine::share_of_first(double fraction) const {
  if (total() <= 0) return fraction;
  const double place = fraction * static_cast<double>(steps_);
  const u64 cell = std::min(static_cast<u64>(place) / width_, cells() - 1);
  const Steps range = steps_of(cell);
  const double within = (place - static_cast<double>(range.first)) / static_cast<double>(range.size());
  return (cost_before_[cell] + within * cost_of(cell)) / total();
}

}  // namespace puzzles::queens
