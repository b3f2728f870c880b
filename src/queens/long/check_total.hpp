#pragma once

#include "puzzles/queens/long_count.hpp"

namespace puzzles::queens {

/// Throws if the record of a whole count has a total that cannot be right. The verdict is the same on every machine.
TotalCheck check_total(const Record& whole, const Execution& execution);

}  // namespace puzzles::queens
