#include <cstddef>
#include <cstdint>

#include "puzzles/maze.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzles;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (maze::is_png(text)) return 0;
  for (const std::string_view wall : {"", "0#"}) {
    try {
      const maze::Maze maze = maze::read_maze(Source::text(text), {.wall = std::string(wall)});
      const maze::Route route = depth_first(maze.grid, choose_ends(maze).ends, maze::tutorial_order, {.threads = 1});
      for (const auto colour : {maze::Colour::none, maze::Colour::ansi}) {
        write_map(maze, route, [](std::string_view) {}, colour);
      }
    } catch (const Error&) {
      continue;
    }
  }
  return 0;
}
