#pragma once

#include "puzzles/queens/audit.hpp"
#include "queens/units.hpp"

namespace puzzles::queens {

/// Holds these units to the board. Given another board's, it must fail.
AuditResult audit(const Units& units, const Board& board, const AuditOptions& options, const Execution& execution);

}  // namespace puzzles::queens
