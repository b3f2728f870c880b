// The only file that knows which libraries the build has. PUZZLES_HAS_NAME is 1 or 0 for each.
#include "maze/picture/codec/codec.hpp"
#include "maze/picture/image/tone.hpp"
#include "support/fail.hpp"

namespace puzzles::maze::picture {
namespace {

using namespace std::string_view_literals;

struct Codec {
  std::string_view format;
  std::string_view package;
  Decoded (*decode)(const PictureFile&, u64) = nullptr;
};

template <Image (*Decode)(const PictureFile&)>
Decoded at_full_size(const PictureFile& file, u64 /*pixels_wanted*/) {
  Image image = Decode(file);
  make_opaque(image);
  const Spot size{image.rows, image.cols};
  return {std::move(image), size};
}

/// Without its library, a decoder is not compiled and must not be referred to.
template <bool HasLibrary, auto Decode>
constexpr Codec codec_of(std::string_view format, std::string_view package) {
  if constexpr (!HasLibrary) {
    return {format, package};
  } else if constexpr (std::is_invocable_v<decltype(Decode), const PictureFile&>) {
    return {format, package, at_full_size<Decode>};
  } else {
    return {format, package, Decode};
  }
}

constexpr std::array codecs{codec_of<PUZZLES_HAS_PNG, decode_png>("PNG", "libpng-dev"),
                            codec_of<PUZZLES_HAS_JPEG, decode_jpeg>("JPEG", "libjpeg-dev"),
                            codec_of<PUZZLES_HAS_WebP, decode_webp>("WebP", "libwebp-dev"),
                            codec_of<PUZZLES_HAS_GIF, decode_gif>("GIF", "libgif-dev"),
                            codec_of<PUZZLES_HAS_Stb, decode_bmp>("BMP", "libstb-dev"),
                            codec_of<PUZZLES_HAS_Netpbm, decode_pnm>("PNM", "libnetpbm-dev")};

const Codec* codec_for(std::string_view format) {
  const auto* const codec = std::ranges::find(codecs, format, &Codec::format);
  return codec == codecs.end() ? nullptr : codec;
}

bool begins_like_pnm(std::string_view bytes) {
  if (bytes.size() < 4 || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '7') return false;
  const std::size_t next = bytes.find_first_not_of(" \t\r\n", 2);
  return next != 2 && next < bytes.size() && "#123456789WH"sv.contains(bytes[next]);
}

}  // namespace

std::string_view format_of(std::string_view first_bytes) {
  const auto has = [&](std::size_t at, std::string_view text) {
    return first_bytes.size() >= at && first_bytes.substr(at).starts_with(text);
  };
  if (has(0, "\x89PNG")) return "PNG";
  if (has(0, "\xff\xd8\xff")) return "JPEG";
  if (has(0, "RIFF") && has(8, "WEBP")) return "WebP";
  if (has(0, "GIF87a") || has(0, "GIF89a")) return "GIF";
  if (has(0, "BM") && has(15, "\0\0\0"sv)) return "BMP";
  if (begins_like_pnm(first_bytes)) return "PNM";
  if (has(4, "ftypavi")) return "AVIF";
  if (has(4, "ftyphe") || has(4, "ftypmif1") || has(4, "ftypmsf1")) return "HEIC";
  if (has(0, "%PDF-")) return "PDF";
  if (has(0, "II*\0"sv) || has(0, "MM\0*"sv)) return "TIFF";
  if (has(0, "\xff\x0a") || has(4, "JXL \r\n")) return "JPEG XL";
  if (has(4, "jP  \r\n")) return "JPEG 2000";
  if (has(0, "8BPS\0"sv)) return "PSD";
  if (has(0, "<svg") || has(0, "<?xml") || has(0, "<!DOCTYPE svg")) return "SVG";
  return {};
}

bool can_decode(std::string_view format) {
  return codec_for(format) != nullptr && codec_for(format)->decode != nullptr;
}

PictureFile open_picture(std::string_view bytes, std::string_view name) {
  const std::string_view format = format_of(bytes);
  if (can_decode(format)) return {bytes, name, format};
  if (const Codec* codec = codec_for(format)) {
    refuse("{0} is a {1}, but this build has no {1} support; install {2} and build again", name, format,
           codec->package);
  }
  refuse("{} is in {} format, which cannot be read; save it as PNG or JPEG, as with: {}", name, format,
         format == "PDF"   ? "pdftoppm -png -singlefile FILE maze"
         : format == "SVG" ? "rsvg-convert FILE -o maze.png"
                           : "magick FILE maze.png");
}

Decoded decode(const PictureFile& file, u64 pixels_wanted) {
  return codec_for(file.format)->decode(file, pixels_wanted);
}

}  // namespace puzzles::maze::picture
