#include <array>
#include <deque>
#include <utility>

#include "maze/pathfinder/cost.hpp"
#include "maze/pathfinder/directions.hpp"
#include "maze/search/terrain.hpp"
#include "puzzles/maze/pathfinder.hpp"
#include "puzzles/maze/search.hpp"
#include "support/pages.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {
namespace {

using enum Direction;

/// Dijkstra's search, with two savings. There are only two lengths of move, so a plain queue for each stays sorted.
/// And of the equal paths to a tile it follows only those that go diagonally first, so most tiles are queued once.
class DiagonalSearch {
 public:
  DiagonalSearch(const Bitmap& floor, const Ends& ends)
      : floor_(floor),
        goals_(floor.rows(), floor.cols()),
        arrivals_(floor.index({floor.rows(), 0}) / 2 + 1),
        start_(floor.index(ends.start)) {
    for (const Cell goal : ends.goals) goals_.set(goal);
    for (u8 direction = 0; direction < 8; ++direction) {
      const Cell centre{1, 1};
      offsets_[direction] = floor.index(neighbour(centre, Direction{direction})) - floor.index(centre);
    }
  }

  std::optional<Moves> run(const Execution& execution) {
    if (is_set(goals_, start_)) return Moves();
    settle({0, start_, down});
    for (const Direction way : {down, right, up, left}) go_straight(start_, 0, way);
    for (const Direction vertical : {down, up}) {
      for (const Direction horizontal : {right, left}) go_diagonally(start_, 0, vertical, horizontal);
    }
    for (u64 settled = 1; !straight_.empty() || !diagonal_.empty();) {
      const Visit visit = take_nearest();
      if (arrival(visit.tile) != 0) continue;
      settle(visit);
      if (is_set(goals_, visit.tile)) return moves_to(visit.tile);
      expand(visit);
      if (++settled % (1 << 20) == 0) report(execution, {-1, static_cast<double>(settled), "cells"});
    }
    return std::nullopt;
  }

 private:
  struct Visit {
    Cost cost;
    u64 tile;
    Direction by;
  };

  static bool is_set(const Bitmap& bits, u64 tile) { return has_bit(bits.words()[tile / 64], tile % 64); }
  [[nodiscard]] u64 offset(Direction direction) const { return offsets_[static_cast<u8>(direction)]; }
  [[nodiscard]] bool is_floor(u64 tile) const { return is_set(floor_, tile); }

  /// 0 for a tile not yet reached; otherwise 8 plus the direction of the move that reached it.
  [[nodiscard]] unsigned arrival(u64 tile) const { return arrivals_.as<u8>()[tile / 2] >> tile % 2 * 4 & 15; }
  void settle(const Visit& visit) {
    arrivals_.as<u8>()[visit.tile / 2] |= (8 + static_cast<u8>(visit.by)) << visit.tile % 2 * 4;
  }

  Visit take_nearest() {
    const bool straight = diagonal_.empty() || (!straight_.empty() && straight_.front().cost < diagonal_.front().cost);
    std::deque<Visit>& queue = straight ? straight_ : diagonal_;
    const Visit visit = queue.front();
    queue.pop_front();
    return visit;
  }

  void go_straight(u64 from, Cost cost, Direction way) {
    const u64 to = from + offset(way);
    if (is_floor(to) && arrival(to) == 0) straight_.push_back({cost + straight_cost, to, way});
  }

  void go_diagonally(u64 from, Cost cost, Direction a, Direction b) {
    const u64 to = from + offset(a) + offset(b);
    if (is_floor(to) && is_floor(from + offset(a)) && is_floor(from + offset(b)) && arrival(to) == 0) {
      diagonal_.push_back({cost + diagonal_cost, to, between(a, b)});
    }
  }

  void expand(const Visit& visit) {
    const auto [cost, tile, by] = visit;
    if (is_diagonal(by)) {
      const Direction vertical = by == down_right || by == down_left ? down : up;
      const Direction horizontal = by == down_right || by == up_right ? right : left;
      go_straight(tile, cost, vertical);
      go_straight(tile, cost, horizontal);
      go_diagonally(tile, cost, vertical, horizontal);
      return;
    }
    go_straight(tile, cost, by);
    // A straight path need turn only round the end of a wall.
    for (const Direction side : by == down || by == up ? std::array{right, left} : std::array{down, up}) {
      if (!is_floor(tile + offset(side)) || is_floor(tile + offset(side) - offset(by))) continue;
      go_straight(tile, cost, side);
      go_diagonally(tile, cost, by, side);
    }
  }

  [[nodiscard]] Moves moves_to(u64 tile) const {
    Moves backwards;
    while (tile != start_) {
      const auto by = static_cast<Direction>(arrival(tile) - 8);
      backwards.push_back(by);
      tile -= offset(by);
    }
    Moves moves;
    moves.reserve(backwards.size());
    for (u64 index = backwards.size(); index != 0; --index) moves.push_back(backwards[index - 1]);
    return moves;
  }

  const Bitmap& floor_;
  Bitmap goals_;
  Pages arrivals_;
  u64 start_;
  std::array<u64, 8> offsets_{};
  std::deque<Visit> straight_;
  std::deque<Visit> diagonal_;
};

}  // namespace

Route shortest_diagonal(const Grid& grid, const Ends& ends, const Execution& execution) {
  if (grid.walls() == Walls::thin) {
    Route route = shortest(grid, ends, execution);
    route.search = Search::diagonal;
    return route;
  }
  return search_terrain(grid, ends, Search::diagonal, [&](const Grid& terrain, const Ends& within) {
    return make_route(terrain, Search::diagonal, within.start, DiagonalSearch(terrain.floor(), within).run(execution));
  });
}

}  // namespace puzzles::maze
