#include <webp/decode.h>

#include <memory>

#include "maze/picture/codec/codec.hpp"
#include "support/fail.hpp"

namespace puzzles::maze::picture {

Image decode_webp(const PictureFile& file) {
  const auto check = [&](VP8StatusCode status) {
    if (status == VP8_STATUS_OUT_OF_MEMORY) throw std::bad_alloc();
    if (status != VP8_STATUS_OK)
      file.reject(status == VP8_STATUS_NOT_ENOUGH_DATA ? "it is cut off" : "its data is corrupt");
  };
  const auto* const bytes = reinterpret_cast<const u8*>(file.bytes.data());
  if (number_at(file.bytes, 4, 4) > file.bytes.size() - 8) file.reject("it is cut off");
  WebPDecoderConfig config;
  if (WebPInitDecoderConfig(&config) == 0) throw Error(Error::Kind::system, "libwebp does not match its headers");
  check(WebPGetFeatures(bytes, file.bytes.size(), &config.input));
  if (config.input.has_animation != 0) refuse("{} is an animated WebP; save one frame as a PNG", file.name);
  file.check_size(config.input.height, config.input.width);

  // The library's own buffer is untouched, and so costs nothing, until the data proves good.
  config.output.colorspace = MODE_RGBA;
  const std::unique_ptr<WebPDecBuffer, void (*)(WebPDecBuffer*)> owner(&config.output, WebPFreeDecBuffer);
  check(WebPDecode(bytes, file.bytes.size(), &config));
  Image image(config.output.height, config.output.width);
  const WebPRGBABuffer& buffer = config.output.u.RGBA;
  for (int row = 0; row < image.rows; ++row)
    std::copy_n(reinterpret_cast<const Rgba*>(buffer.rgba + row * buffer.stride), image.cols, image.row(row));
  return image;
}

}  // namespace puzzles::maze::picture
