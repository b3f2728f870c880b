#include "maze/picture/read.hpp"

#include "maze/picture/codec/two_tone.hpp"
#include "maze/picture/image/resample.hpp"
#include "maze/picture/layout.hpp"
#include "maze/picture/original.hpp"
#include "maze/picture/trace/cells.hpp"
#include "maze/picture/trace/middle_line.hpp"
#include "puzzles/maze/picture.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::maze::picture {
namespace {

// A picture is traced at about the first of these sizes, and then at twice the detail for as long as it is in doubt.
constexpr u64 first_traced_pixels = 1'300'000;
constexpr u64 most_traced_pixels = 13'000'000;
/// What a large JPEG is first decoded at. Writing a larger answer would take longer than all the rest.
constexpr u64 first_decoded_pixels = 2'600'000;
/// In narrower corridors than this, in pixels, a wall can vanish when the picture is shrunk.
constexpr double least_shrunk_corridor = 6;

std::optional<Shade> parse_shade(std::string_view wall) {
  if (wall.empty()) return std::nullopt;
  if (wall == "dark" || wall == "black") return Shade::dark;
  if (wall == "light" || wall == "white") return Shade::light;
  refuse({Remedy("wall", "dark"), Remedy("wall", "light")}, "the walls of a picture are dark or light, not {}",
         quote(wall));
}

u64 area_of(Spot size) { return static_cast<u64>(size.row) * size.col; }

/// The mask of a plan at the size of the picture.
Grid enlarged(const Mask& mask, const Placement& placement, Spot size) {
  Bitmap floor(size.row, size.col);
  const auto edge = [&](int index, double corner, int limit) {
    return static_cast<u32>(std::clamp<double>(std::ceil(corner + index * placement.scale - 0.5), 0, limit));
  };
  for (const Run& run : find_pieces(mask, Touch::sides).runs) {
    const u32 end = edge(run.end, placement.corner.col, size.col);
    const u32 bottom = edge(run.row + 1, placement.corner.row, size.row);
    for (u32 row = edge(run.row, placement.corner.row, size.row); row < bottom; ++row) {
      for (u32 col = edge(run.first, placement.corner.col, size.col); col < end; col += 64)
        floor.set_run({row, col}, low_bits(end - col));
    }
  }
  return Grid(std::move(floor));
}

class PictureReader {
 public:
  PictureReader(const PictureFile& file, const ReadOptions& options) : file_(file), given_(options) {
    options_.walls = parse_shade(options.wall);
    const auto point = [](Cell pixel) { return Point{static_cast<double>(pixel.row), static_cast<double>(pixel.col)}; };
    options_.start = options.start_pixel.transform(point);
    options_.goal = options.goal_pixel.transform(point);
    picture_->name = file.name;
    picture_->format = Format::png;
  }

  Maze read() {
    if (file_.format == "PNG") {
      if (std::optional<Maze> maze = read_png_in_two_tones()) return std::move(*maze);
    }
    Decoded decoded = decode(file_, first_decoded_pixels);
    size_ = decoded.size;
    check_given_pixels(size_.row, size_.col);
    picture_->image = std::move(decoded.image);
    picture_->reduction = decoded.reduction;
    if (decoded.reduction == 1 && !is_two_tone_) {
      if (std::optional<Exact> exact = read_exactly(picture_->image, options_)) return from_exact(std::move(*exact));
    }
    Trace reading = best_trace();
    const bool may_have_cells = reading.is_trusted() && !reading.has_faint_walls;
    if (std::optional<Lattice> cells = may_have_cells ? cells_of(reading) : std::nullopt)
      return from_exact({std::move(*cells), reading.shade, reading.ends});
    return from_trace(std::move(reading));
  }

 private:
  void check_given_pixels(u32 rows, u32 cols) const {
    for (const std::optional<Cell> pixel : {given_.start_pixel, given_.goal_pixel}) {
      if (pixel && (pixel->row >= rows || pixel->col >= cols)) {
        refuse("pixel {},{} is outside {}, which has {} rows and {} columns; the row comes first", pixel->row,
               pixel->col, file_.name, rows, cols);
      }
    }
  }

  std::optional<Maze> read_png_in_two_tones() {
    TwoTone tones = scan_png(file_);
    check_given_pixels(tones.light.rows(), tones.light.cols());
    if (std::optional<Recorded> recorded = as_recorded(tones.layout, tones.light)) {
      Maze maze = from_exact({std::move(recorded->lattice)});
      if (recorded->ends) maze.marks = {recorded->ends->start, std::move(recorded->ends->goals)};
      if (options_.start) maze.marks.start = cell_at(maze.grid, *options_.start);
      if (options_.goal) maze.marks.goals = {cell_at(maze.grid, *options_.goal)};
      return maze;
    }
    const bool fits_in_colour = u64{tones.light.rows()} * tones.light.cols() <= max_image_pixels;
    if (!tones.is_whole && fits_in_colour) return std::nullopt;
    is_two_tone_ = true;
    std::optional<Exact> exact = read_exactly(tones.light, options_);
    if (!exact && fits_in_colour) return std::nullopt;
    if (!exact || (!tones.is_whole && !(options_.start && options_.goal))) {
      if (!exact) exact = as_pixels(std::move(tones.light), options_.walls.value_or(Shade::dark));
      exact->ends.reset();
      exact->doubt = fmt::format("{} is too large to be searched for its ends", file_.name);
    }
    // With no room for a line, the maze is drawn anew instead, which loses nothing.
    if (fits_in_colour && exact->lattice.corridor >= 3) picture_->light = std::move(tones.light);
    return from_exact(std::move(*exact));
  }

  [[nodiscard]] Cell cell_at(const Grid& grid, Point pixel) const {
    const auto along = [&](const Axis& axis, double at, u32 cells) {
      return Axis{axis.pixel_of(grid.pitch() - 1), axis.step * grid.pitch()}.tile_at(at, cells);
    };
    return {along(picture_->rows, pixel.row, grid.rows()), along(picture_->cols, pixel.col, grid.cols())};
  }

  void offer_ways_out(Shade shade) {
    const Remedy other_shade = shade == Shade::dark ? Remedy("wall", "light", "if the walls are light")
                                                    : Remedy("wall", "dark", "if the walls are dark");
    const Remedy show("show_walls", "", "to see what was taken for wall");
    if (!options_.start || !options_.goal)
      picture_->if_no_ends = {Remedy(std::vector<Setting>{{"start_pixel", "ROW,COL"}, {"goal_pixel", "ROW,COL"}})};
    picture_->if_no_ends.push_back(show);
    picture_->if_no_path = {show};
    if (options_.walls) return;
    picture_->if_no_ends.insert(picture_->if_no_ends.end() - 1, other_shade);
    picture_->if_no_path.push_back(other_shade);
  }

  Maze from_exact(Exact exact) {
    Lattice& lattice = exact.lattice;
    picture_->rows = lattice.rows;
    picture_->cols = lattice.cols;
    picture_->corridor = lattice.corridor;
    picture_->ends = exact.ends;
    picture_->doubt = exact.doubt;
    const std::string_view unit = lattice.grid.walls() == Walls::thin ? "cells"
                                  : lattice.rows.step == 1            ? "pixels"
                                                                      : "tiles";
    picture_->description =
        fmt::format("{} x {} {}, {} walls", lattice.grid.rows(), lattice.grid.cols(), unit, name_of(exact.shade));
    offer_ways_out(exact.shade);
    Maze maze{std::move(lattice.grid), {}, picture_};
    if (exact.ends) maze.marks = {cell_at(maze.grid, exact.ends->start.at), {cell_at(maze.grid, exact.ends->goal.at)}};
    return maze;
  }

  static std::string_view name_of(Shade shade) { return shade == Shade::dark ? "dark" : "light"; }

  Trace trace_reduced(int reduction) {
    if (reduction < picture_->reduction) {
      Decoded finer = decode(file_, area_of(size_) / reduction / reduction);
      picture_->image = std::move(finer.image);
      picture_->reduction = finer.reduction;
    }
    const int factor = reduction / picture_->reduction;
    return factor == 1 ? trace(picture_->image, reduction, options_)
                       : trace(shrunk(picture_->image, factor), reduction, options_);
  }

  Trace best_trace() {
    const u64 area = area_of(size_);
    int reduction = 1;
    while (area / reduction / reduction > first_traced_pixels) reduction *= 2;
    Trace best;
    double corridor = 0;
    for (; reduction >= 1 && area / reduction / reduction <= most_traced_pixels; reduction /= 2) {
      Trace reading = trace_reduced(reduction);
      corridor = reading.clues.corridor / reduction;
      if (reading.is_trusted() && corridor < (reduction == 1 ? 2 : least_shrunk_corridor)) {
        reading.stage = Trace::Stage::walls;
        reading.doubt = "the corridors are too narrow to follow";
      }
      if (reading.stage >= best.stage) best = std::move(reading);
      // More detail helps only where there was little.
      if (best.is_trusted() || (best.stage >= Trace::Stage::walls && corridor > 2 * least_shrunk_corridor)) return best;
    }
    if (4 * area > first_traced_pixels || corridor > least_shrunk_corridor) return best;
    Trace reading = trace(doubled(picture_->image), 0.5, options_);
    return reading.is_trusted() && reading.clues.corridor >= 1.6 ? reading : best;
  }

  Maze from_trace(Trace reading) {
    picture_->description = fmt::format("{} x {} pixels, {} walls", size_.row, size_.col, name_of(reading.shade));
    offer_ways_out(reading.shade);
    offer_as_map();
    const Trace& traced = picture_->traced.emplace(std::move(reading));
    if (!traced.is_trusted()) {
      picture_->doubt = fmt::format("{}: {}", file_.name, traced.doubt);
      return {picture_->as_map ? picture_->as_map->grid : enlarged(traced.plan.floor.mask, traced.placement, size_),
              {},
              picture_};
    }
    picture_->ends = traced.ends;
    picture_->corridor = traced.clues.corridor;
    // At half a pixel to a tile, floor that is one tile wide could fall between the pixels.
    const Mask floor = traced.placement.scale < 1 ? where(traced.plan.walls, std::logical_not()) : traced.floor;
    Mask inside = floor;
    std::ranges::transform(floor.values, traced.plan.outside.values, inside.values.begin(), std::greater());
    const int reach = static_cast<int>(traced.plan.corridor) + 1;
    const Grid& lane =
        picture_->lane.emplace(enlarged(lane_along(traced.walk, inside, reach), traced.placement, size_));
    const auto cell_of = [&](const auto& first, const auto& last) {
      const auto pixel = [&](Spot spot) { return cell_at(lane, traced.placement.outward(point_at(spot))); };
      return pixel(*std::find_if(first, last - 1, [&](Spot spot) { return lane.is_floor(pixel(spot)); }));
    };
    return {enlarged(inside, traced.placement, size_),
            {cell_of(traced.walk.begin(), traced.walk.end()), {cell_of(traced.walk.rbegin(), traced.walk.rend())}},
            picture_};
  }

  /// Ends that are given as cells may lie anywhere on a black and white picture that has no margin, or on any if the
  /// walls' shade is given too.
  void offer_as_map() {
    const Image& image = picture_->image;
    if (picture_->reduction != 1 || (!options_.walls && std::ranges::any_of(image.values, is_between_tones))) return;
    Bitmap light = light_pixels(image);
    if (!options_.walls && rim_of(light).walls == 0) return;
    PictureReader other(file_, given_);
    other.picture_->image = image;
    Exact map = as_pixels(std::move(light), options_.walls.value_or(Shade::dark));
    map.doubt = "the picture is read as a map, whose ends must be given as cells";
    picture_->as_map = other.from_exact(std::move(map));
    other.picture_->if_no_ends.clear();
  }

  const PictureFile& file_;
  const ReadOptions& given_;
  TraceOptions options_;
  std::shared_ptr<Picture> picture_ = std::make_shared<Picture>();
  Spot size_;
  bool is_two_tone_ = false;  ///< And so already read exactly, in vain.
};

}  // namespace
}  // namespace puzzles::maze::picture

namespace puzzles::maze {

bool supports_png() { return picture::can_decode("PNG"); }

bool is_picture(std::string_view first_bytes) { return !picture::format_of(first_bytes).empty(); }

Maze read_picture(std::string_view bytes, std::string_view name, const ReadOptions& options,
                  const Execution& /*execution*/) {
  if (!options.legend.empty()) refuse("{} is a picture, and a legend is for text", name);
  const picture::PictureFile file = picture::open_picture(bytes, name);
  return picture::PictureReader(file, options).read();
}

}  // namespace puzzles::maze
