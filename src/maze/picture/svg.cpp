#include <string>
#include <utility>

#include "maze/picture/style.hpp"
#include "puzzles/maze/picture.hpp"
#include "puzzles/maze/search.hpp"
#include "support/numbering.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {
namespace {

std::string colour(Paint paint) { return fmt::format("#{:06x}", colours[static_cast<u8>(paint)]); }

/// Draws in units of a tile, with the centre of the first tile at the origin.
class Drawing {
 public:
  Drawing(const Grid& grid, const Sink& sink) : grid_(grid), out_(sink) {
    const Bitmap& floor = grid.floor();
    const Scale scale = scale_for(grid);
    const u32 cell_pixels = scale.pixels(grid.pitch());
    const double tile_pixels = static_cast<double>(cell_pixels) / grid.pitch();
    tiles_per_pixel_ = std::max(1 / tile_pixels, std::max(floor.rows(), floor.cols()) / largest_side);
    out_.print(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{:.0f}" height="{:.0f}" viewBox="-.5 -.5 {} {}" )",
               std::max(1.0, floor.cols() / tiles_per_pixel_), std::max(1.0, floor.rows() / tiles_per_pixel_),
               floor.cols(), floor.rows());
    out_.print("fill=\"none\" role=\"img\">\n<title>A maze of {} by {} cells</title>\n", grid.rows(), grid.cols());
    out_.print("<rect x=\"-.5\" y=\"-.5\" width=\"{}\" height=\"{}\" fill=\"{}\"/>\n", floor.cols(), floor.rows(),
               colour(Paint::floor));
  }

  void walls() {
    const Bitmap& floor = grid_.floor();
    begin_lines(Paint::wall, is_thin() ? 0.25 : 1, squared);
    for (u32 row = 0; row < floor.rows(); row += grid_.pitch()) {
      across(row, [&](u32 col) { return ~floor.run({row, col}); });
    }
    for (u32 col = 0; is_thin() && col < floor.cols(); col += 2) {
      for (u32 row = 1; row < floor.rows(); row += 2) {
        const u32 top = row - 1;
        while (row < floor.rows() && !floor.test({row, col})) row += 2;
        if (row - 1 != top) line("M V", {col, top, row - 1});
      }
    }
    end_lines();
  }

  void abandoned(const Bitmap& tiles) {
    // Between thin walls, the squares of neighbouring cells touch.
    begin_lines(Paint::abandoned, grid_.pitch(), squared);
    for (u32 row = grid_.pitch() - 1; !tiles.empty() && row < tiles.rows(); row += grid_.pitch()) {
      const auto is_between_cells = [&](u32 col) { return is_thin() && col % 2 == 0; };
      for_each_stretch(
          tiles.cols(), [&](u32 col) { return tiles.run({row, col}); },
          [&](u32 first, u32 end) {
            first += is_between_cells(first) ? 1 : 0;
            end -= is_between_cells(end - 1) ? 1 : 0;
            if (first < end) line("M H", {first, row, end - 1});
          });
    }
    end_lines();
  }

  void path(const Route& route) {
    begin_lines(Paint::path, std::max(0.45 * grid_.pitch(), 2 * tiles_per_pixel_), rounded);
    Cell cell = route.start;
    Cell corner = grid_.tile_of(cell);
    for (u64 index = 0; index < route.moves.size(); ++index) {
      cell = neighbour(cell, route.moves[index]);
      if (index + 1 < route.moves.size() && route.moves[index + 1] == route.moves[index]) continue;
      const Cell tile = grid_.tile_of(cell);
      if (lines_ % lines_per_element == 0) {
        line("M L ", {corner.col, corner.row, tile.col, tile.row});
      } else {
        line("  ", {tile.col, tile.row});
      }
      corner = tile;
    }
    end_lines();
  }

  void end(Cell cell, Paint paint) {
    const Cell tile = grid_.tile_of(cell);
    out_.print("<circle cx=\"{}\" cy=\"{}\" r=\"{:.3g}\" fill=\"{}\"><title>{} {}</title></circle>\n", tile.col,
               tile.row, std::max(0.38 * grid_.pitch(), 5 * tiles_per_pixel_), colour(paint),
               paint == Paint::start ? "start" : "goal", shown(cell));
  }

  void finish() {
    out_.put("</svg>\n");
    out_.flush();
  }

 private:
  static constexpr double largest_side = 8192;
  /// XML parsers limit the length of an attribute.
  static constexpr u64 lines_per_element = 4096;
  static constexpr std::string_view squared = R"(stroke-linecap="square" shape-rendering="crispEdges")";
  static constexpr std::string_view rounded = R"(stroke-linecap="round" stroke-linejoin="round")";

  [[nodiscard]] bool is_thin() const { return grid_.walls() == Walls::thin; }

  void begin_lines(Paint paint, double width, std::string_view style) {
    out_.print("<g stroke=\"{}\" stroke-width=\"{:.3g}\" {}>\n", colour(paint), width, style);
    lines_ = 0;
  }

  /// Puts each number after its letter or space.
  void line(std::string_view letters, std::initializer_list<u32> numbers) {
    if (lines_ % lines_per_element == 0) out_.put(lines_ == 0 ? "<path d=\"" : "\"/>\n<path d=\"");
    ++lines_;
    for (std::size_t index = 0; const u32 number : numbers) {
      out_.put(letters[index++]);
      out_.put_number(number);
    }
  }

  template <class BitsFrom>
  void across(u32 row, BitsFrom bits_from) {
    for_each_stretch(grid_.floor().cols(), bits_from, [&](u32 first, u32 end) { line("M H", {first, row, end - 1}); });
  }

  void end_lines() { out_.put(lines_ == 0 ? "</g>\n" : "\"/>\n</g>\n"); }

  const Grid& grid_;
  Writer out_;
  double tiles_per_pixel_ = 1;
  u64 lines_ = 0;
};

}  // namespace

void write_svg(const Grid& grid, const Ends& ends, const Route& route, const Sink& sink) {
  check_ends(grid, ends);
  Drawing drawing(grid, sink);
  drawing.abandoned(route.abandoned);
  drawing.walls();
  drawing.path(route);
  for (const Cell goal : ends.goals) drawing.end(goal, Paint::goal);
  drawing.end(ends.start, Paint::start);
  drawing.finish();
}

void write_svg(const Grid& grid, const Sink& sink) {
  Drawing drawing(grid, sink);
  drawing.walls();
  drawing.finish();
}

}  // namespace puzzles::maze
