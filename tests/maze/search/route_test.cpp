#include <algorithm>
#include <initializer_list>
#include <string>

#include "maze/plain_searches.hpp"
#include "maze/sample_mazes.hpp"
#include "puzzles/maze/generate.hpp"
#include "puzzles/maze/write.hpp"
#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::maze;
using testing::error_of;
using testing::mentions;
using testing::written_by;

namespace {

Moves moves_of(std::initializer_list<Direction> directions) {
  Moves moves;
  for (const Direction direction : directions) moves.push_back(direction);
  return moves;
}

/// Steps, moves, path and JSON, one after another.
std::string every_format(const Grid& grid, const Ends& ends, const Route& route) {
  return written_by([&](const Sink& sink) {
    write_steps(route, sink);
    write_moves(route, sink);
    write_path(route, sink);
    write_json(grid, ends, route, sink);
  });
}

}  // namespace

TEST_CASE("a bitmap's runs stop at the end of the row") {
  for (const u32 cols : {1U, 5U, 63U, 64U, 65U, 255U, 256U, 320U}) {
    CAPTURE(cols);
    Bitmap bitmap(3, cols);
    for (u32 col = 0; col < cols; col += 50) bitmap.set_run({1, col}, ~u64{0});
    CHECK(bitmap.run({1, 0}) == low_bits(cols));
    CHECK(bitmap.run({1, cols - 1}) == 1);
    CHECK(bitmap.run({0, cols - 1}) == 0);
    CHECK(bitmap.run({2, 0}) == 0);
    for (const u32 row : {0U, 1U}) {
      u32 tiles = 0;
      bitmap.each_run({row, 0}, bitmap.cols(),
                      [&](u32 col, u64 bits) { tiles += bits == bitmap.run({row, col}) ? bit_count(bits) : 0; });
      CHECK(tiles == row * cols);
    }
  }
}

TEST_CASE("impossible grids are refused") {
  CHECK_THAT(error_of([] { const Bitmap bitmap(0, 5); }), mentions("at least one row"));
  CHECK_THAT(error_of([] { const Bitmap bitmap(u64{1} << 32, u64{1} << 32); }), mentions("too large"));
  CHECK_THAT(error_of([] { const Grid grid(Bitmap(4, 5), Walls::thin); }), mentions("odd number"));
}

TEST_CASE("a route in every text format") {
  using enum Direction;
  const Grid grid = samples::open_field(5, 0);
  const Ends ends{{1, 1}, {{3, 2}, {3, 3}}};
  const auto json = [](const std::string& search, const std::string& answer) {
    return R"({"rows":5,"cols":5,"search":")" + search + R"(","start":[1,1],"goals":[[3,2],[3,3]],)" + answer + "}\n";
  };

  CHECK(
      every_format(grid, ends, depth_first(grid, ends)) ==
      "3\nDDR\n1,1\n2,1\n3,1\n3,2\n" +
          json("depth_first", R"("found":true,"goal":[3,2],"steps":3,"moves":"DDR","path":[[1,1],[2,1],[3,1],[3,2]])"));
  CHECK(every_format(grid, ends, make_route(grid, Search::diagonal, ends.start, moves_of({down_right, down}))) ==
        "2.41421356\nDR D\n1,1\n2,2\n3,2\n" +
            json("diagonal",
                 R"("found":true,"goal":[3,2],"steps":2.41421356,"moves":"DR D","path":[[1,1],[2,2],[3,2]])"));
  CHECK(every_format(grid, ends, make_route(grid, Search::shortest, ends.start, std::nullopt)) ==
        "none\nnone\n" + json("shortest", R"("found":false,"goal":null,"steps":null,"moves":null,"path":null)"));
  CHECK_THAT(error_of([&] { make_route(grid, Search::shortest, ends.start, moves_of({up})); }), mentions("floor"));
}

TEST_CASE("a generated maze is a tree over all its rooms") {
  for (const Rooms rooms : {Rooms{1, 1}, Rooms{1, 9}, Rooms{9, 1}, Rooms{20, 32}, Rooms{7, 70}}) {
    const Grid grid = generate(rooms, 11);
    REQUIRE(grid.rows() == 2 * rooms.rows + 1);
    REQUIRE(grid.cols() == 2 * rooms.cols + 1);

    std::string expected;
    for (const std::string& row : plain::digits_of(grid)) {
      for (const char digit : row) expected += {digit, ' '};
      expected.back() = '\n';
    }
    CHECK(written_by([&](const Sink& sink) { write_digits(grid, sink); }) == expected);

    // Connected, with one door fewer than rooms.
    CHECK(static_cast<u64>(std::ranges::count(expected, '0')) == 2 * rooms.rows * rooms.cols - 1);
    for (const std::string& row : plain::depth_first_marks(grid, {{1, 1}, {}})) CHECK_THAT(row, !mentions("0"));
  }
}

TEST_CASE("the seed and the size decide a generated maze") {
  CHECK(plain::digits_of(generate({9, 9}, 1)) == plain::digits_of(generate({9, 9}, 1)));
  CHECK(plain::digits_of(generate({9, 9}, 1)) != plain::digits_of(generate({9, 9}, 2)));
  for (const char* text : {"10x2e3", "10X2000", "10 × 2_000"}) {
    CHECK(parse_rooms(text).rows == 10);
    CHECK(parse_rooms(text).cols == 2000);
  }
  for (const char* text : {"", "10", "0x5", "5x", "-1x5", "2x3x4"}) {
    CHECK_THAT(error_of([&] { parse_rooms(text); }), mentions("a new maze"));
  }
  CHECK_THAT(error_of([] { generate({100'000, 100'000}, 0); }), mentions("too large"));
}
