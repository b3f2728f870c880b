#include "cli/command.hpp"

#include <unistd.h>

#include "cli/help.hpp"
#include "cli/lesson.hpp"
#include "cli/maze/options.hpp"
#include "cli/maze/questions.hpp"
#include "maze/picture/original.hpp"
#include "puzzles/maze.hpp"
#include "puzzles/numbering.hpp"
#include "support/fail.hpp"

namespace puzzles::cli {
namespace mazes {

namespace option {

constexpr Option file{"FILE", "FILE", "The maze, as text or a picture (default: standard input)"};
constexpr Option diagonal{"--diagonal", "", "Find a shortest path with diagonal moves"};
constexpr Option wall{"--wall", "SYMBOLS", "These symbols are walls and all others floor"};
constexpr Option show_walls{"--show-walls", "", "Draw what was taken for wall, as a PNG"};
constexpr Option format{"--format", "map|steps|moves|path|pixels|json|svg|png", "How to write the answer"};
constexpr Option scenario{"--scenario", "FILE", "Answer each query of a Moving AI scenario"};

}  // namespace option

namespace {

std::optional<Cell> pixel_of(const Arguments& arguments, const Option& option) {
  const Numbering as_viewers_count(0);
  const std::vector<Cell> cells = arguments.cells(option);
  return cells.empty() ? std::nullopt : std::optional(cells[0]);
}

Exit answer_scenario(const Arguments& arguments, Format format, Output& output) {
  const Numbering as_moving_ai_counts(0);
  if (format != Format::text && format != Format::steps && format != Format::json) {
    refuse("--scenario writes steps or json; for one route, use --diagonal with --start and --goal");
  }
  const std::string file = *arguments.text(option::scenario);
  if (file == "-" && arguments.text(option::file).value_or("-") == "-") {
    refuse("the map and the scenario cannot both be standard input; name a file for one");
  }
  const Execution execution = arguments.execution();
  const Source queries = Source::file(file);
  const maze::Maze map = read_cells(arguments, "to run a scenario on");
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

Exit show_walls_of(const Arguments& arguments, std::optional<Format> asked, Output& output) {
  if (asked.value_or(Format::png) != Format::png || output.is_terminal())
    refuse("--show-walls draws a PNG; give -o walls.png");
  maze::show_walls(read(arguments), output.sink());
  output.commit();
  return Exit::answer;
}

Exit solve(const Arguments& arguments, std::optional<Format> asked, Output& output) {
  const Execution execution = arguments.execution();
  maze::Maze map = read(arguments);
  if (has_many_ends(arguments, map)) return answer_between_many_ends(arguments, std::move(map), asked, output);
  const maze::SolveOptions options = solve_options(arguments, map);
  const maze::Solution solution = maze::solve(std::move(map), options, execution);

  std::string summary = summary_of(
      solution, solution.route.search == maze::Search::depth_first ? " depth first; --shortest finds the fewest" : "");
  const Format format = asked.value_or(maze::own_format(solution.maze));
  if (format == Format::png && output.is_terminal()) {
    output.write(summary + "\n");
    summary = "the answer is a picture; add -o solved.png to save it";
  } else {
    maze::write(solution, output.style(format), output.sink());
  }
  solution.found() || (format != Format::path && format != Format::pixels) ? output.commit()
                                                                           : output.commit_unless_replacing();
  arguments.note(summary);
  return solution.found() ? Exit::answer : Exit::no_answer;
}

Exit run(const Arguments& arguments) {
  using namespace option;
  arguments.forbid_with(start, {start_pixel});
  arguments.forbid_with(goal, {goal_pixel});
  if (lesson::is_wanted(arguments, maze_command,
                        {file, order, start, goal, start_pixel, goal_pixel, wall, legend, format})) {
    if (asks_for_every_order(arguments))
      refuse("the steps are those of one order, such as DRUL, and not of --order all");
    const maze::Maze map = read_cells(arguments, "to show a search on");
    return lesson::run(arguments, arguments.format(format).value_or(Format::text), map, solve_options(arguments, map));
  }
  if (arguments.has(check)) {
    return check_route(arguments, arguments.format(format).value_or(Format::text),
                       {file, shortest, start, goal, start_pixel, goal_pixel, wall, legend, format});
  }
  arguments.forbid_with(order, {diagonal, scenario});
  if (!arguments.has(all)) arguments.forbid_with(order, {shortest});
  arguments.allow_one_of({generate, scenario, all, count, show_walls});
  arguments.forbid_with(diagonal, {all, count});
  arguments.forbid_with(scenario, {start, goal, start_pixel, goal_pixel});
  arguments.forbid_with(
      generate, {file, shortest, diagonal, order, start, goal, start_pixel, goal_pixel, wall, legend, scenario});
  for (const Option& part : {seed, style, loops}) {
    if (arguments.has(part) && !arguments.has(generate))
      refuse("{} goes with --generate; add that or drop it", part.name);
  }
  if (arguments.has(limit) && !arguments.has(all))
    refuse("--limit goes with --all, --trace or --animate; add one or drop it");

  const std::optional<Format> asked = arguments.format(format);
  const Format chosen_format = asked.value_or(Format::text);
  Output output(arguments);
  if (asks_a_question(arguments, {file, format, wall, legend, start_pixel, goal_pixel}))
    return answer_question(arguments, asked, output);
  if (arguments.has(show_walls)) return show_walls_of(arguments, asked, output);
  if (arguments.has(scenario)) return answer_scenario(arguments, chosen_format, output);
  if (arguments.has(generate)) return print_new_maze(arguments, chosen_format, output);
  if (arguments.has(all) || arguments.has(count) || asks_for_every_order(arguments)) {
    return answer_about_routes(arguments, chosen_format, output);
  }
  return solve(arguments, asked, output);
}

}  // namespace

Source source_of(const Arguments& arguments) {
  if (!arguments.has(option::file) && isatty(STDIN_FILENO) != 0) {
    arguments.note("reading a maze from the keyboard; end it with Ctrl-D");
  }
  return Source::file(arguments.text(option::file).value_or("-"));
}

maze::ReadOptions read_options(const Arguments& arguments) {
  if (arguments.text(option::wall) == "") refuse("--wall needs at least one symbol, as in --wall '#'");
  return {.wall = arguments.text(option::wall).value_or(""),
          .legend = arguments.text(option::legend).value_or(""),
          .start_pixel = pixel_of(arguments, option::start_pixel),
          .goal_pixel = pixel_of(arguments, option::goal_pixel)};
}

maze::Maze read(const Arguments& arguments) {
  const maze::ReadOptions options = read_options(arguments);
  return maze::read_maze(source_of(arguments), options, arguments.execution());
}

maze::Maze read_cells(const Arguments& arguments, std::string_view purpose) {
  maze::Maze maze = read(arguments);
  maze::picture::prepare_for_cells(maze, purpose);
  return maze;
}

maze::SolveOptions solve_options(const Arguments& arguments, const maze::Maze& maze) {
  using enum maze::Search;
  const std::optional<std::string> order = arguments.text(option::order);
  return {.search = arguments.has(option::diagonal)   ? diagonal
                    : arguments.has(option::shortest) ? shortest
                                                      : depth_first,
          .order = order && !asks_for_every_order(arguments) ? maze::parse_order(*order) : maze::tutorial_order,
          .start = only_start(arguments),
          .goals = goal_cells(arguments, maze)};
}

std::string summary_of(const maze::Solution& solution, std::string_view after_steps) {
  std::string summary = maze::summary(solution.chosen, solution.route);
  if (solution.found()) {
    summary += after_steps;
  } else {
    summary = Error(Error::Kind::input, summary, maze::other_readings(solution.maze)).message(as_option);
  }
  const std::string read = maze::description(solution.maze);
  return read.empty() ? summary : "read " + read + "\n" + summary;
}

}  // namespace mazes

Command maze_command() {
  using namespace mazes;
  return {"maze",
          "Solve a maze, or make one",
          {{"Solve", {option::file, option::shortest, option::start, option::goal, option::format}},
           {"Other searches", {option::order, option::diagonal, option::scenario}},
           question_options(),
           {"Every route", {option::all, option::count, option::limit}},
           lesson::group(),
           {"Check an answer", {option::check}},
           {"Say how to read the file",
            {option::wall, option::legend, option::start_pixel, option::goal_pixel, option::show_walls}},
           {"Make a maze", {option::generate, option::style, option::loops, option::seed}}},
          {{"puzzles maze maze.txt", "search depth first and print the marked map"},
           {"puzzles maze maze.txt --shortest --format steps", "the fewest steps"},
           {"puzzles maze photo.jpg -o solved.png", "solve a picture"},
           {"puzzles maze --generate 10x20 | puzzles maze", "make a maze and solve it"},
           {"puzzles maze --generate 20x30 --style lines -o a.svg", "a worksheet to print"},
           {"puzzles maze arena.map --scenario arena.map.scen", "run a Moving AI benchmark"}},
          run};
}

}  // namespace puzzles::cli
