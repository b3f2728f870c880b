#include "puzzles/maze/route.hpp"

#include <numbers>
#include <utility>

#include "maze/search/tile_moves.hpp"
#include "puzzles/maze/search.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"

namespace puzzles::maze {
namespace {

void check_end(const Grid& grid, Cell cell, std::string_view role) {
  if (!grid.contains(cell)) {
    refuse("the {} {},{} is off the grid, which runs from 0,0 to {},{}; choose another with --{}", role, cell.row,
           cell.col, grid.rows() - 1, grid.cols() - 1, role);
  }
  if (!grid.is_floor(cell)) {
    refuse("the {} {},{} is in a wall; choose a floor cell with --{}", role, cell.row, cell.col, role);
  }
}

/// Marks the tiles that the route's moves cover, and returns the cell where they end.
Cell draw_path(const Grid& grid, Route& route) {
  const Bitmap& floor = grid.floor();
  const u64 down = floor.stride();
  const std::array<u64, 8> offsets{down, 1, -down, -u64{1}, down + 1, down - 1, 1 - down, -down - 1};
  const u64* const open = floor.words();
  u64* const path = route.path.words();
  const u32 pitch = grid.pitch();

  route.path.set(grid.tile_of(route.start));
  u64 at = floor.index(grid.tile_of(route.start));
  for (const Direction move : route.moves) {
    for (u32 part = 0; part < pitch; ++part) {
      at += offsets[static_cast<u8>(move)];
      if (!has_bit(open[at / 64], at % 64)) refuse("the moves leave the floor");
      path[at / 64] |= u64{1} << at % 64;
    }
  }
  at -= floor.index({0, 0});
  return {static_cast<u32>(at / down / pitch), static_cast<u32>(at % down / pitch)};
}

}  // namespace

Moves::Moves(std::vector<u64> words, u64 size) : words_(std::move(words)), size_(size) {
  words_.resize(ceil_div(size, 32));
  if (size % 32 != 0) words_.back() &= low_bits(size % 32 * 2);
}

double Route::length() const {
  return static_cast<double>(moves.size() - moves.diagonals()) +
         static_cast<double>(moves.diagonals()) * std::numbers::sqrt2;
}

Route make_route(const Grid& grid, Search search, Cell start, std::optional<Moves> moves) {
  check_end(grid, start, "start");
  const Bitmap& floor = grid.floor();
  Route route{.search = search,
              .start = start,
              .path = Bitmap(floor.rows(), floor.cols()),
              .abandoned = Bitmap(floor.rows(), floor.cols())};
  if (moves) {
    route.moves = std::move(*moves);
    route.goal = draw_path(grid, route);
  }
  return route;
}

Route route_over_tiles(const Grid& grid, Search search, Cell start, std::optional<Moves> moves) {
  if (moves && grid.walls() == Walls::thin) {
    Moves cell_moves;
    cell_moves.reserve(moves->size() / 2);
    for (u64 index = 0; index < moves->size(); index += 2) cell_moves.push_back((*moves)[index]);
    moves = std::move(cell_moves);
  }
  return make_route(grid, search, start, std::move(moves));
}

void check_ends(const Grid& grid, const Ends& ends) {
  check_end(grid, ends.start, "start");
  if (ends.goals.empty()) refuse("there is no goal; give one with --goal");
  for (const Cell goal : ends.goals) check_end(grid, goal, "goal");
}

}  // namespace puzzles::maze
