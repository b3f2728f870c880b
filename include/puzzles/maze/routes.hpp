// Every route through a maze, listed or counted. A route visits no cell twice and ends at the first goal it meets.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "puzzles/execution.hpp"
#include "puzzles/format.hpp"
#include "puzzles/io.hpp"
#include "puzzles/maze/search.hpp"

namespace puzzles::maze {

enum class Routes { all, shortest };

struct ListOptions {
  Routes routes = Routes::all;
  Order order = tutorial_order;             ///< The routes come as a search in this order meets them.
  std::optional<std::uint64_t> limit = {};  ///< Stops after this many.
};

/// Calls `visit` with each route, and returns how many there were. The wait for the next route is never longer than a
/// few searches of the maze. make_route() turns the moves into a Route to draw.
std::uint64_t each_route(const Grid& grid, const Ends& ends, const ListOptions& options,
                         const std::function<void(const Moves&)>& visit, const Execution& execution = {});

/// The same, a line each: as text or moves, which are alike, as steps, or as json.
std::uint64_t write_routes(const Grid& grid, const Ends& ends, const ListOptions& options, const Style& style,
                           const Sink& sink, const Execution& execution = {});

struct RouteCount {
  Routes routes = Routes::all;
  std::string decimal = "0";  ///< Exact at any size.

  [[nodiscard]] bool found() const { return decimal != "0"; }
};

/// Counts without listing. Refuses a maze that has too many loops side by side for half of the usable memory.
RouteCount count_routes(const Grid& grid, const Ends& ends, Routes routes = Routes::all,
                        const Execution& execution = {});

/// As text or json.
void write(const RouteCount& count, const Style& style, const Sink& sink);

struct OrderSteps {
  Order order;
  std::optional<std::uint64_t> steps;  ///< None if there is no path.
};

using EveryOrder = std::array<OrderSteps, 24>;

/// The steps that the depth-first search takes with each order of directions, the tutorial's first.
EveryOrder try_every_order(const Grid& grid, const Ends& ends, const Execution& execution = {});

/// As text or steps, which are both lines such as "DRUL 9", or as json.
void write(const EveryOrder& orders, const Style& style, const Sink& sink);

}  // namespace puzzles::maze
