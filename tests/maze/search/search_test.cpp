#include "puzzles/maze/search.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "maze/plain_searches.hpp"
#include "maze/sample_mazes.hpp"
#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::maze;
using testing::error_of;
using testing::mentions;

namespace {

struct Problem {
  Grid grid;
  Ends ends;
};

Cell random_cell(Random& random, u32 rows, u32 cols) {
  return {static_cast<u32>(random.below(rows)), static_cast<u32>(random.below(cols))};
}

Problem scattered_walls(Random& random, u32 rows, u32 cols, u64 percent, u64 goals) {
  Bitmap floor = samples::bitmap_of(rows, cols, [&](Cell) { return random.below(100) >= percent; });
  Ends ends{random_cell(random, rows, cols), {}};
  floor.set(ends.start);
  while (ends.goals.size() < goals) floor.set(ends.goals.emplace_back(random_cell(random, rows, cols)));
  return {Grid(std::move(floor)), ends};
}

/// The same with walls on all the posts and the ends in rooms.
Problem as_rooms(const Problem& problem) {
  const Grid& grid = problem.grid;
  Bitmap floor = samples::bitmap_of(std::max(2U, grid.rows()), std::max(2U, grid.cols()), [&](Cell tile) {
    return (tile.row % 2 == 1 || tile.col % 2 == 1) && grid.is_floor(tile);
  });
  Ends ends = problem.ends;
  const auto move_in = [&](Cell& end) {
    floor.set(end = {(std::max(1U, end.row) - 1) | 1, (std::max(1U, end.col) - 1) | 1});
  };
  move_in(ends.start);
  std::ranges::for_each(ends.goals, move_in);
  return {Grid(std::move(floor)), ends};
}

/// Square, flat or narrow, with no outer wall.
Problem small_problem(u64 seed) {
  Random random(seed);
  constexpr std::array<std::pair<u32, u32>, 6> limits{{{6, 6}, {70, 70}, {70, 70}, {8, 300}, {300, 8}, {40, 300}}};
  const auto [rows, cols] = limits[seed % limits.size()];
  const Cell size = random_cell(random, rows, cols);
  const u64 percent = random.below(45);
  const u64 goals = random.below(3) == 0 ? 2 + random.below(5) : 1;
  if (random.below(3) == 0) return as_rooms(scattered_walls(random, size.row + 1, size.col + 1, percent / 2, goals));
  return scattered_walls(random, size.row + 1, size.col + 1, percent, goals);
}

/// Follows the moves one by one, and compares the tiles that they cover with the route's own.
bool is_sound(const Grid& grid, const Ends& ends, const Route& route) {
  plain::Digits map = plain::digits_of(grid);
  const auto enter = [&](Cell tile) { return plain::is_untried(map, tile) && (map[tile.row][tile.col] = '2') == '2'; };
  Cell tile = grid.tile_of(ends.start);
  bool sound = !route.found() || enter(tile);
  for (const Direction move : route.moves) {
    for (u32 part = 0; part < grid.pitch(); ++part) sound = sound && enter(tile = neighbour(tile, move));
  }
  plain::Digits marked = plain::digits_of(grid, &route);
  if (route.search == Search::depth_first) {
    for (std::string& row : marked) std::ranges::replace(row, '3', '0');
  }
  return sound && marked == map &&
         (!route.goal || (tile == grid.tile_of(*route.goal) && plain::is_goal(ends, *route.goal)));
}

void check_shortest(const Grid& grid, const Ends& ends) {
  const Route route = shortest(grid, ends, {.threads = 2});
  const std::optional<u64> steps = plain::fewest_steps(grid, ends);
  REQUIRE(route.found() == steps.has_value());
  REQUIRE(route.moves.size() == steps.value_or(0));
  REQUIRE(is_sound(grid, ends, route));
  REQUIRE((route.moves == shortest(grid, ends, {.threads = 1}).moves));
}

void check_both_searches(const Grid& grid, const Ends& ends) {
  check_shortest(grid, ends);
  const Route route = depth_first(grid, ends);
  REQUIRE((plain::digits_of(grid, &route) == plain::depth_first_marks(grid, ends)));
  REQUIRE(is_sound(grid, ends, route));
}

Grid with_wall_at(const Grid& grid, Cell wall) {
  return Grid(
      samples::bitmap_of(grid.rows(), grid.cols(), [&](Cell tile) { return tile != wall && grid.is_floor(tile); }));
}

}  // namespace

TEST_CASE("the depth-first search leaves the marks of the recursive one, in every order") {
  Order order = tutorial_order;
  for (u64 seed = 0; seed < 1500; ++seed) {
    CAPTURE(seed);
    if (seed % 7 == 0) std::ranges::next_permutation(order);
    const auto [grid, ends] = small_problem(seed);
    plain::Digits expected = plain::digits_of(grid);
    const bool found = plain::mark_recursively(expected, ends.start, ends, order);
    const Route route = depth_first(grid, ends, order);
    REQUIRE(route.found() == found);
    REQUIRE(plain::digits_of(grid, &route) == expected);
    REQUIRE(is_sound(grid, ends, route));
  }
}

TEST_CASE("the shortest search agrees with breadth-first search") {
  for (u64 seed = 0; seed < 2500; ++seed) {
    CAPTURE(seed);
    const Problem problem = small_problem(seed);
    check_shortest(problem.grid, problem.ends);
  }
}

TEST_CASE("mazes large enough for two threads") {
  for (const samples::Kind& kind : samples::kinds) {
    CAPTURE(kind.name);
    const Grid grid = kind.make(701, 3);
    check_both_searches(grid, samples::inner_corners(grid));
  }
  for (u64 seed = 0; seed < 4; ++seed) {
    CAPTURE(seed);
    const Grid grid = seed % 2 == 0 ? samples::corridors(601, seed) : samples::braided(601, seed);
    check_shortest(grid, {{599, 1}, {{1, 599}}});
    check_shortest(grid, {{301, 599}, {{599, 1}}});
    // From a doorway the search goes by tiles, not rooms.
    check_shortest(grid, {grid.is_floor({1, 2}) ? Cell{1, 2} : Cell{2, 1}, {{599, 599}}});
  }
}

TEST_CASE("flat and narrow mazes large enough for two threads") {
  for (const Rooms rooms : {Rooms{5, 20'000}, Rooms{20'000, 5}}) {
    const Grid grid = generate(rooms, 1);
    check_both_searches(grid, samples::inner_corners(grid));
  }
}

TEST_CASE("a level too wide for a sprint, and for its list") {
  // Each end winds through a corridor, and then both pour into one field.
  constexpr u32 side = 1500;
  constexpr u32 bends = 81;
  Random random(5);
  const Grid grid(samples::bitmap_of(side, side, [&](Cell tile) {
    const u32 depth = std::min(tile.row, side - 1 - tile.row);
    const u32 along = depth == tile.row ? tile.col : side - 1 - tile.col;
    if (depth >= bends) return along < 9 || random.below(5) != 0;
    return depth % 2 == 0 ? depth != bends - 1 || along == 0 : along == (depth % 4 == 1 ? side - 1 : 0);
  }));
  check_shortest(grid, {{0, 0}, {{side - 1, side - 1}}});
}

TEST_CASE("a spiral, whole and blocked") {
  const Grid grid = samples::spiral(603);
  const Ends ends{{1, 1}, {samples::spiral_end(603)}};
  CHECK(shortest(grid, ends).moves.size() == 2 * (301 * 301 - 1));
  check_both_searches(grid, ends);
  check_both_searches(with_wall_at(grid, {101, 300}), ends);
}

TEST_CASE("backing up past more forks than are remembered") {
  // The walk first winds through the whole field, and the goal lies just above its start.
  const auto above_start = [](Cell tile) { return tile.row != 0 || tile.col == 0; };
  check_both_searches(Grid(samples::bitmap_of(300, 300, above_start)), {{1, 0}, {{0, 0}}});
  // Here it must back up to a side door that it passed early on.
  const auto side_door = [](Cell tile) { return tile.col != 0 || tile.row == 70; };
  check_both_searches(Grid(samples::bitmap_of(300, 300, side_door)), {{0, 1}, {{70, 0}}});
}

TEST_CASE("one row and one column") {
  for (const Cell last : {Cell{0, 99'999}, Cell{99'999, 0}}) {
    const Grid grid(samples::bitmap_of(last.row + 1, last.col + 1, [](Cell) { return true; }));
    check_both_searches(grid, {{0, 0}, {last}});
    check_both_searches(grid, {last, {{0, 0}}});
  }
}

TEST_CASE("with thin walls, ends and moves count cells") {
  const Grid tiles = samples::braided(41, 9);
  const auto with_gaps = [&](Cell tile) { return tiles.is_floor(tile) || tile.col == 0; };
  const Grid cells(samples::bitmap_of(41, 41, with_gaps), Walls::thin);
  const Ends ends{{0, 0}, {{19, 19}}};
  CHECK(cells.rows() == 20);
  CHECK(2 * shortest(cells, ends).moves.size() == plain::fewest_steps(tiles, samples::inner_corners(tiles)));
  CHECK(2 * depth_first(cells, ends).moves.size() == depth_first(tiles, samples::inner_corners(tiles)).moves.size());
  CHECK(is_sound(cells, ends, shortest(cells, ends)));
  CHECK(is_sound(cells, ends, depth_first(cells, ends)));
}

TEST_CASE("bad ends and orders are refused") {
  const Grid grid = samples::open_field(5, 0);
  CHECK_THAT(error_of([&] { depth_first(grid, {{0, 0}, {{1, 1}}}); }), mentions("start 0,0 is in a wall"));
  CHECK_THAT(error_of([&] { shortest(grid, {{1, 1}, {{2, 2}, {1, 5}}}); }), mentions("goal 1,5 is off the grid"));
  CHECK_THAT(error_of([&] { shortest(grid, {{1, 1}, {}}); }), mentions("no goal"));
  CHECK_THAT(error_of([&] { depth_first(grid, {{1, 1}, {{2, 2}}}, Order{}); }), mentions("each straight direction"));
  CHECK((parse_order("drul") == tutorial_order));
  for (const char* letters : {"", "DRU", "DRUU", "DRULD", "NESW"}) {
    CHECK_THAT(error_of([&] { parse_order(letters); }), mentions("each of D, R, U and L once"));
  }
}

TEST_CASE("the progress callback can cancel a search") {
  const Grid grid = samples::corridors(41, 0);
  const Ends ends = samples::inner_corners(grid);
  const Execution stop{.progress = [](const Progress&) { return false; }};
  CHECK(error_of([&] { shortest(grid, ends, stop); }, Error::Kind::cancelled) == "cancelled");
  CHECK(error_of([&] { depth_first(grid, ends, tutorial_order, stop); }, Error::Kind::cancelled) == "cancelled");
}
