#include "puzzles/josephus/trace.hpp"

#include <algorithm>
#include <set>

#include "josephus/reference.hpp"
#include "maze/sample_mazes.hpp"
#include "puzzles/maze/trace.hpp"
#include "puzzles/queens/count.hpp"
#include "puzzles/queens/list.hpp"
#include "puzzles/queens/trace.hpp"
#include "testing.hpp"

namespace puzzles {
namespace {

using namespace testing;

static_assert(std::ranges::input_range<Steps<queens::Event>>);

// The tutorial's recursion as it is printed there, with a line for each thing that it does.
void recurse(int size, std::vector<int>& columns, std::string& lines) {
  const int row = static_cast<int>(columns.size());
  if (row == size) {
    lines += fmt::format("{{\"event\":\"solution\",\"solution\":[{}]}}\n", joined(columns, ","));
    return;
  }
  for (int col = 0; col < size; ++col) {
    int above = 0;
    while (above < row && columns[above] != col && row - above != std::abs(col - columns[above])) ++above;
    const std::string cell = fmt::format("\"cell\":[{},{}]", row, col);
    if (above < row) {
      lines += fmt::format("{{\"event\":\"reject\",{},\"by\":[{},{}]}}\n", cell, above, columns[above]);
      continue;
    }
    lines += fmt::format("{{\"event\":\"place\",{}}}\n", cell);
    columns.push_back(col);
    recurse(size, columns, lines);
    columns.pop_back();
    lines += fmt::format("{{\"event\":\"remove\",{}}}\n", cell);
  }
}

TEST_CASE("a trace of queens is the tutorial's recursion") {
  for (const int size : {1, 2, 3, 4, 5, 6, 7, 8}) {
    std::vector<int> columns;
    std::string expected;
    recurse(size, columns, expected);
    const queens::Board board{static_cast<u32>(size)};
    CHECK((written_by([&](const Sink& sink) { write_trace(board, Format::json, sink); }) == expected));
  }
  std::array<int, 4> tally{};
  for (const queens::Event& event : queens::trace({8})) ++tally[std::to_underlying(event.kind)];
  CHECK(tally == std::array{2056, 15720 - 2056, 2056, 92});
}

TEST_CASE("the classic count, list and trace agree with the fast list") {
  Random random(16);
  for (int round = 0; round < 100; ++round) {
    queens::Board board{1 + static_cast<u32>(random.below(8))};
    const auto any = [&] { return static_cast<u32>(random.below(board.size)); };
    for (u64 left = random.below(4); left != 0; --left) board.blocked.push_back({any(), any()});
    if (const Cell cell{any(), any()}; round % 3 == 0 && !std::ranges::contains(board.blocked, cell)) {
      board.placed = {cell};
    }
    const auto listed = [&](const queens::ListOptions& options) {
      return written_by([&](const Sink& sink) { write_list(board, Format::text, sink, options); });
    };
    u64 checks = 0;
    std::string traced;
    for (const queens::Event& event : trace(board)) {
      using enum queens::Event::Kind;
      checks += event.kind == place || event.kind == reject ? 1 : 0;
      if (event.kind == solution) traced += joined(event.solution, " ") + '\n';
    }
    CHECK(traced == listed({}));
    CHECK(traced == listed({.method = queens::Method::classic}));
    CHECK(checks == count(board, {queens::Method::classic}).checks);
    CHECK(listed({!board.constrained(), 5, queens::Method::classic}) == listed({!board.constrained(), 5}));
  }
}

TEST_CASE("a trace does no more than is read, and goes on where it broke off") {
  auto steps = queens::trace({64});
  CHECK((*steps.begin()).cell == Cell{0, 0});
  CHECK((*steps.begin()).cell == Cell{1, 0});
  CHECK((*josephus::trace({100'000'000, 3, 99'999'999}).begin()).seat == 1);
  CHECK(written_by([](const Sink& sink) { queens::write_trace({8}, {}, sink, {0}); }).empty());
  CHECK_THAT(error_of([] { queens::trace({65}); }), mentions("64"));
}

TEST_CASE("a trace of a circle names each leaver and who began the count") {
  Random random(17);
  for (int round = 0; round < 500; ++round) {
    const josephus::Problem problem = josephus::reference::any_problem(random, 6);
    std::set<u64> still_in;
    for (u64 seat = 1; seat <= problem.people; ++seat) still_in.insert(seat);
    std::vector<u64> order;
    u64 next = problem.start;
    for (const auto [turn, seat, from, step] : trace(problem)) {
      const auto counter = still_in.lower_bound(next);
      REQUIRE(from == *(counter == still_in.end() ? still_in.begin() : counter));
      still_in.erase(next = seat);
      order.push_back(seat);
      REQUIRE((turn == order.size() && step == problem.step));
    }
    CHECK(order == josephus::reference::simulate(problem));
  }
}

void check_against_search(const maze::Grid& grid, const maze::Ends& ends, const maze::Order& order) {
  using enum maze::Event::Kind;
  std::vector<Cell> path;
  std::set<Cell> abandoned;
  std::optional<Cell> reached;
  bool is_consistent = true;
  for (const auto [kind, cell, way] : trace(grid, ends, order)) {
    if (kind == enter) {
      is_consistent &= cell == (way ? neighbour(path.back(), *way) : ends.start);
      path.push_back(cell);
    }
    is_consistent &= !reached && cell == path.back();
    if (kind == goal) reached = cell;
    if (kind != back) continue;
    abandoned.insert(cell);
    path.pop_back();
  }
  const maze::Route route = depth_first(grid, ends, order);
  std::vector<Cell> expected;
  if (route.found()) expected.push_back(ends.start);
  for (const maze::Direction way : route.moves) expected.push_back(neighbour(expected.back(), way));
  for (u32 row = 0; row < grid.rows(); ++row) {
    for (u32 col = 0; col < grid.cols(); ++col) {
      is_consistent &= abandoned.contains({row, col}) == route.abandoned.test(grid.tile_of({row, col}));
    }
  }
  CHECK((is_consistent && path == expected && reached == route.goal));
}

TEST_CASE("a trace of a maze ends in the route and the marks of the fast search") {
  Random random(18);
  maze::Order order = maze::tutorial_order;
  for (int round = 0; round < 600; ++round) {
    const bool is_thin = round % 2 == 1;
    const auto side = [&] { return 3 + 2 * static_cast<u32>(random.below(8)); };
    const auto is_floor = [&](Cell tile) {
      return is_thin && tile.row % 2 == tile.col % 2 ? tile.row % 2 == 1 : random.below(10) < 7;
    };
    const maze::Grid grid(maze::samples::bitmap_of(side(), side(), is_floor),
                          is_thin ? maze::Walls::thin : maze::Walls::tiles);
    const auto any = [&] {
      return Cell{static_cast<u32>(random.below(grid.rows())), static_cast<u32>(random.below(grid.cols()))};
    };
    const maze::Ends ends{any(), {any(), any()}};
    if (!grid.is_floor(ends.start) || !grid.is_floor(ends.goals[0]) || !grid.is_floor(ends.goals[1])) continue;
    std::ranges::next_permutation(order);
    check_against_search(grid, ends, order);
  }
}

TEST_CASE("traces number from the style's base") {
  Style style;
  style.base = 1;
  const maze::Grid field = maze::samples::open_field(4, 0);
  CHECK(written_by([&](const Sink& sink) { queens::write_trace({1}, style, sink); }) ==
        "place a queen on 1,1\nsolution 1: 1\nremove the queen from 1,1\n");
  CHECK(written_by([&](const Sink& sink) { write_trace(field, {{1, 1}, {{2, 1}}}, style, sink); }) ==
        "start at 2,2\ngo down to 3,2\n3,2 is the goal\n");
  style.base = 0;
  CHECK(written_by([&](const Sink& sink) { josephus::write_trace({3, 2}, style, sink, {.limit = 1}); }) ==
        "turn 1 | seat 0 says 1 | seat 1 says 2 and leaves | left: 2 0\n");
}

}  // namespace
}  // namespace puzzles
