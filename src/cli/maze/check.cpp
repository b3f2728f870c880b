#include "puzzles/maze/check.hpp"

#include <algorithm>

#include "cli/maze/options.hpp"
#include "support/fail.hpp"

namespace puzzles::cli::mazes {

Exit check_route(const Arguments& arguments, Format format, std::initializer_list<Option> problem) {
  for (const Group& group : maze_command().groups) {
    for (const Option& other : group.options) {
      if (!std::ranges::contains(problem, other.name, &Option::name)) arguments.forbid_with(option::check, {other});
    }
  }
  if (std::ranges::all_of(arguments.inputs(), [](const std::string& file) { return file == "-"; })) {
    refuse("the maze and --check cannot both be standard input; name a file for one");
  }
  require_format(format, {Format::text, Format::json});
  Output output(arguments);
  const Source printed = Source::file(*arguments.text(option::check));
  const maze::Maze maze = read_cells(arguments, "to check a route on");
  const maze::SolveOptions options = solve_options(arguments, maze);
  const maze::Ends ends = maze::choose_ends(maze, options.start, options.goals).ends;
  const maze::CheckOptions rules{arguments.has(option::shortest), output.style(format).base};
  return output.conclude(maze::check(printed, maze.grid, ends, rules, arguments.execution()), format);
}

}  // namespace puzzles::cli::mazes
