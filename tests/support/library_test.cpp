// What the three puzzles have in common, as a caller sees it.
#include <format>
#include <sstream>

#include "puzzles/josephus.hpp"
#include "puzzles/maze.hpp"
#include "puzzles/queens.hpp"
#include "testing.hpp"

namespace puzzles {
namespace {

using testing::error_of;

std::string written(const auto& solution, const Style& style) {
  return testing::written_by([&](const Sink& sink) { write(solution, style, sink); });
}

maze::Maze bent_maze() { return maze::read_maze(Source::text("#####\n#S#E#\n#   #\n#####\n")); }

TEST_CASE("each puzzle is solved and written by the same two calls") {
  CHECK(written(queens::solve({4}), Format::text) == "1 3 0 2\n");
  CHECK(written(josephus::solve({5, 2}), Format::text) == "2 4 1 5 3\n");
  CHECK(written(maze::solve(bent_maze(), {maze::Search::shortest}), Format::moves) == "DRRU\n");
  CHECK_FALSE(queens::solve({3}).found());
  CHECK_FALSE(maze::solve(maze::read_maze(Source::text("#####\n#S#E#\n#####\n"))).found());

  const auto refusal = testing::mentions("cannot be written as");
  CHECK_THAT(error_of([] { written(queens::solve({4}), Format::moves); }), refusal);
  CHECK_THAT(error_of([] { written(josephus::solve({5, 2}), Format::png); }), refusal);
  CHECK_THAT(error_of([] { written(maze::solve(bent_maze()), Format::board); }), refusal);
}

TEST_CASE("a refusal carries its remedies as data") {
  try {
    maze::solve(bent_maze(), {.start = Cell{0, 0}});
    FAIL("a start in a wall was taken");
  } catch (const Error& error) {
    CHECK(error.cause() == "the start 0,0 is in a wall");
    REQUIRE(error.remedies().size() == 1);
    CHECK(error.remedies()[0].settings[0].name == "start");
    CHECK_FALSE(std::string_view(error.what()).contains("--"));
  }
}

TEST_CASE("a count past 64 bits prints and adds") {
  queens::Count count = queens::Count{1} << 64;
  count += queens::count({8}).solutions;
  CHECK((std::ostringstream() << count).str() == "18446744073709551708");
  CHECK(std::format("{:>21}", count) == " 18446744073709551708");
}

TEST_CASE("a copy of a solution stands alone") {
  static_assert(std::ranges::forward_range<maze::Moves> && std::ranges::sized_range<maze::Moves>);
  maze::Solution original = maze::solve(bent_maze());
  const maze::Solution copy = original;
  original.route.path.reset({2, 2});
  original.maze = {maze::generate({3, 3}, 1)};
  CHECK(copy.route.path.test({2, 2}));
  CHECK(copy.maze.grid.is_floor({2, 3}));
  CHECK(std::ranges::count(copy.route.moves, maze::Direction::right) == 2);
}

}  // namespace
}  // namespace puzzles
