#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

#include "maze/picture/codec/libpng.hpp"
#include "maze/picture/codec/two_tone.hpp"
#include "maze/picture/layout.hpp"

namespace puzzles::maze::picture {
namespace {

/// The verdict on one pixel, or on the several that share a byte.
struct Tone {
  u8 light = 0;  ///< A bit a pixel, the first lowest.
  bool is_between = false;
};

constexpr Tone tone_of(Rgba colour) {
  const auto on_white = [&](int channel) {
    return static_cast<u8>(colour[channel] * colour[3] / 255 + 255 - colour[3]);
  };
  const Rgba shown = colour[3] == 255 ? colour : Rgba{on_white(0), on_white(1), on_white(2), 255};
  return {static_cast<u8>(brightest(shown) >= 128), is_between_tones(shown)};
}

class PngReader {
 public:
  explicit PngReader(const PictureFile& file) : file_(file), rest_(file.bytes) {
    call([&] {
      png_set_read_fn(png_, &rest_, supply);
      // Of the optional chunks only transparency and plain text matter, and the others can be costly to unpack.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT, reinterpret_cast<png_const_bytep>("tEXt"), 1);
      png_set_check_for_invalid_index(png_, 0);
      png_read_info(png_, info_);
    });
  }

  Image decode() {
    const auto [rows, cols] = checked_size(max_image_pixels);
    Image image(static_cast<int>(rows), static_cast<int>(cols));
    ask_for_rgba();
    call([&] {
      const int passes = png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
      for (int pass = 0; pass < passes; ++pass) {
        for (int row = 0; row < image.rows; ++row) png_read_row(png_, reinterpret_cast<u8*>(image.row(row)), nullptr);
      }
    });
    return image;
  }

  TwoTone scan() {
    const auto [rows, cols] = checked_size(max_tiles);
    pixels_.light = Bitmap(rows, cols);
    choose_format();
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      for (u32 row = 0; row < rows; ++row) {
        read_row(cols, [&](u32 col, u64 bits) { pixels_.light.set_run({row, col}, bits); });
      }
    } else {
      for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) read_pass(pass, rows, cols);
    }
    call([&] { png_read_end(png_, info_); });
    read_layout();
    return std::move(pixels_);
  }

 private:
  static void supply(png_structp png, png_bytep into, std::size_t size) {
    std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (size > rest.size()) png_error(png, "it is cut off");
    std::memcpy(into, rest.data(), size);
    rest.remove_prefix(size);
    // libpng would allocate and clear whatever length a chunk claims before it tried to read that much.
    const bool is_chunk_header = (png_get_io_state(png) & PNG_IO_MASK_LOC) == PNG_IO_CHUNK_HDR;
    if (is_chunk_header && png_get_uint_32(into) > rest.size()) png_error(png, "it is cut off");
  }

  template <class Calls>
  void call(Calls calls) {
    if (!session_.attempt(calls)) file_.reject(session_.problem());
  }

  [[nodiscard]] Cell checked_size(u64 limit) const {
    const Cell size{png_get_image_height(png_, info_), png_get_image_width(png_, info_)};
    file_.check_size(size.row, size.col, limit);
    constexpr u64 best_deflate_ratio = 1032;
    if (size.row * png_get_rowbytes(png_, info_) / best_deflate_ratio > rest_.size()) file_.reject("it is cut off");
    return size;
  }

  void ask_for_rgba() {
    call([&] {
      png_set_expand(png_);
      png_set_strip_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
    });
  }

  void read_layout() {
    png_textp texts = nullptr;
    const int count = png_get_text(png_, info_, &texts, nullptr);
    for (const png_text& text : std::span(texts, count)) {
      if (std::string_view(text.key) == layout_keyword) pixels_.layout = text.text;
    }
  }

  /// Palettes and plain greys are looked up a byte at a time; libpng turns anything else into 8-bit RGBA.
  void choose_format() {
    const int type = png_get_color_type(png_, info_);
    const unsigned depth = png_get_bit_depth(png_, info_);
    const bool is_plain_grey =
        type == PNG_COLOR_TYPE_GRAY && depth <= 8 && png_get_valid(png_, info_, PNG_INFO_tRNS) == 0;
    if (type == PNG_COLOR_TYPE_PALETTE || is_plain_grey) {
      fill_table(depth, is_plain_grey);
    } else {
      ask_for_rgba();
    }
    call([&] { png_read_update_info(png_, info_); });
    row_.resize(png_get_rowbytes(png_, info_));
  }

  void fill_table(unsigned depth, bool is_plain_grey) {
    png_colorp palette = nullptr;
    png_bytep alphas = nullptr;
    int palette_size = 0;
    int alpha_count = 0;
    png_get_PLTE(png_, info_, &palette, &palette_size);
    png_get_tRNS(png_, info_, &alphas, &alpha_count, nullptr);
    const int largest = (1 << depth) - 1;
    pixels_per_byte_ = 8 / depth;
    for (int byte = 0; byte < 256; ++byte) {
      for (unsigned pixel = 0; pixel < pixels_per_byte_; ++pixel) {
        const int index = byte >> (8 - depth * (pixel + 1)) & largest;
        const auto grey = static_cast<u8>(is_plain_grey ? index * 255 / largest : 0);
        const png_color colour = !is_plain_grey && index < palette_size ? palette[index] : png_color{grey, grey, grey};
        const Tone tone =
            tone_of({colour.red, colour.green, colour.blue, index < alpha_count ? alphas[index] : u8{255}});
        table_[byte].light |= tone.light << pixel;
        table_[byte].is_between |= tone.is_between;
      }
    }
  }

  /// Calls `use(column, bits)` for each 64 pixels of the next row.
  template <class Use>
  void read_row(u32 cols, Use use) {
    call([&] { png_read_row(png_, row_.data(), nullptr); });
    const u8* byte = row_.data();
    bool is_between = false;
    for (u32 col = 0; col < cols; col += 64) {
      const u32 count = std::min(64U, cols - col);
      u64 bits = 0;
      const auto add = [&](Tone tone, u32 pixel) {
        bits |= u64{tone.light} << pixel;
        is_between |= tone.is_between;
      };
      if (pixels_per_byte_ != 0) {
        for (u32 pixel = 0; pixel < count; pixel += pixels_per_byte_) add(table_[*byte++], pixel);
      } else {
        for (u32 pixel = 0; pixel < count; ++pixel, byte += 4)
          add(tone_of({byte[0], byte[1], byte[2], byte[3]}), pixel);
      }
      use(col, bits & low_bits(count));
    }
    pixels_.is_whole &= !is_between;
  }

  /// An interlaced file holds seven small pictures, whose pixels are spread over the whole.
  void read_pass(int pass, u32 rows, u32 cols) {
    const u32 pass_rows = PNG_PASS_ROWS(rows, pass);
    const u32 pass_cols = PNG_PASS_COLS(cols, pass);
    for (u32 row = 0; pass_cols != 0 && row < pass_rows; ++row) {
      read_row(pass_cols, [&](u32 col, u64 bits) {
        for (const unsigned bit : Bits(bits)) {
          pixels_.light.set({PNG_ROW_FROM_PASS_ROW(row, pass), PNG_COL_FROM_PASS_COL(col + bit, pass)});
        }
      });
    }
  }

  PngSession session_{PngSession::Mode::read};
  png_structp png_ = session_.png;
  png_infop info_ = session_.info;
  const PictureFile& file_;
  std::string_view rest_;
  unsigned pixels_per_byte_ = 0;  ///< 0 for RGBA.
  std::array<Tone, 256> table_{};
  std::vector<u8> row_;
  TwoTone pixels_;
};

}  // namespace

Image decode_png(const PictureFile& file) { return PngReader(file).decode(); }

TwoTone scan_png(const PictureFile& file) { return PngReader(file).scan(); }

}  // namespace puzzles::maze::picture
