#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/execution.hpp"
#include "puzzles/io.hpp"
#include "puzzles/queens/board.hpp"
#include "puzzles/queens/format.hpp"

namespace puzzles::queens {

/// The largest empty board that is solved without a seed, and with one. complete.hpp has the limit for other boards.
inline constexpr std::uint32_t max_construct_size = 1'000'000'000;
inline constexpr std::uint32_t max_random_size = 100'000'000;

struct FindOptions {
  /// Makes the solution a random one. On an empty board a seed gives the same solution on every platform.
  std::optional<std::uint64_t> seed = {};
};

/// One solution as the column of each row, or nothing if there is none. An empty board is solved by formula, or with a
/// seed by local search; any other goes to complete().
std::optional<std::vector<std::uint32_t>> find_one(const Board& board, const FindOptions& options = {},
                                                   const Execution& execution = {});

/// Writes what find_one() would return, and says whether that is a solution. The formula's solution goes out as text or
/// JSON in constant memory. With no solution, text is empty, JSON has a null, and an SVG shows the bare board.
bool write_one(const Board& board, Format format, const Sink& sink, const FindOptions& options = {},
               const Execution& execution = {});

}  // namespace puzzles::queens
