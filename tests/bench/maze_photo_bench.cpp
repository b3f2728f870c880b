// A phone's photo of a maze, beside the time that djpeg takes just to decode it.
#if __has_include(<jpeglib.h>)

#include "bench.hpp"
#include "maze/picture/as_jpeg.hpp"
#include "maze/picture/codec/codec.hpp"
#include "maze/picture/photos.hpp"
#include "puzzles/maze/search.hpp"

namespace puzzles::bench {
namespace {

using namespace maze;

Trial photo_trial(u32 cells, std::string_view format, u64 seed) {
  constexpr photos::Spot size{3000, 4000};
  const Grid grid = photos::with_gaps({cells, cells}, seed);
  const photos::View view = photos::tilted(grid, size, 2200.0 / cells, 9, 0.15);
  const photos::Look look{.paper = {225, 220, 205, 255}, .shadow = 0.4, .noise = 7, .blur = 2};
  const Check is_right = [=](std::string_view answer) {
    return photos::follows(photos::line_in(answer), view, grid, shortest(grid, {{0, 0}, {{cells - 1, cells - 1}}}));
  };
  return {.arguments = words("maze --format {}", format),
          .input = photos::as_jpeg(photos::photo_of(grid, size, view, look), 92),
          .check = format == "pixels" ? is_right
                                      : [](std::string_view answer) { return picture::format_of(answer) == "PNG"; },
          .yardstick = words("djpeg")};
}

const Suite photo_suite([] {
  if (!picture::can_decode("JPEG") || !picture::can_decode("PNG")) return;
  for (const u32 cells : {20, 50}) {
    for (const std::string_view format : {"pixels", "png"}) {
      add(fmt::format("maze/picture/photo-12mp/{}/cells={}", format, cells),
          [=](const Setup& setup) { return photo_trial(cells, format, setup.seed); });
    }
  }
});

}  // namespace
}  // namespace puzzles::bench

#endif
