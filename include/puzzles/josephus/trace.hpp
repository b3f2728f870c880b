// The tutorial's linked list, turn by turn: `for (const josephus::Event& event : josephus::trace({10, 3}))`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "puzzles/josephus.hpp"
#include "puzzles/trace.hpp"

namespace puzzles::josephus {

/// Someone leaves.
struct Event {
  std::uint64_t turn = 0;
  std::uint64_t seat = 0;
  std::uint64_t from = 0;  ///< The seat that said "one".
  std::uint64_t step = 0;  ///< The number that the leaver said.
};

/// The turns of Method::list. `steps` is as in SolveOptions.
Steps<Event> trace(const Problem& problem, std::span<const std::uint64_t> steps = {});

struct TraceOptions {
  std::span<const std::string> names = {};    ///< As in SolveOptions.
  std::span<const std::uint64_t> steps = {};  ///< As in SolveOptions.
  std::optional<std::uint64_t> limit = {};    ///< Stop after this many turns.
};

/// Writes a line a turn, as json or as text in the columns of a table.
void write_trace(const Problem& problem, const Style& style, const Sink& sink, const TraceOptions& options = {});

/// The most people in an animation.
inline constexpr std::uint64_t max_animated = 200;

/// Takes only its base from the style.
Animation animate(const Problem& problem, const Style& style = {}, const TraceOptions& options = {});

}  // namespace puzzles::josephus
