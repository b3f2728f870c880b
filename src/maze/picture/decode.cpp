#include "maze/picture/decode.hpp"

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

#include "maze/picture/libpng.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

/// The verdict on one pixel, or on the several that share a byte.
struct Shade {
  u8 floor = 0;  ///< A bit a pixel, the first lowest.
  bool grey = false;
};

constexpr Shade shade_of(u32 red, u32 green, u32 blue, u32 alpha, Ink ink) {
  const bool on_black = ink == Ink::light || ink == Ink::bright;
  const u32 paper = on_black ? 0 : 255 - alpha;
  const u32 most = std::max({red, green, blue}) * alpha / 255 + paper;
  const u32 least = std::min({red, green, blue}) * alpha / 255 + paper;
  const bool is_floor = ((ink == Ink::dark || ink == Ink::bright ? most : least) >= 128) != on_black;
  return {static_cast<u8>(is_floor), least >= 96 && most < 208};
}

class Decoder {
 public:
  Decoder(std::string_view bytes, std::string_view name, Ink ink) : rest_(bytes), name_(name), ink_(ink) {}

  Pixels run() {
    call([&] {
      png_set_read_fn(png_, &rest_, supply);
      // Of the optional chunks only transparency and plain text matter, and the others can be costly to unpack.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT, reinterpret_cast<png_const_bytep>("tEXt"), 1);
      png_set_check_for_invalid_index(png_, 0);
      png_read_info(png_, info_);
    });
    const u32 rows = png_get_image_height(png_, info_);
    const u32 cols = png_get_image_width(png_, info_);
    check_size(rows, cols);
    pixels_.floor = Bitmap(rows, cols);
    read_layout();
    choose_format();

    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      for (u32 row = 0; row < rows; ++row) {
        read_row(cols, [&](u32 col, u64 bits) { pixels_.floor.set_run({row, col}, bits); });
      }
    } else {
      for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) read_pass(pass, rows, cols);
    }
    call([&] { png_read_end(png_, nullptr); });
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

  [[noreturn]] void reject(std::string_view problem) const {
    refuse("{} is a damaged PNG ({}); export or download it again", name_, printable(problem));
  }

  template <class Calls>
  void call(Calls calls) {
    if (!session_.attempt(calls)) reject(session_.problem());
  }

  void check_size(u64 rows, u64 cols) const {
    if (rows * cols > max_tiles) {
      refuse("{} is {} x {} pixels, which is too large: the limit is {} pixels", name_, cols, rows, max_tiles);
    }
    constexpr u64 best_deflate_ratio = 1032;
    if (rows * png_get_rowbytes(png_, info_) / best_deflate_ratio > rest_.size()) reject("it is cut off");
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
      call([&] {
        png_set_expand(png_);
        png_set_strip_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
      });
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
        const Shade shade =
            shade_of(colour.red, colour.green, colour.blue, index < alpha_count ? alphas[index] : 255, ink_);
        table_[byte].floor |= shade.floor << pixel;
        table_[byte].grey |= shade.grey;
      }
    }
  }

  /// Calls `use(column, bits)` for each 64 pixels of the next row.
  template <class Use>
  void read_row(u32 cols, Use use) {
    call([&] { png_read_row(png_, row_.data(), nullptr); });
    const u8* byte = row_.data();
    bool grey = false;
    for (u32 col = 0; col < cols; col += 64) {
      const u32 count = std::min(64U, cols - col);
      u64 bits = 0;
      const auto add = [&](Shade shade, u32 pixel) {
        bits |= u64{shade.floor} << pixel;
        grey |= shade.grey;
      };
      if (pixels_per_byte_ != 0) {
        for (u32 pixel = 0; pixel < count; pixel += pixels_per_byte_) add(table_[*byte++], pixel);
      } else {
        for (u32 pixel = 0; pixel < count; ++pixel, byte += 4)
          add(shade_of(byte[0], byte[1], byte[2], byte[3], ink_), pixel);
      }
      use(col, bits & low_bits(count));
    }
    pixels_.has_grey |= grey;
  }

  /// An interlaced file holds seven small pictures, whose pixels are spread over the whole.
  void read_pass(int pass, u32 rows, u32 cols) {
    const u32 pass_rows = PNG_PASS_ROWS(rows, pass);
    const u32 pass_cols = PNG_PASS_COLS(cols, pass);
    for (u32 row = 0; pass_cols != 0 && row < pass_rows; ++row) {
      read_row(pass_cols, [&](u32 col, u64 bits) {
        for (const unsigned bit : Bits(bits)) {
          pixels_.floor.set({PNG_ROW_FROM_PASS_ROW(row, pass), PNG_COL_FROM_PASS_COL(col + bit, pass)});
        }
      });
    }
  }

  PngSession session_{PngSession::Mode::read};
  png_structp png_ = session_.png;
  png_infop info_ = session_.info;
  std::string_view rest_;
  std::string_view name_;
  Ink ink_;
  unsigned pixels_per_byte_ = 0;  ///< 0 for RGBA.
  std::array<Shade, 256> table_{};
  std::vector<u8> row_;
  Pixels pixels_;
};

}  // namespace

Pixels decode_png(std::string_view bytes, std::string_view name, Ink ink) { return Decoder(bytes, name, ink).run(); }

}  // namespace puzzles::maze
