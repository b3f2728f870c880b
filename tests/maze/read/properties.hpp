// What must hold of any text, for the tests and the fuzzer. Each check returns what went wrong, or nothing.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maze/read/styles.hpp"
#include "puzzles/maze.hpp"

namespace puzzles::maze::properties {

inline std::string sketch_of(const Grid& grid) { return samples::written(grid.floor(), {"", "#", "."}); }

inline std::optional<Maze> read_if_clear(std::string_view text, const ReadOptions& options = {}) {
  try {
    return read_maze(Source::text(text), options);
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Every remedy that a refusal offers is accepted, and the walls are then those that it names.
inline std::string check_remedies(std::string_view text) {
  std::optional<Maze> maze;
  try {
    maze = read_maze(Source::text(text));
    choose_ends(*maze);
    return "";
  } catch (const Error& error) {
    for (const Remedy& remedy : error.remedies()) {
      const Setting& setting = remedy.settings[0];
      if (setting.name == "wall" && !read_if_clear(text, {.wall = setting.value}))
        return "refused with the wall " + setting.value;
      if (setting.name != "start" || setting.value == "ROW,COL") continue;
      for (const Setting& end : remedy.settings) {
        const auto number = [&](std::size_t at) {
          return static_cast<std::uint32_t>(std::stoul(end.value.substr(at)));
        };
        if (!maze->grid.is_floor({number(0), number(end.value.find(',') + 1)})) return "not floor: " + end.value;
      }
    }
    return "";
  }
}

/// A solved map reads back as the same maze or, unless `must_read`, is refused.
inline std::string check_solved_map(std::string_view text, bool must_read) {
  std::string solved;
  std::string before;
  try {
    const Solution solution = solve(read_maze(Source::text(text)), {}, {.threads = 1});
    if (solution.maze.grid.water() != nullptr) return "";
    before = sketch_of(solution.maze.grid);
    write_map(solution.maze, solution.route, [](std::string_view) {}, Colour::ansi);
    write_map(solution.maze, solution.route, [&](std::string_view piece) { solved += piece; });
  } catch (const Error&) {
    return "";
  }
  const std::optional<Maze> again = read_if_clear(solved);
  return (again ? sketch_of(again->grid) == before : !must_read) ? "" : "does not read back:\n" + solved;
}

/// With one character changed, a maze differs in at most one tile, or is refused.
inline std::string check_change(const Maze& maze, std::string_view changed_text) {
  const std::optional<Maze> changed = read_if_clear(changed_text);
  if (!changed) return "";
  const std::string before = sketch_of(maze.grid);
  const std::string after = sketch_of(changed->grid);
  if (before.size() != after.size() || maze.grid.rows() != changed->grid.rows()) return "another size:\n" + after;
  std::size_t differences = 0;
  for (std::size_t at = 0; at < before.size(); ++at) differences += before[at] != after[at] ? 1 : 0;
  return differences <= 1 ? "" : "another maze:\n" + after;
}

}  // namespace puzzles::maze::properties
