// Reading a maze file of any style, and writing it back solved. docs/maze-files.md gives the rules.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzles/error.hpp"
#include "puzzles/execution.hpp"
#include "puzzles/io.hpp"
#include "puzzles/maze/grid.hpp"
#include "puzzles/maze/route.hpp"

namespace puzzles::maze {

inline constexpr std::uint64_t max_file_bytes = 4'500'000'000;

/// How to read a file that does not say. Whatever is left empty, the file decides.
struct ReadOptions {
  std::string wall = {};                 ///< The symbols that are walls, which makes all others floor.
  std::string legend = {};               ///< What symbols mean, as in "wall=#X,floor=.,start=m,goal=e".
  std::optional<Cell> start_pixel = {};  ///< For a picture only, as is goal_pixel.
  std::optional<Cell> goal_pixel = {};
  std::vector<std::string> terrain = {};  ///< Symbols that are floor whatever the file says, for Maze::terrain.
};

/// What a file says about its ends.
struct Marks {
  std::optional<Cell> start = {};
  std::vector<Cell> goals = {};
  std::vector<Cell> starts = {};  ///< If several starts are marked, they are here and `start` is empty.
};

class Original;

struct Maze {
  Grid grid;
  Marks marks = {};
  std::shared_ptr<const Original> original = {};  ///< The text or picture that was read, if any, to answer in kind.
  std::vector<Bitmap> terrain = {};               ///< For each of ReadOptions::terrain, the tiles where it stands.
};

/// Reads digits, symbols, an array literal, a drawing with thin walls, a Moving AI map or a picture.
Maze read_maze(const Source& source, const ReadOptions& options = {}, const Execution& execution = {});

/// What was read, such as "8 x 7 tiles, wall '1', floor '0'". Empty for a maze that came from no file.
std::string description(const Maze& maze);

/// The settings that would read the file another way, to be offered if there is no path.
std::vector<Remedy> other_readings(const Maze& maze);

/// Where an end came from. The first of these that gives an end decides it.
enum class Origin { given, mark, inner_corner, corner, gap, centre };

/// Such as "inner corner".
std::string_view name(Origin origin);

struct ChosenEnds {
  Ends ends;
  Origin start_origin = Origin::given;
  Origin goal_origin = Origin::given;
};

/// Completes the ends given from the maze's marks or its shape. Refuses, listing the candidates, if that takes a guess.
ChosenEnds choose_ends(const Maze& maze, std::optional<Cell> start = {}, std::span<const Cell> goals = {});

/// The same rule for the start alone, for a job that needs no goal.
std::pair<Cell, Origin> choose_start(const Maze& maze);

/// Such as "start 1,1 (inner corner), goal 6,5 (inner corner): 9 steps".
std::string summary(const ChosenEnds& chosen, const Route& route);

enum class Colour { none, ansi };

/// The text that was read, with the route drawn in it. A maze with no text is written as digits.
void write_map(const Maze& maze, const Route& route, const Sink& sink, Colour colour = Colour::none);

}  // namespace puzzles::maze
