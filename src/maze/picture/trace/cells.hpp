#pragma once

#include "maze/picture/lattice.hpp"
#include "maze/picture/trace/trace.hpp"

namespace puzzles::maze::picture {

/// The cells of a traced maze, if its walls lie on upright and evenly spaced lines, and the traced route is legal
/// there.
std::optional<Lattice> cells_of(const Trace& trace);

}  // namespace puzzles::maze::picture
