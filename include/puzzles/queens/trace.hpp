// The tutorial's search, step by step: `for (const queens::Event& event : queens::trace(Board{8}))`.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "puzzles/queens/board.hpp"
#include "puzzles/trace.hpp"

namespace puzzles::queens {

/// The largest board that can be traced.
inline constexpr std::uint32_t max_trace_size = 64;

struct Event {
  /// Each of the tutorial's checks is a `place` or a `reject`. A `solution` follows the `place` that completes it.
  enum class Kind { place, reject, remove, solution };

  Kind kind = Kind::place;
  Cell cell = {};                            ///< For all but `solution`.
  Cell by = {};                              ///< For `reject`, the topmost queen that attacks the square.
  std::vector<std::uint32_t> solution = {};  ///< For `solution`, the column of each row.
};

/// The steps of Method::classic. It never tries a square that is blocked, or attacked by a queen of `board.placed`.
Steps<Event> trace(const Board& board);

struct TraceOptions {
  std::optional<std::uint64_t> limit = {};  ///< Stop after this many steps.
};

/// Writes a line a step, as text or json.
void write_trace(const Board& board, const Style& style, const Sink& sink, const TraceOptions& options = {});

/// Takes only its base from the style.
Animation animate(const Board& board, const Style& style = {}, const TraceOptions& options = {});

}  // namespace puzzles::queens
