// A sweep takes a block's junctions one at a time. The corridors from those taken to the rest are the frontier, and
// each keeps a numbered slot for as long as it is there. Every slot in use multiplies the work, so the order matters.
#pragma once

#include <optional>
#include <vector>

#include "maze/routes/blocks.hpp"

namespace puzzles::maze {

inline constexpr unsigned widest_frontier = 25;

/// The Motzkin number: the ways to join some of so many slots in pairs, by strands that do not cross.
double likely_states(unsigned width);

/// The taking of one junction.
struct SweepStep {
  u32 arriving = 0;  ///< The slots of its corridors to earlier junctions, a bit each.
  u32 leaving = 0;   ///< The slots of those to later ones, which may reuse the former.
  u8 exits = 0;
  bool is_entry = false;
  u8 width = 0;  ///< The slots in use afterwards.
};

struct SweepPlan {
  std::vector<SweepStep> steps;
  unsigned width = 0;          ///< The most slots in use at once.
  unsigned lasting_width = 0;  ///< The most that stay in use long enough for nearly every state to arise.
  double work = 0;             ///< The likely states of all steps.
};

/// The least work found with an effort that is small beside it; none if every order tried is too wide.
std::optional<SweepPlan> plan_sweep(const RouteBlock& block);

}  // namespace puzzles::maze
