#include <csetjmp>
#include <cstdio>
// jpeglib.h needs FILE.
#include <jpeglib.h>
// And jerror.h needs jpeglib.h.
#include <jerror.h>

#include "maze/picture/codec/codec.hpp"
#include "maze/picture/image/resample.hpp"

namespace puzzles::maze::picture {
namespace {

/// Owns libjpeg's state for one file, and turns its errors into refusals.
class JpegSession {
 public:
  explicit JpegSession(const PictureFile& file) : file_(file) {
    info.err = jpeg_std_error(&errors_);
    info.client_data = this;
    errors_.error_exit = leave;
    errors_.emit_message = on_message;
    call([&] { jpeg_create_decompress(&info); });
    info.progress = &progress_;
    progress_.progress_monitor = on_progress;
  }
  JpegSession(const JpegSession&) = delete;
  JpegSession& operator=(const JpegSession&) = delete;
  ~JpegSession() { jpeg_destroy_decompress(&info); }

  /// A failure leaves by longjmp, so `calls` must own nothing that has a destructor.
  template <class Calls>
  void call(Calls calls) {
    if (setjmp(exit_) != 0) fail();
    calls();
  }

  jpeg_decompress_struct info{};

 private:
  static constexpr int most_scans = 100;  // Encoders write about ten, and each costs a pass over the picture

  [[noreturn]] static void leave(j_common_ptr common) {
    std::longjmp(static_cast<JpegSession*>(common->client_data)->exit_, 1);
  }

  /// libjpeg only warns of lost data, and fills in grey where walls were.
  static void on_message(j_common_ptr common, int level) {
    constexpr std::array losses{JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_MUST_RESYNC};
    if (level < 0 && std::ranges::contains(losses, common->err->msg_code)) leave(common);
  }

  static void on_progress(j_common_ptr common) {
    if (static_cast<JpegSession*>(common->client_data)->info.input_scan_number > most_scans) leave(common);
  }

  [[noreturn]] void fail() {
    if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (errors_.msg_code == JWRN_JPEG_EOF) file_.reject("it is cut off");
    if (info.input_scan_number > most_scans) file_.reject("it has too many scans");
    std::array<char, JMSG_LENGTH_MAX> problem{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&info), problem.data());
    file_.reject(problem.data());
  }

  const PictureFile& file_;
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf exit_{};
};

int orientation_of(const jpeg_decompress_struct& info) {
  int orientation = 1;
  for (const auto* marker = info.marker_list; marker != nullptr && orientation == 1; marker = marker->next)
    orientation = exif_orientation({reinterpret_cast<const char*>(marker->data), marker->data_length});
  return orientation;
}

/// Files hold the inks inverted, as Photoshop writes them.
void cmyk_to_rgb(Image& image) {
  for (Rgba& pixel : image.values) {
    for (int channel = 0; channel < 3; ++channel) pixel[channel] = pixel[channel] * pixel[3] / 255;
    pixel[3] = 255;
  }
}

}  // namespace

Decoded decode_jpeg(const PictureFile& file, u64 pixels_wanted) {
  JpegSession session(file);
  jpeg_decompress_struct& info = session.info;
  session.call([&] {
    jpeg_mem_src(&info, reinterpret_cast<const u8*>(file.bytes.data()), file.bytes.size());
    jpeg_save_markers(&info, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(&info, TRUE);
  });
  // It is never held at full size, so it may be as large as any phone makes it.
  file.check_size(info.image_height, info.image_width, 4 * max_image_pixels);
  const u64 pixels = u64{info.image_height} * info.image_width;
  // Huffman codes spend at least a bit on each block of 64 pixels.
  if (info.arith_code == 0 && pixels / 64 / 8 > file.bytes.size()) file.reject("it is cut off");
  const int orientation = orientation_of(info);
  const bool is_cmyk = info.num_components == 4;
  int reduction = 1;
  constexpr u64 always_whole = 4'200'000;
  while (pixels > always_whole && reduction < 8 && pixels / reduction / reduction > pixels_wanted) reduction *= 2;
  info.scale_denom = reduction;
  info.out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_RGBA;
  session.call([&] { jpeg_start_decompress(&info); });

  Image image(0, static_cast<int>(info.output_width));
  image.values.reserve(std::size_t{info.output_height} * info.output_width);
  while (info.output_scanline < info.output_height) {
    u8* row = image.add_row()->data();
    session.call([&] { jpeg_read_scanlines(&info, &row, 1); });
  }
  if (is_cmyk) cmyk_to_rgb(image);
  Spot size{static_cast<int>(info.image_height), static_cast<int>(info.image_width)};
  if (orientation >= 5) std::swap(size.row, size.col);
  return {upright(std::move(image), orientation), size, reduction};
}

}  // namespace puzzles::maze::picture
