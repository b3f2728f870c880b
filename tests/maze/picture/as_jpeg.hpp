#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
// jpeglib.h needs FILE.
#include <jpeglib.h>

#include "maze/picture/image/plane.hpp"

namespace puzzles::maze::photos {

inline std::string as_jpeg(const picture::Image& image, int quality, char orientation = 1, bool progressive = false) {
  jpeg_compress_struct info{};
  jpeg_error_mgr errors{};
  info.err = jpeg_std_error(&errors);
  jpeg_create_compress(&info);
  u8* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&info, &bytes, &size);
  info.image_width = image.cols;
  info.image_height = image.rows;
  info.input_components = 4;
  info.in_color_space = JCS_EXT_RGBA;
  jpeg_set_defaults(&info);
  jpeg_set_quality(&info, quality, TRUE);
  if (progressive) jpeg_simple_progression(&info);
  jpeg_start_compress(&info, TRUE);
  std::string exif("Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0", 32);
  exif[25] = orientation;
  jpeg_write_marker(&info, JPEG_APP0 + 1, reinterpret_cast<const u8*>(exif.data()), exif.size());
  for (int index = 0; index < image.rows; ++index) {
    auto* row = const_cast<u8*>(reinterpret_cast<const u8*>(image.row(index)));
    jpeg_write_scanlines(&info, &row, 1);
  }
  jpeg_finish_compress(&info);
  jpeg_destroy_compress(&info);
  std::string file(reinterpret_cast<const char*>(bytes), size);
  std::free(bytes);
  return file;
}

}  // namespace puzzles::maze::photos
