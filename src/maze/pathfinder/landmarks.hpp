#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/pathfinder/graph.hpp"
#include "puzzles/execution.hpp"

namespace puzzles::maze {

/// Lower bounds on distances in a hierarchy's core. If a landmark is 100 from the goal and 30 from here, then the goal
/// is at least 70 from here; unlike the straight-line distance, that bound knows about walls.
class Landmarks {
  static constexpr unsigned count = 16;
  /// Distances to each landmark in whole quanta, rounded down. At 16 bits, all of them fit two vector registers.
  using Distances = std::array<std::int16_t, count>;
  static constexpr std::int16_t max_quanta = 16383;

 public:
  /// What the bounds need to know of a goal.
  struct Target {
    Distances ahead;   ///< The least of (landmark to exit) + (exit to goal).
    Distances behind;  ///< The greatest of (landmark to exit) - (exit to goal).
    Cost tail;         ///< The part of (exit to goal) that all exits share, which those two leave out.
  };

  Landmarks(const Hierarchy& graph, const Execution& execution);

  [[nodiscard]] bool are_connected(Node a, Node b) const { return components_[a - first_] == components_[b - first_]; }

  /// `exits` are the nodes by which a path to the goal can leave the core, each with the rest of the way.
  [[nodiscard]] Target target(std::span<const Edge> exits) const;

  [[nodiscard]] Cost lower_bound(Node node, const Target& target) const {
    const Distances& here = distances_[node - first_];
    std::int16_t best = 1;
    // Left as a loop, this is vectorised; unrolled first, it is not.
#pragma GCC unroll 1
    for (unsigned i = 0; i < count; ++i) {
      const auto ahead = static_cast<std::int16_t>(target.ahead[i] - here[i]);
      const auto behind = static_cast<std::int16_t>(here[i] - target.behind[i]);
      const std::int16_t bound = ahead > behind ? ahead : behind;
      best = bound > best ? bound : best;
    }
    // Rounding may have added one quantum.
    return target.tail + static_cast<Cost>(best - 1) * quantum_;
  }

 private:
  std::vector<Node> label_components(const Hierarchy& graph);

  Node first_;
  Cost quantum_ = 1;
  std::vector<Node> components_;
  std::vector<Distances> distances_;  ///< All 0 outside the largest component.
};

}  // namespace puzzles::maze
