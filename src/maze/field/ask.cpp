#include <algorithm>

#include "maze/field/field.hpp"
#include "maze/field/reply.hpp"
#include "maze/picture/original.hpp"
#include "puzzles/maze/solve.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

Costs costs_by_symbol(const Maze& maze, std::span<const SymbolCost> prices, std::string_view name) {
  const Grid& grid = maze.grid;
  Costs costs(grid.rows(), grid.cols());
  bool used = false;
  for (std::size_t index = 0; index < prices.size(); ++index) {
    for (u32 row = 0; row < grid.rows(); ++row) {
      maze.terrain[index].each_run({grid.tile_of({row, 0}).row, 0}, grid.floor().cols(), [&](u32 col, u64 bits) {
        for (const unsigned bit : Bits(grid.walls() == Walls::thin ? bits & ~even_bits : bits)) {
          costs.set({row, (col + bit) / grid.pitch()}, prices[index].cost);
          used = true;
        }
      });
    }
  }
  // One table of prices may serve many maps, but if none applies the answer is not what was meant.
  if (!used) refuse("no cell of {} is a symbol that has a cost", name);
  return costs;
}

void check_question(const Question& question) {
  if (question.wanted != Wanted::route && !question.goals.empty()) refuse("only a route has goals; leave them out");
  if (question.wanted != Wanted::regions) return;
  if (!question.starts.empty()) refuse("regions have no starts; leave them out");
  if (question.rule.own || !question.rule.costs.empty())
    refuse("regions depend on the moves alone; leave out the rest");
}

std::string_view purpose_of(Wanted wanted) {
  if (wanted == Wanted::route) return "to move between";
  return wanted == Wanted::regions ? "to count regions of" : "to measure distances to";
}

void add_exits(const Grid& grid, Places& places, std::span<const Cell> other_end) {
  if (places.exits) places.cells.append_range(exits(grid, other_end));
}

void take_corner(const Grid& grid, const char* end, Cell corner, std::vector<Cell>& cells, Origin& origin) {
  if (!grid.is_floor(corner)) refuse({Remedy(end, "ROW,COL")}, "the {} would be a corner, which is a wall", end);
  cells = {corner};
  origin = Origin::corner;
}

void choose_starts(Reply& reply) {
  const Maze& maze = reply.maze;
  Places& starts = reply.question.starts;
  const std::span<const Cell> goals = reply.question.goals.cells;
  if (!starts.empty()) {
    add_exits(maze.grid, starts, goals);
    if (starts.cells.empty()) refuse({Remedy("start", "ROW,COL")}, "the maze has no exit to start from");
  } else if (maze.marks.start || !maze.marks.starts.empty()) {
    starts.cells = maze.marks.start ? std::vector{*maze.marks.start} : maze.marks.starts;
    reply.start_origin = Origin::mark;
  } else if (sheet_of(maze) != nullptr) {
    take_corner(maze.grid, "start", {0, 0}, starts.cells, reply.start_origin);
  } else if (reply.question.wanted != Wanted::route || reply.question.goals.exits) {
    const auto [start, origin] = choose_start(maze);
    starts.cells = {start};
    reply.start_origin = origin;
  } else {
    const ChosenEnds chosen = choose_ends(maze, std::nullopt, goals);
    starts.cells = {chosen.ends.start};
    reply.start_origin = chosen.start_origin;
  }
}

void choose_goals(Reply& reply) {
  const Maze& maze = reply.maze;
  Places& goals = reply.question.goals;
  const std::span<const Cell> starts = reply.question.starts.cells;
  if (!goals.empty()) return add_exits(ground_of(reply), goals, starts);
  if (sheet_of(maze) != nullptr) {
    return take_corner(maze.grid, "goal", {maze.grid.rows() - 1, maze.grid.cols() - 1}, goals.cells, reply.goal_origin);
  }
  const bool chosen_alone = reply.start_origin != Origin::given && starts.size() == 1;
  ChosenEnds chosen = choose_ends(maze, chosen_alone ? std::nullopt : std::optional(starts[0]));
  goals.cells = std::move(chosen.ends.goals);
  reply.goal_origin = chosen.goal_origin;
}

std::string counted(u64 count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Such as "goal 3,4 (marked, one of 2)", or with no cell chosen "2 goals (marked)".
std::string describe_end(std::string_view end, const Places& places, Origin origin, const Cell* chosen, unsigned base) {
  const std::string_view source = places.exits ? "exit" : name(origin);
  const std::size_t count = places.cells.size();
  if (count == 0) return "no exit";
  if (count == 1) chosen = places.cells.data();
  if (chosen == nullptr) return fmt::format("{} ({})", counted(count, end), source);
  return fmt::format("{} {},{} ({}{})", end, chosen->row + base, chosen->col + base, source,
                     count > 1 ? fmt::format(", one of {}", count) : "");
}

}  // namespace

Terrain read_terrain(const Source& source, std::span<const SymbolCost> prices, ReadOptions options,
                     const Execution& execution) {
  options.terrain.clear();
  for (const SymbolCost& price : prices) {
    if (price.symbol.empty()) refuse("a cost needs a symbol");
    if (std::ranges::count(prices, price.symbol, &SymbolCost::symbol) > 1)
      refuse("{} is given two costs", quote(price.symbol));
    options.terrain.push_back(price.symbol);
  }
  Maze maze = read_maze(source, options, execution);
  if (own_format(maze) != Format::text) refuse("{} is a picture, so it has no symbols to give a cost", source.name);
  Costs costs = costs_by_symbol(maze, prices, source.name);
  return {std::move(maze), std::move(costs)};
}

const Grid& ground_of(const Reply& reply) {
  const std::vector<Cell>& starts = reply.question.starts.cells;
  return starts.empty() ? reply.maze.grid : reply.maze.grid.terrain_at(starts[0]);
}

Reply choose_places(Maze maze, Question question) {
  check_question(question);
  picture::prepare_for_cells(maze, purpose_of(question.wanted));
  Reply reply{std::move(maze), std::move(question)};
  if (reply.question.wanted != Wanted::regions) choose_starts(reply);
  if (reply.question.wanted == Wanted::route) choose_goals(reply);
  return reply;
}

Reply ask(Maze maze, Question question, const Execution& execution) {
  Reply reply = choose_places(std::move(maze), std::move(question));
  const Grid& grid = reply.maze.grid;
  const auto& [wanted, rule, starts, goals] = reply.question;
  switch (wanted) {
    case Wanted::route: reply.value = cheapest(grid, starts.cells, goals.cells, rule, execution); break;
    case Wanted::distances: reply.value = distances(grid, starts.cells, rule, execution); break;
    case Wanted::regions: reply.value = regions(grid, rule.moves, execution); break;
  }
  return reply;
}

Route route_of(const Reply& reply) {
  const Grid& grid = reply.maze.grid;
  const std::vector<Cell>& cells = std::get<Walk>(reply.value).cells;
  const Rule& rule = reply.question.rule;
  const bool thin = grid.walls() == Walls::thin;
  Route route{.search = rule.moves == MoveSet::king && !thin ? Search::diagonal : Search::shortest,
              .start = cells.empty() ? reply.question.starts.cells[0] : cells[0],
              .path = Bitmap(grid.floor().rows(), grid.floor().cols()),
              .abandoned = Bitmap(grid.floor().rows(), grid.floor().cols())};
  for (const Cell cell : cells) route.path.set(grid.tile_of(*(route.goal = cell)));
  if (rule.own || rule.moves == MoveSet::knight) return route;
  const auto move = [&](Cell from, Cell to) {
    const std::span hops = hops_of(MoveSet::king);
    const auto hop = std::ranges::find_if(hops, [&](Hop each) { return from + each == to; });
    route.moves.push_back(static_cast<Direction>(hop - hops.begin()));
    if (thin) route.path.set({from.row + to.row + 1, from.col + to.col + 1});
    route.path.set(grid.tile_of(to));
  };
  for (std::size_t index = 1; index < cells.size(); ++index) {
    Cell from = cells[index - 1];
    const Cell to = cells[index];
    if (thin && from.row != to.row && from.col != to.col) {
      const Cell middle = *way_round(grid, from, to);
      move(std::exchange(from, middle), middle);
    }
    move(from, to);
  }
  return route;
}

std::string summary(const Reply& reply, unsigned base) {
  if (const auto* found = std::get_if<Regions>(&reply.value)) {
    if (found->sizes.empty()) return "no floor";
    return fmt::format("{}, the largest of {}", counted(found->sizes.size(), "region"),
                       counted(std::ranges::max(found->sizes), "cell"));
  }
  const auto& [wanted, rule, starts, goals] = reply.question;
  const bool priced = rule.own || !rule.costs.empty();
  if (const auto* found = std::get_if<Distances>(&reply.value)) {
    const u64 most = *found->at(found->farthest);
    return fmt::format("{}: {} in reach; none is farther than {},{}, at {}",
                       describe_end("start", starts, reply.start_origin, nullptr, base),
                       counted(found->reached, "cell"), found->farthest.row + base, found->farthest.col + base,
                       priced ? fmt::format("cost {}", most) : counted(most, "step"));
  }
  const Walk& walk = std::get<Walk>(reply.value);
  const std::string ends = fmt::format(
      "{}, {}", describe_end("start", starts, reply.start_origin, walk.found() ? &walk.cells.front() : nullptr, base),
      describe_end("goal", goals, reply.goal_origin, walk.found() ? &walk.cells.back() : nullptr, base));
  if (!walk.found()) return ends + ": no path";
  return fmt::format("{}: {}{}", ends, priced ? fmt::format("cost {} in ", walk.cost) : "",
                     counted(walk.cells.size() - 1, "step"));
}

}  // namespace puzzles::maze
