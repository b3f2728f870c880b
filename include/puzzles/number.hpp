#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

#include "puzzles/cell.hpp"

namespace puzzles {

/// Reads a whole decimal number: "010" is ten; "1e6" and "1_000_000" are a million. Anything negative, fractional or
/// out of range is an Error whose message starts with `what`.
std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t least = 0,
                           std::uint64_t most = std::numeric_limits<std::uint64_t>::max());

/// Reads "ROW,COL", counted as the thread's Numbering says.
Cell parse_cell(std::string_view text, std::string_view what);

}  // namespace puzzles
