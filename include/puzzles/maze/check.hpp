#pragma once

#include <optional>

#include "puzzles/execution.hpp"
#include "puzzles/io.hpp"
#include "puzzles/maze/route.hpp"
#include "puzzles/verdict.hpp"

namespace puzzles::maze {

struct CheckOptions {
  bool shortest = false;              ///< Only a route with the fewest steps is right.
  std::optional<unsigned> base = {};  ///< What the printed cells count from, and those in the verdict.
};

/// Judges the route that a program printed as moves, cells or a marked map. Throws if there is none, or if the output
/// can be read in two ways. docs/checking.md gives the rules.
Verdict check(const Source& printed, const Grid& grid, const Ends& ends, const CheckOptions& options = {},
              const Execution& execution = {});

}  // namespace puzzles::maze
