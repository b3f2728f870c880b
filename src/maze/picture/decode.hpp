#pragma once

#include <string>
#include <string_view>

#include "puzzles/maze/grid.hpp"

namespace puzzles::maze {

/// What the walls are drawn in.
enum class Ink {
  dark,      ///< No channel reaches half, so a red or blue line is floor.
  coloured,  ///< Some channel is below half.
  light,     ///< Every channel reaches half.
  bright,    ///< Some channel reaches half.
};

struct Pixels {
  Bitmap floor;
  bool has_grey = false;  ///< Whether some pixel is grey enough to be taken either way.
  std::string layout;     ///< What write_png recorded, if it wrote this file.
};

/// Reads a PNG row by row into a bit a pixel. What is transparent is floor.
Pixels decode_png(std::string_view bytes, std::string_view name, Ink ink);

}  // namespace puzzles::maze
