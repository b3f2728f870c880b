#include "puzzles/maze/pathfinder.hpp"

#include <cmath>

#include "maze/pathfinder/plain_dijkstra.hpp"
#include "maze/sample_mazes.hpp"
#include "support/random.hpp"
#include "testing.hpp"

namespace puzzles::maze {
namespace {

using testing::error_of;
using testing::mentions;

Cell any_cell(const Grid& grid, Random& random) {
  return {static_cast<u32>(random.below(grid.rows())), static_cast<u32>(random.below(grid.cols()))};
}

/// Open ground on which blocks of up to `largest` tiles a side have been dropped.
Bitmap scattered(u32 rows, u32 cols, u64 blocks, u32 largest, Random& random) {
  Bitmap floor = samples::bitmap_of(rows, cols, [](Cell) { return true; });
  for (; blocks != 0; --blocks) {
    const u64 top = random.below(rows);
    const u64 left = random.below(cols);
    const u64 bottom = std::min<u64>(top + 1 + random.below(largest), rows);
    const u64 right = std::min<u64>(left + 1 + random.below(largest), cols);
    for (u32 row = top; row < bottom; ++row) {
      for (u32 col = left; col < right; ++col) floor.reset({row, col});
    }
  }
  return floor;
}

/// A maze with `holes` more tiles opened, and each tile then enlarged.
Bitmap corridors(Rooms rooms, u32 holes, u32 width, Random& random) {
  const Grid maze = generate(rooms, random.next());
  return samples::bitmap_of(maze.rows() * width, maze.cols() * width, [&](Cell large) {
    const Cell tile{large.row / width, large.col / width};
    return maze.is_floor(tile) || Random(maze.floor().index(tile)).below(maze.rows() * maze.cols()) < holes;
  });
}

bool agree(Length a, Length b) { return a && b ? std::abs(*a - *b) < 1e-7 : a == b; }

/// The length of the moves, if each is legal and they end at the goal; otherwise -1.
Length walk(const Grid& grid, Query query, const std::optional<Moves>& moves) {
  if (!moves) return std::nullopt;
  Cell cell = query.start;
  double length = 0;
  for (const Direction move : *moves) {
    if (!plain::can_move(grid, cell, move)) return -1;
    cell = neighbour(cell, move);
    length += is_diagonal(move) ? std::sqrt(2.0) : 1;
  }
  return cell == query.goal ? length : -1;
}

void check_against_dijkstra(const Grid& grid, int starts, int goals, Random& random) {
  const Pathfinder pathfinder(grid, {.threads = 1});
  for (; starts != 0; --starts) {
    const Cell start = any_cell(grid, random);
    const auto expected = plain::dijkstra(grid, start);
    Ends ends{start, {}};
    Length nearest;
    for (int count = 0; count < goals; ++count) {
      const Query query{start, any_cell(grid, random)};
      const Length length = expected[query.goal.row][query.goal.col];
      CAPTURE(start.row, start.col, query.goal.row, query.goal.col);
      REQUIRE(agree(pathfinder.length(query), length));
      REQUIRE(agree(walk(grid, query, pathfinder.moves(query)), length));
      if (!grid.is_floor(start) || !grid.is_floor(query.goal) || ends.goals.size() == 2) continue;
      ends.goals.push_back(query.goal);
      if (length && (!nearest || *length < *nearest)) nearest = length;
      const Route route = shortest_diagonal(grid, ends);
      REQUIRE(route.found() == nearest.has_value());
      if (nearest) REQUIRE(agree(walk(grid, {start, *route.goal}, route.moves), nearest));
    }
  }
}

TEST_CASE("diagonal searches match Dijkstra's on small maps of every density") {
  for (u64 seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const u32 rows = 1 + random.below(24);
    const u32 cols = 1 + random.below(24);
    const u32 largest = 1 + seed % 3;
    const u64 blocks = random.below(rows * cols / (2 * largest * largest) + 1);
    check_against_dijkstra(Grid(scattered(rows, cols, blocks, largest, random)), 4, 12, random);
  }
}

TEST_CASE("diagonal searches match Dijkstra's where the core is large, split or far apart") {
  for (u64 seed = 0; seed < 4; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    check_against_dijkstra(Grid(scattered(90, 110, 700 + 900 * seed, 1, random)), 3, 150, random);
    check_against_dijkstra(Grid(scattered(100, 100, 150, 8, random)), 3, 150, random);
    // Runs and edges here outgrow a byte and the queue's ring.
    check_against_dijkstra(Grid(scattered(12, 4000, 10 + 60 * seed, 4, random)), 1, 100, random);
    check_against_dijkstra(Grid(scattered(900, 30, 3 + 10 * seed, 6, random)), 1, 100, random);

    Bitmap halves = scattered(60, 130, 800, 1, random);
    for (u32 row = 0; row < halves.rows(); ++row) halves.reset({row, 55});
    check_against_dijkstra(Grid(std::move(halves)), 4, 80, random);
  }
}

TEST_CASE("diagonal searches match Dijkstra's in corridors") {
  Random random(1);
  for (const u32 holes : {0, 10, 200}) {
    CAPTURE(holes);
    check_against_dijkstra(Grid(corridors({30, 40}, holes, 1, random)), 6, 100, random);
    check_against_dijkstra(Grid(corridors({12, 12}, holes, 4, random)), 6, 100, random);
    check_against_dijkstra(Grid(corridors({20, 25}, holes, 1, random), Walls::thin), 3, 100, random);
  }
}

TEST_CASE("a batch gives the single answers on any number of threads") {
  Random random(2);
  const Grid grid(scattered(80, 80, 900, 1, random));
  std::vector<Query> queries(500);
  for (Query& query : queries) query = {any_cell(grid, random), any_cell(grid, random)};
  const Pathfinder single(grid, {.threads = 1});
  std::vector<Length> expected(queries.size());
  std::ranges::transform(queries, expected.begin(), [&](Query query) { return single.length(query); });
  for (const unsigned threads : {1, 2, 5}) {
    const bool same = Pathfinder(grid, {.threads = threads}).lengths(queries, {.threads = threads}) == expected;
    CHECK(same);
  }
  CHECK(single.lengths({}).empty());

  const Execution cancelling{.threads = 1, .progress = [](const Progress&) { return false; }};
  CHECK(error_of([&] { (void)single.lengths(queries, cancelling); }, Error::Kind::cancelled) == "cancelled");
  CHECK_THAT(error_of([&] { (void)single.length({{0, 0}, {80, 3}}); }), mentions("80,3 is off the grid"));
}

TEST_CASE("a map too large to prepare is refused at once") {
  CHECK_THAT(error_of([] { return Pathfinder(Grid(Bitmap(20'000, 20'000))); }), mentions("too large to prepare"));
}

}  // namespace
}  // namespace puzzles::maze
