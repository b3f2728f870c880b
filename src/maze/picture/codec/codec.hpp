// Picture files to pixels. Each format has a library, and a file here that calls it.
#pragma once

#include <string>
#include <string_view>

#include "maze/picture/image/plane.hpp"

namespace puzzles::maze::picture {

/// The most pixels that are held in colour at once.
inline constexpr u64 max_image_pixels = 100'000'000;

struct PictureFile {
  std::string_view bytes;
  std::string_view name;    ///< For messages.
  std::string_view format;  ///< Such as "JPEG".

  [[noreturn]] void reject(std::string_view problem) const;
  /// Refuses a size past the limit. Call it before allocating.
  void check_size(u64 rows, u64 cols, u64 limit = max_image_pixels) const;
};

/// The name of the format that a file begins like, whether or not it can be read. Empty if it is no picture.
std::string_view format_of(std::string_view first_bytes);

/// Whether this build reads the format.
bool can_decode(std::string_view format);

/// Refuses a format that this build cannot read.
PictureFile open_picture(std::string_view bytes, std::string_view name);

struct Decoded {
  Image image;
  Spot size = {};     ///< Of the picture as a viewer shows it.
  int reduction = 1;  ///< How many of its pixels go to the side of one in the image.
};

/// The picture upright and opaque. A large JPEG is halved, up to three times, until it has no more pixels than wanted.
Decoded decode(const PictureFile& file, u64 pixels_wanted);

Decoded decode_jpeg(const PictureFile& file, u64 pixels_wanted);
Image decode_png(const PictureFile& file);
Image decode_webp(const PictureFile& file);
Image decode_gif(const PictureFile& file);
Image decode_bmp(const PictureFile& file);
Image decode_pnm(const PictureFile& file);

/// The orientation, from 1 to 8, that a JPEG's APP1 segment gives. 1 if it gives none.
int exif_orientation(std::string_view segment);

/// The number in `count` bytes at `offset`, or 0 past the end.
u32 number_at(std::string_view bytes, u64 offset, unsigned count, bool big_endian = false);

}  // namespace puzzles::maze::picture
