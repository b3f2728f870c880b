// Mazes of the kinds that strain a search in different ways, for the tests and the benchmarks.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzles/maze/generate.hpp"
#include "puzzles/maze/route.hpp"
#include "puzzles/maze/search.hpp"
#include "support/random.hpp"

namespace puzzles::maze::samples {

/// The top left and bottom right tiles inside the outer wall.
inline Ends inner_corners(const Grid& grid) { return {{1, 1}, {{grid.rows() - 2, grid.cols() - 2}}}; }

template <class IsFloor>
Bitmap bitmap_of(u32 rows, u32 cols, IsFloor is_floor) {
  Bitmap floor(rows, cols);
  for (u32 row = 0; row < rows; ++row) {
    for (u32 col = 0; col < cols; ++col) {
      if (is_floor(Cell{row, col})) floor.set({row, col});
    }
  }
  return floor;
}

/// A square inside a closed wall.
template <class IsFloor>
Grid walled(u32 side, IsFloor is_floor) {
  return Grid(bitmap_of(side, side, [&](Cell tile) {
    return tile.row != 0 && tile.col != 0 && tile.row != side - 1 && tile.col != side - 1 && is_floor(tile);
  }));
}

/// A tree of long, winding corridors.
inline Grid corridors(u32 side, u64 seed) { return generate({side / 2, side / 2}, seed); }

/// Corridors with one inner wall in twenty knocked through.
inline Grid braided(u32 side, u64 seed) {
  const Grid tree = corridors(side, seed);
  Random random(~seed);
  return walled(side, [&](Cell tile) {
    return tree.is_floor(tile) || ((tile.row + tile.col) % 2 == 1 && random.below(20) == 0);
  });
}

/// A tree of many short branches, grown outwards from the top left.
inline Grid bushy(u32 side, u64 seed) {
  Bitmap floor(side, side);
  Random random(seed);
  std::vector<std::pair<Cell, Direction>> doors;
  const auto enter = [&](Cell room) {
    floor.set(room);
    for (const Direction way : tutorial_order) doors.emplace_back(neighbour(room, way), way);
  };
  for (enter({1, 1}); !doors.empty();) {
    std::swap(doors.back(), doors[random.below(doors.size())]);
    const auto [door, way] = doors.back();
    doors.pop_back();
    if (const Cell room = neighbour(door, way); floor.contains(room) && !floor.test(room)) {
      floor.set(door);
      enter(room);
    }
  }
  return Grid(std::move(floor));
}

/// A quarter of the tiles are walls, except close to the two ends.
inline Grid scatter(u32 side, u64 seed) {
  Random random(seed);
  return walled(side, [&](Cell tile) {
    const u32 diagonal = tile.row + tile.col;
    return diagonal < 12 || diagonal + 14 > 2 * side || random.below(4) != 0;
  });
}

inline Grid open_field(u32 side, u64 /*seed*/) {
  return walled(side, [](Cell) { return true; });
}

/// One corridor from 1,1 through every room to spiral_end().
inline Grid spiral(u32 side) {
  Bitmap floor(side, side);
  Cell room{1, 1};
  floor.set(room);
  for (u32 leg = 0, rooms = side / 2 - 1; rooms != 0; rooms -= leg != 0 && leg % 2 == 0 ? 1 : 0, ++leg) {
    for (u32 tile = 0; tile < 2 * rooms; ++tile) floor.set(room = neighbour(room, tutorial_order[leg % 4]));
  }
  return Grid(std::move(floor));
}

/// For a side that is 3 more than a multiple of 4.
inline Cell spiral_end(u32 side) { return {side / 2, side / 2}; }

struct Kind {
  std::string_view name;
  Grid (*make)(u32 odd_side, u64 seed);
};

inline constexpr std::array kinds{Kind{"corridors", corridors}, Kind{"bushy", bushy}, Kind{"braided", braided},
                                  Kind{"scatter", scatter}, Kind{"open", open_field}};

}  // namespace puzzles::maze::samples
