#pragma once

#include <cstdint>
#include <string_view>

#include "puzzles/execution.hpp"
#include "puzzles/format.hpp"
#include "puzzles/io.hpp"
#include "puzzles/maze/grid.hpp"
#include "puzzles/maze/route.hpp"

namespace puzzles::maze {

struct Rooms {
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
};

/// Reads "ROWSxCOLS".
Rooms parse_rooms(std::string_view text);

/// A maze of 2 * rows + 1 by 2 * cols + 1 tiles inside a closed wall, with exactly one way between any two rooms.
/// A seed gives the same maze on every platform.
Grid generate(Rooms rooms, std::uint64_t seed, const Execution& execution = {});

enum class WallStyle {
  digits,  ///< The tutorial's 1 and 0, inside a closed wall.
  blocks,  ///< Walls a tile thick, with an entrance at the top left and an exit at the bottom right.
  lines,   ///< Thin walls, with the same entrance and exit.
};

struct Design {
  Rooms rooms;
  std::uint64_t seed = 0;
  WallStyle style = WallStyle::digits;
  double loops = 0;  ///< The percentage of the inner walls to knock through. Each makes one loop.
};

struct Worksheet {
  Design design;
  Grid grid;
  Ends ends;
};

/// The rooms and the seed decide the passages, whatever the style. Loops only add to them.
Worksheet make_worksheet(const Design& design, const Execution& execution = {});

/// As text, json, svg or png.
void write(const Worksheet& worksheet, const Style& style, const Sink& sink);

}  // namespace puzzles::maze
