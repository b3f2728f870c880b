#include <cstddef>
#include <cstdint>

#include "puzzles/error.hpp"
#include "puzzles/maze/picture.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzles;
  try {
    const maze::Picture picture = maze::read_png({reinterpret_cast<const char*>(data), size}, "input");
    write_svg(picture.grid, [](std::string_view) {});
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
