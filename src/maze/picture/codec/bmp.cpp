// stb_image trusts its input, so it gets only the simplest of its formats, and only once the sizes are checked.
#include <stb_image.h>

#include <limits>
#include <memory>

#include "maze/picture/codec/codec.hpp"
#include "support/fail.hpp"

namespace puzzles::maze::picture {
namespace {

void check_bmp_header(const PictureFile& file) {
  const auto number = [&](u64 offset, unsigned count) { return number_at(file.bytes, offset, count); };
  const u64 header_size = number(14, 4);
  const bool is_os2 = header_size == 12;
  const u64 first_pixel = number(10, 4);
  if (first_pixel > file.bytes.size() || 14 + header_size > first_pixel) file.reject("it is cut off");
  const u64 cols = is_os2 ? number(18, 2) : number(18, 4);
  // A negative height means that the top row comes first.
  const u64 rows = is_os2 ? number(20, 2) : std::min(number(22, 4), -number(22, 4));
  const u64 depth = number(is_os2 ? 24 : 28, 2);
  const u32 compression = is_os2 ? 0 : number(30, 4);
  file.check_size(rows, cols);
  // stb_image misreads the palette that follows the oldest header.
  if ((compression != 0 && compression != 3) || (is_os2 && depth < 24)) {
    refuse("{} is a compressed or OS/2 BMP, which cannot be read; save it as PNG, as with: magick FILE maze.png",
           file.name);
  }
  if (depth == 0 || depth > 32 || file.bytes.size() > std::numeric_limits<int>::max())
    file.reject("its header is corrupt");
  if (first_pixel + ceil_div(cols * depth, 32) * 4 * (rows - 1) + ceil_div(cols * depth, 8) > file.bytes.size())
    file.reject("it is cut off");
}

}  // namespace

Image decode_bmp(const PictureFile& file) {
  check_bmp_header(file);
  int rows = 0;
  int cols = 0;
  const std::unique_ptr<u8, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const u8*>(file.bytes.data()), static_cast<int>(file.bytes.size()), &cols,
                            &rows, nullptr, STBI_rgb_alpha),
      stbi_image_free);
  if (!pixels) file.reject(stbi_failure_reason());
  Image image(rows, cols);
  std::copy_n(reinterpret_cast<const Rgba*>(pixels.get()), image.size(), image.values.begin());
  return image;
}

}  // namespace puzzles::maze::picture
