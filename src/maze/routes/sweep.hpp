#pragma once

#include <vector>

#include "maze/routes/natural.hpp"
#include "maze/routes/plan.hpp"

namespace puzzles::maze {

/// The number of routes through each block, given a plan for each. Throws TableFull rather than use more than `room`
/// bytes.
std::vector<Natural> sweep_blocks(const std::vector<SweepPlan>& plans, u64 room, const Execution& execution);

}  // namespace puzzles::maze
