// Places as a message shows them, under the thread's Numbering.
#pragma once

#include <cstdint>
#include <string>

#include "puzzles/cell.hpp"
#include "puzzles/numbering.hpp"

namespace puzzles {

/// A row or column that counts from 0.
inline std::uint64_t shown_index(std::uint64_t index) { return index + Numbering::base().value_or(0); }

/// A seat that counts from 1.
inline std::uint64_t shown_seat(std::uint64_t seat) { return seat - 1 + Numbering::base().value_or(1); }

/// "ROW,COL".
std::string shown(Cell cell);

}  // namespace puzzles
