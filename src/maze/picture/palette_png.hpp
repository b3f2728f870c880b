// PNG files from pixels. Without libpng, both refuse.
#pragma once

#include <functional>
#include <span>

#include "maze/picture/image/plane.hpp"
#include "puzzles/io.hpp"

namespace puzzles::maze {

/// The palette holds up to 256 colours as 0xRRGGBB. `row` gives a byte a pixel, and is asked for each row in order.
void write_palette_png(u64 width, u64 height, std::span<const u32> palette,
                       const std::function<const u8*(u64 row)>& row, const Sink& sink);

/// With a palette, if its colours are few enough.
void write_png(const picture::Image& image, const Sink& sink);

}  // namespace puzzles::maze
