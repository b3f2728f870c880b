#include "puzzles/maze/ask.hpp"
#include "support/random.hpp"
#include "testing.hpp"

namespace puzzles::maze {
namespace {

/// As "1 2/3 #", or the refusal.
std::string costs_in(std::string_view text, std::string_view wall = {}) try {
  const auto [maze, costs] = read_costs(Source::text(text), wall);
  std::string rows;
  for (u32 row = 0; row < costs.rows(); ++row) {
    for (u32 col = 0; col < costs.cols(); ++col) {
      rows += col != 0 ? " " : row != 0 ? "/" : "";
      rows += maze.grid.is_floor({row, col}) ? std::to_string(costs.at({row, col})) : "#";
    }
  }
  return rows;
} catch (const Error& error) {
  return error.what();
}

TEST_CASE("costs are read as people save them") {
  for (const std::string_view text : {
           "131\n905\n",
           "  131\r\n  905",
           "2 3\n131\n905\n",
           "3 2\n1 3 1\n9 0 5\n",
           "\uFEFF1,3,1,\r\r9,0,5,\r,,,\r",
           "sep=;\n\"1\";\"3\";\"1\"\n9; 0; +5\n",
           "Risk levels, day 15\n\n1\t3\t1\n9\t0\t5\nend of map\n",
           "A,B,C\n1,3,1\n9,0,5\n",
           "| a | b | c |\n|---|---|---|\n| 1 | 3 | 1 |\n| 9 | 0 | 5 |\n",
           "1.0 3.00 1.000000e+00\n9   0 5 \n",
           "１ ３ １\n９ ０ ５\n",
           "[[1,3,1],[9,0,5]]",
           "[1, 3, 1],\n[9, 0, 5]\n",
           "{\"grid\": [\n [\n  1,\n  3,\n  1\n ],\n [\n  9,\n  0,\n  5\n ]\n]}",
           "[[ 1  3\n   1]\n [ 9  0\n   5]]",
           "int cost[2][3] = {{1, 3, 1}, {9, 0, 5},};",
       }) {
    CAPTURE(text);
    CHECK(costs_in(text) == "1 3 1/9 0 5");
  }
  CHECK(costs_in("1000000000 256\n# 7") == "1000000000 256/# 7");
  CHECK(costs_in("###\n1#1") == "# # #/1 # 1");
  CHECK(costs_in("1,-1\n0,2", "-1") == "1 #/0 2");
  CHECK(costs_in("10 0\n0.0 2", "0") == "10 #/# 2");
  CHECK(costs_in("XX\n1X", "X") == "# #/1 #");
  CHECK(costs_in("[[12],[5]]") == "12/5");
  CHECK(costs_in("2 2\n1 1\n1 1") == "2 2/1 1/1 1");
}

TEST_CASE("a bad cost is refused with its place") {
  const std::pair<std::string_view, std::string_view> cases[]{
      {"1 2\n3 -4", "line 2, column 3: the cost '-4' is negative"},
      {"1;2,5\n3;4", "line 1, column 3: '2,5' is not a whole number"},
      {"1 2.5\n3 4", "line 1, column 3: the cost '2.5' is not a whole number"},
      {"1;1.000\n3;4", "could be 1 or 1000"},
      {"1,,2\n3,4,5", "line 1, column 3: a cost is missing"},
      {"1\t2\n\t4", "line 2, column 1: a cost is missing"},
      {"1,2,3\n4,5,\n", "line 2, column 4: a cost is missing"},
      {"1,2,\n4,5,6\n", "line 2, column 5: this row has 3"},
      {"123\n45\n678", "line 2, column 3: a cost is missing"},
      {"1,NA,3\n4,5,6", "line 1, column 3: 'NA'"},
      {"1,2,3\nnan,nan,nan", "line 2, column 1: 'nan'"},
      {"1 2 3\n- - -", "line 2, column 1: '-'"},
      {"1 2 3\nx x x", "line 2, column 1: 'x'"},
      {"S..\n1#1", "line 1, column 1: 'S'"},
      {"\x89PNG\r\n\x1a\n", "is a picture"},
      {"1ab4\n1234", "line 1, column 2: 'a'"},
      {"1 2\nsecond map\n3 4", "line 2, column 1"},
      {"1 1000000001", "above 1000000000"},
      {"[[1,2],[3,null]]", "column 11: 'null'"},
      {"[[1,2],[3,4]", "never closed"},
      {"[[]]", "no costs"},
      {R"({"start":[0,1],"grid":[[1,2],[3,4]]})", "outside the array"},
      {"just words", "no grid of numbers"},
      {"", "no grid of numbers"},
  };
  for (const auto& [text, message] : cases) CHECK_THAT(costs_in(text), testing::mentions(std::string(message)));
}

TEST_CASE("a damaged cost never changes the size of the grid") {
  constexpr std::string_view damage[]{"", "x", "abc", "-", "-2", "2.5", "NaN", "?", "7 7"};
  for (u64 seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    const u64 rows = 2 + random.below(3);
    const u64 cols = 3 + random.below(3);
    const u64 damaged = random.below(rows * cols);
    const char separator = ",; \t"[random.below(4)];
    std::string text;
    for (u64 cell = 0; cell < rows * cols; ++cell) {
      text += cell == damaged ? damage[random.below(std::size(damage))] : std::to_string(10 + random.below(900));
      text += (cell + 1) % cols == 0 ? '\n' : separator;
    }
    CAPTURE(text);
    REQUIRE_THAT(costs_in(text), testing::mentions(", column "));
  }
}

}  // namespace
}  // namespace puzzles::maze
