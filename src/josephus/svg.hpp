#pragma once

#include "puzzles/josephus.hpp"

namespace puzzles::josephus {

void write_svg(const Problem& problem, std::span<const std::string> names, const Sink& sink, const Options& options);

}  // namespace puzzles::josephus
