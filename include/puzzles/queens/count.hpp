#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>  // Declares std::formatter, at a fraction of the cost of <format>

#include "puzzles/execution.hpp"
#include "puzzles/queens/board.hpp"

namespace puzzles::queens {

/// A number of solutions: an unsigned 128-bit integer that can be printed. It outgrows 64 bits at n = 29.
struct Count {
  __uint128_t value;

  constexpr Count(__uint128_t number = 0) : value(number) {}
  constexpr operator __uint128_t() const { return value; }
  constexpr operator __uint128_t&() & { return value; }
};

std::string to_string(Count count);

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream, Count count) {
  return stream << to_string(count);
}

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

template <class Char>
struct std::formatter<puzzles::queens::Count, Char> : std::formatter<__uint128_t, Char> {};
