// The tutorial's search, step by step: `for (const maze::Event& event : maze::trace(grid, ends))`.
#pragma once

#include <cstdint>
#include <optional>

#include "puzzles/format.hpp"
#include "puzzles/maze/search.hpp"
#include "puzzles/trace.hpp"

namespace puzzles::maze {

struct Event {
  /// The start is entered first. `back` abandons a cell, and `goal` follows the `enter` of a goal and ends the search.
  enum class Kind { enter, back, goal };

  Kind kind = Kind::enter;
  Cell cell = {};
  std::optional<Direction> way = {};  ///< For `enter` and `back`, the move that led into the cell; none for the start.
};

/// The steps that lead to the route and the abandoned cells of depth_first().
Steps<Event> trace(const Grid& grid, const Ends& ends, const Order& order = tutorial_order);

struct TraceOptions {
  Order order = tutorial_order;
  std::optional<std::uint64_t> limit = {};  ///< Stop after this many steps.
};

/// Writes a line a step, as text or json. Returns false if those steps show that there is no path.
bool write_trace(const Grid& grid, const Ends& ends, const Style& style, const Sink& sink,
                 const TraceOptions& options = {});

/// The largest maze in an animation, in tiles.
inline constexpr std::uint64_t max_animated_tiles = 100'000;

/// Takes only its base from the style.
Animation animate(const Grid& grid, const Ends& ends, const Style& style = {}, const TraceOptions& options = {});

}  // namespace puzzles::maze
