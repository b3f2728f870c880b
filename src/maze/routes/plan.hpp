// A sweep takes a block's junctions one at a time. The corridors from those taken to the rest are the frontier, and
// each keeps a numbered slot for as long as it is there. Every slot in use multiplies the work, so the order matters.
#pragma once

#include <optional>
#include <vector>

#include "maze/routes/blocks.hpp"

namespace puzzles::maze {

inline constexpr unsigned widest_frontier = 25;

/// The taking of one junction.
struct SweepStep {
  u32 arriving = 0;  ///< The slots of its corridors to earlier junctions, a bit each.
  u32 leaving = 0;   ///< The slots of those to later ones, which may reuse the former.
  u8 exits = 0;
  bool is_entry = false;
  float work = 0;  ///< A rough number of states.
};

struct SweepPlan {
  std::vector<SweepStep> steps;
  unsigned width = 0;  ///< The most slots in use at once.
  double work = 0;
};

/// The least work found with an effort that is small beside it; none if every order tried is too wide.
std::optional<SweepPlan> plan_sweep(const Block& block);

}  // namespace puzzles::maze
