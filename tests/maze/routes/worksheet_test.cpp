#include "puzzles/maze.hpp"
#include "support/bits.hpp"
#include "testing.hpp"

namespace puzzles::maze {
namespace {

std::string tiles_of(const Grid& grid) {
  return testing::written_by([&](const Sink& sink) { write_digits(grid, sink); });
}

TEST_CASE("every worksheet reads back, with its ends") {
  const Rooms rooms =
      GENERATE(Rooms{1, 2}, Rooms{2, 1}, Rooms{2, 2}, Rooms{1, 9}, Rooms{9, 1}, Rooms{5, 7}, Rooms{40, 33});
  const WallStyle style = GENERATE(WallStyle::digits, WallStyle::blocks, WallStyle::lines);
  const double loops = GENERATE(0, 20, 100);
  const Format format = GENERATE(Format::text, Format::json, Format::png);
  if (format == Format::png && !supports_png()) return;
  if (style == WallStyle::lines && rooms.cols == 1) {
    CHECK_THAT(testing::error_of([&] { make_worksheet({rooms, 1, style}); }), testing::mentions("two columns"));
    return;
  }
  CAPTURE(rooms.rows, rooms.cols, style, loops, name(format));
  const Worksheet sheet = make_worksheet({rooms, rooms.rows + 7, style, loops});
  const std::string file = testing::written_by([&](const Sink& sink) { write(sheet, format, sink); });
  const Solution solution = solve(read_maze(Source::text(file)));
  CHECK(solution.found());
  CHECK(solution.maze.grid.walls() == sheet.grid.walls());
  CHECK(tiles_of(solution.maze.grid) == tiles_of(sheet.grid));
  CHECK(solution.chosen.ends.start == sheet.ends.start);
  CHECK(solution.chosen.ends.goals == sheet.ends.goals);
}

TEST_CASE("loops open their share of the inner walls of the seed's own maze") {
  const std::string plain = tiles_of(generate({11, 21}, 5));
  for (const auto& [percent, walls] : {std::pair{0.0, 0}, {0.01, 1}, {2.5, 5}, {50, 100}, {100, 200}}) {
    const std::string looped = tiles_of(make_worksheet({{11, 21}, 5, WallStyle::digits, percent}).grid);
    int opened = 0;
    for (std::size_t at = 0; at < plain.size(); ++at) opened += plain[at] == '1' && looped[at] == '0' ? 1 : 0;
    CHECK(opened == walls);
    CHECK(std::ranges::count(looped, '0') == std::ranges::count(plain, '0') + walls);
  }
  CHECK_THAT(testing::error_of([] { make_worksheet({.rooms = {3, 3}, .loops = 101}); }), testing::mentions("0 to 100"));
}

}  // namespace
}  // namespace puzzles::maze
