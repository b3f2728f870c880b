// Draws mazes as a camera would see them, so that the right route is known.
#pragma once

#include <functional>
#include <numbers>
#include <string>

#include "maze/picture/image/plane.hpp"
#include "maze/sample_mazes.hpp"
#include "support/random.hpp"

namespace puzzles::maze::photos {

using picture::Image;
using picture::Point;
using picture::Rgba;
using picture::Spot;

/// A maze with a gap in the top and, unless its goal is elsewhere, one in the bottom.
inline Grid with_gaps(Rooms rooms, u64 seed, Walls walls = Walls::thin, bool has_exit = true) {
  Bitmap floor = generate(rooms, seed).floor();
  floor.set({0, 1});
  if (has_exit) floor.set({floor.rows() - 1, floor.cols() - 2});
  return Grid(std::move(floor), walls);
}

/// Gives the place in the maze, counted in cells from its corner, that a pixel shows.
using View = std::function<Point(Point)>;

/// The maze in the middle of the picture, turned by an angle and leaning away by `lean`.
inline View tilted(const Grid& grid, Spot size, double cell, double degrees, double lean = 0) {
  const Point middle{grid.rows() / 2.0, grid.cols() / 2.0};
  const double cosine = std::cos(degrees * std::numbers::pi / 180);
  const double sine = std::sin(degrees * std::numbers::pi / 180);
  return [=](Point pixel) {
    const Point at = (pixel - point_at(size) * 0.5) * (1 / cell / (1 + lean * (pixel.row / size.row - 0.5)));
    return middle + Point{at.row * cosine - at.col * sine, at.row * sine + at.col * cosine};
  };
}

/// The rows as rings, with the last next to a room in the middle.
inline View in_rings(const Grid& grid, Spot size, double cell) {
  const Point cells{1.0 * grid.rows(), 1.0 * grid.cols()};
  return [=](Point pixel) {
    const Point at = (pixel - point_at(size) * 0.5) * (1 / cell);
    const double turn = std::atan2(at.col, at.row) / (2 * std::numbers::pi) + 0.5;
    return Point{cells.row + cells.col / 5 - std::sqrt(dot(at, at)), turn * cells.col};
  };
}

struct Look {
  Rgba wall = {20, 20, 20, 255};
  Rgba paper = {255, 255, 255, 255};
  double thickness = 0.16;  ///< Of a wall, in cells.
  double shadow = 0;        ///< How much of the light one corner has lost.
  int noise = 0;
  double blur = 0.5;  ///< How far apart the samples of a pixel lie.
};

inline bool is_wall_at(const Grid& grid, Point place, double thickness) {
  const auto tile_at = [&](double at) {
    const double line = std::floor(at + thickness / 2);
    return static_cast<u32>(static_cast<int>(2 * line) + (at - line < thickness / 2 ? 0 : 1));
  };
  const Cell tile{tile_at(place.row), tile_at(place.col)};
  return grid.floor().contains(tile) && !grid.floor().test(tile);
}

inline Image photo_of(const Grid& grid, Spot size, const View& view, const Look& look = {}) {
  Image image(size.row, size.col);
  Random random(size.row);
  for (Spot at; at.row < size.row; ++at.row) {
    for (at.col = 0; at.col < size.col; ++at.col) {
      double wall = 0;
      for (const Point offset : {Point{0.3, 0.8}, {0.8, -0.3}, {-0.3, -0.8}, {-0.8, 0.3}})
        wall += is_wall_at(grid, view(point_at(at) + offset * look.blur), look.thickness) ? 0.25 : 0;
      const double light = 1 - look.shadow * (at.row + at.col) / (size.row + size.col);
      const int noise = static_cast<int>(random.below(2 * look.noise + 1)) - look.noise;
      image[at] = look.paper;
      for (int channel = 0; channel < 3; ++channel) {
        const double level = light * (wall * look.wall[channel] + (1 - wall) * look.paper[channel]) + noise;
        image[at][channel] = static_cast<u8>(std::clamp(level, 0.0, 255.0));
      }
    }
  }
  return image;
}

/// Whether a line passes through the cells of a route and no others, and through no wall.
inline bool follows(const picture::Line& line, const View& view, const Grid& grid, const Route& route) {
  Bitmap visited(grid.floor().rows(), grid.floor().cols());
  u64 cells = 0;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const int count = 1 + 2 * static_cast<int>(distance(line[index - 1], line[index]));
    for (int step = 0; step <= count; ++step) {
      const Point place = view(line[index - 1] + (line[index] - line[index - 1]) * (1.0 * step / count));
      if (is_wall_at(grid, place, 0.1)) return false;
      const Cell cell{static_cast<u32>(static_cast<int>(std::floor(place.row))),
                      static_cast<u32>(static_cast<int>(std::floor(place.col)))};
      if (!grid.contains(cell) || visited.test(grid.tile_of(cell))) continue;
      if (!route.path.test(grid.tile_of(cell))) return false;
      visited.set(grid.tile_of(cell));
      ++cells;
    }
  }
  return cells == route.moves.size() + 1;
}

/// Reads what Format::pixels writes.
inline picture::Line line_in(std::string_view text) {
  picture::Line line;
  for (; text.contains('\n'); text.remove_prefix(text.find('\n') + 1)) {
    const std::string pixel(text.substr(0, text.find('\n')));
    line.push_back({std::stod(pixel), std::stod(pixel.substr(pixel.find(',') + 1))});
  }
  return line;
}

inline std::string as_ppm(const Image& image) {
  std::string file = "P6 " + std::to_string(image.cols) + " " + std::to_string(image.rows) + " 255\n";
  for (const Rgba pixel : image.values) file.append(reinterpret_cast<const char*>(pixel.data()), 3);
  return file;
}

}  // namespace puzzles::maze::photos
