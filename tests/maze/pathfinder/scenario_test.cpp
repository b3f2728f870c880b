#include <array>
#include <bit>

#include "puzzles/maze/pathfinder.hpp"
#include "testing.hpp"

namespace puzzles::maze {
namespace {

using testing::error_of;
using testing::mentions;
using testing::written_by;

/// For a map 5 wide and 3 high.
Scenario read(std::string_view text) { return read_scenario(Source::text(text, "a.scen"), Grid(Bitmap(3, 5))); }

TEST_CASE("a scenario gives x before y, however it was saved") {
  const std::string text =
      GENERATE(as<std::string>(),  //
               "version 1\n0\ta.map\t5\t3\t4\t0\t1\t2\t3.82843\n",
               "\xef\xbb\xbfVersion 1.0\r\n\r\n0 a.map 5 3 4 0 1 2 3.82843 \r\n\r\n",
               "version 1\r0\tmy maps/a b.map\t5\t3\t4\t0\t1\t2\t3.82843",
               "Level 2\nbucket,map,w,h,sx,sy,gx,gy,length\n0,\"a.map\",5,3,4,0,1,2,3.82843\n,,,\n",
               "sep=;\nversion;1;;\n场景 1\n---\n0;a, b.map;5;3;4;0;1;2;3.82843;;\n\x1a",
               "\"version 1\"\nid map w h x1 y1 x2 y2 cost\n\"0 a.map 5 3 4 0 1 2 3.82843\"\n",
               "# made today\n0;a.map;5;3;4;0;1;2;3.82843\n");
  const Scenario scenario = read(text);
  REQUIRE(scenario.queries.size() == 1);
  CHECK(scenario.queries[0].start == Cell{0, 4});
  CHECK(scenario.queries[0].goal == Cell{2, 1});
  CHECK(*scenario.stated[0].length == 3.82843);
}

TEST_CASE("a bad scenario is refused with its place") {
  const auto problem = [](const std::string& line) { return error_of([&] { read("version 1\n" + line); }); };
  CHECK_THAT(problem("0 a.map 3 5 0 0 1 1 1"), mentions("line 2, column 9: the query is for a map 3 wide and 5 high"));
  CHECK_THAT(problem("0 a.map 5 3 0 0 1 3 1"), mentions("line 2, column 17: x 1, y 3 is off the map"));
  CHECK_THAT(problem("0 a.map 5 3 -1 0 1 1 1"), mentions("'-1' is not a size or a coordinate"));
  CHECK_THAT(problem("0 a.map 5 3 4294967296 0 1 1 1"), mentions("'4294967296' is not"));
  CHECK_THAT(problem("0 a.map 5 3 0 0 1 1 nan"), mentions("'nan' is not a length"));
  CHECK_THAT(problem("0 a.map 5 3 0 0 1 1"), mentions("column 3: 'a.map' is not"));
  CHECK_THAT(problem("0 a.map 5"), mentions("too few fields"));
  CHECK_THAT(error_of([] { read("version 2\n"); }), mentions("version '2' is unknown"));
  CHECK_THAT(error_of([] { read(""); }), mentions("holds no query"));
  CHECK_THAT(error_of([] { read("type octile\nheight 1\nwidth 2\nmap\n..\n"); }), mentions("holds no query"));
  CHECK(read("version 1\n").queries.empty());
}

TEST_CASE("lengths are compared as closely as the file rounds them") {
  const auto differs = [](const std::string& stated, Length found) {
    return count_differences(read("0 a.map 5 3 0 0 1 1 " + stated), std::vector{found}) == 1;
  };
  CHECK_FALSE(differs("1.41421", 1.41421356));
  CHECK_FALSE(differs("1.41", 1.41421356));
  CHECK_FALSE(differs("2976.92", 2976.9154));
  CHECK(differs("1.41000", 1.41421356));
  CHECK(differs("2", 1.41421356));
  CHECK(differs("2", std::nullopt));
  for (const char* no_path : {"0", "-1", "inf", "none"}) {
    CHECK_FALSE(differs(no_path, std::nullopt));
    CHECK(differs(no_path, 2));
  }
}

TEST_CASE("lengths are written as lines and as JSON") {
  const Scenario scenario = read("0 a.map 5 3 1 0 3 0 2\n0 a.map 5 3 0 0 4 2 4.83\n");
  const std::vector<Length> lengths{2, std::nullopt};
  CHECK(written_by([&](const Sink& sink) { write_lengths(lengths, sink); }) == "2.00000000\nnone\n");
  CHECK(written_by([&](const Sink& sink) { write_json(scenario, lengths, sink); }) == R"({"differences": 1, "queries": [
  {"start": [0, 1], "goal": [0, 3], "length": 2.00000000, "stated_length": 2},
  {"start": [0, 0], "goal": [2, 4], "length": null, "stated_length": 4.83}
]}
)");
}

TEST_CASE("a first query is read or refused, whatever is wrong with it") {
  for (const std::string_view separator : {" ", "\t", ",", "|", "\u00a0", "，"}) {
    for (unsigned slips = 0; slips < 1U << 9; ++slips) {
      if (std::popcount(slips) > 4) continue;
      std::array<std::string_view, 9> fields{"0", "a.map", "5", "3", "4", "0", "1", "2", "3.8"};
      for (unsigned at = 0; at < fields.size(); ++at) {
        if ((slips >> at & 1) != 0) fields[at] = std::array{"five", "５", "?"}[(slips + at) % 3];
      }
      const std::string text = "version 1\n" + joined(fields, separator) + "\n0 a.map 5 3 0 0 1 1 1\n";
      CAPTURE(text);
      std::size_t queries = 2;
      error_of([&] { queries = read(text).queries.size(); });
      REQUIRE(queries == 2);
    }
  }
}

}  // namespace
}  // namespace puzzles::maze
