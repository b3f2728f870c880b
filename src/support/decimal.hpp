#pragma once

#include <cstddef>

#include "puzzles/execution.hpp"
#include "support/bits.hpp"

namespace puzzles {

/// The room that write_decimal needs for each number, and again before the first.
inline constexpr std::size_t decimal_bytes = 11;

/// Writes each number after a separator, so that the text stops at `end`. Returns where it begins.
template <Kernel>
char* write_decimal(const u32* numbers, std::size_t count, char separator, char* end);

}  // namespace puzzles
