#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/execution.hpp"
#include "puzzles/queens/board.hpp"

namespace puzzles::queens {

/// The largest board that can be completed.
inline constexpr std::uint32_t max_complete_size = 10'000'000;

struct CompleteOptions {
  std::optional<std::uint64_t> seed = {};  ///< Makes the solution a random one.
  bool use_sat_solver = true;              ///< False runs as a build without CaDiCaL does.
};

/// One solution that includes the placed queens and avoids the blocked squares, as the column of each row. Returns
/// nothing only when it has proved that there is none. On one thread, the same call always gives the same solution.
std::optional<std::vector<std::uint32_t>> complete(const Board& board, const CompleteOptions& options = {},
                                                   const Execution& execution = {});

/// Whether this build includes CaDiCaL.
bool has_sat_solver();

}  // namespace puzzles::queens
