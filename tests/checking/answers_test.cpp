#include "puzzles/josephus/check.hpp"
#include "puzzles/maze.hpp"
#include "puzzles/queens.hpp"
#include "support/random.hpp"
#include "testing.hpp"

namespace puzzles {
namespace {

using testing::mentions;
using testing::written_by;

std::string outcome(const auto& check) {
  try {
    return describe(check());
  } catch (const Error& error) {
    return "refused: " + error.cause();
  }
}

std::string circle(std::string_view text, josephus::Question::Kind kind = {}) {
  return outcome([&] { return josephus::check(Source::text(text), {5, 3}, {{kind}}); });
}

TEST_CASE("the order 3 1 5 2 4 is found among what programs print") {
  const std::string text =
      GENERATE("3 1 5 2 4", "3\r\n1\r\n5\r\n2\r\n4", "<3, 1, 5, 2, 4>", "3->1->5->2->4->", "３，１，５，２，４",
               "5 3\n3 1 5 2 4", "3被kill掉了\n1被kill掉了\n5被kill掉了\n2被kill掉了\n",
               "n = 5, m = 3\nOrder: 3 1 5 2\nSurvivor: 4\nTime: 0.01 s",
               "小孩的编号 1\n小孩的编号 2\n小孩的编号 3\n小孩的编号 4\n小孩的编号 5\n"
               "小孩3出圈\n小孩1出圈\n小孩5出圈\n小孩2出圈\n最后留在圈中的小孩编号4\n",
               "1st out: 3\n2nd out: 1\n3rd out: 5\n4th out: 2\n5th out: 4", "1. 3\n2. 1\n3. 5\n4. 2\n5. 4",
               "turn,seat\n1,3\n2,1\n3,5\n4,2\n5,4", "Case 1\nOrder: 3 1\n5 2 4", "Order: 3 1 5 2 4 Winner: 4",
               "3 out, left: [1,2,4,5]\n1 out, left: [2,4,5]\n5 out, left: [2,4]\n2 out, left: [4]\n4 wins",
               "\x1b[1;32m3 1 5 2 4\x1b[0m", R"({"n":5,"m":3,"k":1,"order":[3,1,5,2,4]})");
  CAPTURE(text);
  CHECK_THAT(circle(text), mentions("right: "));
}

TEST_CASE("a wrong or doubtful order never passes") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"3 1 5 2", "it stops after 4 of 5 seats; seat 4 leaves on turn 5"},
      {"3 1 5 2 4 4", "4 is one too many"},
      {"3\n1\n2\n5\n4", "line 3: seat 5 leaves on turn 3, not 2"},
      {"2 0 4 1 3", "right if seats counted from 0"},
      {"2 4 1 5 3", "right for m = 2"},
      {"4被kill掉了\n2被kill掉了\n1被kill掉了\n3被kill掉了\n", "right for k = 2"},
      {"Order: 3 1 5 2 4\nSurvivor: 5", "wrong at line 2"},
      {"Mine: 3 1 5 4 2\nExpected: 3 1 5 2 4", "refused"},
      {"2 kills 3\n5 kills 1\n4 kills 5\n4 kills 2", "refused"},
      {"3 1 -5 2 4", "refused"},
      {"First 2\nThen 3\nThen 1\nThen 5\nThen 4", "refused"},
      {"nothing", "refused"},
  }));
  CHECK_THAT(circle(text), mentions(message));
}

TEST_CASE("one number is found in its sentence") {
  constexpr auto survivor = josephus::Question::Kind::survivor;
  for (const auto* text : {"4", "J(5, 3) = 4", "With 5 people and step 3, seat 4 is safe", "3 1 5 2\nWinner: 4"}) {
    CHECK(circle(text, survivor) == "right: the survivor is 4");
  }
  CHECK_THAT(circle("n = 5, m = 3\nThe survivor is 3", survivor), mentions("the survivor is 4, not 3"));
  CHECK_THAT(circle("2 or 4", survivor), mentions("refused"));
  CHECK_THAT(circle("3 out\n1 out\n5 out\n4 out", survivor), mentions("refused"));
  CHECK_THAT(circle("3 1 5 2 4", survivor), mentions("refused"));
}

TEST_CASE("every written order passes in its own base, and not with two seats exchanged") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const u64 people = 2 + random.below(round % 50 == 0 ? 20'000 : 12);
    const josephus::Problem problem{people, 1 + random.below(9), 1 + random.below(people)};
    Style style(round % 3 == 0 ? Format::json : Format::text);
    style.base = round / 50 % 2;
    const std::string text = written_by([&](const Sink& sink) { write_answer(problem, style, sink); });
    CAPTURE(problem.people, problem.step, problem.start);
    REQUIRE(josephus::check(Source::text(text), problem, {}, style.base).passed());
    REQUIRE(!josephus::check(Source::text(text), problem, {}, 1 - *style.base).passed());
    std::vector<u64> seats = order(problem);
    std::swap(seats[random.below(people - 1)], seats.back());
    REQUIRE(!josephus::check(Source::text(joined(seats, "\n")), problem).passed());
  }
}

std::string route(std::string_view text, bool shortest = false) {
  const maze::Maze maze = maze::read_maze(Source::text("S..#\n.#..\n...E\n"));
  return outcome([&] { return maze::check(Source::text(text), maze.grid, choose_ends(maze).ends, {shortest}); });
}

TEST_CASE("a route is found among what programs print") {
  const std::string text =
      GENERATE("DDRRR", "DDRRR RRDDR RRDRD", "Path: d d r r r\nSteps: 5", "down -> down -> right\nright -> right",
               "下下右右右", "↓↓→→→", "SSEEE", "['D', 'D', 'R', 'R', 'R']", "5\n0 0\n1 0\n2 0\n2 1\n2 2\n2 3",
               "[[0,0],[1,0],[2,0],[2,1],[2,2],[2,3]]",
               "Start: (0, 0)\nGoal: (2, 3)\n(0, 0) -> (1, 0) -> (2, 0) -> (2, 1) -> (2, 2) -> (2, 3)",
               "0,0 1,0 2,0 2,1 2,2 2,3", R"("0","0" "1","0" "2","0" "2","1" "2","2" "2","3")",
               "Before\nS..#\n.#..\n...E\nAfter\nS..#\n*#..\n***E", "2 0 0 1\n2 1 0 0\n2 2 2 2",
               "[[1, 0, 0, 0],\n [1, 0, 0, 0],\n [1, 1, 1, 1]]", "v..#\nv#..\n>>>E");
  CAPTURE(text);
  CHECK_THAT(route(text, true), mentions("right: a shortest route of 5 steps"));
}

TEST_CASE("a wrong or doubtful route never passes") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"DR", "step 2, from 1,0 to 1,1, runs into a wall"},
      {"U", "from 0,0 to -1,0, leaves the maze"},
      {"DDRRRU", "it ends at 1,3, but the goal is 2,3"},
      {"(0,0) (2,0)", "is not one move"},
      {"(1,1) (2,1) (3,1) (3,2) (3,3) (3,4)", "right if rows and columns counted from 1"},
      {"(0,0) (0,1) (0,2) (1,2) (2,2) (3,2)", "right with rows and columns swapped"},
      {"(2,3) (2,2) (2,1) (2,0) (1,0) (0,0)", "right in reverse order"},
      {"RRRDD", "right in reverse order"},
      {"S..#\n*#..\n*.*E", "the marks break off at 2,0"},
      {"S..#\n**..\n.**E", "line 2: the mark at 1,1 is on a wall"},
      {"S*.#\n*#..\n***E", "the mark at 0,1 is a dead end"},
      {"S.*#\n*#..\n***E", "the mark at 0,2 is not on the route"},
      {"No path found", "there is a route, of 5 steps"},
      {"S..#\n.#..\n...E", "refused"},
      {"S..#\n*#..", "refused"},
      {"DDRRR\nS..#\n*#..\n*.*E", "refused"},
  }));
  CHECK_THAT(route(text), mentions(message));
  CHECK(route("DDRRURD") == "right: a route of 7 steps, as moves");
  CHECK_THAT(route("DDRRURD", true), mentions("it takes 7 steps, but the shortest takes 5"));
}

TEST_CASE("every written route passes, with its own length") {
  for (u64 seed = 0; seed < 60; ++seed) {
    const maze::Design design{{2 + static_cast<u32>(seed % 5), 5}, seed, static_cast<maze::WallStyle>(seed % 3), 60};
    const std::string file = written_by([&](const Sink& sink) { write(make_worksheet(design), Format::text, sink); });
    const maze::Solution solution = solve(maze::read_maze(Source::text(file)));
    for (const Format format : {Format::text, Format::moves, Format::path, Format::json}) {
      const std::string text = written_by([&](const Sink& sink) { write(solution, format, sink); });
      CAPTURE(text);
      REQUIRE_THAT(outcome([&] { return maze::check(Source::text(text), solution.maze.grid, solution.chosen.ends); }),
                   mentions(fmt::format("right: a route of {} steps", solution.route.moves.size())));
    }
  }
}

std::string boards(std::string_view text, const queens::Board& board = {4}) {
  return outcome([&] { return queens::check(Source::text(text), board, {}, {.all = true}); });
}

TEST_CASE("both solutions for four queens are found among what programs print") {
  const std::string text = GENERATE(
      "1 3 0 2 \n2 0 3 1 \n一共有2种解法~\njudge一共判断了60次~", "第1种：1 3 0 2\n第2种：2 0 3 1", "1302\n2031",
      "1. 1 3 0 2\n2. 2 0 3 1\nTotal: 2", "1) [1, 3, 0, 2]\n2) [2, 0, 3, 1]", "1: 1 3 0 2\n2: 2 0 3 1\n2 solutions",
      "Solution 1 [1,3,0,2]\nSolution 2 [2,0,3,1]", "[(0,1),(1,3),(2,0),(3,2)]\n[(0,2),(1,0),(2,3),(3,1)]",
      R"([[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]])",
      "[\n [\".Q..\",  // Solution 1\n \"...Q\",\n \"Q...\",\n \"..Q.\"],\n [\n'..Q.', 'Q...', '...Q', '.Q..'\n]\n]",
      "No. 1\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\nNo. 2\n0010\n1000\n0001\n0100",
      "0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0\n--------\n- - * -\n* - - -\n- - - *\n- * - -",
      "+---+\n|   | Q |   |   |\n+---+\n|   |   |   | Q |\n| Q |   |   |   |\n|   |   | Q |   |\n2 0 3 1");
  CAPTURE(text);
  CHECK(boards(text) == "all 2 boards are solutions, and none is missing or repeated");
}

TEST_CASE("a list of boards must be right and whole") {
  CHECK(boards("1 3 0 2\n1 3 0 2") ==
        "all 2 boards are solutions, but 1 is repeated: line 2 repeats line 1, and 2 0 3 1 is missing");
  CHECK(queens::check(Source::text("1 3 0 2\n1 3 0 2")).passed());
  CHECK_THAT(boards(".Q..\n....\nQ...\n..Q."), mentions("row 1 has 0 queens"));
  CHECK_THAT(boards("0 1 0 0\n0 0 0 1"), mentions("line 1 is not a solution"));
  CHECK_THAT(boards("(1,2) (2,4) (3,1) (4,3)"), mentions("if columns counted from 1"));
  CHECK_THAT(boards("(1,1) (2,3) (3,0) (4,2)"), mentions("its rows count from 1, not 0"));
  CHECK_THAT(boards("2 0 3 1", {4, {{0, 1}}}), mentions("with rows and columns swapped"));
  CHECK_THAT(boards("1 3 0 2\nSolution 2: 2 0 3 x"), mentions("refused"));
}

}  // namespace
}  // namespace puzzles
