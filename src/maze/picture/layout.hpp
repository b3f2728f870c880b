// What a PNG that we drew records of its maze, so that it reads back exactly.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maze/picture/lattice.hpp"
#include "puzzles/maze/route.hpp"

namespace puzzles::maze {

/// The keyword of the text chunk.
inline constexpr const char* layout_keyword = "Maze layout";

/// "#HASH WALLS EVEN ODD", then the row and column of the start and of each goal. HASH is that of the tiles, WALLS is 0
/// for tiles and 1 for thin walls, and the next two are the Scale.
std::string layout_text(const Grid& grid, Scale scale, const Ends* ends);

struct Recorded {
  Lattice lattice;
  std::optional<Ends> ends;
};

/// The maze as recorded, unless its picture has since been resized or drawn on. It may take the pixels if so.
std::optional<Recorded> as_recorded(std::string_view layout, Bitmap& pixels);

}  // namespace puzzles::maze
