#include "cli/maze/questions.hpp"

#include <algorithm>

#include "cli/help.hpp"
#include "puzzles/maze/ask.hpp"
#include "puzzles/number.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::cli::mazes {

namespace option {

constexpr Option distances{"--distances", "", "Give the distance from the start to every cell"};
constexpr Option regions{"--regions", "", "Count the connected areas of floor"};
constexpr Option costs{"--costs", "", "Read each number as the cost of entering its cell"};
constexpr Option cost{"--cost", "SYMBOL=N", "This symbol is floor that costs N to enter; repeats", Arity::repeated};
constexpr Option moves{"--moves", "straight|king|knight", "Find a shortest path by these moves"};

}  // namespace option

namespace {

maze::Places places_of(const Arguments& arguments, const Option& option) {
  maze::Places places;
  for (const std::string& given : arguments.all(option)) {
    if (is_word(given, "exit")) {
      places.exits = true;
    } else {
      places.cells.push_back(parse_cell(given, option.name));
    }
  }
  return places;
}

maze::Question question_of(const Arguments& arguments) {
  return {.wanted = arguments.has(option::distances) ? maze::Wanted::distances
                    : arguments.has(option::regions) ? maze::Wanted::regions
                                                     : maze::Wanted::route,
          .rule = {arguments.choice<maze::MoveSet>(option::moves)},
          .starts = places_of(arguments, option::start),
          .goals = places_of(arguments, option::goal)};
}

maze::Terrain terrain_of(const Arguments& arguments) {
  std::vector<maze::SymbolCost> prices;
  for (const std::string& given : arguments.all(option::cost)) {
    const std::size_t sign = given.rfind('=');
    if (sign == 0 || sign == given.npos) refuse("--cost takes SYMBOL=N, as in --cost '~=5', not {}", quote(given));
    prices.emplace_back(given.substr(0, sign), parse_number(given.substr(sign + 1), "--cost", 0, maze::max_cost));
  }
  const maze::ReadOptions options = read_options(arguments);
  if (arguments.has(option::costs)) return maze::read_costs(source_of(arguments), options.wall);
  if (prices.empty()) return {read(arguments), {}};
  return maze::read_terrain(source_of(arguments), prices, options, arguments.execution());
}

Exit print_reply(const Arguments& arguments, const maze::Reply& reply, std::optional<Format> asked, Output& output) {
  const bool is_route = reply.question.wanted == maze::Wanted::route;
  const Style style = output.style(asked.value_or(is_route ? maze::own_format(reply.maze) : Format::text));
  std::string summary = maze::summary(reply, style.base.value_or(0));
  if (!reply.found()) summary = Error(Error::Kind::input, summary, maze::other_readings(reply.maze)).message(as_option);
  if (style.format == Format::png && output.is_terminal()) {
    output.write(summary + "\n");
    summary = "the answer is a picture; add -o answer.png to save it";
  } else {
    maze::write(reply, style, output.sink(), arguments.execution());
  }
  const bool is_empty = !reply.found() && (style.format == Format::path || style.format == Format::pixels);
  is_empty ? output.commit_unless_replacing() : output.commit();
  if (const std::string read = maze::description(reply.maze); !read.empty()) arguments.note("read " + read);
  arguments.note(summary);
  return reply.found() ? Exit::answer : Exit::no_answer;
}

std::vector<Cell> with_exits(const Arguments& arguments, const maze::Maze& maze) {
  return maze::choose_places(maze, question_of(arguments)).question.goals.cells;
}

}  // namespace

Group question_options() {
  return {"Other questions", {option::distances, option::regions, option::costs, option::cost, option::moves}};
}

bool asks_a_question(const Arguments& arguments, std::initializer_list<Option> allowed) {
  using namespace option;
  std::vector<Option> fitting = question_options().options;
  const auto given = std::ranges::find_if(fitting, [&](const Option& each) { return arguments.has(each); });
  if (given == fitting.end()) return false;
  const Option asked = *given;
  fitting.append_range(std::array{shortest, start, goal});
  fitting.append_range(allowed);
  for (const Group& group : maze_command().groups) {
    for (const Option& other : group.options) {
      if (!std::ranges::contains(fitting, other.name, &Option::name)) arguments.forbid_with(asked, {other});
    }
  }
  arguments.forbid_with(regions, {distances, costs, cost, shortest, start, goal, start_pixel, goal_pixel});
  arguments.forbid_with(distances, {goal, goal_pixel});
  arguments.forbid_with(costs, {cost, legend, start_pixel, goal_pixel});
  return true;
}

Exit answer_question(const Arguments& arguments, std::optional<Format> asked, Output& output) {
  maze::Question question = question_of(arguments);
  auto [maze, costs] = terrain_of(arguments);
  question.rule.costs = std::move(costs);
  return print_reply(arguments, maze::ask(std::move(maze), std::move(question), arguments.execution()), asked, output);
}

bool has_many_ends(const Arguments& arguments, const maze::Maze& maze) {
  const maze::Question question = question_of(arguments);
  const maze::Places& starts = question.starts;
  const bool many_starts = starts.empty() ? !maze.marks.starts.empty() : starts.exits || starts.cells.size() > 1;
  if (arguments.has(option::shortest)) return many_starts || question.goals.exits;
  return !many_starts && question.goals.exits && with_exits(arguments, maze).empty();  // No search has a path then
}

Exit answer_between_many_ends(const Arguments& arguments, maze::Maze maze, std::optional<Format> asked,
                              Output& output) {
  return print_reply(arguments, maze::ask(std::move(maze), question_of(arguments), arguments.execution()), asked,
                     output);
}

std::optional<Cell> only_start(const Arguments& arguments) {
  const maze::Places starts = places_of(arguments, option::start);
  if (starts.exits || starts.cells.size() > 1) {
    refuse("this search has one start; --shortest alone, or --distances, goes from the nearest of several");
  }
  return starts.empty() ? std::nullopt : std::optional(starts.cells[0]);
}

std::vector<Cell> goal_cells(const Arguments& arguments, const maze::Maze& maze) {
  const maze::Places goals = places_of(arguments, option::goal);
  if (!goals.exits) return goals.cells;
  std::vector<Cell> cells = with_exits(arguments, maze);
  if (cells.empty()) refuse("the maze has no exit, so there is no route to one");
  return cells;
}

}  // namespace puzzles::cli::mazes
