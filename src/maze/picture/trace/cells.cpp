#include "maze/picture/trace/cells.hpp"

namespace puzzles::maze::picture {
namespace {

/// Wall lines along one axis of a plan.
struct Ruling {
  Axis axis;
  u32 tiles;
  double thickness;
};

/// `walls` counts the wall pixels of each row or column. Those along a line have many more than those between lines.
std::optional<Ruling> ruling_of(const std::vector<int>& walls, double corridor) {
  const int most = std::ranges::max(walls);
  const auto is_frame = [&](int count) { return 3 * count > 2 * most; };
  const auto middle_of_frame = [&](const auto& from, const auto& to) {
    const auto first = std::find_if(from, to, is_frame);
    const auto width = std::find_if_not(first, to, is_frame) - first;
    return std::pair(static_cast<double>(first - from) + static_cast<double>(width - 1) / 2,
                     static_cast<double>(width));
  };
  const auto [first, thickness] = middle_of_frame(walls.begin(), walls.end());
  const double span =
      static_cast<double>(walls.size() - 1) - middle_of_frame(walls.rbegin(), walls.rend()).first - first;
  std::optional<Ruling> best;
  double best_contrast = 0;
  const double about = span / (corridor + thickness);
  for (u32 cells = std::max(2U, static_cast<u32>(0.75 * about)); cells <= 1.3 * about + 1; ++cells) {
    const Axis axis{first, span / (2 * cells)};
    double contrast = 0;
    for (u32 tile = 1; tile + 1 < 2 * cells; tile += 2)
      contrast += walls[std::lround(axis.pixel_of(tile + 1))] - walls[std::lround(axis.pixel_of(tile))];
    if (contrast > best_contrast) best = {axis, 2 * cells + 1, thickness};
    best_contrast = std::max(best_contrast, contrast);
  }
  return best;
}

/// Whether next to no wall strays from the lines into a cell, as those of hexagons or triangles would.
bool keeps_to_lines(const Mask& walls, const Ruling& rows, const Ruling& cols) {
  const auto is_in_cell = [](const Ruling& ruling, int pixel) {
    const double off_line = std::abs(std::remainder(pixel - ruling.axis.first, 2 * ruling.axis.step));
    return off_line > std::max(ruling.thickness / 2 + 1, 0.4 * ruling.axis.step);
  };
  u64 all = 0;
  u64 strays = 0;
  for (const Run& run : find_pieces(walls, Touch::sides).runs) {
    all += run.end - run.first;
    for (int col = run.first; col < run.end && is_in_cell(rows, run.row); ++col)
      strays += is_in_cell(cols, col) ? 1 : 0;
  }
  return 100 * strays < all;
}

/// Whether a wall runs from post to post through a tile, or nothing if it runs only part of the way.
std::optional<bool> has_wall(const Mask& walls, Point middle, Spot along, double reach) {
  const Spot across{along.col, along.row};
  int found = 0;
  for (const double share : {-1.0, 0.0, 1.0}) {
    const Spot at = spot_at(middle + point_at(along) * (share * reach));
    found += walls[at] | walls[at + across] | walls[at + Spot{-across.row, -across.col}];
  }
  return found % 3 == 0 ? std::optional(found == 3) : std::nullopt;
}

/// Whether the walk stays on floor tiles, once they are as wide as the corridors.
bool is_legal(const std::vector<Spot>& walk, const Lattice& lattice) {
  const auto cell_at = [&](Spot at) {
    const auto odd = [](const Axis& axis, double pixel, u32 cells) {
      return Axis{axis.pixel_of(1), 2 * axis.step}.tile_at(pixel, cells);
    };
    return Cell{odd(lattice.rows, at.row, lattice.grid.rows()), odd(lattice.cols, at.col, lattice.grid.cols())};
  };
  return std::ranges::adjacent_find(walk, [&](Spot from, Spot to) {
           const auto [one, other] = std::pair(cell_at(from), cell_at(to));
           return !lattice.grid.floor().test({one.row + other.row + 1, one.col + other.col + 1});
         }) == walk.end();
}

}  // namespace

std::optional<Lattice> cells_of(const Trace& trace) {
  const Mask& walls = trace.plan.walls;
  std::vector<int> in_row(walls.rows);
  std::vector<int> in_col(walls.cols);
  for (Spot at; at.row < walls.rows; ++at.row) {
    for (at.col = 0; at.col < walls.cols; ++at.col) {
      in_row[at.row] += walls[at];
      in_col[at.col] += walls[at];
    }
  }
  const std::optional<Ruling> rows = ruling_of(in_row, trace.plan.corridor);
  const std::optional<Ruling> cols = ruling_of(in_col, trace.plan.corridor);
  if (!rows || !cols || std::min(rows->axis.first, cols->axis.first) < 2 || trace.plan.corridor < 4)
    return std::nullopt;
  const auto [shorter, longer] = std::minmax(rows->axis.step, cols->axis.step);
  if (longer > 1.6 * shorter || !keeps_to_lines(walls, *rows, *cols)) return std::nullopt;
  Bitmap floor(rows->tiles, cols->tiles);
  for (Cell tile; tile.row < floor.rows(); ++tile.row) {
    for (tile.col = tile.row % 2 == 0 ? 1 : 0; tile.col < floor.cols(); tile.col += 2 - tile.row % 2) {
      const Point middle{rows->axis.pixel_of(tile.row), cols->axis.pixel_of(tile.col)};
      const bool is_cell = tile.row % 2 == tile.col % 2;
      if (!Bounds{{0, 0}, {walls.rows - 1, walls.cols - 1}}.grown(-2).contains(spot_at(middle))) return std::nullopt;
      const Spot along = tile.row % 2 == 0 ? Spot{0, 1} : Spot{1, 0};
      const double reach = std::max((tile.row % 2 == 0 ? cols : rows)->axis.step - rows->thickness / 2, 0.0) / 2;
      const std::optional<bool> is_wall = has_wall(walls, middle, along, is_cell ? 0 : reach);
      if (!is_wall || (is_cell && *is_wall)) return std::nullopt;
      if (!*is_wall) floor.set(tile);
    }
  }
  Lattice lattice{Grid(std::move(floor), Walls::thin), rows->axis, cols->axis, trace.clues.corridor};
  if (!is_legal(trace.walk, lattice)) return std::nullopt;
  const Point first = trace.placement.outward({rows->axis.first, cols->axis.first});
  lattice.rows = {first.row, rows->axis.step * trace.placement.scale};
  lattice.cols = {first.col, cols->axis.step * trace.placement.scale};
  return lattice;
}

}  // namespace puzzles::maze::picture
