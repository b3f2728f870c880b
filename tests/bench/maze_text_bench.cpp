// The whole job for each style of text: read, search, and write the marked map.
#include "bench.hpp"
#include "maze/read/styles.hpp"
#include "maze/sample_mazes.hpp"
#include "puzzles/maze.hpp"

namespace puzzles::bench {
namespace {

// The answer must be marked, and must read back as the same tiles.
Trial solve(const Setup& setup, const std::string& text, bool piped) {
  const std::string file = setup.file("maze.txt", text);
  const auto check = [file, text](std::string_view answer) {
    const auto digits = [](const Source& source) {
      return maze::samples::written(maze::read_maze(source).grid.floor(), maze::samples::tile_styles[0]);
    };
    return answer != text && digits(Source::text(answer)) == digits(Source::file(file));
  };
  const auto library = [file](const Sink& sink) {
    const maze::Maze maze = maze::read_maze(Source::file(file));
    write_map(maze, shortest(maze.grid, choose_ends(maze).ends), sink);
  };
  return {.arguments = {"maze", "--shortest", "-q", piped ? "-" : file},
          .input = piped ? text : "",
          .library = library,
          .check = check};
}

template <class Style>
void add_style(const Style& style, bool piped = false) {
  for (const u32 side : {41U, 2001U}) {
    add(fmt::format("maze/text/{}{}/side={}", style.name, piped ? "-piped" : "", side), [=](const Setup& setup) {
      return solve(setup, maze::samples::written(maze::samples::braided(side, setup.seed).floor(), style), piped);
    });
  }
}

const Suite suite([] {
  for (const auto& style : maze::samples::tile_styles) add_style(style);
  for (const auto& style : maze::samples::thin_styles) add_style(style);
  add_style(maze::samples::tile_styles[0], true);
  for (const std::size_t tiles : {1'000'000, 10'000'000}) {
    add(fmt::format("maze/text/one-row/tiles={}", tiles),
        [=](const Setup& setup) { return solve(setup, std::string(tiles, '0') + '\n', false); });
    add(fmt::format("maze/text/one-column/tiles={}", tiles), [=](const Setup& setup) {
      std::string text(2 * tiles, '\n');
      for (std::size_t at = 0; at < text.size(); at += 2) text[at] = '0';
      return solve(setup, text, false);
    });
  }
});

}  // namespace
}  // namespace puzzles::bench
