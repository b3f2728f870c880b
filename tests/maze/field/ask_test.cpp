#include "puzzles/maze/ask.hpp"

#include "maze/field/plain_field.hpp"
#include "maze/sample_mazes.hpp"
#include "puzzles/maze/picture.hpp"
#include "support/json.hpp"
#include "testing.hpp"

namespace puzzles::maze {
namespace {

std::string written(const Reply& reply, const Style& style) {
  return testing::written_by([&](const Sink& sink) { write(reply, style, sink, {.threads = 3}); });
}

TEST_CASE("a table of distances is the same as one printed plainly") {
  // Batches end inside rows, and numbers have from one digit to twelve.
  for (const u64 most : {u64{1}, u64{255}, u64{1'200'000}, u64{max_cost}}) {
    Random random(most);
    const Grid grid = samples::scatter(331, most);
    const Rule rule{.costs = plain::random_costs(grid, 1, most, random)};
    const std::vector<u64> expected = plain::dijkstra(grid, {{{1, 1}}}, rule);
    std::string text;
    std::string json = "\"distances\":[[";
    for (u32 index = 0; index < expected.size(); ++index) {
      const bool reached = expected[index] != plain::out_of_reach;
      const bool ends_row = (index + 1) % 331 == 0;
      text += reached ? std::to_string(expected[index]) : grid.is_floor({index / 331, index % 331}) ? "-" : "#";
      text += ends_row ? '\n' : ' ';
      json += reached ? std::to_string(expected[index]) : "null";
      json += index + 1 == expected.size() ? "]]}\n" : ends_row ? "],[" : ",";
    }
    const Reply reply = ask({grid}, {Wanted::distances, rule});
    CHECK((written(reply, Format::text) == text));
    CHECK(written(reply, Format::json).ends_with(json));
  }
}

TEST_CASE("every reply is JSON, counted from the style's base") {
  const Grid grid = samples::open_field(5, 0);
  Style style(Format::json);
  style.base = 1;
  const auto member = [&](Question question, std::string_view key) {
    const std::string text = written(ask({grid}, std::move(question)), style);
    return std::string(parse_json(text).find(key)->source);
  };
  CHECK(member({.rule = {MoveSet::king}}, "path") == "[[2,2],[3,3],[4,4]]");
  CHECK(member({.rule = {MoveSet::knight}, .goals = {{{2, 2}}}}, "found") == "false");
  CHECK(member({.goals = {.exits = true}}, "goals") == "[]");
  CHECK(member({Wanted::distances}, "farthest") == "[4,4]");
  CHECK(member({Wanted::regions, {MoveSet::knight}}, "sizes") == "[8,1]");
}

TEST_CASE("a picture's shades follow the numbers") {
  const Maze rooms = read_maze(Source::text("#######\n#..#..#\n#######\n"));
  const auto fills = [&](Question question) {
    const std::string svg = written(ask(rooms, std::move(question)), Format::svg);
    std::size_t count = 0;
    for (std::size_t at = 0; (at = svg.find("<path fill", at + 1)) != svg.npos;) ++count;
    return count;
  };
  CHECK(fills({Wanted::regions}) == 2);
  CHECK(fills({Wanted::distances}) == 3);  // The start, one step, and out of reach
  if (!supports_png()) return;
  const std::string png = written(ask(rooms, {Wanted::regions}), Format::png);
  CHECK(regions(read_maze(Source::text(png)).grid).sizes.size() == 2);
}

TEST_CASE("the manual's rule slides on ice") {
  const Maze rink = read_maze(Source::text("#######\n#S...##\n#.....#\n#.#E..#\n#.....#\n#######\n"));
  const auto slide = [&](Cell from, const Offer& offer) {
    for (const Direction way : tutorial_order) {
      Cell to = from;
      while (rink.grid.is_floor(neighbour(to, way))) to = neighbour(to, way);
      offer(to, 1);
    }
  };
  CHECK(written(ask(rink, {.rule = {.own = slide}, .goals = {{{4, 4}}}}), Format::moves) == "RRR DDD\n");
  CHECK(!ask(rink, {.rule = {.own = slide}}).found());
}

}  // namespace
}  // namespace puzzles::maze
