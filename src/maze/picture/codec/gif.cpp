#include <gif_lib.h>

#include <memory>

#include "maze/picture/codec/codec.hpp"

namespace puzzles::maze::picture {
namespace {

/// Reads the first frame.
class GifReader {
 public:
  explicit GifReader(const PictureFile& file) : file_(file), rest_(file.bytes) {
    int error = 0;
    gif_.reset(DGifOpen(&rest_, supply, &error));
    if (!gif_) fail(error);
  }

  Image read() {
    skip_to_frame();
    const GifImageDesc& frame = gif_->Image;
    file_.check_size(frame.Height, frame.Width);
    file_.check_size(frame.Top + frame.Height, frame.Left + frame.Width);
    const std::array<Rgba, 256> colours = palette();
    Plane<u8> indices(0, frame.Width);
    while (indices.rows < frame.Height) check(DGifGetLine(gif_.get(), indices.add_row(), frame.Width));

    Image image(frame.Top + frame.Height, frame.Left + frame.Width);
    int stored = 0;
    const auto place_rows = [&](int first, int step) {
      for (int row = first; row < frame.Height; row += step, ++stored) {
        std::transform(indices.row(stored), indices.row(stored) + frame.Width, &image[{frame.Top + row, frame.Left}],
                       [&](u8 index) { return colours[index]; });
      }
    };
    place_rows(0, frame.Interlace ? 8 : 1);
    for (int step = 8; frame.Interlace && step > 1; step /= 2) place_rows(step / 2, step);
    return image;
  }

 private:
  struct Close {
    void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
  };

  static int supply(GifFileType* gif, GifByteType* into, int size) {
    std::string_view& rest = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t got = rest.copy(reinterpret_cast<char*>(into), size);
    rest.remove_prefix(got);
    return static_cast<int>(got);
  }

  [[noreturn]] void fail(int error) const {
    const char* const problem = GifErrorString(error);
    file_.reject(rest_.empty() || problem == nullptr ? "it is cut off" : problem);
  }

  void check(int status) const {
    if (status == GIF_ERROR) fail(gif_->Error);
  }

  void skip_to_frame() {
    for (;;) {
      GifRecordType type{};
      check(DGifGetRecordType(gif_.get(), &type));
      if (type == IMAGE_DESC_RECORD_TYPE) return check(DGifGetImageDesc(gif_.get()));
      if (type != EXTENSION_RECORD_TYPE) file_.reject("it has no pixels");
      int code = 0;
      GifByteType* block = nullptr;
      check(DGifGetExtension(gif_.get(), &code, &block));
      if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) DGifExtensionToGCB(block[0], block + 1, &control_);
      while (block != nullptr) check(DGifGetExtensionNext(gif_.get(), &block));
    }
  }

  [[nodiscard]] std::array<Rgba, 256> palette() const {
    const ColorMapObject* map = gif_->Image.ColorMap != nullptr ? gif_->Image.ColorMap : gif_->SColorMap;
    if (map == nullptr) file_.reject("it has no colours");
    std::array<Rgba, 256> colours{};
    for (int index = 0; index < std::min(map->ColorCount, 256); ++index) {
      const GifColorType colour = map->Colors[index];
      if (index != control_.TransparentColor) colours[index] = {colour.Red, colour.Green, colour.Blue, 255};
    }
    return colours;
  }

  const PictureFile& file_;
  std::string_view rest_;
  std::unique_ptr<GifFileType, Close> gif_;
  GraphicsControlBlock control_{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};
};

}  // namespace

Image decode_gif(const PictureFile& file) { return GifReader(file).read(); }

}  // namespace puzzles::maze::picture
