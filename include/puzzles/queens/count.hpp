#pragma once

#include <cstdint>
#include <string>

#include "puzzles/execution.hpp"
#include "puzzles/queens/board.hpp"

namespace puzzles::queens {

/// A number of solutions. It outgrows 64 bits at n = 29.
using Count = __uint128_t;

std::string to_string(Count count);

/// The largest board that can be counted.
inline constexpr std::uint32_t max_count_size = 32;

/// Every method gives the same answer.
enum class Method {
  automatic,  ///< The fastest for the board.
  split,      ///< Counts the two colours apart and multiplies.
  bitmask,    ///< Backtracks on bit masks.
  classic,    ///< The tutorial's array and conflict check, on one thread.
};

struct CountOptions {
  Method method = Method::automatic;
  bool unique = false;  ///< Count up to rotation and reflection. Refused on a constrained board.
};

struct CountResult {
  Count solutions = 0;
  Method method = Method::automatic;  ///< The method that ran.
  std::uint64_t checks = 0;           ///< Calls of the conflict check, for Method::classic.
};

CountResult count(const Board& board, const CountOptions& options = {}, const Execution& execution = {});

}  // namespace puzzles::queens
