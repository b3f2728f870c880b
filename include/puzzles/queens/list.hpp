#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "puzzles/execution.hpp"
#include "puzzles/format.hpp"
#include "puzzles/io.hpp"
#include "puzzles/queens/board.hpp"
#include "puzzles/queens/count.hpp"

namespace puzzles::queens {

/// The largest board that can be listed.
inline constexpr std::uint32_t max_list_size = 64;

struct ListOptions {
  bool unique = false;                      ///< Only the least of each symmetry class. Refused on a constrained board.
  std::optional<std::uint64_t> limit = {};  ///< Stop after this many.
  Method method = Method::automatic;        ///< That is `bitmask`; `classic` gives the same list, and `split` none.
};

/// Receives the column of each row, from one thread at a time. It may throw to end the job.
using SolutionVisitor = std::function<void(std::span<const std::uint32_t>)>;

/// Visits the solutions in increasing order, whatever the threads and kernel, in bounded memory. Returns their number.
std::uint64_t list(const Board& board, const SolutionVisitor& visit, const ListOptions& options = {},
                   const Execution& execution = {});

/// Writes what list() would visit, and returns the number of solutions. The formats are those of write(), but
/// JSON is an array a line.
std::uint64_t write_list(const Board& board, const Style& style, const Sink& sink, const ListOptions& options = {},
                         const Execution& execution = {});

}  // namespace puzzles::queens
