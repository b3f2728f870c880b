#include <algorithm>

#include "maze/read/styles.hpp"
#include "maze/sample_mazes.hpp"
#include "puzzles/maze.hpp"
#include "testing.hpp"

namespace puzzles::maze {
namespace {

using testing::error_of;
using testing::mentions;
using testing::written_by;

Maze read(std::string_view text, std::string_view wall = {}) {
  return read_maze(Source::text(text), {.wall = std::string(wall)});
}

std::string tiles_of(const Grid& grid) { return samples::written(grid.floor(), {"", "#", ".", "", "", "/"}); }

// The tiles, then the start and the goals.
std::string reading(std::string_view text, std::string_view wall = {}) {
  const Maze maze = read(text, wall);
  const Ends ends = choose_ends(maze).ends;
  std::string result = fmt::format("{} {},{}", tiles_of(maze.grid), ends.start.row, ends.start.col);
  for (const Cell goal : ends.goals) result += fmt::format(" {},{}", goal.row, goal.col);
  return result;
}

std::string refusal(std::string_view text) {
  return error_of([&] { reading(text); });
}

std::string solved(std::string_view text, Search search = Search::depth_first, Colour colour = Colour::none) {
  const Maze maze = read(text);
  const Ends ends = choose_ends(maze).ends;
  const Route route = search == Search::shortest ? shortest(maze.grid, ends) : depth_first(maze.grid, ends);
  return written_by([&](const Sink& sink) { write_map(maze, route, sink, colour); });
}

void check_round_trip(const std::string& text, const Grid& grid, Walls walls) {
  INFO(text);
  const Maze maze = read(text);
  REQUIRE(tiles_of(maze.grid) == tiles_of(grid));
  CHECK(maze.grid.walls() == walls);
  for (const Search search : {Search::depth_first, Search::shortest}) {
    const std::string marked = solved(text, search);
    INFO(marked);
    CHECK(marked != text);
    CHECK(reading(marked) == reading(text));
    CHECK(reading(solved(marked)) == reading(text));
  }
}

TEST_CASE("a maze reads back the same in every style, solved or not") {
  Random random(7);
  for (u64 seed = 0; seed < 12; ++seed) {
    const Grid grid = generate({4 + random.below(12), 4 + random.below(seed % 2 == 0 ? 8 : 150)}, seed);
    for (const auto& style : samples::tile_styles) {
      INFO(style.name);
      check_round_trip(samples::written(grid.floor(), style), grid, Walls::tiles);
    }
    for (const auto& style : samples::thin_styles) {
      INFO(style.name);
      check_round_trip(samples::written(grid.floor(), style), grid, Walls::thin);
    }
  }
}

TEST_CASE("a solved map keeps its ends, whatever marked them") {
  for (const std::string_view text :
       {"xxxxx\nxSxEx\nxoxox\nxooox\nxoxox\nxooox\nxxxxx\n", "XXXXX\nXSOOX\nXOXOX\nXOOEX\nXXXXX\n",
        "1 1 1 1 1\n1 0 1 3 1\n1 2 0 0 1\n1 1 1 1 1\n", "0 1 2 0\n0 1 0 1\n0 0 0 0\n", "0 1 1 2\n0 1 1 0\n0 0 0 0\n",
        "11111\n10191\n10101\n12001\n10111\n11111\n", "⬛🟥⬜⬜\n⬛⬛⬜⬛\n⬜🟩⬜⬛\n",
        "#,E, , \n#,#,#, \n#,S, , \n#,#,#,#\n", "| 0 | 1 |\n| 0 | 0 |\n"}) {
    INFO(text);
    CHECK(reading(solved(text)) == reading(text));
    CHECK(reading(solved(text, Search::shortest)) == reading(text));
  }
}

TEST_CASE("the map marks exactly the route's tiles") {
  const Grid grid = samples::scatter(201, 3);
  const Route route = depth_first(grid, samples::inner_corners(grid));
  for (const std::string_view between : {"", " ", ", "}) {
    std::string expected;
    for (Cell tile; tile.row < grid.rows(); ++tile.row) {
      for (tile.col = 0; tile.col < grid.cols(); ++tile.col) {
        expected += route.path.test(tile) ? '2' : route.abandoned.test(tile) ? '3' : grid.is_floor(tile) ? '0' : '1';
        expected += tile.col + 1 < grid.cols() ? between : "\n";
      }
    }
    CHECK(solved(samples::written(grid.floor(), {"", "1", "0", between})) == expected);
  }
}

TEST_CASE("what surrounds a grid of digits makes no difference") {
  for (const std::string_view text : {"001\n100",
                                      "\ufeff001\r\n100\r\n",
                                      "001\r100\r",
                                      "\n  0 0 1 \n\n 1 0 0\n\n",
                                      "2 3\n0 0 1\n1 0 0\n",
                                      "3x2\n001\n100\n",
                                      "2\n3\n0 0 1\n1 0 0\n",
                                      "Maze one\n========\n001\n100\nThe end\n",
                                      "Text.\n```\n001\n100\n```\n1\n",
                                      "0,0,1,,\n,,,,\n1,0,0,,\n",
                                      "0,0;0,0;1,0\n1,0;0,0;0,0\n",
                                      ",0,1,2\n0,0,0,1\n1,1,0,0\n",
                                      "[[0 0 1]\n [1 0 0]]",
                                      "[[0. 0. 1.]\n [1. 0. 0.]]",
                                      "int m[2][3] = {{0,0,1}, /* next */ {1,0,0}};",
                                      "np.array([[0,0,1],[1,0,0]], dtype=int)",
                                      "((0,0,1),(1,0,0))",
                                      "[\n [\n  0,\n  0,\n  1\n ],\n [\r\n\t1,\r\n\t0,\r\n\t0\r\n ]\n]",
                                      "0E+00,0E+00,1E+00\n1E+00,0E+00,0E+00\n",
                                      "[0,0,1],\n[1,0,0]\n",
                                      "['001', '100']",
                                      "[[\"0\",\"0\",\"1\"],[\"1\",\"0\",\"0\"]]",
                                      "   0  1  2\n0  0  0  1\n1  1  0  0\n",
                                      "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,0,1\n\"2\",1,0,0\n",
                                      "M = [0 0 1; 1 0 0];\n",
                                      "M = [\n 0, 0, 1;\n 1, 0, 0\n];\n",
                                      "int m[2][3] = {0, 0, 1,\n 1, 0, 0};\n",
                                      "let m = vec![vec![0, 0, 1],\n vec![1, 0, 0]];\n",
                                      "val m = arrayOf(\n intArrayOf(0, 0, 1),\n intArrayOf(1, 0, 0))\n",
                                      "[np.array([0,0,1]), np.array([1,0,0])]",
                                      "m = [list(\"001\"),\n list(\"100\")]\n",
                                      "ways = [(0,1),(1,0)]\nm = [[0,0,1],[1,0,0]]\npath = [[0,0],[0,1]]\n",
                                      "\"\"\"Solves a maze.\n\nZero is open.\n\"\"\"\nm = [[0,0,1],[1,0,0]]\n",
                                      "m = \"\"\"001\n100\"\"\"\n",
                                      "m = '''\\\n001\n100\n'''\n",
                                      "const m = `001\n100`;\n",
                                      "```text\n001\n100\n```\n",
                                      "Maze\n----\n001\n100\n",
                                      "From the start to the end:\n0,0,1\n1,0,0\n",
                                      "1\n2 3\n0 0 1\n1 0 0\n",
                                      "2 3\n001\n100\n0 0\n",
                                      "0\u00a00\u00a01\n1\u00a00\u00a00\n",
                                      "| 0 | 0 | 1 |\n| 1 | 0 | 0 |\n",
                                      "type octile\nheight 2\nwidth 3\nmap\n.G@\nT.S\n"}) {
    INFO(text);
    CHECK(reading(text) == "..#/#../ 0,0 1,2");
  }
  for (const std::string_view title : {"迷宫", "地图的情况：", "Лабиринт", "# Maze 1 (easy)", "متاهة", "sep=;"}) {
    INFO(title);
    CHECK(reading(fmt::format("{0}\n001\n100\n{0}\n\x1a", title)) == "..#/#../ 0,0 1,2");
    CHECK(reading(fmt::format("{0}\n########\n#      #\n########\n{0}", title)) ==
          "########/#......#/########/ 1,1 1,6");
  }
  CHECK(reading("100\n0S0\n00E") == "#../.../.../ 1,1 2,2");
  CHECK(reading("Maze\n0 0 1 0\n1 0 0 0\n") == "..#./#.../ 0,0 1,3");
  CHECK(reading("222\n012\n") == ".../.#./ 0,0 1,2");
  CHECK(reading("2 2\n0 1\n0 0\n") == ".#/../ 0,0 1,1");
  CHECK(reading("2 1\n2 2\n") == ".#/../ 0,0 1,1");
  CHECK(reading("1 2\n#####\n#   #\n#####\n") == "#####/#...#/#####/ 1,1 1,3");
}

TEST_CASE("with the walls named, a solved map keeps its marks") {
  CHECK(reading("#####\n#S*E#\n#:###\n#####\n", "#") == "#####/#...#/#.###/#####/ 1,1 1,3");
}

TEST_CASE("one row and one column are mazes") {
  CHECK(solved("0000\n") == "2222\n");
  CHECK(solved("0 0 0\n") == "2 2 2\n");
  CHECK(solved("0\n0\n0\n") == "2\n2\n2\n");
  CHECK(reading("2\n2\n2\n") == "./././ 0,0 2,0");
}

TEST_CASE("marks give the ends") {
  CHECK(reading("#####\n#e.s#\n#####") == "#####/#...#/#####/ 1,3 1,1");
  CHECK(reading("##B##\nA   #\n#####") == "##.##/....#/#####/ 1,0 0,2");
  CHECK(reading("WWWW\nSPPW\nWWPE\n", "W") == "####/...#/##../ 1,0 2,3");
  CHECK(reading("XXXXX\nXSOOX\nXXXEX\n") == "#####/#...#/###.#/ 1,1 2,3");
  CHECK(reading("G.S\n#.G") == ".../#../ 0,2 0,0 1,2");
  CHECK(reading("0 0 1\n2 0 0") == "..#/.../ 0,0 1,0");
  CHECK(reading("%%%%%%\n%. GP%\n%%%%%%") == "######/#....#/######/ 1,4 1,1");
  CHECK(reading("█████\n█⚑ ☻█\n█████") == "#####/#...#/#####/ 1,1 1,3");
  CHECK(reading("⬛⬛⬛⬛\n⬛E⬜S\n⬛⬛⬛⬛") == "####/#.../####/ 1,3 1,1");
  CHECK(reading("       ####\nend <-    #\n       #    <- start\n       ####") == "####/...#/#.../####/ 2,3 1,0");
  CHECK(reading(" ___\n|☻| |\n|__⚑\u0332|\n") == "#####/#.#.#/#.#.#/#...#/#####/ 0,0 1,1");
  CHECK(reading("+--+--+\n|p c g|\n+--+--+\n") == "#####/#...#/#####/ 0,0 0,1");
  CHECK(reading("+-+-+\nE   S\n+-+-+") == "#####/...../#####/ 0,1 0,0");
}

TEST_CASE("each dialect has its wall and floor") {
  const Bitmap floor = generate({5, 6}, 3).floor();
  const std::string expected = reading(samples::written(floor, samples::tile_styles[0]));
  for (const auto& [wall, open] : std::vector<std::pair<std::string_view, std::string_view>>{{"1", " "},
                                                                                             {"1", "."},
                                                                                             {"%", "-"},
                                                                                             {"x", "o"},
                                                                                             {"*", "."},
                                                                                             {"w", "p"},
                                                                                             {"#", "x"},
                                                                                             {"2", "0"},
                                                                                             {"墙", "路"},
                                                                                             {"+", " "},
                                                                                             {"W", "E"}}) {
    INFO(wall << open);
    CHECK(reading(samples::written(floor, {"", wall, open})) == expected);
  }
  CHECK(reading("0000000\n0211110\n0000010\n0111110\n0100000\n0111130\n0000000\n") ==
        "#######/#.....#/#####.#/#.....#/#.#####/#.....#/#######/ 1,1 5,5");
  CHECK(reading("A&& &\n    &\n&& &&\nB    \n") == ".##.#/....#/##.##/...../ 0,0 3,0");
  CHECK(reading("#####\n#S &#\n#####\n") == "#####/#...#/#####/ 1,1 1,3");
  CHECK(reading("+----+\n|S.#E|\n|....|\n+----+\n") == "######/#..#.#/#....#/######/ 1,1 1,4");
  CHECK(reading("------\n|S |E|\n|    |\n------\n") == "######/#..#.#/#....#/######/ 1,1 1,4");
  CHECK(reading("11111\n13021\n11111\n") == "#####/#...#/#####/ 1,3 1,1");
  CHECK(reading("11111\n1e0m1\n11111\n") == "#####/#...#/#####/ 1,3 1,1");
  CHECK(reading("#E#E#\n#   #\n##^##\n") == "#.#.#/#...#/##.##/ 2,2 0,1 0,3");
  CHECK(reading("3x4* o12\n*2**\n*  *\n**1*\n") == "#.##/#..#/##.#/ 2,2 0,1");
}

TEST_CASE("a maze with no path never gets another reading's path") {
  for (const std::string_view text : {
           // 0 is the wall, and the way round the rim is open if it is taken for floor.
           "00000\n02110\n00000\n03110\n00000\n",
           "0000000\n0211110\n0000010\n0111010\n0100000\n0111130\n0000000\n",
           "000000000\n011111110\n000000010\n011111010\n010000000\n011111110\n000000010\n011111110\n000000000\n",
           // Only 1 is floor under these coordinates.
           "maze = [[1,0,0],[0,0,0],[0,0,1]]\nstart = (0, 0)\nend = (2, 2)\n",
           // 1 is the wall, inside a margin or across a field, and it touches both ends.
           "0000000\n0111110\n01S1E10\n0101010\n0101010\n0111110\n0000000\n",
           "0001000\n0S11100\n0011100\n0011100\n0011100\n00111E0\n0001000\n",
       }) {
    INFO(text);
    CHECK_THAT(refusal(text), mentions("either '1' or '0' could be the wall"));
  }
  CHECK_THAT(refusal("0000000\n0555550\n05S5E50\n0505050\n0505050\n0555550\n0000000\n"), mentions("no rule explains"));
  // Scattered obstacles are no corridors.
  CHECK(reading("0000000\n0S01010\n0010100\n0101010\n0010100\n01010E0\n0000000\n").starts_with("......./...#.#./"));
}

TEST_CASE("a legend overrides the dialects") {
  const auto with = [](std::string_view text, const std::string& legend) {
    const Maze maze = read_maze(Source::text(text), {.legend = legend});
    return tiles_of(maze.grid) + " " + description(maze);
  };
  CHECK(with("#X#\nm.e\n", "wall=#X,floor=.,start=m,goal=e") ==
        "###/.../ 2 x 3 tiles, wall '#X', floor '.', start 'm', goal 'e'");
  CHECK(with("110\n011\n", "floor=1").starts_with("..#/#../"));
  CHECK(with("0,-1,255\n0,0,0\n", "wall=-1,255").starts_with(".##/.../"));
  CHECK(read_maze(Source::text("S.#\n..E\n"), {.legend = "start=E,goal=S"}).marks.start == Cell{1, 2});
  CHECK_THAT(error_of([&] { with("#.\n?.\n..\n?#", "wall=#,floor=."); }), mentions("no rule explains '?'"));
  CHECK_THAT(error_of([&] { with("#.\n..\n", "start=m"); }), mentions("has no 'm' for the start"));
  CHECK_THAT(error_of([&] { with("#.\n..\n", "door=m"); }), mentions("not 'door=m'"));
  CHECK_THAT(error_of([&] { with("#.\n..\n", "wall=#,floor=#"); }), mentions("two meanings"));
}

TEST_CASE("coordinates give the ends if they fit in one way only") {
  for (const std::string_view text :
       {"2 3\n0 1\n1 2\n001\n100\n", "3 2\n1 0\n2 1\n001\n100\n", "2 3\n1 2\n2 3\n001\n100\n",
        "001\n100\nStart: (0, 1)\nExit: (1, 2)\n", R"({"end": [1, 2], "grid": [[0,0,1],[1,0,0]], "start": [0, 1]})",
        R"({"start": {"y": 0, "x": 1}, "goal": {"col": 2, "row": 1}, "m": [[0,0,1],[1,0,0]]})",
        "maze = [[0,0,1],[1,0,0]]\nstart_pos = (0, 1)\ngoal_pos = (1, 2)\n"}) {
    INFO(text);
    CHECK(reading(text) == "..#/#../ 0,1 1,2");
  }
  CHECK(reading("2\n1 1 -5\n1 2 -3\n#####\n#S   \n#####\n") == "#####/#..../#####/ 1,1 1,4");
}

TEST_CASE("walls may be listed for each cell") {
  const std::string walls = "#####/#...#/###.#/#...#/#####/ ";
  CHECK(reading("D3\nD6\n\n1,0\n0,1\nSW\n") == walls + "0,1 1,0");
  CHECK(reading("2 2\n0 1\n0 1\n\n1 0\n1 1\n") == walls + "0,0 1,1");
  const auto cell = [](bool east, bool south, bool west, bool north = true) {
    return fmt::format(R"({{"north":{},"east":{},"south":{},"west":{}}})", north, east, south, west);
  };
  CHECK(reading(fmt::format("[[{},{}],[{},{}]]", cell(false, true, true), cell(true, false, false),
                            cell(false, true, true), cell(true, true, false, false))) == walls + "0,0 1,1");
  CHECK(
      reading(
          R"({"width": 2, "cells": [{"neighbors": [false, true, false, false]}, {"neighbors": [false, false, true, true]},
      {"neighbors": [false, true, false, false]}, {"neighbors": [true, false, false, true]}],
      "start": {"row": 1, "col": 0}, "goal": {"row": 0, "col": 0}})") == walls + "1,0 0,0");
  CHECK_THAT(refusal(fmt::format("[[{},{}]]", cell(true, true, true), cell(true, true, false))), mentions("disagree"));
  CHECK(solved("D3\nD6\n") == "+---+---+\n| S * * |\n+---+ * +\n|     E |\n+---+---+\n");
}

TEST_CASE("a route stays on the terrain where it starts") {
  const Maze maze = read("type octile\nheight 3\nwidth 4\nmap\n.WW.\n.TW.\n.SG.\n");
  const Pathfinder pathfinder(maze.grid);
  for (const auto& [query, steps] : {std::pair{Query{{0, 0}, {0, 3}}, Length(7)},
                                     {{{0, 1}, {1, 2}}, Length(2)},
                                     {{{0, 0}, {0, 1}}, Length()},
                                     {{{0, 1}, {0, 0}}, Length()}}) {
    const Ends ends{query.start, {query.goal}};
    for (const Route& route :
         {depth_first(maze.grid, ends), shortest(maze.grid, ends), shortest_diagonal(maze.grid, ends)}) {
      CHECK((route.found() ? Length(route.length()) : Length()) == steps);
    }
    CHECK(pathfinder.length(query) == steps);
    CHECK(pathfinder.moves(query).has_value() == steps.has_value());
  }
}

TEST_CASE("the shape gives the ends that have no mark") {
  CHECK(reading("10111\n10000\n11111") == "#.###/#..../#####/ 0,1 1,4");
  CHECK(reading("#####\n#\n#  ##\n# ###") == "#####/#..../#..##/#.###/ 1,4 3,1");
  CHECK(reading("+-+-+\n|    \n+ +-+") == "#####/#..../#.###/ 0,1 0,0");
  CHECK(reading("  +-+\n    |\n+-+ +") == "#.###/....#/###.#/ 0,0 0,1");
  CHECK(
      reading("########\n       #\n       #\n#      #\n#      #\n#       \n#       \n########").ends_with("/ 1,0 5,7"));
  CHECK(reading("++ ++\n+ S  \n+++++") == "##.##/#..../#####/ 1,2 0,2 1,4");
  CHECK(reading("1 1 0\n0 1 1", "0") == "..#/#../ 0,0 1,2");
  CHECK(reading("0,0,-1\n-1,5,0", "-1") == "..#/#../ 0,0 1,2");

  const Maze gaps = read("10111\n10000\n11111");
  const ChosenEnds reversed = choose_ends(gaps, Cell{1, 4});
  CHECK(reversed.ends.goals == std::vector<Cell>{{0, 1}});
  CHECK(summary(reversed, shortest(gaps.grid, reversed.ends)) ==
        "start 1,4 (given), goal 0,1 (gap in the wall): 4 steps");

  const Maze inverted = read("1011\n1110\n1011\n1111\n");
  const ChosenEnds apart = choose_ends(inverted);
  CHECK_THAT(summary(apart, shortest(inverted.grid, apart.ends)), mentions("no path"));
  CHECK(other_readings(inverted).size() == 1);
}

TEST_CASE("a doubtful or broken file is refused with the place and the way out") {
  const std::vector<std::pair<std::string_view, std::string>> cases{
      {"", "holds no maze"},
      {" \n\n", "holds no maze"},
      {"111\n10\n111\n", "line 2, column 3: this row has 2 tiles but the first has 3"},
      {"111\n10\n", "line 2, column 3"},
      {"0,0,1\n1,,0\n", "line 2, column 3: a tile is missing"},
      {"inf,0,0,0\n0,0,0,2\n", "line 1, column 1: no rule explains 'inf'"},
      {"#####\n#...#\n##", "line 3, column 3"},
      {"3 3\n0 0 1\n1 0 0\n", "line 1, column 1: the size is given as 3 x 3"},
      {"type octile\nheight 3\nwidth 2\nmap\n...\n...\n", "the size is given as 3 x 2"},
      {"type octile\nheight 3\nmap\n...\n", "needs the lines"},
      {"[[0,0],[0,0]", "never closed"},
      {"3 3\n0 1\n2 1\n0 0 1\n0 0 0\n1 0 0\n",
       R"(X,Y, from 0 or from 1; use start="0,1" goal="2,1", or start="1,0" goal="1,2")"},
      {"{\"start\": [0, 1], \"maze\": [[0,0,0],[0,0,0]]}", "ROW,COL or X,Y"},
      {"maze = [[0,0,0],[0,0,0]]\nstart, end = (0, 1), (1, 0)\n", "may give an end"},
      {"Entrance: 0,1\n000\n000\n", "ROW,COL or X,Y"},
      {"#######\n#S    #\n#XXXXX#\n#    E#\n#######\n", R"(use wall="#" if 'X' is floor, or wall="#X")"},
      {"S..#\n.#..\nKD.E\n", "line 3, column 1: no rule explains 'K'"},
      {"KLMN\n####\n....\n.#..\n", "no rule explains 'K'"},
      {"+--+--+--+\n|p  s   g|\n+--+--+--+\n", "no rule explains 'p'"},
      {"SKDE\n....\n.##.\n", "if this line is a title"},
      {"0 0 0\n0 5 0\n0 5 0\n1 0 0\n", "no rule explains '5'"},
      {"2 1 0\n1 1 0\n0 1 3\n", "either '1' or '0' could be the wall"},
      {"1 1 9 1\n9 1 9 1\n1 1 1 1\n", "no rule explains"},
      {"#######\n#S\tE#\n#######\n", "a tab may stand for"},
      {"0000\n0110\n\n0010\n1000\n", "a second maze"},
      {"x = zeros((4, 7))\n", "no rule explains"},
      {"a = [[0,0,1],[0,0,0]]\nb = [[0,1,0],[0,0,0]]\n", "line 2, column 5: a second grid"},
      {"001\n000\n100\n\n010\n010\n000\n", "line 5, column 1: a second maze"},
      {"#######\n#S.~.E#\n#..~..#\n#.....#\n#######\n", "no rule explains '~'"},
      {"#######\n#S.o.E#\n#..o..#\n#..o..#\n#.....#\n#######\n", "'o' is no trail between the ends"},
      {"0 0 2 0\n1 0 2 0\n1 0 2 0\n0 0 0 0\n", "wall=\"12\""},
      {"0 0 -1 0\n0 0 0 0\n0 -1 0 0\n", "no rule explains '-1'"},
      {"+--+--+\n|S #E |\n+  +  +\n|     |\n+--+--+\n", "wall=\"#+-|\""},
      {"+--+--+\n|S !E |\n+  +  +\n|     |\n+--+--+\n", "no rule explains '!'"},
      {"1 0 1\n1 1 0\n0 1 1\n", "wall=\"0\""},
      {"111\n101\n111\n", "would both be 1,1"},
      {"1111\n1101\n1001\n1111\n", "1,1, which is a wall"},
      {"#.#.#\n#...#\n##.##\n", "more than two gaps (0,1 0,3 2,2)"},
      {"#####\n#S.S#\n#.E.#\n#####", "2 starts are marked"},
      {"#####\n#S?.#\n#..E#\n#####", "line 2, column 3: no rule explains '?'"},
      {"#########\n#S * * E#\n# *   * #\n#       #\n#  *    #\n#########", "no rule explains '*'"},
      {"0 2 0\n0 2 0\n0 2 0\n0 0 0\n", "wall=\"2\""},
      {"+--+--+\n|   | |\n+--+--+\n", "line 2, column 5: this wall is out of line"},
      {"+-+-+\n|   |\n+-+ +\n|   |\n", "no bottom wall"},
      {"####\n#\xff #\n####\n", "line 2, column 2: this is not UTF-8"},
      {std::string_view("0\0001\000", 4), "neither UTF-8 text nor a picture"},
  };
  for (const auto& [text, message] : cases) {
    INFO(text);
    CHECK_THAT(refusal(text), mentions(message));
  }
}

TEST_CASE("an endless or oversized source is refused at once") {
  const auto letters = [](std::span<char> buffer) {
    std::ranges::fill(buffer, 'y');
    return buffer.size();
  };
  CHECK_THAT(error_of([&] { read_maze({"pipe", letters}); }), mentions("no wall or floor"));
  CHECK_THAT(error_of([&] { read_maze({"file", letters, max_file_bytes + 1}); }), mentions("larger than the limit"));

  CHECK_THAT(refusal("[[0,0,0]," + std::string(100'000, '[')), mentions("nested too deeply"));

  const Grid large = generate({150, 150}, 1);
  CHECK(tiles_of(read(samples::written(large.floor(), {"", "True", "False", " "})).grid) == tiles_of(large));
}

TEST_CASE("the map keeps the file's style") {
  CHECK(solved("Tiny maze\r\n0.0,1.0\r\n0.0,0.0\r\n") == "Tiny maze\r\n2.0,1.0\r\n2.0,2.0\r\n");
  CHECK(solved("#####\n#S..#\n#.#E#\n#####") == "#####\n#S**#\n#:#E#\n#####\n");
  CHECK(solved("***X\nXX**\n") == "oooX\nXXoo\n");
  CHECK(solved("####\n\n####\n") == "####\n****\n####\n");
  CHECK(solved("⬜⬛\n⬜⬜\n") == "🟩⬛\n🟩🟩\n");
  CHECK(solved(" ___\n| | |\n|___|\n") == " ___\n|*| |\n|*\u0332*\u0332*\u0332|\n");
  CHECK(solved("#S E#", Search::shortest, Colour::ansi) ==
        "#\x1b[1;31mS\x1b[0m\x1b[1;32m*\x1b[0m\x1b[1;31mE\x1b[0m#\n");
  CHECK(solved("1 1 1 1\n1 2 3 1\n1 2 2 1\n1 1 1 1\n") == "1 1 1 1\n1 2 0 1\n1 2 2 1\n1 1 1 1\n");
}

}  // namespace
}  // namespace puzzles::maze
