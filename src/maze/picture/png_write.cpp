#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "maze/picture/libpng.hpp"
#include "maze/picture/style.hpp"
#include "puzzles/maze/picture.hpp"
#include "puzzles/maze/search.hpp"
#include "support/fail.hpp"

namespace puzzles::maze {
namespace {

/// Writes rows of palette indices at four bits a pixel, the first in the low half of a byte.
class Encoder {
 public:
  Encoder(u64 width, u64 height, std::string layout, const Sink& sink) : sink_(sink) {
    if (std::max(width, height) > PNG_UINT_31_MAX) refuse({Remedy("format", "svg")}, "the maze is too long for a PNG");
    std::array<png_color, colours.size()> palette{};
    std::ranges::transform(colours, palette.begin(), [](u32 rgb) {
      return png_color{static_cast<u8>(rgb >> 16), static_cast<u8>(rgb >> 8), static_cast<u8>(rgb)};
    });
    std::string keyword = layout_keyword;
    png_text text{};
    text.compression = PNG_TEXT_COMPRESSION_NONE;
    text.key = keyword.data();
    text.text = layout.data();
    call([&](png_structp png) {
      png_set_write_fn(png, this, collect, [](png_structp) {});
      png_set_IHDR(png, session_.info, width, height, 4, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                   PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
      png_set_PLTE(png, session_.info, palette.data(), palette.size());
      png_set_text(png, session_.info, &text, 1);
      png_set_check_for_invalid_index(png, 0);
      png_set_compression_level(png, width * height > (1 << 21) ? 1 : 6);
      png_write_info(png, session_.info);
      png_set_packswap(png);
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
void draw(const Grid& grid, const Route& route, std::span<const Mark> marks, std::string_view ends, const Sink& sink) {
  const Bitmap& floor = grid.floor();
  const Scale scale = scale_for(grid);
  const u64 width = scale.pixels(floor.cols());
  const bool enlarged = width != floor.cols();
  Encoder encoder(width, scale.pixels(floor.rows()),
                  fmt::format("{} {} {}{}", grid.pitch() - 1, scale.even, scale.odd, ends), sink);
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

}  // namespace

void write_png(const Grid& grid, const Ends& ends, const Route& route, const Sink& sink) {
  check_ends(grid, ends);
  std::vector<Mark> marks;
  std::string cells;
  const auto add = [&](Cell cell, Paint paint) {
    marks.push_back({grid.tile_of(cell), paint});
    cells += fmt::format(" {} {}", cell.row, cell.col);
  };
  add(ends.start, Paint::start);
  for (const Cell goal : ends.goals) add(goal, Paint::goal);
  std::ranges::sort(marks);
  draw(grid, route, marks, cells, sink);
}

void write_png(const Grid& grid, const Sink& sink) { draw(grid, Route(), {}, "", sink); }

}  // namespace puzzles::maze
