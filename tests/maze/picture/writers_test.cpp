#include "puzzles/maze/generate.hpp"
#include "puzzles/maze/picture.hpp"
#include "puzzles/maze/read.hpp"
#include "puzzles/maze/search.hpp"
#include "testing.hpp"

namespace puzzles::maze {
namespace {

using testing::error_of;
using testing::mentions;
using testing::written_by;

/// Two rooms above two, with a dead end at the lower left.
Grid hook(Walls walls) {
  Bitmap floor(5, 5);
  floor.set_run({1, 0}, 0b01110);
  floor.set_run({2, 0}, 0b01010);
  floor.set_run({3, 0}, 0b01010);
  return Grid(std::move(floor), walls);
}

std::string solved_svg(const Grid& grid, const Ends& ends) {
  return written_by([&](const Sink& sink) { write_svg(grid, ends, depth_first(grid, ends), sink); });
}

TEST_CASE("an SVG of tiles has a line for each stretch of wall") {
  const std::string svg = solved_svg(hook(Walls::tiles), {{1, 1}, {{3, 3}}});
  CHECK_THAT(svg, mentions(R"(width="160" height="160" viewBox="-.5 -.5 5 5")"));
  CHECK_THAT(svg, mentions(R"("M0 0H4M0 1H0M4 1H4M0 2H0M2 2H2M4 2H4M0 3H0M2 3H2M4 3H4M0 4H4")"));
  CHECK_THAT(svg, mentions(R"("M1 2H1M1 3H1")"));
  CHECK_THAT(svg, mentions(R"("M1 1L3 1 3 3")"));
  CHECK_THAT(svg, mentions("<title>goal 3,3</title>"));
  CHECK(svg.ends_with("</svg>\n"));
}

TEST_CASE("an SVG of thin walls draws lines between cells") {
  const std::string svg = solved_svg(hook(Walls::thin), {{0, 0}, {{1, 1}}});
  CHECK_THAT(svg, mentions(R"("M0 0H4M0 2H0M2 2H2M4 2H4M0 4H4M0 0V4M2 2V4M4 0V4")"));
  CHECK_THAT(svg, mentions(R"("M1 3H1")"));
  CHECK_THAT(svg, mentions(R"("M1 1L3 1 3 3")"));
  CHECK_THAT(svg, mentions("<title>goal 1,1</title>"));
}

TEST_CASE("a large SVG keeps its attributes short") {
  const Grid grid = generate({200, 200}, 1);
  const std::string svg = solved_svg(grid, {{1, 1}, {{399, 399}}});
  for (std::size_t at = 0; (at = svg.find("d=\"", at)) != std::string::npos; at += 3) {
    CHECK(svg[at + 3] == 'M');
    CHECK(svg.find('"', at + 3) - at < 100'000);
  }
}

TEST_CASE("a build has PNG or says that it has not") {
  const auto write = [] { return written_by([](const Sink& sink) { write_png(hook(Walls::tiles), sink); }); };
  if (supports_png()) {
    CHECK(write().starts_with("\x89PNG"));
  } else {
    CHECK_THAT(error_of(write), mentions("no PNG support"));
    CHECK_THAT(error_of([] { read_maze(Source::text("\x89PNG", "a.png")); }),
               mentions("a.png is a PNG, but this build has no"));
  }
}

}  // namespace
}  // namespace puzzles::maze
