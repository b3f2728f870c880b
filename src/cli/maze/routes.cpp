#include "puzzles/maze/routes.hpp"

#include "cli/maze/options.hpp"
#include "support/characters.hpp"
#include "support/fail.hpp"

namespace puzzles::cli::mazes {

bool asks_for_every_order(const Arguments& arguments) {
  return folded(arguments.text(option::order).value_or("")) == "all";
}

Exit answer_about_routes(const Arguments& arguments, Format format, Output& output) {
  using namespace option;
  const bool every_order = asks_for_every_order(arguments);
  arguments.forbid_with(count, {order, limit});
  if (every_order) arguments.forbid_with(order, {all, shortest});
  const Execution execution = arguments.execution();
  maze::Maze map = read_cells(arguments, "to list or count routes on");
  maze::SolveOptions options = solve_options(arguments, map);
  const maze::ListOptions list{.routes = arguments.has(shortest) ? maze::Routes::shortest : maze::Routes::all,
                               .order = options.order,
                               .limit = arguments.number(limit, 1)};
  if (arguments.has(count)) require_format(format, {Format::text, Format::json});  // Before a long job

  // One quick search settles the ends, and says whether there is any route.
  options.search = maze::Search::shortest;
  const maze::Solution nearest = maze::solve(std::move(map), options, execution);
  const maze::Grid& grid = nearest.maze.grid;
  const maze::Ends& ends = nearest.chosen.ends;
  const bool answered = nearest.found() || arguments.has(count);
  const Style answer = output.style(format);
  if (every_order) {
    maze::write(maze::try_every_order(grid, ends, execution), answer, output.sink());
  } else if (arguments.has(count)) {
    maze::write(maze::count_routes(grid, ends, list.routes, execution), answer, output.sink());
  } else {
    maze::write_routes(grid, ends, list, answer, output.sink(), execution);
  }
  answered ? output.commit() : output.commit_unless_replacing();
  arguments.note(summary_of(nearest, " at the fewest"));
  return answered ? Exit::answer : Exit::no_answer;
}

}  // namespace puzzles::cli::mazes
