#include "puzzles/maze/solve.hpp"

#include <utility>

#include "maze/picture/original.hpp"
#include "puzzles/maze/pathfinder.hpp"
#include "puzzles/maze/picture.hpp"
#include "puzzles/maze/write.hpp"
#include "puzzles/numbering.hpp"
#include "support/fail.hpp"

namespace puzzles::maze {
namespace {

Route search(const Grid& grid, const Ends& ends, const SolveOptions& options, const Execution& execution) {
  switch (options.search) {
    case Search::depth_first: return depth_first(grid, ends, options.order, execution);
    case Search::shortest: return shortest(grid, ends, execution);
    case Search::diagonal: return shortest_diagonal(grid, ends, execution);
  }
  std::unreachable();
}

}  // namespace

Solution solve(Maze maze, const SolveOptions& options, const Execution& execution) {
  if (options.start || !options.goals.empty()) {
    picture::prepare_for_cells(maze, "to start or end at",
                               {Remedy(std::vector<Setting>{{"start_pixel", "ROW,COL"}, {"goal_pixel", "ROW,COL"}})});
  }
  const picture::Picture* const picture = picture::picture_of(maze);
  const bool is_traced = picture != nullptr && picture->lane;
  ChosenEnds chosen =
      is_traced ? choose_ends({*picture->lane, maze.marks}) : choose_ends(maze, options.start, options.goals);
  if (picture != nullptr) picture->name_origins(chosen);
  // Depth first, a route would comb every pixel of each corridor.
  Route route = is_traced && options.search == Search::depth_first
                    ? shortest(*picture->lane, chosen.ends, execution)
                    : search(is_traced ? *picture->lane : maze.grid, chosen.ends, options, execution);
  return {std::move(maze), std::move(chosen), std::move(route)};
}

void write(const Solution& solution, const Style& style, const Sink& sink) {
  const auto& [maze, chosen, route] = solution;
  if (maze.original && maze.original->write(maze.grid, chosen.ends, route, style, sink)) return;
  const unsigned base = style.base.value_or(0);
  using enum Format;
  switch (style.format) {
    case text: return write_map(maze, route, sink, style.colour ? Colour::ansi : Colour::none);
    case steps: return write_steps(route, sink);
    case moves: return write_moves(route, sink);
    case path: return write_path(route, sink, base);
    case json: return write_json(maze.grid, chosen.ends, route, sink, base, picture::json_members(maze, route));
    case pixels: refuse({Remedy("format", "path")}, "only a picture has pixels");
    case svg: {
      const Numbering labels(base);
      return write_svg(maze.grid, chosen.ends, route, sink);
    }
    case png: return write_png(maze.grid, chosen.ends, route, sink);
    default: require_format(style.format, {text, steps, moves, path, json, svg, png});
  }
}

void write(const Grid& grid, const Style& style, const Sink& sink) {
  require_format(style.format, {Format::text, Format::svg, Format::png});
  if (style.format == Format::svg) return write_svg(grid, sink);
  style.format == Format::png ? write_png(grid, sink) : write_digits(grid, sink);
}

Format own_format(const Maze& maze) { return maze.original ? maze.original->format : Format::text; }

}  // namespace puzzles::maze
