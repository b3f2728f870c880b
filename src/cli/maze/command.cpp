#include "cli/command.hpp"

#include <unistd.h>

#include <random>

#include "cli/output.hpp"
#include "puzzles/maze.hpp"
#include "support/fail.hpp"

namespace puzzles::cli {
namespace {

namespace option {

constexpr Option file{"FILE", "FILE", "The maze, as text or PNG (default: standard input)"};
constexpr Option shortest{"--shortest", "", "Find a shortest path"};
constexpr Option diagonal{"--diagonal", "", "Find a shortest path with diagonal moves"};
constexpr Option order{"--order", "DRUL", "Search depth first in this order: down, right, up, left"};
constexpr Option start{"--start", "ROW,COL", "Start here, counting from 0"};
constexpr Option goal{"--goal", "ROW,COL", "End here; repeat for several goals", Arity::repeated};
constexpr Option wall{"--wall", "SYMBOLS", "These symbols are walls and all others floor"};
constexpr Option format{"--format", "map|steps|moves|path|json|svg|png", "How to write the answer"};
constexpr Option scenario{"--scenario", "FILE", "Answer each query of a Moving AI scenario"};
constexpr Option generate{"--generate", "ROWSxCOLS", "Make a new maze of this many rooms"};
constexpr Option seed{"--seed", "S", "Make the same maze each time"};

}  // namespace option

enum class Format { map, steps, moves, path, json, svg, png };

maze::Maze read(const Arguments& arguments) {
  if (!arguments.has(option::file) && isatty(STDIN_FILENO) != 0) {
    arguments.note("reading a maze from the keyboard; end it with Ctrl-D");
  }
  if (arguments.text(option::wall) == "") refuse("--wall needs at least one symbol, as in --wall '#'");
  return maze::read_maze(Source::file(arguments.text(option::file).value_or("-")),
                         arguments.text(option::wall).value_or(""));
}

Exit print_new_maze(const Arguments& arguments, Format format, Output& output) {
  const maze::Rooms rooms = maze::parse_rooms(*arguments.text(option::generate));
  if (format != Format::map && format != Format::svg && format != Format::png) {
    refuse("--generate writes map, svg or png; pipe the maze into 'puzzles maze' to solve it");
  }
  const auto seed = arguments.number(option::seed);
  const maze::Grid grid = maze::generate(rooms, seed ? *seed : std::random_device()(), arguments.execution());
  if (format == Format::map) maze::write_digits(grid, output.sink());
  if (format == Format::svg) maze::write_svg(grid, output.sink());
  if (format == Format::png) maze::write_png(grid, output.sink());
  output.commit();
  return Exit::answer;
}

Exit answer_scenario(const Arguments& arguments, Format format, Output& output) {
  if (format != Format::map && format != Format::steps && format != Format::json) {
    refuse("--scenario writes steps or json; for one route, use --diagonal with --start and --goal");
  }
  const std::string file = *arguments.text(option::scenario);
  if (file == "-" && arguments.text(option::file).value_or("-") == "-") {
    refuse("the map and the scenario cannot both be standard input; name a file for one");
  }
  const Execution execution = arguments.execution();
  const Source queries = Source::file(file);
  const maze::Maze map = read(arguments);
  const maze::Scenario scenario = maze::read_scenario(queries, map.grid);
  const std::vector<maze::Length> lengths = maze::Pathfinder(map.grid, execution).lengths(scenario.queries, execution);
  if (format == Format::json) {
    maze::write_json(scenario, lengths, output.sink());
  } else {
    maze::write_lengths(lengths, output.sink());
  }
  output.commit();
  arguments.note(fmt::format("{} of {} lengths differ from the scenario's own",
                             maze::count_differences(scenario, lengths), lengths.size()));
  return Exit::answer;
}

void write(const maze::Maze& maze, const maze::Ends& ends, const maze::Route& route, Format format, Output& output) {
  const Sink sink = output.sink();
  switch (format) {
    case Format::map:
      return maze::write_map(maze, route, sink, output.wants_colour() ? maze::Colour::ansi : maze::Colour::none);
    case Format::steps: return maze::write_steps(route, sink);
    case Format::moves: return maze::write_moves(route, sink);
    case Format::path: return maze::write_path(route, sink);
    case Format::json: return maze::write_json(maze.grid, ends, route, sink);
    case Format::svg: return maze::write_svg(maze.grid, ends, route, sink);
    case Format::png: return maze::write_png(maze.grid, ends, route, sink);
  }
}

Exit solve(const Arguments& arguments, Format format, Output& output) {
  const Execution execution = arguments.execution();
  const maze::Order order = maze::parse_order(arguments.text(option::order).value_or("DRUL"));
  const std::vector<Cell> start = arguments.cells(option::start);
  const std::vector<Cell> goals = arguments.cells(option::goal);

  const maze::Maze maze = read(arguments);
  const auto chosen = maze::choose_ends(maze, start.empty() ? std::nullopt : std::optional(start[0]), goals);
  const maze::Route route = arguments.has(option::diagonal) ? maze::shortest_diagonal(maze.grid, chosen.ends, execution)
                            : arguments.has(option::shortest)
                                ? maze::shortest(maze.grid, chosen.ends, execution)
                                : maze::depth_first(maze.grid, chosen.ends, order, execution);

  std::string summary = maze::summary(chosen, route);
  if (route.found() && route.search == maze::Search::depth_first)
    summary += " depth first; --shortest finds the fewest";
  if (format == Format::map && !maze.drawing && !arguments.has(option::format)) format = Format::png;
  if (format == Format::png && output.is_terminal()) {
    output.write(summary + "\n");
    summary = "the answer is a picture; add -o solved.png to save it";
  } else {
    write(maze, chosen.ends, route, format, output);
  }
  output.commit();
  arguments.note(summary);
  return route.found() ? Exit::answer : Exit::no_answer;
}

Exit run(const Arguments& arguments) {
  using namespace option;
  arguments.forbid_with(order, {shortest, diagonal, scenario});
  arguments.forbid_with(scenario, {start, goal});
  arguments.forbid_with(generate, {file, shortest, diagonal, order, start, goal, wall, scenario});
  if (arguments.has(seed) && !arguments.has(generate)) refuse("--seed goes with --generate; add that or drop it");

  const auto chosen_format = arguments.format<Format>(format);
  Output output(arguments);
  if (arguments.has(scenario)) return answer_scenario(arguments, chosen_format, output);
  if (!arguments.has(generate)) return solve(arguments, chosen_format, output);
  if (chosen_format == Format::png && output.is_terminal()) refuse("a terminal cannot show a PNG; add -o maze.png");
  return print_new_maze(arguments, chosen_format, output);
}

}  // namespace

Command maze_command() {
  return {"maze",
          "Solve a maze, or make one",
          {option::file, option::shortest, option::diagonal, option::order, option::start, option::goal, option::wall,
           option::format, option::scenario, option::generate, option::seed},
          {{"puzzles maze maze.txt", "search depth first and print the marked map"},
           {"puzzles maze maze.txt --shortest --format steps", "the fewest steps"},
           {"puzzles maze maze.png --shortest -o solved.png", "solve a picture"},
           {"puzzles maze --generate 10x20 | puzzles maze", "make a maze and solve it"},
           {"puzzles maze arena.map --scenario arena.map.scen", "run a Moving AI benchmark"}},
          run};
}

}  // namespace puzzles::cli
