#include "maze/picture/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace puzzles::maze {
namespace {

u64 walls_from(const Bitmap& pixels, Cell first) { return ~pixels.run(first) & low_bits(pixels.cols() - first.col); }

u32 count_walls(const Bitmap& pixels, u32 row) {
  u32 count = 0;
  for (u32 col = 0; col < pixels.cols(); col += 64) count += bit_count(walls_from(pixels, {row, col}));
  return count;
}

/// Makes a bitmap from one pixel for each tile. The two calls say which row and column of pixels that is.
template <class RowOf, class ColOf>
Bitmap pick(const Bitmap& pixels, u32 rows, u32 cols, RowOf row_of, ColOf col_of) {
  Bitmap tiles(rows, cols);
  std::vector<u32> xs(cols);
  for (u32 col = 0; col < cols; ++col) xs[col] = col_of(col);
  for (u32 row = 0; row < rows; ++row) {
    const u32 y = row_of(row);
    for (u32 col = 0; col < cols; col += 64) {
      u64 bits = 0;
      for (u32 bit = 0; bit < std::min(64U, cols - col); ++bit) bits |= u64{pixels.test({y, xs[col + bit]})} << bit;
      tiles.set_run({row, col}, bits);
    }
  }
  return tiles;
}

/// The rows and columns at which a picture differs from the one before, with 0 and the size.
struct Edges {
  std::vector<u32> rows{0};
  std::vector<u32> cols{0};
};

/// Gives up, to save time and memory, once there are so many that the tiles can only be single pixels.
std::optional<Edges> edges_of(const Bitmap& pixels) {
  constexpr u32 crowd = 8;
  const auto add = [](std::vector<u32>& edges, u32 at) {
    edges.push_back(at);
    return edges.size() <= crowd || at - edges[edges.size() - 1 - crowd] > crowd;
  };
  Edges edges;
  Bitmap changes(1, pixels.cols());
  for (u32 row = 0; row < pixels.rows(); ++row) {
    u64 differences = 0;
    for (u32 col = 0; col < pixels.cols(); col += 64) {
      const u64 bits = pixels.run({row, col});
      if (row != 0) differences |= bits ^ pixels.run({row - 1, col});
      changes.set_run({0, col}, bits ^ (bits << 1 | u64{pixels.test({row, col == 0 ? 0 : col - 1})}));
    }
    if (differences != 0 && !add(edges.rows, row)) return std::nullopt;
  }
  for (u32 col = 0; col < pixels.cols(); col += 64) {
    for (const unsigned bit : Bits(changes.run({0, col}))) {
      if (!add(edges.cols, col + bit)) return std::nullopt;
    }
  }
  edges.rows.push_back(pixels.rows());
  edges.cols.push_back(pixels.cols());
  return edges;
}

/// The commonest length of the wall that a row begins with.
u32 thickness_of_left_wall(const Bitmap& pixels) {
  std::map<u32, u32> rows_with;
  for (u32 row = 0; row < pixels.rows(); ++row) {
    u32 length = 0;
    while (length < pixels.cols() && !pixels.test({row, length})) ++length;
    if (length != 0 && length < pixels.cols() / 2) ++rows_with[length];
  }
  const auto commonest = std::ranges::max_element(rows_with, {}, [](const auto& entry) { return entry.second; });
  return commonest == rows_with.end() ? 0 : commonest->first;
}

/// Evenly spaced wall lines along one axis. The spacing need not be a whole number of pixels.
struct Lines {
  u32 cells;
  u32 thickness;
  double spacing;

  [[nodiscard]] u32 tiles() const { return 2 * cells + 1; }
  [[nodiscard]] u32 centre_of(u32 tile) const { return static_cast<u32>((tile * spacing + thickness) / 2); }
  [[nodiscard]] Axis axis(u32 origin) const { return {origin + (thickness - 1) / 2.0, spacing / 2}; }
};

/// The lines that account for every edge, if there are any.
std::optional<Lines> fit_lines(std::span<const u32> edges, u32 thickness) {
  u32 lines = 0;
  for (u32 line_end = 0; const u32 edge : edges) {
    if (lines != 0 && edge <= line_end) continue;
    ++lines;
    line_end = edge + thickness + 1;
  }
  // A line that no wall ends on or runs along shows no edge, so there may be a few more than were seen.
  const u32 span = edges.back() - std::min(thickness, edges.back());
  for (u32 cells = std::max(lines, 2U) - 1; cells <= lines + 2; ++cells) {
    const double spacing = static_cast<double>(span) / cells;
    if (spacing < thickness + 2) break;
    // Smoothing and rounding move an edge by up to a pixel, which only a wide cell can absorb.
    const double slack = spacing >= thickness + 6 ? 1.5 : spacing >= thickness + 3 && span % cells != 0 ? 1 : 0;
    const auto is_on_line = [&](u32 edge) {
      return std::abs(std::remainder(edge - thickness / 2.0, spacing)) <= thickness / 2.0 + slack;
    };
    if (std::ranges::all_of(edges, is_on_line)) return Lines{cells, thickness, spacing};
  }
  return std::nullopt;
}

bool has_open_cells(const Bitmap& tiles) {
  for (u32 row = 1; row < tiles.rows(); row += 2) {
    for (u32 col = 0; col < tiles.cols(); col += 64) {
      if ((walls_from(tiles, {row, col}) & ~even_bits) != 0) return false;
    }
  }
  return true;
}

std::optional<Lattice> find_cells(const Bitmap& pixels, const Edges& edges, Cell corner) {
  const u32 thickness = thickness_of_left_wall(pixels);
  if (thickness == 0) return std::nullopt;
  const std::optional<Lines> rows = fit_lines(edges.rows, thickness);
  const std::optional<Lines> cols = fit_lines(edges.cols, thickness);
  // One cell is more likely an empty room, and so are cells that are far from square.
  if (!rows || !cols || rows->cells + cols->cells == 2) return std::nullopt;
  if (std::max(rows->spacing, cols->spacing) >= 2 * std::min(rows->spacing, cols->spacing)) return std::nullopt;
  Bitmap tiles = pick(
      pixels, rows->tiles(), cols->tiles(), [&](u32 row) { return rows->centre_of(row); },
      [&](u32 col) { return cols->centre_of(col); });
  const bool walls_fill_tiles =
      std::abs(cols->spacing / 2 - thickness) < (cols->spacing == std::floor(cols->spacing) ? 0.5 : 1);
  if (!walls_fill_tiles && !has_open_cells(tiles)) return std::nullopt;
  return Lattice{Grid(std::move(tiles), walls_fill_tiles ? Walls::tiles : Walls::thin), rows->axis(corner.row),
                 cols->axis(corner.col), std::min(rows->spacing, cols->spacing) - thickness};
}

/// The least rectangle that holds some walls.
struct Box {
  Cell first{~u32{0}, ~u32{0}};
  Cell last;

  void add_walls_of(const Bitmap& pixels, u32 row) {
    for (u32 col = 0; col < pixels.cols(); col += 64) {
      const u64 walls = walls_from(pixels, {row, col});
      if (walls == 0) continue;
      first = {std::min(first.row, row), std::min(first.col, col + lowest_index(walls))};
      last = {std::max(last.row, row), std::max(last.col, col + 63 - std::countl_zero(walls))};
    }
  }
};

/// What the box holds, if that is less than the whole picture and has a frame of wall.
std::optional<Cutout> cut_out(const Bitmap& pixels, Box box) {
  const auto [first, last] = box;
  if (last.row < u64{first.row} + 2 || last.col < u64{first.col} + 2) return std::nullopt;
  if (first == Cell{} && last == Cell{pixels.rows() - 1, pixels.cols() - 1}) return std::nullopt;
  Bitmap inside(last.row - first.row + 1, last.col - first.col + 1);
  for (u32 row = 0; row < inside.rows(); ++row) {
    for (u32 col = 0; col < inside.cols(); col += 64) {
      inside.set_run({row, col}, pixels.run({first.row + row, first.col + col}));
    }
  }
  return rim_of(inside).is_mostly_wall() ? std::optional(Cutout{std::move(inside), first}) : std::nullopt;
}

/// Looks between the first and last long lines, which leaves out a caption or arrows. As that throws walls away, only
/// a drawing of thin walls is believed.
std::optional<Lattice> find_cells_among_captions(const Bitmap& pixels) {
  u32 longest = 0;
  for (u32 row = 0; row < pixels.rows(); ++row) longest = std::max(longest, count_walls(pixels, row));
  u32 top = 0;
  u32 bottom = pixels.rows() - 1;
  while (count_walls(pixels, top) < longest - longest / 3) ++top;
  while (count_walls(pixels, bottom) < longest - longest / 3) --bottom;
  Box box;
  box.add_walls_of(pixels, top);
  box.add_walls_of(pixels, bottom);
  const std::optional<Cutout> inside = cut_out(pixels, box);
  const std::optional<Edges> edges = inside ? edges_of(inside->pixels) : std::nullopt;
  std::optional<Lattice> cells = edges ? find_cells(inside->pixels, *edges, inside->corner) : std::nullopt;
  return cells && cells->grid.walls() == Walls::thin ? std::move(cells) : std::nullopt;
}

}  // namespace

std::optional<Cutout> without_margin(const Bitmap& pixels) {
  Box box;
  for (u32 row = 0; row < pixels.rows(); ++row) box.add_walls_of(pixels, row);
  return cut_out(pixels, box);
}

Rim rim_of(const Bitmap& pixels) {
  const Cell last{pixels.rows() - 1, pixels.cols() - 1};
  Rim rim;
  bool was_wall = !pixels.test({std::min(1U, last.row), 0});
  const auto visit = [&](Cell pixel) {
    const bool is_wall = !pixels.test(pixel);
    ++rim.length;
    rim.walls += is_wall ? 1 : 0;
    rim.stretches += is_wall && !was_wall ? 1 : 0;
    was_wall = is_wall;
  };
  for (u32 col = 0; col < last.col; ++col) visit({0, col});
  for (u32 row = 0; row < last.row; ++row) visit({row, last.col});
  for (u32 col = last.col; col != 0; --col) visit({last.row, col});
  for (u32 row = last.row; row != 0; --row) visit({row, 0});
  return rim;
}

std::optional<Bitmap> sample(const Bitmap& pixels, Scale scale) {
  const auto tiles_in = [&](u32 length) {
    const u64 pair = scale.pixels(2);
    return static_cast<u32>(length / pair * 2 + (length % pair != 0 ? 1 : 0));
  };
  const u32 rows = tiles_in(pixels.rows());
  const u32 cols = tiles_in(pixels.cols());
  if (scale.pixels(rows) != pixels.rows() || scale.pixels(cols) != pixels.cols()) return std::nullopt;
  const auto centre_of = [&](u32 tile) { return static_cast<u32>(scale.pixels(tile) + scale.size_of(tile) / 2); };
  return pick(pixels, rows, cols, centre_of, centre_of);
}

std::optional<Lattice> find_tiles(const Bitmap& pixels, Cell corner) {
  if (!rim_of(pixels).is_mostly_wall()) {
    if (std::optional<Lattice> cells = find_cells_among_captions(pixels)) return cells;
  }
  const std::optional<Edges> edges = edges_of(pixels);
  if (!edges) return std::nullopt;
  if (std::optional<Lattice> cells = find_cells(pixels, *edges, corner)) return cells;
  u32 side = 0;
  for (const u32 edge : edges->rows) side = std::gcd(side, edge);
  for (const u32 edge : edges->cols) side = std::gcd(side, edge);
  if (side == 1 || std::max(pixels.rows(), pixels.cols()) / side < 3) return std::nullopt;
  const auto axis = [&](u32 origin) { return Axis{origin + (side - 1) / 2.0, static_cast<double>(side)}; };
  return Lattice{Grid(*sample(pixels, {side, side})), axis(corner.row), axis(corner.col), static_cast<double>(side)};
}

}  // namespace puzzles::maze
