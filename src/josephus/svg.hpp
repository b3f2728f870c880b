#pragma once

#include "puzzles/josephus.hpp"

namespace puzzles::josephus {

void require_drawable(const Problem& problem, Question question);
void write_svg(const Solution& solution, const Sink& sink);

}  // namespace puzzles::josephus
