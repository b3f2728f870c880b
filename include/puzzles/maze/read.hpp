// Reading a maze file of any style, and writing it back solved. docs/maze-files.md gives the rules.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/io.hpp"
#include "puzzles/maze/grid.hpp"
#include "puzzles/maze/route.hpp"

namespace puzzles::maze {

inline constexpr std::uint64_t max_file_bytes = 4'500'000'000;

/// What was taken for wall, where some files mean the opposite.
enum class WallGuess { none, ones, dark };

/// What a file says about its ends.
struct Marks {
  std::optional<Cell> start = {};
  std::vector<Cell> goals = {};
  std::string doubt = {};  ///< If not empty, why an end that is not marked must not be inferred.
  WallGuess guess = WallGuess::none;
  Bitmap trail = {};             ///< What looks like the path of an earlier search, if anything does.
  std::string trail_doubt = {};  ///< What to say if that does not reach the ends.
};

class Drawing;

struct Maze {
  Grid grid;
  Marks marks = {};
  std::shared_ptr<const Drawing> drawing = {};  ///< The text that was read, for write_map(). A picture has none.
};

/// Reads digits, symbols, an array literal, a drawing with thin walls, a Moving AI map or a PNG.
/// `wall` lists the symbols that are walls, which makes all others floor; left empty, the file decides.
Maze read_maze(const Source& source, std::string_view wall = {});

/// Where an end came from. The first of these that gives an end decides it.
enum class Origin { given, mark, inner_corner, corner, gap };

struct ChosenEnds {
  Ends ends;
  Origin start_origin = Origin::given;
  Origin goal_origin = Origin::given;
  std::string_view alternative = {};  ///< Another way to read the maze, for summary() to offer if there is no path.
};

/// Completes the ends given from the maze's marks or its shape. Refuses, listing the candidates, if that takes a guess.
ChosenEnds choose_ends(const Maze& maze, std::optional<Cell> start = {}, std::span<const Cell> goals = {});

/// Such as "start 1,1 (inner corner), goal 6,5 (inner corner): 9 steps".
std::string summary(const ChosenEnds& chosen, const Route& route);

enum class Colour { none, ansi };

/// The text that was read, with the route drawn in it. A maze with no text is written as digits.
void write_map(const Maze& maze, const Route& route, const Sink& sink, Colour colour = Colour::none);

}  // namespace puzzles::maze
