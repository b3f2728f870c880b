#include "bench.hpp"
#include "maze/plain_searches.hpp"
#include "maze/sample_mazes.hpp"
#include "puzzles/maze/picture.hpp"
#include "puzzles/maze/read.hpp"
#include "puzzles/maze/write.hpp"

namespace puzzles::bench {
namespace {

using namespace maze;

template <class Write>
std::string collected(Write write) {
  std::string bytes;
  write([&](std::string_view piece) { bytes += piece; });
  return bytes;
}

Trial drawing(const Grid& grid, std::string_view format, Check check) {
  return {.arguments = words("maze --format {}", format),
          .input = collected([&](const Sink& sink) { write_digits(grid, sink); }),
          .check = std::move(check)};
}

const Suite suite([] {
  for (const u32 side : {41, 4001}) {
    add(fmt::format("maze/picture/write-svg/side={}", side), [=](const Setup& setup) {
      const Grid grid = samples::corridors(side, setup.seed);
      const Ends ends = samples::inner_corners(grid);
      return drawing(
          grid, "svg",
          equals(collected([&](const Sink& sink) { write_svg(grid, ends, depth_first(grid, ends), sink); })));
    });
    if (!supports_png()) continue;
    add(fmt::format("maze/picture/write-png/side={}", side), [=](const Setup& setup) {
      const Grid grid = samples::corridors(side, setup.seed);
      return drawing(grid, "png", [digits = plain::digits_of(grid)](std::string_view answer) {
        return plain::digits_of(read_maze(Source::text(answer)).grid) == digits;
      });
    });
    add(fmt::format("maze/picture/read-png/side={}", side), [=](const Setup& setup) {
      const Grid grid = samples::corridors(side, setup.seed);
      return Trial{.arguments = words("maze --shortest --format steps"),
                   .input = collected([&](const Sink& sink) { write_png(grid, sink); }),
                   .check = equals(fmt::format("{}\n", *plain::fewest_steps(grid, samples::inner_corners(grid))))};
    });
  }
});

}  // namespace
}  // namespace puzzles::bench
