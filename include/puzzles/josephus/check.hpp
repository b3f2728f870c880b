#pragma once

#include <optional>

#include "puzzles/josephus.hpp"
#include "puzzles/verdict.hpp"

namespace puzzles::josephus {

/// Judges what a program printed as the answer to the question in `options`, with seats that count from `base`.
/// Throws if it holds no answer, or can be read in two ways. docs/checking.md gives the rules.
Verdict check(const Source& printed, const Problem& problem, const SolveOptions& options = {},
              std::optional<unsigned> base = {}, const Execution& execution = {});

}  // namespace puzzles::josephus
