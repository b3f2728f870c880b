#pragma once

#include <optional>
#include <string_view>

#include "puzzles/io.hpp"
#include "puzzles/maze/grid.hpp"
#include "puzzles/maze/route.hpp"

namespace puzzles::maze {

/// Whether this build has libpng. Without it, read_png and write_png throw an Error that says so.
bool supports_png();

/// Whether a file that begins with these bytes is a PNG.
constexpr bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

struct Picture {
  Grid grid;
  std::optional<Ends> ends = {};  ///< Only a picture from write_png records them.
};

/// Reads a whole PNG file: a pixel or a square of pixels to a tile, or cells between thin walls, with any margin.
/// `name` is for messages. `wall` is "dark" or "light"; left empty, walls are dark and a picture that looks the other
/// way round is refused.
Picture read_png(std::string_view bytes, std::string_view name, std::string_view wall = {});

/// These draw the walls, the ends, the path and the abandoned cells. A small maze is enlarged.
void write_png(const Grid& grid, const Ends& ends, const Route& route, const Sink& sink);
void write_svg(const Grid& grid, const Ends& ends, const Route& route, const Sink& sink);

/// These draw the walls alone.
void write_png(const Grid& grid, const Sink& sink);
void write_svg(const Grid& grid, const Sink& sink);

}  // namespace puzzles::maze
