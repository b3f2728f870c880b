// What the decoders share in reading a file's header.
#include "maze/picture/codec/codec.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::maze::picture {

void PictureFile::reject(std::string_view problem) const {
  refuse("{} is a damaged {} ({}); export or download it again", name, format, printable(problem));
}

void PictureFile::check_size(u64 rows, u64 cols, u64 limit) const {
  if (rows == 0 || cols == 0) reject("it has no pixels");
  if (rows * cols > limit) {
    refuse("{} is {} x {} pixels, which is too large: the limit is {} pixels", name, cols, rows, limit);
  }
}

u32 number_at(std::string_view bytes, u64 offset, unsigned count, bool big_endian) {
  if (offset + count > bytes.size()) return 0;
  u32 number = 0;
  for (unsigned index = 0; index < count; ++index)
    number = number << 8 | static_cast<u8>(bytes[offset + (big_endian ? index : count - 1 - index)]);
  return number;
}

int exif_orientation(std::string_view segment) {
  constexpr std::string_view signature("Exif\0\0", 6);
  constexpr u32 orientation_tag = 0x112;
  if (!segment.starts_with(signature)) return 1;
  const std::string_view tiff = segment.substr(signature.size());
  const auto number = [&](u64 offset, unsigned count) {
    return number_at(tiff, offset, count, tiff.starts_with("MM"));
  };
  // The first directory is a count, then entries of twelve bytes: tag, type, count and value.
  const u64 directory = number(4, 4);
  for (u32 index = 0; index < number(directory, 2); ++index) {
    const u64 entry = directory + 2 + 12 * index;
    const u32 value = number(entry + 8, 2);
    if (number(entry, 2) == orientation_tag && value >= 1 && value <= 8) return static_cast<int>(value);
  }
  return 1;
}

}  // namespace puzzles::maze::picture
