#include <algorithm>

#include "maze/sample_mazes.hpp"
#include "puzzles/josephus/trace.hpp"
#include "puzzles/maze/trace.hpp"
#include "puzzles/queens/trace.hpp"
#include "support/text.hpp"
#include "testing.hpp"

namespace puzzles {
namespace {

using namespace testing;

std::string frame_text(const Animation& animation, std::size_t frame, const Screen& screen = {}) {
  return joined(draw_frame(animation, frame, screen), "\n");
}

std::string svg_text(const Animation& animation) {
  return written_by([&](const Sink& sink) { write_svg(animation, sink); });
}

TEST_CASE("a frame shows an attack, and the next one has forgotten it") {
  const Animation animation = queens::animate({4});
  CHECK(frame_text(animation, 5) ==
        "   0 1 2 3\n 0 Q . . .\n 1 * . Q .\n 2 x . . .\n 3 . . . .\n\n"
        "reject 2,0: the queen on 0,0 attacks it down the column");
  CHECK(frame_text(animation, 9) ==
        "   0 1 2 3\n 0 Q . . .\n 1 . . . .\n 2 . . . .\n 3 . . . .\n\nremove the queen from 1,2");
  CHECK_THAT(error_of([&] { draw_frame(animation, animation.steps + 1); }), mentions("no frame"));
}

TEST_CASE("every frame fits the screen and keeps the search in view") {
  const maze::Grid grid = maze::samples::corridors(31, 1);
  const Animation animation = animate(grid, maze::samples::inner_corners(grid));
  for (const Screen screen : {Screen{0, 0}, Screen{1, 1}, Screen{3, 4}, Screen{9, 21}, Screen{24, 80}}) {
    for (std::size_t frame = 1; frame <= animation.steps; frame += 7) {
      const std::vector<std::string> lines = draw_frame(animation, frame, screen);
      REQUIRE(lines.size() <= std::max(screen.rows, 1U));
      REQUIRE(std::ranges::all_of(lines, [&](const std::string& line) { return line.size() <= screen.cols; }));
      REQUIRE(joined(lines, "").contains('@') == (screen.rows >= 3));
    }
  }
}

TEST_CASE("a circle of any size shows each seat apart from the others") {
  for (const u64 people : {1, 2, 3, 10, 17, 41, 200}) {
    std::vector<std::string> lines = draw_frame(josephus::animate({people, 3}), 0, {200, 80});
    lines.back() = "";
    const std::string picture = joined(lines, " ");
    for (u64 seat = 1; seat <= people; ++seat) REQUIRE(picture.contains(fmt::format(" {} ", seat)));
  }
}

TEST_CASE("the SVG shows each look for just its frames") {
  Animation animation = queens::animate({1});  // The bare board, place, solution, remove, and three seconds' pause
  animation.speed = 2;
  const std::string svg = svg_text(animation);
  CHECK_THAT(svg, mentions(R"(values="hidden;visible;hidden" keyTimes="0;0.1000;0.2000" dur="5.000s")"));
  CHECK_THAT(svg, mentions(R"(values="hidden;visible;hidden" keyTimes="0;0.2000;0.3000" dur="5.000s")"));
  CHECK_THAT(svg, mentions(R"(values="0 0;0 -24;0 -48;0 -72" keyTimes="0;0.1000;0.2000;0.3000")"));
  animation.speed = 0;
  CHECK_THAT(error_of([&] { svg_text(animation); }), mentions("speed"));
}

TEST_CASE("names stay text") {
  const std::vector<std::string> names{"<script>", "\x1b[2J{}", "a\"&"};
  const Animation animation = josephus::animate({3, 2}, {}, {names});
  CHECK(!svg_text(animation).contains("<script"));
  CHECK_THAT(svg_text(animation), mentions("&lt;script&gt;"));
  for (std::size_t frame = 0; frame <= 3; ++frame) CHECK(!frame_text(animation, frame).contains('\x1b'));
  CHECK(!written_by([&](const Sink& sink) { josephus::write_trace({3, 2}, {}, sink, {names}); }).contains('\x1b'));
}

TEST_CASE("an animation is refused one step past its limit") {
  CHECK(queens::animate({8}).steps == 17868);
  CHECK(queens::animate({64}, {}, {max_animation_steps}).steps == max_animation_steps);
  CHECK_THAT(error_of([] { queens::animate({64}, {}, {max_animation_steps + 1}); }), mentions("limit"));
}

}  // namespace
}  // namespace puzzles
