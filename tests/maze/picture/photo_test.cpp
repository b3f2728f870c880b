#include <gif_lib.h>
#include <stb_image_write.h>
#include <webp/encode.h>

#include "maze/picture/as_jpeg.hpp"
#include "maze/picture/codec/codec.hpp"
#include "maze/picture/image/paint.hpp"
#include "maze/picture/image/resample.hpp"
#include "maze/picture/palette_png.hpp"
#include "maze/picture/photos.hpp"
#include "puzzles/maze/picture.hpp"
#include "puzzles/maze/solve.hpp"
#include "testing.hpp"

namespace puzzles::maze::photos {
namespace {

using testing::error_of;
using testing::mentions;
using testing::written_by;

std::string as_png(const Image& image) {
  return written_by([&](const Sink& sink) { write_png(image, sink); });
}

std::string as_webp(const Image& image) {
  u8* bytes = nullptr;
  const std::size_t size =
      WebPEncodeLosslessRGBA(image.values[0].data(), image.cols, image.rows, 4 * image.cols, &bytes);
  std::string file(reinterpret_cast<const char*>(bytes), size);
  WebPFree(bytes);
  return file;
}

std::string as_bmp(const Image& image) {
  std::string file;
  const auto append = [](void* to, void* bytes, int size) {
    static_cast<std::string*>(to)->append(static_cast<char*>(bytes), size);
  };
  stbi_write_bmp_to_func(append, &file, image.cols, image.rows, 4, image.values.data());
  return file;
}

/// Interlaced, and in greys.
std::string as_gif(const Image& image) {
  std::string file;
  const auto append = [](GifFileType* gif, const GifByteType* bytes, int size) {
    static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), size);
    return size;
  };
  std::array<GifColorType, 256> greys{};
  for (int level = 0; level < 256; ++level) greys[level].Red = greys[level].Green = greys[level].Blue = level;
  const ColorMapObject palette{256, 8, false, greys.data()};
  int error = 0;
  GifFileType* gif = EGifOpen(&file, append, &error);
  EGifPutScreenDesc(gif, image.cols, image.rows, 8, 0, &palette);
  EGifPutImageDesc(gif, 0, 0, image.cols, image.rows, true, nullptr);
  picture::Mask levels = where(image, picture::darkest);
  for (const auto& [first, step] : {std::pair{0, 8}, {4, 8}, {2, 4}, {1, 2}}) {
    for (int row = first; row < image.rows; row += step) EGifPutLine(gif, levels.row(row), image.cols);
  }
  EGifCloseFile(gif, &error);
  return file;
}

Solution solved(const std::string& file, const ReadOptions& options = {}, const SolveOptions& search = {}) {
  return solve(read_maze(Source::text(file, "a"), options), search);
}

std::string answer(const Solution& solution, puzzles::Format format) {
  return written_by([&](const Sink& sink) { write(solution, format, sink); });
}

picture::Line line_of(const Solution& solution) { return line_in(answer(solution, puzzles::Format::pixels)); }

Route across(const Grid& grid) { return shortest(grid, {{0, 0}, {{grid.rows() - 1, grid.cols() - 1}}}); }

/// The pixel that shows the middle of a cell.
Point pixel_of(Cell cell, const View& view, Spot size) {
  Point best;
  const auto miss = [&](Point pixel) { return distance(view(pixel), {cell.row + 0.5, cell.col + 0.5}); };
  for (int at = 0; at < size.row * size.col; ++at) {
    const Point pixel = point_at(Spot{at / size.col, at % size.col});
    if (miss(pixel) < miss(best)) best = pixel;
  }
  return best;
}

constexpr Spot page{260, 300};
constexpr Rgba green{0, 170, 60, 255};
constexpr Rgba red{220, 30, 30, 255};

TEST_CASE("every format gives back its pixels, and is refused when cut off") {
  const Grid grid = with_gaps({3, 4}, 1);
  const Image image = photo_of(grid, {37, 45}, tilted(grid, {37, 45}, 9, 5));
  const auto plain_pgm = [](const Image& grey) {
    std::string file = fmt::format("P2\n# a comment\n{} {}\n255", grey.cols, grey.rows);
    for (const Rgba pixel : grey.values) file += fmt::format(" {}", pixel[0]);
    return file;
  };
  for (const std::string& file :
       {as_png(image), as_webp(image), as_bmp(image), as_gif(image), as_ppm(image), plain_pgm(image)}) {
    CAPTURE(picture::format_of(file));
    CHECK((decode(picture::open_picture(file, "a"), picture::max_image_pixels).image.values == image.values));
    for (const std::size_t size : {std::size_t{36}, file.size() / 2, file.size() - 20})
      CHECK_THAT(error_of([&] { solved(file.substr(0, size)); }), mentions("it is cut off"));
  }
  for (const std::string& file : {as_jpeg(image, 90), as_jpeg(image, 90, 1, true)}) {
    for (std::size_t size = 32; size < file.size() - 4; size += 37)
      CHECK_THAT(error_of([&] { solved(file.substr(0, size)); }), mentions("a is a damaged JPEG"));
  }
}

TEST_CASE("a photo is solved however it is turned, lit and compressed") {
  const int seed = GENERATE(range(0, 16));
  CAPTURE(seed);
  Random random(seed);
  const auto share = [&] { return static_cast<double>(random.below(100)) / 100; };
  const Grid grid = with_gaps({static_cast<u32>(5 + seed % 5), 9}, seed);
  const View view = tilted(grid, page, 14 + 3 * share(), 360 * share(), 0.25 * share());
  Look look{.paper = {235, 225, 200, 255},
            .thickness = 0.14 + 0.25 * share(),
            .shadow = 0.55 * share(),
            .noise = 6,
            .blur = 0.5 + share()};
  if (seed % 4 == 1) look.wall = {200, 30, 120, 255};
  if (seed % 4 == 2) std::swap(look.wall, look.paper);
  const Solution solution = solved(as_jpeg(photo_of(grid, page, view, look), 40 + 3 * seed));
  CHECK(follows(line_of(solution), view, grid, across(grid)));
  CHECK(solution.chosen.start_origin == Origin::gap);

  const Solution again = solved(answer(solution, puzzles::Format::png));
  CHECK(follows(line_of(again), view, grid, across(grid)));
  CHECK(distance(line_of(again).front(), line_of(solution).front()) < 12);
}

TEST_CASE("pixels are those of the picture as a viewer shows it") {
  const Grid grid = with_gaps({7, 9}, 3);
  const View view = tilted(grid, page, 22, 8);
  const std::string file = as_jpeg(upright(photo_of(grid, page, view), 8), 80, 6);
  CHECK(follows(line_of(solved(file)), view, grid, across(grid)));
}

TEST_CASE("a round maze with one opening leads to its centre") {
  const Grid grid = with_gaps({5, 20}, GENERATE(1, 2, 3));
  const View view = in_rings(grid, page, 13);
  const Solution solution = solved(as_png(photo_of(grid, page, view)));
  CHECK(solution.chosen.goal_origin == Origin::centre);
  CHECK(follows(line_of(solution), view, grid, across(grid)));
}

TEST_CASE("coloured dots or given pixels are the ends, with a lattice or without") {
  const Grid grid = with_gaps({8, 10}, 5);
  const double degrees = GENERATE(0, 20);
  const View view = tilted(grid, page, 20, degrees);
  const Image bare = photo_of(grid, page, view, {.thickness = 0.2});
  const Ends ends{{6, 2}, {{1, 7}}};
  const Point start = pixel_of(ends.start, view, page);
  const Point goal = pixel_of(ends.goals[0], view, page);
  Image dotted = bare;
  stroke(dotted, {start}, 9, green);
  stroke(dotted, {goal}, 9, red);
  const auto cell = [](Point at) { return Cell{static_cast<u32>(at.row), static_cast<u32>(at.col)}; };
  const Solution marked = solved(as_png(dotted));
  for (const Solution& solution : {marked, solved(answer(marked, puzzles::Format::png)),
                                   solved(as_png(bare), {.start_pixel = cell(start), .goal_pixel = cell(goal)})}) {
    CHECK(follows(line_of(solution), view, grid, shortest(grid, ends)));
    CHECK(distance(line_of(solution).front(), start) < 4);
    if (degrees == 0) CHECK(solution.route.moves == shortest(grid, ends).moves);
  }
}

TEST_CASE("colours beside a maze are not its ends") {
  const Grid grid = with_gaps({8, 10}, 7);
  const View view = tilted(grid, page, 20, GENERATE(0, 4));
  Image image = photo_of(grid, page, view, {.thickness = 0.2});
  stroke(image, {{15, 280}}, 14, green);
  stroke(image, {{245, 20}}, 14, red);
  CHECK(follows(line_of(solved(as_png(image))), view, grid, across(grid)));
}

TEST_CASE("steps count cells on an upright picture with a title and an arrow") {
  const Grid grid = with_gaps({8, 10}, 6);
  Image image = photo_of(grid, page, tilted(grid, page, 19.3, 0), {.shadow = 0.4, .noise = 5, .blur = 1});
  for (int letter = 0; letter < 12; ++letter)
    stroke(image, {{10, 60.0 + 12 * letter}, {24, 66.0 + 12 * letter}}, 2, {0, 0, 0, 255});
  stroke(image, {{32, 63}, {50, 63}, {45, 59}}, 2, {0, 0, 0, 255});
  CHECK(solved(as_jpeg(image, 60)).route.moves == across(grid).moves);
}

TEST_CASE("no route goes through a faint or cracked wall") {
  const Grid grid = with_gaps({7, 9}, GENERATE(11, 12, 13));
  const View view = tilted(grid, page, 22, 12);
  const bool is_faint = GENERATE(true, false);
  Image image = photo_of(grid, page, view);
  for (Spot at; at.row < page.row; ++at.row) {
    for (at.col = 0; at.col < page.col; ++at.col) {
      const Point place = view(point_at(at));
      const bool is_inner = place.row > 0.3 && place.row < 6.7 && place.col > 0.3 && place.col < 8.7;
      const double off_middle = std::abs(place.col - std::floor(place.col) - 0.5);
      if (is_inner && off_middle < (is_faint ? 0.35 : 0.08))
        picture::blend(image[at], {255, 255, 255, 255}, is_faint ? 0.65 : 1);
    }
  }
  CHECK(follows(line_of(solved(as_png(image))), view, grid, across(grid)));
}

TEST_CASE("a picture in doubt is refused, and its walls can be shown") {
  const auto file_of = [](const Grid& grid) { return as_png(photo_of(grid, page, tilted(grid, page, 20, 15))); };
  Bitmap floor = with_gaps({8, 8}, 2).floor();
  floor.set({7, 0});
  const std::string three_ways = file_of(Grid(floor, Walls::thin));
  CHECK_THAT(error_of([&] { solved(three_ways); }), mentions("3 openings") && mentions("show_walls"));
  CHECK_THAT(error_of([&] { solved(three_ways, {}, {.start = Cell{1, 1}}); }), mentions("shows no cells"));
  CHECK_THAT(error_of([&] { solved(three_ways, {.start_pixel = Cell{299, 0}}); }), mentions("the row comes first"));
  const std::string shown =
      written_by([&](const Sink& sink) { show_walls(read_maze(Source::text(three_ways)), sink); });
  CHECK(decode(picture::open_picture(shown, "a"), picture::max_image_pixels).size == page);

  floor.reset({7, 0});
  for (u32 col = 0; col < floor.cols(); ++col) floor.reset({8, col});
  CHECK_THAT(error_of([&] { solved(file_of(Grid(floor, Walls::thin))); }), mentions("cannot find a way"));
  CHECK_THAT(error_of([&] { solved(file_of(with_gaps({8, 8}, 2, Walls::thin, false))); }), mentions("1 opening"));
}

TEST_CASE("a traced picture gives no ends for a search of its grid") {
  const Grid grid = with_gaps({8, 8}, 2);
  const Maze maze = read_maze(Source::text(as_png(photo_of(grid, page, tilted(grid, page, 20, 15)))));
  CHECK_THAT(error_of([&] { choose_ends(maze); }), mentions("shows no cells"));
  CHECK(solve(maze).found());
}

TEST_CASE("an upright photo has no cells if a wall beside its route is too faint to be sure of") {
  const Grid grid = with_gaps({8, 10}, 6);
  const Route route = across(grid);
  Bitmap floor = grid.floor();
  Cell door{7, 2};
  while (door.col < 20 && (!floor.test(door) || route.path.test({door.row, door.col + 1}))) door.col += 2;
  REQUIRE(door.col < 20);
  floor.reset(door);
  const View view = tilted(grid, page, 19.3, 0);
  const Look look{.thickness = 0.25, .noise = 2};
  const Image open = photo_of(grid, page, view, look);
  const Image shut = photo_of(Grid(floor, Walls::thin), page, view, look);
  std::string readings;  // As the door darkens: o for open, ? for no cells and s for shut
  for (int percent = 4; percent <= 40; percent += 3) {
    Image image = open;
    for (std::size_t at = 0; at < image.size(); ++at)
      picture::blend(image.values[at], shut.values[at], percent / 100.0);
    const Solution solution = solved(as_ppm(image));
    CHECK(follows(line_of(solution), view, grid, route));
    const Grid& read = solution.maze.grid;
    readings += read.walls() != Walls::thin ? '?' : read.floor().test(door) ? 'o' : 's';
  }
  CHECK_THAT(readings, Catch::Matchers::Matches("o+[?]+s+"));
}

TEST_CASE("a picture whose walls hardly bend the way is no maze, unless its ends are given") {
  Image image(page.row, page.col, {255, 255, 255, 255});
  picture::Line bend;
  for (int col = 30; col <= 270; col += 10) bend.push_back({100 + (col - 150.0) * (col - 150) / 400, 1.0 * col});
  for (const double down : {0, 24}) {
    picture::Line wall = bend;
    for (Point& point : wall) point.row += down;
    stroke(image, wall, 4, {0, 0, 0, 255});
  }
  for (const Point end : {bend.front(), bend.back()}) stroke(image, {end, end + Point{24, 0}}, 4, {0, 0, 0, 255});
  stroke(image, {{139, 45}}, 9, green);
  stroke(image, {{139, 255}}, 9, red);
  CHECK_THAT(error_of([&] { solved(as_png(image)); }), mentions("too plain"));
  CHECK(solved(as_png(image), {.start_pixel = Cell{139, 45}, .goal_pixel = Cell{139, 255}}).found());
}

TEST_CASE("a robot's map keeps its pixels, and what is unknown is not floor") {
  Image map(60, 80, {205, 205, 205, 255});
  for (Spot at{10, 0}; at.row <= 50; ++at.row) {
    for (at.col = 10; at.col <= 70; ++at.col) {
      const bool is_wall = at.row % 40 == 10 || at.col % 60 == 10;
      if (is_wall || at.row > 40 || std::abs(at.col - 40) > 5) map[at] = picture::rgba_of(is_wall ? 0 : 0xfefefe);
    }
  }
  const Solution solution =
      solved(as_ppm(map), {}, {.search = Search::shortest, .start = Cell{20, 20}, .goals = {{20, 60}}});
  CHECK(solution.route.moves.size() == 21 + 40 + 21);
  CHECK(line_of(solution).front() == Point{20, 20});
  CHECK_THAT(error_of([&] { solved(as_ppm(map)); }), mentions("is a map"));
}

}  // namespace
}  // namespace puzzles::maze::photos
