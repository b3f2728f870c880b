#pragma once

#include "puzzles/execution.hpp"
#include "support/bits.hpp"
#include "support/pages.hpp"

namespace puzzles::queens {

/// A random solution of the empty board, as `size` columns of type u32. The size must not be 2 or 3.
Pages random_solution(u32 size, u64 seed, const Execution& execution);

}  // namespace puzzles::queens
