#include <zlib.h>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "maze/picture/codec/libpng.hpp"
#include "maze/picture/layout.hpp"
#include "maze/picture/palette_png.hpp"
#include "maze/picture/style.hpp"
#include "puzzles/maze/picture.hpp"
#include "puzzles/maze/search.hpp"
#include "support/fail.hpp"

namespace puzzles::maze {
namespace {

/// How a row is given.
enum class Packing {
  half_bytes,  ///< Palette indices, the first in the low half of a byte.
  bytes,       ///< Palette indices.
  rgba,        ///< Of which the opacity is left out.
};

class Encoder {
 public:
  Encoder(u64 width, u64 height, Packing packing, std::span<const u32> rgbs, std::string layout, const Sink& sink)
      : sink_(sink) {
    if (std::max(width, height) > PNG_UINT_31_MAX) refuse({Remedy("format", "svg")}, "the maze is too long for a PNG");
    std::array<png_color, 256> palette{};
    std::ranges::transform(rgbs, palette.begin(), [](u32 rgb) {
      return png_color{static_cast<u8>(rgb >> 16), static_cast<u8>(rgb >> 8), static_cast<u8>(rgb)};
    });
    std::string keyword = layout_keyword;
    png_text text{};
    text.compression = PNG_TEXT_COMPRESSION_NONE;
    text.key = keyword.data();
    text.text = layout.data();
    call([&](png_structp png) {
      png_set_write_fn(png, this, collect, [](png_structp) {});
      png_set_IHDR(png, session_.info, width, height, packing == Packing::half_bytes ? 4 : 8,
                   packing == Packing::rgba ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                   PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
      if (packing != Packing::rgba) png_set_PLTE(png, session_.info, palette.data(), static_cast<int>(rgbs.size()));
      if (!layout.empty()) png_set_text(png, session_.info, &text, 1);
      png_set_check_for_invalid_index(png, 0);
      png_set_compression_level(png, width * height > (packing == Packing::half_bytes ? 1 << 21 : 1 << 16) ? 1 : 6);
      if (packing == Packing::rgba) {
        // A photo repeats nothing exactly, so it is not worth searching for more than runs.
        png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_UP);
        png_set_compression_strategy(png, Z_RLE);
      }
      png_write_info(png, session_.info);
      if (packing == Packing::half_bytes) png_set_packswap(png);
      if (packing == Packing::rgba) png_set_filler(png, 0, PNG_FILLER_AFTER);
    });
  }

  void write_row(const u8* pixels) {
    call([&](png_structp png) { png_write_row(png, pixels); });
  }

  void finish() {
    call([](png_structp png) { png_write_end(png, nullptr); });
  }

 private:
  /// The sink may throw, so it is called only once libpng has returned.
  template <class Calls>
  void call(Calls calls) {
    if (!session_.attempt([&] { calls(session_.png); })) {
      throw Error(Error::Kind::system, fmt::format("cannot write the PNG: {}", session_.problem()));
    }
    if (!pending_.empty()) sink_(pending_);
    pending_.clear();
  }

  static void collect(png_structp png, png_bytep bytes, std::size_t size) {
    try {
      static_cast<Encoder*>(png_get_io_ptr(png))->pending_.append(reinterpret_cast<const char*>(bytes), size);
      return;
    } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): longjmp must not leave a handler
    }
    png_error(png, "out of memory");
  }

  const Sink& sink_;
  PngSession session_{PngSession::Mode::write};
  std::string pending_;
};

/// A row of Paint, four bits each.
class PaintRow {
 public:
  explicit PaintRow(u64 size) : words_(ceil_div(size, 64) * 8) {}

  [[nodiscard]] const u8* bytes() const { return reinterpret_cast<const u8*>(words_.data()); }
  [[nodiscard]] Paint get(u64 index) const { return static_cast<Paint>(words_[index / 8] >> index % 8 * 4 & 15); }
  void set(u64 index, Paint paint) {
    const unsigned shift = index % 8 * 4;
    words_[index / 8] = (words_[index / 8] & ~(15U << shift)) | u32{static_cast<u8>(paint)} << shift;
  }

  /// Paints those tiles of a row that are set in the bitmap.
  void paint(const Bitmap& tiles, u32 row, Paint paint) {
    const u32 fill = 0x11111111U * static_cast<u8>(paint);
    for (u32 col = 0; col < tiles.cols(); col += 64) {
      u32* word = &words_[col / 8];
      for (u64 bits = tiles.run({row, col}); bits != 0; bits >>= 8, ++word)
        *word ^= (*word ^ fill) & widened[bits & 255];
    }
  }

  void clear() { std::ranges::fill(words_, 0); }

 private:
  static_assert(std::endian::native == std::endian::little && Paint{} == Paint::wall);
  /// Each bit of the index, four times over.
  static constexpr std::array<u32, 256> widened = [] {
    std::array<u32, 256> table{};
    for (u32 bits = 0; bits < table.size(); ++bits) {
      for (const unsigned bit : Bits(bits)) table[bits] |= 15U << bit * 4;
    }
    return table;
  }();

  std::vector<u32> words_;
};

struct Mark {
  Cell tile;
  Paint paint;

  friend auto operator<=>(const Mark&, const Mark&) = default;
};

/// `marks` are in reading order.
void draw(const Grid& grid, const Route& route, std::span<const Mark> marks, const Ends* ends, const Sink& sink) {
  const Bitmap& floor = grid.floor();
  const Scale scale = scale_for(grid);
  const u64 width = scale.pixels(floor.cols());
  const bool enlarged = width != floor.cols();
  Encoder encoder(width, scale.pixels(floor.rows()), Packing::half_bytes, colours, layout_text(grid, scale, ends),
                  sink);
  PaintRow tiles(floor.cols());
  PaintRow pixels(enlarged ? width : 0);
  for (u32 row = 0; row < floor.rows(); ++row) {
    tiles.clear();
    tiles.paint(floor, row, Paint::floor);
    tiles.paint(route.abandoned, row, Paint::abandoned);
    tiles.paint(route.path, row, Paint::path);
    for (; !marks.empty() && marks[0].tile.row == row; marks = marks.subspan(1))
      tiles.set(marks[0].tile.col, marks[0].paint);
    for (u32 col = 0; enlarged && col < floor.cols(); ++col) {
      for (u64 x = scale.pixels(col); x < scale.pixels(col + 1); ++x) pixels.set(x, tiles.get(col));
    }
    for (u32 copy = 0; copy < scale.size_of(row); ++copy) encoder.write_row((enlarged ? pixels : tiles).bytes());
  }
  encoder.finish();
}

/// Fills the palette and gives each pixel's place in it, unless there are more than 256 colours.
std::optional<picture::Plane<u8>> indexed(const picture::Image& image, std::vector<u32>& palette) {
  picture::Plane<u8> indices(0, image.cols);
  std::array<u8, 4096> guesses{};
  while (indices.rows < image.rows) {
    const picture::Rgba* const pixels = image.row(indices.rows);
    u8* const row = indices.add_row();
    for (int col = 0; col < image.cols; ++col) {
      const u32 rgb = std::byteswap(std::bit_cast<u32>(pixels[col])) >> 8;
      u8& guess = guesses[rgb * 0x9e3779b1U >> 20];
      if (palette.empty() || palette[guess] != rgb) {
        const auto index = std::ranges::find(palette, rgb) - palette.begin();
        if (index == 256) return std::nullopt;
        if (index == std::ssize(palette)) palette.push_back(rgb);
        guess = index;
      }
      row[col] = guess;
    }
  }
  return indices;
}

}  // namespace

void write_png(const Grid& grid, const Ends& ends, const Route& route, const Sink& sink) {
  check_ends(grid, ends);
  std::vector<Mark> marks{{grid.tile_of(ends.start), Paint::start}};
  for (const Cell goal : ends.goals) marks.push_back({grid.tile_of(goal), Paint::goal});
  std::ranges::sort(marks);
  draw(grid, route, marks, &ends, sink);
}

void write_png(const Grid& grid, const Sink& sink) { draw(grid, Route(), {}, nullptr, sink); }

void write_palette_png(u64 width, u64 height, std::span<const u32> palette,
                       const std::function<const u8*(u64 row)>& row, const Sink& sink) {
  Encoder encoder(width, height, Packing::bytes, palette, "", sink);
  for (u64 index = 0; index < height; ++index) encoder.write_row(row(index));
  encoder.finish();
}

void write_png(const picture::Image& image, const Sink& sink) {
  std::vector<u32> palette;
  if (const std::optional<picture::Plane<u8>> indices = indexed(image, palette)) {
    return write_palette_png(
        image.cols, image.rows, palette, [&](u64 row) { return indices->row(static_cast<int>(row)); }, sink);
  }
  Encoder encoder(image.cols, image.rows, Packing::rgba, {}, "", sink);
  for (int row = 0; row < image.rows; ++row) encoder.write_row(reinterpret_cast<const u8*>(image.row(row)));
  encoder.finish();
}

}  // namespace puzzles::maze
