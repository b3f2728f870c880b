#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "maze/picture/read.hpp"
#include "puzzles/maze/picture.hpp"
#include "puzzles/maze/solve.hpp"
#include "support/bits.hpp"
#include "support/format.hpp"

namespace {

using namespace puzzles;

// Checksums and compression keep most changes to a file from reaching its pixels, so other input is made into a
// picture: a width, an enlargement, then a colour for each square.
std::string drawn_from(std::string_view bytes) {
  const u32 width = 1 + static_cast<u8>(bytes[0]) % 48;
  const u32 zoom = 1 + static_cast<u8>(bytes[1]) % 6;
  bytes = bytes.substr(2, 48 * width);
  const u64 rows = bytes.size() / width * zoom;
  std::string file = fmt::format("P6 {} {} 3\n", width * zoom, rows);
  for (u64 pixel = 0; pixel < rows * width * zoom; ++pixel) {
    const u8 colour = bytes[pixel / (width * zoom) / zoom * width + pixel / zoom % width];
    for (const int shift : {0, 2, 4}) file += static_cast<char>(colour >> (colour >= 192 ? shift : 0) & 3);
  }
  return file;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (size < 3) return 0;
  const std::string file = maze::is_picture(bytes) ? std::string(bytes) : drawn_from(bytes);
  const Sink discard = [](std::string_view) {};
  bool is_solved = false;
  try {
    const maze::Maze picture = maze::read_maze(Source::text(file));
    maze::show_walls(picture, discard);
    const maze::Solution solution = maze::solve(picture);
    is_solved = true;
    write(solution, Format::json, discard);
    write(solution, Format::png, discard);
  } catch (const Error&) {
    if (is_solved) std::abort();  // Whatever was solved can be written
  }
  return 0;
}
