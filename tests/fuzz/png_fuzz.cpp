#include <cstddef>
#include <cstdint>
#include <string_view>

#include "maze/picture/lattice.hpp"
#include "puzzles/error.hpp"
#include "puzzles/maze/picture.hpp"

namespace {

using namespace puzzles;

// Checksums keep most changes to a PNG from reaching the search for tiles, so other input is taken as bare pixels:
// a width, an enlargement, then a bit for each square.
void find_tiles_in(std::string_view bytes) {
  if (bytes.size() < 3) return;
  const u32 width = 1 + static_cast<u8>(bytes[0]) % 48;
  const u32 zoom = 1 + static_cast<u8>(bytes[1]) % 4;
  bytes.remove_prefix(2);
  maze::Bitmap pixels(bytes.size() * 8 / width * zoom, width * zoom);
  for (Cell at; at.row < pixels.rows(); ++at.row) {
    for (at.col = 0; at.col < pixels.cols(); ++at.col) {
      const u32 square = at.row / zoom * width + at.col / zoom;
      if (has_bit(static_cast<u8>(bytes[square / 8]), square % 8)) pixels.set(at);
    }
  }
  maze::find_tiles(maze::without_margin(std::move(pixels)));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  try {
    if (maze::is_png(bytes)) {
      write_svg(maze::read_png(bytes, "input").grid, [](std::string_view) {});
    } else {
      find_tiles_in(bytes);
    }
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
