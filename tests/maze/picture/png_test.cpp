#include <zlib.h>

#include <cmath>
#include <functional>

#include "maze/picture/codec/libpng.hpp"
#include "maze/picture/photos.hpp"
#include "maze/picture/style.hpp"
#include "maze/sample_mazes.hpp"
#include "puzzles/maze/picture.hpp"
#include "puzzles/maze/solve.hpp"
#include "testing.hpp"

namespace puzzles::maze {
namespace {

using testing::error_of;
using testing::mentions;
using testing::written_by;

struct PngKind {
  int type = PNG_COLOR_TYPE_GRAY;
  int depth = 8;
  int interlace = PNG_INTERLACE_NONE;
};

/// `bytes_of` gives the bytes of one pixel; below 8 bits, one byte.
std::string encode(u32 rows, u32 cols, PngKind format, const std::function<std::string(Cell)>& bytes_of) {
  std::vector<std::string> lines(rows);
  std::vector<png_bytep> pointers(rows);
  for (u32 row = 0; row < rows; ++row) {
    for (u32 col = 0; col < cols; ++col) lines[row] += bytes_of({row, col});
    pointers[row] = reinterpret_cast<png_bytep>(lines[row].data());
  }
  std::string file;
  PngSession session(PngSession::Mode::write);
  const bool written = session.attempt([&] {
    const auto append = [](png_structp png, png_bytep bytes, std::size_t size) {
      static_cast<std::string*>(png_get_io_ptr(png))->append(bytes, bytes + size);
    };
    png_set_write_fn(session.png, &file, append, [](png_structp) {});
    png_set_IHDR(session.png, session.info, cols, rows, format.depth, format.type, format.interlace, 0, 0);
    if (format.type == PNG_COLOR_TYPE_PALETTE) {
      // Index 0 is transparent black, and so floor.
      const std::array<png_color, 2> palette{{{0, 0, 0}, {0, 0, 80}}};
      const png_byte transparent = 0;
      png_set_PLTE(session.png, session.info, palette.data(), palette.size());
      png_set_tRNS(session.png, session.info, &transparent, 1, nullptr);
    }
    png_set_rows(session.png, session.info, pointers.data());
    png_write_png(session.png, session.info, PNG_TRANSFORM_PACKING, nullptr);
  });
  REQUIRE(written);
  return file;
}

Grid maze_with_gaps(Rooms rooms, Walls walls = Walls::tiles) {
  return photos::with_gaps(rooms, rooms.rows * 100 + rooms.cols, walls);
}

std::string sketch(const Grid& grid) {
  std::string text = grid.walls() == Walls::thin ? "thin\n" : "tiles\n";
  for (u32 row = 0; row < grid.floor().rows(); ++row, text += '\n') {
    for (u32 col = 0; col < grid.floor().cols(); ++col) text += grid.floor().test({row, col}) ? '.' : '#';
  }
  return text;
}

std::string pixel_picture(const Grid& grid, PngKind format, const std::string& wall, const std::string& floor) {
  return encode(grid.rows(), grid.cols(), format, [&](Cell cell) { return grid.is_floor(cell) ? floor : wall; });
}

/// Black lines of the given thickness on white, as an online generator would draw them.
std::string line_picture(const Grid& grid, u32 thickness, double spacing, u32 margin, bool caption = false) {
  const auto tiles_along = [&](u32 tiles) {
    std::vector<u32> tile_at(margin, tiles);
    for (u32 tile = 0; tile < tiles; ++tile) {
      const u32 next_line = (tile + 1) / 2;
      tile_at.resize(margin + std::lround(next_line * spacing) + (tile % 2 == 0 ? thickness : 0), tile);
    }
    tile_at.resize(tile_at.size() + 2 * margin, tiles);
    return tile_at;
  };
  const std::vector<u32> rows = tiles_along(grid.floor().rows());
  const std::vector<u32> cols = tiles_along(grid.floor().cols());
  return encode(rows.size(), cols.size(), {}, [&](Cell pixel) {
    if (caption && pixel.row + margin > rows.size() && pixel.col % 7 < 2) return std::string(1, '\0');
    const Cell tile{rows[pixel.row], cols[pixel.col]};
    return std::string(1, grid.floor().contains(tile) && !grid.floor().test(tile) ? '\0' : '\xff');
  });
}

Maze maze_in(const std::string& file, const std::string& wall = {}) {
  return read_maze(Source::text(file, "a.png"), {.wall = wall});
}

std::string read(const std::string& file, const std::string& wall = {}) { return sketch(maze_in(file, wall).grid); }

TEST_CASE("every kind of PNG reads as the same maze") {
  using namespace std::string_literals;
  const Grid grid = maze_with_gaps(GENERATE(Rooms{1, 1}, Rooms{4, 70}));
  const int interlace = GENERATE(PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7);
  const auto check = [&](int type, int depth, const std::string& wall, const std::string& floor) {
    CAPTURE(type, depth, interlace);
    CHECK(read(pixel_picture(grid, {type, depth, interlace}, wall, floor)) == sketch(grid));
  };
  for (const int depth : {1, 2, 4, 8}) {
    check(PNG_COLOR_TYPE_GRAY, depth, "\0"s, std::string(1, static_cast<char>((1 << depth) - 1)));
    check(PNG_COLOR_TYPE_PALETTE, depth, "\1"s, "\0"s);
  }
  check(PNG_COLOR_TYPE_GRAY, 16, "\x10\xff"s, "\xf0\0"s);
  check(PNG_COLOR_TYPE_GRAY_ALPHA, 8, "\0\xff"s, "\0\0"s);
  check(PNG_COLOR_TYPE_RGB, 8, "\x20\x20\x20"s, "\xff\xe0\xc0"s);
  check(PNG_COLOR_TYPE_RGB, 8, "\0\0\xff"s, "\xff\xff\xff"s);
  check(PNG_COLOR_TYPE_RGB_ALPHA, 16, "\0\0\0\0\0\0\xff\xff"s, std::string(8, '\0'));
}

TEST_CASE("lines are read as thin walls, and equal squares as tiles") {
  const Rooms rooms = GENERATE(Rooms{2, 2}, Rooms{3, 5}, Rooms{12, 9}, Rooms{5, 40});
  const u32 margin = GENERATE(0, 7);
  CAPTURE(rooms.rows, rooms.cols, margin);
  const Grid thin = maze_with_gaps(rooms, Walls::thin);
  for (const auto& [thickness, spacing] : {std::pair{2U, 16.0}, {1, 3}, {2, 6}, {1, 10}, {3, 14.6}, {6, 10}}) {
    CAPTURE(thickness, spacing);
    CHECK(read(line_picture(thin, thickness, spacing, margin)) == sketch(thin));
  }
  for (const u32 side : {2, 3, 10}) {
    CAPTURE(side);
    CHECK(read(line_picture(thin, side, 2 * side, margin)) == sketch(maze_with_gaps(rooms)));
  }
}

TEST_CASE("a caption is left out, and a margin is never walked through unasked") {
  const Grid thin = maze_with_gaps({8, 11}, Walls::thin);
  CHECK(read(line_picture(thin, 2, 16, 10, true)) == sketch(thin));

  const Grid island(samples::bitmap_of(9, 9, [](Cell tile) { return tile.row != tile.col || tile.row % 8 == 0; }));
  const std::string file = pixel_picture(island, {}, "\1", "\xff");
  CHECK_THAT(error_of([&] { solve(maze_in(file)); }), mentions("cannot find a maze"));
  CHECK(solve(maze_in(file, "dark"), {Search::shortest, tutorial_order, Cell{0, 0}, {{8, 8}}}).route.moves.size() ==
        16);
}

TEST_CASE("a picture with a pixel a tile keeps its margin, as wall") {
  const Grid grid = maze_with_gaps({6, 30});
  const Solution solution = solve(maze_in(line_picture(grid, 1, 2, 7)), {Search::shortest});
  CHECK(solution.chosen.ends.start == Cell{7, 8});
  CHECK(solution.route.moves == shortest(grid, {{0, 1}, {{12, 59}}}).moves);
}

TEST_CASE("walls may be light, coloured or grey") {
  const Grid grid = maze_with_gaps({6, 6});
  const std::string inverted = pixel_picture(grid, {}, "\xff", std::string(1, '\0'));
  CHECK(read(inverted) == sketch(grid));
  CHECK(read(inverted, "light") == sketch(grid));
  CHECK(read(pixel_picture(grid, {PNG_COLOR_TYPE_RGB}, {0, 0, '\xff'}, {0, 0, 0})) == sketch(grid));
  CHECK(read(pixel_picture(grid, {}, "\xa0", "\xff")) == sketch(grid));
  CHECK_THAT(error_of([&] { solve(maze_in(pixel_picture(grid, {}, "\xff", "\xff"))); }),
             mentions("cannot find a maze"));
  CHECK_THAT(error_of([&] { read(inverted, "#"); }), mentions("not '#'"));
}

TEST_CASE("a damaged or oversized PNG is refused") {
  const std::string file = pixel_picture(maze_with_gaps({6, 6}), {}, "\1", "\xff");
  for (std::size_t size = 4; size < file.size(); ++size) {
    CHECK_THAT(error_of([&] { read(file.substr(0, size)); }), mentions("a.png is a damaged PNG (it is cut off)"));
  }
  std::string flipped = file;
  flipped[file.size() - 20] ^= 1;
  CHECK_THAT(error_of([&] { read(flipped); }), mentions("damaged"));

  const auto claiming = [&](u32 rows, u32 cols) {
    std::string forged = file;
    auto* const header = reinterpret_cast<png_bytep>(forged.data()) + 12;
    png_save_uint_32(header + 4, cols);
    png_save_uint_32(header + 8, rows);
    png_save_uint_32(header + 17, crc32(0, header, 17));
    return error_of([&] { read(forged); });
  };
  CHECK_THAT(claiming(100'000, 100'000), mentions("100000 x 100000 pixels, which is too large"));
  CHECK_THAT(claiming(1, 2'000'000'000), mentions("cut off"));
}

TEST_CASE("a written PNG reads back with its ends") {
  const Rooms rooms = GENERATE(Rooms{1, 2}, Rooms{9, 14}, Rooms{3, 150}, Rooms{600, 2});
  const Grid grid = maze_with_gaps(rooms, GENERATE(Walls::tiles, Walls::thin));
  const u32 inset = grid.walls() == Walls::tiles ? 1 : 0;
  const Ends ends{{inset, inset}, {{grid.rows() - 1 - inset, grid.cols() - 1 - inset}}};
  const std::string file = written_by([&](const Sink& sink) { write_png(grid, ends, depth_first(grid, ends), sink); });
  const std::size_t chunk_at = file.find("tEXt") - 4;
  const std::string chunk =
      file.substr(chunk_at, 12 + png_get_uint_32(reinterpret_cast<png_const_bytep>(&file[chunk_at])));
  const auto with_chunk_last = [&](std::string png) { return png.insert(png.size() - 12, chunk); };
  for (const std::string& copy : {file, with_chunk_last(std::string(file).erase(chunk_at, chunk.size()))}) {
    const Solution solution = solve(maze_in(copy));
    CHECK(sketch(solution.maze.grid) == sketch(grid));
    CHECK(solution.chosen.ends.start == ends.start);
    CHECK(solution.chosen.ends.goals == ends.goals);
  }
  // The record is not believed of any other pixels, such as those of the same maze at another size.
  const std::string resized = line_picture(grid, 4, 8, 0);
  CHECK(read(with_chunk_last(resized)) == read(resized));

  const Maze bare = maze_in(written_by([&](const Sink& sink) { write_png(grid, sink); }));
  CHECK(sketch(bare.grid) == sketch(grid));
  CHECK(bare.marks.goals.empty());
}

TEST_CASE("a written PNG gives each tile its colour") {
  const Grid grid = maze_with_gaps(GENERATE(Rooms{8, 8}, Rooms{4, 300}));
  const Ends ends{{0, 1}, {{grid.rows() - 1, grid.cols() - 2}}};
  const Route route = depth_first(grid, ends);
  const std::string file = written_by([&](const Sink& sink) { write_png(grid, ends, route, sink); });
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  REQUIRE(png_image_begin_read_from_memory(&image, file.data(), file.size()) != 0);
  image.format = PNG_FORMAT_BGRA;
  std::vector<u32> pixels(image.width * image.height);
  REQUIRE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) != 0);

  const auto paint_of = [&](Cell tile) {
    if (tile == ends.start) return Paint::start;
    if (tile == ends.goals[0]) return Paint::goal;
    if (route.path.test(tile)) return Paint::path;
    if (route.abandoned.test(tile)) return Paint::abandoned;
    return grid.is_floor(tile) ? Paint::floor : Paint::wall;
  };
  const u32 side = image.width / grid.cols();
  u32 wrong = 0;
  for (u32 at = 0; at < pixels.size(); ++at) {
    const Paint paint = paint_of({at / image.width / side, at % image.width / side});
    wrong += (pixels[at] & 0xffffff) != colours[static_cast<u8>(paint)] ? 1 : 0;
  }
  CHECK(wrong == 0);
}

TEST_CASE("an error from the sink passes through the PNG writer") {
  const Sink full = [](std::string_view) { throw Error(Error::Kind::system, "disk full"); };
  CHECK(error_of([&] { write_png(maze_with_gaps({2, 2}), full); }, Error::Kind::system) == "disk full");
}

}  // namespace
}  // namespace puzzles::maze
