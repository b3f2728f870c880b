#include "puzzles/maze/route.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

#include "maze/search/tile_moves.hpp"
#include "puzzles/maze/search.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/numbering.hpp"

namespace puzzles::maze {
namespace {

void check_end(const Grid& grid, Cell cell, std::string_view role) {
  if (!grid.contains(cell)) {
    refuse({Remedy(std::string(role), "ROW,COL")}, "the {} {} is off the grid, which runs from {} to {}", role,
           shown(cell), shown({}), shown({grid.rows() - 1, grid.cols() - 1}));
  }
  if (!grid.terrain_at(cell).is_floor(cell)) {
    refuse({Remedy(std::string(role), "ROW,COL", "to choose a floor cell")}, "the {} {} is in a wall", role,
           shown(cell));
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
  const auto enter = [&](u64 offset) {
    at += offset;
    const u64 bit = u64{1} << at % 64;
    if ((open[at / 64] & bit) == 0) refuse("the moves leave the floor");
    path[at / 64] |= bit;
  };
  if (pitch == 1 && route.moves.diagonals() == 0) {
    u64 left = route.moves.size();
    for (u64 word : route.moves.words()) {
      for (u64 count = std::min<u64>(left, 32); count != 0; --count, word >>= 2) enter(offsets[word & 3]);
      left -= 32;
    }
  } else {
    for (const Direction move : route.moves) {
      for (u32 part = 0; part < pitch; ++part) enter(offsets[static_cast<u8>(move)]);
    }
  }
  at -= floor.index({0, 0});
  return {static_cast<u32>(at / down / pitch), static_cast<u32>(at % down / pitch)};
}

/// Sixteen packed moves, each taken twice.
constexpr u64 doubled(u32 moves) {
  u64 word = moves;
  word = (word | word << 16) & 0x0000ffff0000ffff;
  word = (word | word << 8) & 0x00ff00ff00ff00ff;
  word = (word | word << 4) & 0x0f0f0f0f0f0f0f0f;
  word = (word | word << 2) & 0x3333333333333333;
  return word | word << 2;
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
    route.goal = draw_path(grid.terrain_at(start), route);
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

Route route_over_rooms(const Grid& grid, Search search, Cell start, std::optional<Moves> moves) {
  if (moves && grid.walls() == Walls::tiles) {
    std::vector<u64> words;
    words.reserve(2 * moves->words().size());
    for (const u64 word : moves->words()) {
      words.push_back(doubled(static_cast<u32>(word)));
      words.push_back(doubled(word >> 32));
    }
    moves = Moves(std::move(words), 2 * moves->size());
  }
  return make_route(grid, search, start, std::move(moves));
}

void check_ends(const Grid& grid, const Ends& ends) {
  check_end(grid, ends.start, "start");
  if (ends.goals.empty()) refuse({Remedy("goal", "ROW,COL")}, "there is no goal");
  for (const Cell goal : ends.goals) check_end(grid, goal, "goal");
}

}  // namespace puzzles::maze
