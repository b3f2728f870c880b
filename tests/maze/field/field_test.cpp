#include "puzzles/maze/field.hpp"

#include <algorithm>
#include <functional>

#include "maze/field/plain_field.hpp"
#include "maze/sample_mazes.hpp"
#include "testing.hpp"

namespace puzzles::maze {
namespace {

using testing::error_of;
using testing::mentions;

Grid random_grid(Random& random, u32 rows, u32 cols, Walls walls) {
  const u64 floor_percent = 40 + random.below(65);
  const u32 pitch = walls == Walls::thin ? 2 : 1;
  Bitmap floor = samples::bitmap_of(pitch * rows + pitch - 1, pitch * cols + pitch - 1, [&](Cell tile) {
    return random.below(100) < (pitch == 2 && tile.row * tile.col % 2 == 1 ? 95 : floor_percent);
  });
  floor.set({pitch - 1, pitch - 1});
  return Grid(std::move(floor), walls);
}

/// Small, and often wider than a word or than the rows that a Bitmap packs together.
Grid random_grid(Random& random, MoveSet moves) {
  const bool thin = moves != MoveSet::knight && random.below(3) == 0;
  const auto rows = static_cast<u32>(1 + random.below(14));
  const auto cols =
      static_cast<u32>(random.below(4) == 0 ? 64 * (1 + random.below(4)) - 2 + random.below(5) : 1 + random.below(40));
  return random_grid(random, rows, cols, thin ? Walls::thin : Walls::tiles);
}

std::vector<Cell> random_floor(const Grid& grid, Random& random) {
  std::vector<Cell> cells;
  for (const u64 count = 1 + random.below(3); cells.size() < count;) {
    const Cell cell{static_cast<u32>(random.below(grid.rows())), static_cast<u32>(random.below(grid.cols()))};
    if (grid.is_floor(cell)) cells.push_back(cell);
  }
  return cells;
}

void check_against_dijkstra(const Grid& grid, const Rule& rule, std::span<const Cell> starts,
                            std::span<const Cell> goals) {
  const std::vector<u64> expected = plain::dijkstra(grid, starts, rule);
  const Distances found = distances(grid, starts, rule);
  u64 wrong = 0;
  u64 reached = 0;
  u64 greatest = 0;
  for (u32 index = 0; index < expected.size(); ++index) {
    wrong += found.at({index / grid.cols(), index % grid.cols()}).value_or(plain::out_of_reach) != expected[index];
    if (expected[index] == plain::out_of_reach) continue;
    ++reached;
    greatest = std::max(greatest, expected[index]);
  }
  REQUIRE(wrong == 0);
  REQUIRE(found.reached == reached);
  REQUIRE(*found.at(found.farthest) == greatest);

  u64 least = plain::out_of_reach;
  for (const Cell goal : goals) least = std::min(least, expected[goal.row * grid.cols() + goal.col]);
  const Walk walk = cheapest(grid, starts, goals, rule);
  REQUIRE((walk.found() ? walk.cost : plain::out_of_reach) == least);
  if (!walk.found()) return;
  REQUIRE((std::ranges::contains(starts, walk.cells.front()) && std::ranges::contains(goals, walk.cells.back())));
  u128 paid = 0;
  for (std::size_t index = 1; index < walk.cells.size(); ++index) {
    u64 price = plain::out_of_reach;
    plain::offer_moves(grid, rule, walk.cells[index - 1], [&](Cell to, u64 cost) {
      if (to == walk.cells[index]) price = std::min(price, cost);
    });
    paid += price;
  }
  REQUIRE((paid == least));
}

void check_against_flood_fill(const Grid& grid, MoveSet moves, const Execution& execution) {
  const std::vector<u32> expected = plain::fill_regions(grid, moves);
  const Regions found = regions(grid, moves, execution);
  REQUIRE(found.sizes.size() == std::ranges::max(expected));
  std::vector<u32> twin(found.sizes.size());
  std::vector<u32> sizes(found.sizes.size());
  u64 wrong = 0;
  for (u32 index = 0; index < expected.size(); ++index) {
    const std::optional<u32> region = found.at({index / grid.cols(), index % grid.cols()});
    if (region && sizes.at(*region)++ == 0) twin[*region] = expected[index];
    wrong += (region ? twin[*region] : 0) != expected[index];
  }
  REQUIRE(wrong == 0);
  REQUIRE((sizes == found.sizes));
}

constexpr std::array move_sets{MoveSet::straight, MoveSet::king, MoveSet::knight};

TEST_CASE("every built-in rule agrees with Dijkstra's algorithm") {
  constexpr std::pair<u64, u64> ranges[]{{0, 1},   {1, 9},      {0, 255},      {255, 255},
                                         {0, 256}, {0, 70'000}, {0, max_cost}, {max_cost - 1, max_cost}};
  for (u64 seed = 0; seed < 900; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Rule rule{move_sets[seed % 3]};
    const Grid grid = random_grid(random, rule.moves);
    if (const u64 range = random.below(11); range < std::size(ranges))
      rule.costs = plain::random_costs(grid, ranges[range].first, ranges[range].second, random);
    const std::vector<Cell> starts = random_floor(grid, random);
    check_against_dijkstra(grid, rule, starts, random_floor(grid, random));
  }
}

TEST_CASE("a wave may be longer than one part") {
  const Grid grid = samples::scatter(201, 1);
  std::vector<Cell> starts;
  for (u32 index = 0; index < 201 * 201; index += 7) {
    if (grid.is_floor({index / 201, index % 201})) starts.push_back({index / 201, index % 201});
  }
  Random random(1);
  check_against_dijkstra(grid, {}, starts, {{{199, 199}}});
  check_against_dijkstra(grid, {MoveSet::king, plain::random_costs(grid, 0, 1, random)}, starts, {{{199, 199}}});
}

TEST_CASE("a caller's rule agrees with Dijkstra's algorithm, and is asked once about a cell") {
  for (u64 seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Grid grid = random_grid(random, MoveSet::straight);
    std::vector<Cell> asked;
    const Rule leaps{.own = [&](Cell from, const Offer& offer) {
      asked.push_back(from);
      Random local(seed << 32 | from.row << 16 | from.col);
      const auto near = [&](u32 place) { return place + static_cast<u32>(local.below(7)) - 3; };
      for (int move = 0; move < 9; ++move) {
        const Cell to{near(from.row), near(from.col)};
        offer(to, local.below(seed % 2 == 0 ? 4 : max_cost + 1));
      }
    }};
    const std::vector<Cell> starts = random_floor(grid, random);
    const u64 reached = distances(grid, starts, leaps).reached;
    REQUIRE(asked.size() == reached);
    check_against_dijkstra(grid, leaps, starts, random_floor(grid, random));
  }
}

TEST_CASE("regions agree with a flood fill, with every kernel and any number of bands") {
  const std::vector<Kernel> kernels = available_kernels();
  for (u64 seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const MoveSet moves = move_sets[seed % 3];
    const Walls walls = seed % 6 < 2 ? Walls::thin : Walls::tiles;
    const Grid grid = seed < 6 ? random_grid(random, 450, 900, walls) : random_grid(random, moves);
    check_against_flood_fill(grid, moves, {.threads = 5, .kernel = kernels[random.below(kernels.size())]});
  }
  CHECK(regions(Grid(Bitmap(3, 3))).sizes.empty());
}

TEST_CASE("a search stays on the terrain where it starts") {
  const auto is_land = [](Cell tile) { return tile.col < 2; };
  const Grid grid(samples::bitmap_of(1, 5, is_land), samples::bitmap_of(1, 5, std::not_fn(is_land)));
  CHECK(distances(grid, {{{0, 4}}}).reached == 3);
  CHECK(!cheapest(grid, {{{0, 0}}}, {{{0, 2}}}, {MoveSet::king}).found());
  CHECK_THAT(error_of([&] { distances(grid, {{{0, 0}, {0, 4}}}); }), mentions("some on water"));
}

TEST_CASE("a problem with no meaning is refused") {
  const Grid grid = samples::open_field(5, 0);
  const std::vector<Cell> start{{1, 1}};
  CHECK_THAT(error_of([&] { distances(grid, {}); }), mentions("no start"));
  CHECK_THAT(error_of([&] { distances(grid, {{{1, 1}, {0, 0}}}); }), mentions("wall"));
  CHECK_THAT(error_of([&] { cheapest(grid, start, {{{9, 9}}}, {MoveSet::king}); }), mentions("9,9"));
  CHECK_THAT(error_of([&] { distances(grid, start, {.costs = Costs(5, 4)}); }), mentions("5 x 4"));
  CHECK_THAT(error_of([&] { Costs(1, 1).set({0, 0}, max_cost + 1); }), mentions("at most"));
  CHECK_THAT(error_of([&] { (void)Costs(40'000, 40'000); }), mentions("too large"));
  CHECK_THAT(error_of([&] { regions(Grid(grid.floor(), Walls::thin), MoveSet::knight); }), mentions("thin wall"));
  const auto downhill = [](Cell /*from*/, const Offer& offer) { offer({1, 2}, static_cast<u64>(-3)); };
  CHECK_THAT(error_of([&] { distances(grid, start, {.own = downhill}); }), mentions("not -3"));
  CHECK_THAT(error_of([&] { distances(grid, start, {.moves = MoveSet::king, .own = downhill}); }), mentions("own"));
}

}  // namespace
}  // namespace puzzles::maze
