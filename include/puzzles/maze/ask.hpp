// The questions of field.hpp, put to a maze file and answered in any format.
//
//   auto [cave, costs] = maze::read_costs(Source::file("cave.txt"));
//   const maze::Reply reply = maze::ask(std::move(cave), {.rule = {.costs = std::move(costs)}});
//   maze::write(reply, Format::steps, sink);
#pragma once

#include <string>
#include <variant>

#include "puzzles/format.hpp"
#include "puzzles/maze/field.hpp"
#include "puzzles/maze/read.hpp"

namespace puzzles::maze {

struct Terrain {
  Maze maze;
  Costs costs;
};

/// Reads a grid of numbers, each the cost of entering its cell. `#` is a wall, and so is `wall`, such as "0" or "-1".
Terrain read_costs(const Source& source, std::string_view wall = {});

struct SymbolCost {
  std::string symbol;
  std::uint64_t cost = 1;
};

/// Reads a maze in which these symbols are floor at a price. Other floor costs 1.
Terrain read_terrain(const Source& source, std::span<const SymbolCost> prices, ReadOptions options = {},
                     const Execution& execution = {});

enum class Wanted { route, distances, regions };

/// One end of a route. Left empty, it comes from the maze; a grid of numbers runs from corner to corner.
struct Places {
  std::vector<Cell> cells = {};
  bool exits = false;  ///< Adds every exit that is not at the other end.

  [[nodiscard]] bool empty() const { return cells.empty() && !exits; }
};

struct Question {
  Wanted wanted = Wanted::route;
  Rule rule = {};      ///< Regions take its moves only.
  Places starts = {};  ///< Not for regions.
  Places goals = {};   ///< Only for a route.
};

struct Reply {
  Maze maze;
  Question question;  ///< With the cells of both ends filled in.
  Origin start_origin = Origin::given;
  Origin goal_origin = Origin::given;
  std::variant<Walk, Distances, Regions> value = {};

  /// False only for a route that does not exist.
  [[nodiscard]] bool found() const { return !std::holds_alternative<Walk>(value) || std::get<Walk>(value).found(); }
};

Reply ask(Maze maze, Question question, const Execution& execution = {});

/// The first half of ask(): fills in the ends, and leaves the value empty.
Reply choose_places(Maze maze, Question question);

/// Every reply has text, json, svg and png. A route adds steps, moves and path, and distances add steps: the greatest.
void write(const Reply& reply, const Style& style, const Sink& sink, const Execution& execution = {});

/// Such as "start 0,0 (corner), goal 9,9 (corner): cost 40 in 18 steps". Cells count from `base`.
std::string summary(const Reply& reply, unsigned base = 0);

}  // namespace puzzles::maze
