#include "puzzles/maze/routes.hpp"

#include <algorithm>
#include <set>

#include "maze/routes/count_table.hpp"
#include "maze/routes/sweep.hpp"
#include "maze/sample_mazes.hpp"
#include "puzzles/maze/write.hpp"
#include "testing.hpp"

namespace puzzles::maze {
namespace {

using testing::error_of;
using testing::mentions;
using testing::written_by;
using Lines = std::vector<std::string>;

/// Plain backtracking.
void walk(const Grid& grid, const Ends& ends, const Order& order, std::vector<Cell>& path, const std::string& moves,
          Lines& routes) {
  const Cell cell = path.back();
  if (std::ranges::contains(ends.goals, cell)) return routes.push_back(moves);
  for (const Direction way : order) {
    const Cell next = neighbour(cell, way);
    if (!grid.is_floor(next) || !grid.floor().test(neighbour(grid.tile_of(cell), way))) continue;
    if (std::ranges::contains(path, next)) continue;
    path.push_back(next);
    walk(grid, ends, order, path, moves + "DRUL"[std::to_underlying(way)], routes);
    path.pop_back();
  }
}

std::string text_of(const Lines& lines) { return lines.empty() ? "" : joined(lines, "\n") + '\n'; }

std::string listed(const Grid& grid, const Ends& ends, const ListOptions& options = {}, const Style& style = {}) {
  return written_by([&](const Sink& sink) { write_routes(grid, ends, options, style, sink); });
}

Grid open_grid(u32 rows, u32 cols) {
  return Grid(samples::bitmap_of(rows, cols, [](Cell) { return true; }));
}

std::string corner_to_corner(const Grid& grid, Routes routes = Routes::all) {
  return count_routes(grid, {{0, 0}, {{grid.rows() - 1, grid.cols() - 1}}}, routes).decimal;
}

Ends random_ends(const Grid& grid, Random& random, u64 goals) {
  const auto any_floor = [&] {
    for (;;) {
      const Cell cell{static_cast<u32>(random.below(grid.rows())), static_cast<u32>(random.below(grid.cols()))};
      if (grid.is_floor(cell)) return cell;
    }
  };
  Ends ends{any_floor(), {}};
  while (ends.goals.size() < goals) ends.goals.push_back(any_floor());
  return ends;
}

Grid random_grid(Random& random) {
  const bool thin = random.below(2) == 0;
  const auto rows = static_cast<u32>(1 + random.below(6));
  const auto cols = static_cast<u32>(1 + random.below(6));
  const u64 walls = (rows * cols > 20 ? 15 : 0) + random.below(25);
  if (!thin)
    return Grid(samples::bitmap_of(rows, cols, [&](Cell at) { return at == Cell{} || random.below(100) >= walls; }));
  return Grid(samples::bitmap_of(2 * rows + 1, 2 * cols + 1,
                                 [&](Cell at) { return at.row * at.col % 2 == 1 || random.below(100) >= walls; }),
              Walls::thin);
}

TEST_CASE("lists and counts agree with plain backtracking") {
  Random random(16);
  Order order = tutorial_order;
  for (int round = 0; round < 1500; ++round) {
    CAPTURE(round);
    const Grid grid = random_grid(random);
    const Ends ends = random_ends(grid, random, 1 + random.below(2) * random.below(4));
    std::ranges::next_permutation(order);
    std::vector<Cell> path{ends.start};
    Lines routes;
    walk(grid, ends, order, path, "", routes);
    REQUIRE(listed(grid, ends, {.order = order}) == text_of(routes));
    REQUIRE(count_routes(grid, ends).decimal == std::to_string(routes.size()));
    const Route first = depth_first(grid, ends, order);
    if (first.found()) {
      REQUIRE(listed(grid, ends, {.order = order, .limit = 1}) ==
              written_by([&](const Sink& sink) { write_moves(first, sink); }));
    }

    const u64 fewest = shortest(grid, ends).moves.size();
    std::erase_if(routes, [&](const std::string& moves) { return moves.size() != fewest; });
    REQUIRE(listed(grid, ends, {.routes = Routes::shortest, .order = order}) == text_of(routes));
    REQUIRE(count_routes(grid, ends, Routes::shortest).decimal == std::to_string(routes.size()));
  }
}

TEST_CASE("large mazes with loops have as many routes as are listed") {
  Random random(17);
  for (u64 seed = 0; seed < 30; ++seed) {
    const Grid grid = make_worksheet({{12, 15}, seed, seed % 2 == 0 ? WallStyle::lines : WallStyle::blocks, 12}).grid;
    const Ends ends = random_ends(grid, random, 1 + seed % 3);
    const u64 routes = write_routes(grid, ends, {}, Format::steps, [](std::string_view) {});
    CHECK(count_routes(grid, ends).decimal == std::to_string(routes));
  }
}

TEST_CASE("a maze too rich to list has the same count from either end, and turned on its side") {
  for (u64 seed = 0; seed < 3; ++seed) {
    const auto [design, grid, ends] = make_worksheet({{60, 70}, seed, WallStyle::blocks, 4});
    const Grid turned(
        samples::bitmap_of(grid.cols(), grid.rows(), [&](Cell at) { return grid.is_floor({at.col, at.row}); }));
    const std::string count = count_routes(grid, ends).decimal;
    CHECK(count.size() > 18);
    CHECK(count_routes(turned, {{ends.goals[0].col, ends.goals[0].row}, {{1, 0}}}).decimal == count);
  }
}

TEST_CASE("open squares give OEIS A007764") {
  const Lines published{"1",
                        "2",
                        "12",
                        "184",
                        "8512",
                        "1262816",
                        "575780564",
                        "789360053252",
                        "3266598486981642",
                        "41044208702632496804",
                        "1568758030464750013214100",
                        "182413291514248049241470885236"};
  for (u32 side = 1; side <= published.size(); ++side)
    CHECK(corner_to_corner(open_grid(side, side)) == published[side - 1]);
}

TEST_CASE("the wide states give the same counts as the narrow ones") {
  const Grid grid = open_grid(9, 9);
  SweepPlan plan = *plan_sweep(blocks_between_ends(Passages(grid, {{0, 0}, {{8, 8}}}, Routes::all))->at(0));
  const unsigned spare = widest_frontier - std::exchange(plan.width, widest_frontier);
  // Across the middle of the state, and then into its highest slots.
  for (const unsigned shift : {0U, 8U, spare - 8}) {
    for (SweepStep& step : plan.steps) step.arriving <<= shift, step.leaving <<= shift;
    CHECK(sweep_blocks({plan}, 1 << 24, {}).at(0).decimal() == "3266598486981642");
  }
  CHECK_THROWS_AS(sweep_blocks({plan}, 1 << 16, {}), TableFull);
}

TEST_CASE("counts are exact past any machine word") {
  const std::string two_to_the_200 = "1606938044258990275541962092341162602522202993782792835301376";
  // A ladder's route chooses freely at each rung but the last.
  CHECK(corner_to_corner(open_grid(2, 201)) == two_to_the_200);
  const Grid squares_corner_to_corner(
      samples::bitmap_of(201, 201, [](Cell at) { return at.row <= at.col + 1 && at.col <= at.row + 1; }));
  CHECK(corner_to_corner(squares_corner_to_corner) == two_to_the_200);
  CHECK(corner_to_corner(squares_corner_to_corner, Routes::shortest) == two_to_the_200);
  // 200 choose 100
  CHECK(corner_to_corner(open_grid(101, 101), Routes::shortest) ==
        "90548514656103281165404177077484163874504589675413336841320");
}

TEST_CASE("a wide room is refused, unless no route can use it") {
  CHECK_THAT(error_of([] { corner_to_corner(open_grid(40, 40)); }), mentions("too wide"));
  const Grid with_one_door(samples::bitmap_of(200, 200, [](Cell at) { return at.row != 1 || at.col == 100; }));
  const Ends along_the_top{{0, 0}, {{0, 199}}};
  CHECK(count_routes(with_one_door, along_the_top).decimal == "1");
  CHECK(listed(with_one_door, along_the_top) == std::string(199, 'R') + '\n');
}

TEST_CASE("a list is not held up by the parts of a room that it has closed off") {
  const Grid grid = open_grid(100, 100);
  const Ends ends{{0, 0}, {{0, 2}}};
  std::set<std::vector<u64>> distinct;
  const u64 routes = each_route(grid, ends, {.limit = 300}, [&](const Moves& moves) {
    CHECK(make_route(grid, Search::depth_first, ends.start, moves).goal == ends.goals[0]);
    distinct.insert(moves.words());
  });
  CHECK(routes == 300);
  CHECK(distinct.size() == 300);
}

TEST_CASE("long jobs can be cancelled") {
  const Grid grid = open_grid(300, 10);
  const Ends ends{{0, 0}, {{299, 9}}};
  const Execution cancel{.progress = [](const Progress&) { return false; }};
  const auto cancelled = Error::Kind::cancelled;
  CHECK(error_of([&] { count_routes(grid, ends, Routes::all, cancel); }, cancelled) != "no error");
  CHECK(error_of([&] { write_routes(grid, ends, {}, Format::steps, [](auto) {}, cancel); }, cancelled) != "no error");
  CHECK(error_of([&] { try_every_order(grid, ends, cancel); }, cancelled) != "no error");
}

TEST_CASE("each order is tried once") {
  const Grid grid = samples::scatter(21, 3);
  const Ends ends = samples::inner_corners(grid);
  std::set<Order> distinct;
  for (const auto& [order, steps] : try_every_order(grid, ends)) {
    distinct.insert(order);
    CHECK(listed(grid, ends, {.order = order, .limit = 1}, Format::steps) == fmt::format("{}\n", steps.value()));
  }
  CHECK(distinct.size() == 24);
}

TEST_CASE("routes stay on the terrain where they start") {
  const Grid shore(samples::bitmap_of(3, 3, [](Cell at) { return at.row == 0; }),
                   samples::bitmap_of(3, 3, [](Cell at) { return at.row != 0; }));
  CHECK(count_routes(shore, {{1, 0}, {{0, 1}, {2, 2}}}).decimal == "4");
  CHECK(listed(shore, {{0, 0}, {{1, 0}, {0, 2}}}) == "RR\n");
}

TEST_CASE("a listed goal is numbered from the base") {
  Style style(Format::json);
  style.base = 1;
  CHECK(listed(open_grid(1, 3), {{0, 0}, {{0, 2}}}, {}, style) == "{\"goal\":[1,3],\"steps\":2,\"moves\":\"RR\"}\n");
}

}  // namespace
}  // namespace puzzles::maze
