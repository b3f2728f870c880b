// One maze from its file to its marked map: every kind, shape and style, and the other writers.
#include <algorithm>
#include <functional>
#include <string>

#include "bench.hpp"
#include "maze/plain_searches.hpp"
#include "maze/sample_mazes.hpp"
#include "puzzles/maze.hpp"
#include "support/fail.hpp"

namespace puzzles::bench {
namespace {

using namespace maze;
using Write = std::function<void(const Sink&)>;

std::string text_of(const Write& write) {
  std::string text;
  write([&](std::string_view piece) { text += piece; });
  return text;
}

std::string lines_of(const plain::Digits& digits) {
  std::string text;
  for (const std::string& row : digits) text.append(row).push_back('\n');
  return text;
}

std::string packed(const Grid& grid) { return lines_of(plain::digits_of(grid)); }

std::string spaced(const Grid& grid) {
  return text_of([&](const Sink& sink) { write_digits(grid, sink); });
}

/// Draws each tile as `symbol(tile)`.
template <class Symbol>
std::string drawn(const Grid& grid, Symbol symbol) {
  std::string text;
  for (u32 row = 0; row < grid.rows(); ++row, text += '\n') {
    for (u32 col = 0; col < grid.cols(); ++col) text += symbol(Cell{row, col});
  }
  return text;
}

std::string hashes(const Grid& grid) {
  return drawn(grid, [&](Cell tile) { return grid.is_floor(tile) ? ' ' : '#'; });
}

std::string blocks(const Grid& grid) {
  return drawn(grid, [&](Cell tile) { return grid.is_floor(tile) ? " " : "█"; });
}

std::string thin_walls(const Grid& grid) {
  return drawn(grid, [&](Cell tile) {
    if (tile.col % 2 == 1) return grid.is_floor(tile) ? "  " : "--";
    if (tile.row % 2 == 0) return "+";
    return grid.is_floor(tile) ? " " : "|";
  });
}

std::string picture(const Grid& grid) {
  return text_of([&](const Sink& sink) { write_png(grid, sink); });
}

/// Accepts the packed map with as many 2s as a shortest route has tiles, if they join the ends.
Check marks_a_shortest_route(const Grid& grid, const Ends& ends) {
  return [ends, blank = packed(grid), rows = grid.rows(), cols = grid.cols(),
          steps = plain::fewest_steps(grid, ends)](std::string_view answer) {
    const auto agrees = [](char marked, char before) { return marked == before || (marked == '2' && before == '0'); };
    if (!std::ranges::equal(answer, blank, agrees)) return false;
    const Grid route(samples::bitmap_of(
        rows, cols, [&](Cell tile) { return answer[tile.row * (u64{cols} + 1) + tile.col] == '2'; }));
    return static_cast<u64>(std::ranges::count(answer, '2')) == (steps ? *steps + 1 : 0) &&
           plain::fewest_steps(route, ends) == steps;
  };
}

Trial solve_packed(const Setup& setup, const Grid& grid, const Ends& ends, bool wants_shortest) {
  const std::string file = setup.file("maze.txt", packed(grid));
  const Cell goal = ends.goals.front();
  Trial trial{.arguments = words("maze {} -q --start {},{} --goal {},{}", file, ends.start.row, ends.start.col,
                                 goal.row, goal.col),
              .check = wants_shortest ? marks_a_shortest_route(grid, ends)
                                      : equals(lines_of(plain::depth_first_marks(grid, ends)))};
  if (wants_shortest) trial.arguments.emplace_back("--shortest");
  trial.library = [=](const Sink& sink) {
    const Maze maze = read_maze(Source::file(file));
    write_map(maze, wants_shortest ? shortest(maze.grid, ends) : depth_first(maze.grid, ends), sink);
  };
  if (goal == samples::inner_corners(grid).goals.front()) {
    trial.yardstick = words("maze_plain {} {}", wants_shortest ? "bfs" : "dfs", file);
  }
  return trial;
}

void add_kinds_and_shapes(bool wants_shortest) {
  const std::string_view search = wants_shortest ? "shortest" : "depth-first";
  for (const u32 side : {101, 4001, 16001}) {
    for (const samples::Kind& kind : samples::kinds) {
      add(fmt::format("maze/{}/{}/{}", search, kind.name, side), [=](const Setup& setup) {
        const Grid grid = kind.make(side, setup.seed);
        return solve_packed(setup, grid, samples::inner_corners(grid), wants_shortest);
      });
    }
  }
  // Each pair differs tenfold in tiles, to show that time and memory grow in proportion.
  for (const u32 side : {2003, 6335}) {
    add(fmt::format("maze/{}/spiral/{}", search, side), [=](const Setup& setup) {
      return solve_packed(setup, samples::spiral(side), {{1, 1}, {samples::spiral_end(side)}}, wants_shortest);
    });
  }
  for (const u32 tiles : {2'000'000, 20'000'000}) {
    for (const Cell last : {Cell{0, tiles - 1}, Cell{tiles - 1, 0}}) {
      add(fmt::format("maze/{}/{}/{}", search, last.row == 0 ? "row" : "column", tiles), [=](const Setup& setup) {
        const Grid grid(samples::bitmap_of(last.row + 1, last.col + 1, [](Cell) { return true; }));
        return solve_packed(setup, grid, {{0, 0}, {last}}, wants_shortest);
      });
    }
  }
}

/// The maze is bushy, whose search is quick, so that reading and writing take most of the time.
Trial solve_styled(const Setup& setup, std::string (*style)(const Grid&), u32 side) {
  const Grid grid = samples::bushy(side, setup.seed);
  const std::string file = setup.file("maze", style(grid));
  const u64 tile_steps = *plain::fewest_steps(grid, samples::inner_corners(grid));
  const Write solve = [=](const Sink& sink) {
    const Maze maze = read_maze(Source::file(file));
    const Ends ends = choose_ends(maze).ends;
    const Route route = shortest(maze.grid, ends);
    if (route.moves.size() * maze.grid.pitch() != tile_steps) refuse("the route has the wrong length");
    own_format(maze) == Format::text ? write_map(maze, route, sink) : write_png(maze.grid, ends, route, sink);
  };
  return {.arguments = words("maze {} -q --shortest", file), .library = solve, .check = equals(text_of(solve))};
}

void add_styles() {
  using Style = std::pair<std::string_view, std::string (*)(const Grid&)>;
  for (const u32 side : {101, 4001}) {
    for (const Style& style : {Style{"packed", packed}, Style{"spaced", spaced}, Style{"hashes", hashes},
                               Style{"blocks", blocks}, Style{"thin", thin_walls}, Style{"png", picture}}) {
      if (style.first == "png" && !supports_png()) continue;
      add(fmt::format("maze/style/{}/{}", style.first, side),
          [=](const Setup& setup) { return solve_styled(setup, style.second, side); });
    }
  }
  add("maze/style/standard-input/4001", [](const Setup& setup) {
    const Grid grid = samples::bushy(4001, setup.seed);
    return Trial{.arguments = words("maze -q --shortest"),
                 .input = packed(grid),
                 .check = marks_a_shortest_route(grid, samples::inner_corners(grid))};
  });
}

void add_writers() {
  for (const std::string_view format : {"steps", "moves", "path", "json"}) {
    add(fmt::format("maze/format/{}/spiral/2003", format), [=](const Setup& setup) {
      const Grid grid = samples::spiral(2003);
      const Ends ends{{1, 1}, {samples::spiral_end(2003)}};
      // A spiral has one route, so the other search must find the same.
      Route route = shortest(grid, ends);
      route.search = Search::depth_first;
      const Write expected = [&](const Sink& sink) {
        if (format == "steps") write_steps(route, sink);
        if (format == "moves") write_moves(route, sink);
        if (format == "path") write_path(route, sink);
        if (format == "json") write_json(grid, ends, route, sink);
      };
      return Trial{.arguments = words("maze {} -q --goal {},{} --format {}", setup.file("maze.txt", packed(grid)),
                                      ends.goals[0].row, ends.goals[0].col, format),
                   .check = equals(text_of(expected))};
    });
  }
  for (const u64 rooms : {10, 2000}) {
    add(fmt::format("maze/generate/{}", rooms), [=](const Setup& setup) {
      const auto is_tree = [=](std::string_view answer) {
        const Grid grid = read_maze(Source::text(answer)).grid;
        return static_cast<u64>(std::ranges::count(answer, '0')) == 2 * rooms * rooms - 1 &&
               lines_of(plain::depth_first_marks(grid, {{1, 1}, {}})).find('0') == std::string::npos;
      };
      const u64 seed = setup.seed;
      return Trial{.arguments = words("maze --generate {0}x{0} --seed {1}", rooms, seed),
                   .library = [=](const Sink& sink) { write_digits(generate({rooms, rooms}, seed), sink); },
                   .check = is_tree};
    });
  }
}

const Suite suite([] {
  add_kinds_and_shapes(false);
  add_kinds_and_shapes(true);
  add_styles();
  add_writers();
});

}  // namespace
}  // namespace puzzles::bench
