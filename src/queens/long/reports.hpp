#pragma once

#include <string>

namespace puzzles::queens {

/// The number of hours, whole or to two figures.
std::string in_hours(double seconds);

}  // namespace puzzles::queens
