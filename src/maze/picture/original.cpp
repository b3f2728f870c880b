#include "maze/picture/original.hpp"

#include "maze/picture/image/paint.hpp"
#include "maze/picture/palette_png.hpp"
#include "maze/picture/trace/middle_line.hpp"
#include "puzzles/maze/picture.hpp"
#include "support/fail.hpp"

namespace puzzles::maze::picture {
namespace {

/// "ROW,COL" for each corner.
std::vector<std::string> corners_of(const Line& line) {
  std::vector<std::string> corners(line.size());
  std::ranges::transform(line, corners.begin(), text_of);
  corners.erase(std::ranges::unique(corners).begin(), corners.end());
  return corners;
}

/// Calls `use(pixel, place)` for each pixel of the image, with its place on the picture.
template <class Use>
void for_each_pixel(Image& image, int reduction, Use use) {
  const Placement placement{{}, static_cast<double>(reduction)};
  for (Spot at; at.row < image.rows; ++at.row) {
    for (at.col = 0; at.col < image.cols; ++at.col) use(image[at], placement.outward(point_at(at)));
  }
}

}  // namespace

Image Picture::canvas() const {
  if (light.empty()) return image;
  Image drawn(static_cast<int>(light.rows()), static_cast<int>(light.cols()), rgba_of(0));
  for (u32 row = 0; row < light.rows(); ++row) {
    Rgba* const pixels = drawn.row(static_cast<int>(row));
    for_each_stretch(
        light.cols(), [&](u32 col) { return light.run({row, col}); },
        [&](u32 first, u32 end) { std::fill(pixels + first, pixels + end, rgba_of(0xffffff)); });
  }
  return drawn;
}

Line Picture::line_of(const Grid& grid, const Route& route) const {
  Line line;
  if (!route.found()) return line;
  if (lane) {
    for (const Point point : smoothed(traced->walk, traced->plan.clearance))
      line.push_back(traced->placement.outward(point));
    return line;
  }
  const auto add = [&](Cell cell) {
    line.push_back({rows.pixel_of(grid.tile_of(cell).row), cols.pixel_of(grid.tile_of(cell).col)});
  };
  Cell cell = route.start;
  for (std::optional<Direction> last; const Direction move : route.moves) {
    if (std::exchange(last, move) != move) add(cell);
    cell = neighbour(cell, move);
  }
  add(cell);
  return line;
}

bool Picture::write(const Grid& grid, const Ends& chosen, const Route& route, const Style& style,
                    const Sink& sink) const {
  if (style.format == Format::pixels) {
    if (route.found()) sink(joined(corners_of(line_of(grid, route)), "\n") + '\n');
    return true;
  }
  if (style.format != Format::png || (image.size() == 0 && light.empty())) return false;
  const Placement placement{{}, static_cast<double>(reduction)};
  Line line = line_of(grid, route);
  for (Point& point : line) point = placement.inward(point);
  Image drawn = canvas();
  const double room = corridor / reduction;
  stroke(drawn, line, std::max(1.0, std::min(0.36 * room, 2 + room / 8)), rgba_of(Paint::path));
  const auto mark = [&](Cell cell, Paint paint) {
    const Point at = placement.inward({rows.pixel_of(grid.tile_of(cell).row), cols.pixel_of(grid.tile_of(cell).col)});
    stroke(drawn, {at}, std::max(1.0, std::min(0.75 * room, 8 + room / 4)), rgba_of(paint));
  };
  for (const Cell goal : chosen.goals) mark(goal, Paint::goal);
  mark(chosen.start, Paint::start);
  // A route from pixel to pixel hugs the walls, which must stay as they were.
  if (!lane && rows.step == 1 && image.size() != 0) {
    for (Spot at; at.row < drawn.rows; ++at.row) {
      for (at.col = 0; at.col < drawn.cols; ++at.col) {
        if (!grid.floor().test({static_cast<u32>(at.row), static_cast<u32>(at.col)})) drawn[at] = image[at];
      }
    }
  }
  write_png(drawn, sink);
  return true;
}

void Picture::show_walls(const Grid& grid, const Sink& sink) const {
  if (image.size() == 0 && light.empty()) return write_png(grid, sink);
  Image drawn = canvas();
  const auto tint = [](Rgba& pixel, bool is_wall, bool is_floor) {
    if (is_wall || !is_floor) blend(pixel, is_wall ? rgba_of(Paint::goal) : rgba_of(0x808080), is_wall ? 0.8 : 0.5);
  };
  for_each_pixel(drawn, reduction, [&](Rgba& pixel, Point place) {
    if (traced) {
      const Spot at = spot_at(traced->placement.inward(place));
      const Plan& plan = traced->plan;
      const bool is_on_plan = traced->stage != Trace::Stage::nothing && plan.walls.contains(at);
      return tint(pixel, is_on_plan && plan.walls[at] != 0, is_on_plan && plan.outside[at] == 0);
    }
    const Cell tile{rows.tile_at(place.row, grid.floor().rows()), cols.tile_at(place.col, grid.floor().cols())};
    const bool is_on_grid = std::abs(rows.pixel_of(tile.row) - place.row) < rows.step &&
                            std::abs(cols.pixel_of(tile.col) - place.col) < cols.step;
    tint(pixel, is_on_grid && !grid.floor().test(tile), is_on_grid);
  });
  if (traced) {
    const Placement placement{{}, static_cast<double>(reduction)};
    Line places = traced->clues.openings;
    for (const End& mark : traced->clues.marks) places.push_back(mark.at);
    constexpr std::size_t most_shown = 100;
    places.resize(std::min(places.size(), most_shown));
    const double width = std::max(drawn.rows, drawn.cols) / 50.0 + 3;
    for (const Point place : places) stroke(drawn, {placement.inward(place)}, width, rgba_of(Paint::path));
  }
  write_png(drawn, sink);
}

void Picture::name_origins(ChosenEnds& chosen) const {
  if (ends && chosen.start_origin == Origin::mark) chosen.start_origin = ends->start.origin;
  if (ends && chosen.goal_origin == Origin::mark) chosen.goal_origin = ends->goal.origin;
}

void Picture::check(const Ends& /*ends*/) const {
  if (traced) refuse("{} shows no cells, so only solve() can find a route on it", name);
}

void prepare_for_cells(Maze& maze, std::string_view purpose, std::vector<Remedy> remedies) {
  const Picture* const picture = picture_of(maze);
  if (picture == nullptr || !picture->traced) return;
  if (!picture->as_map) {
    if (picture->reduction == 1)
      remedies.emplace_back("wall", "dark", "to make a cell of every pixel, those outside the maze too");
    refuse(remedies, "{} shows no cells {}{}", picture->name, purpose,
           picture->reduction == 1 ? "" : ", and is too large to make one of each pixel");
  }
  maze = Maze(*picture->as_map);
}

std::string json_members(const Maze& maze, const Route& route) {
  const Picture* const picture = picture_of(maze);
  if (picture == nullptr) return "";
  if (!route.found()) return R"(,"pixels":null)";
  return fmt::format(R"(,"pixels":[[{}]])", joined(corners_of(picture->line_of(maze.grid, route)), "],["));
}

}  // namespace puzzles::maze::picture

namespace puzzles::maze {

void show_walls(const Maze& maze, const Sink& sink) {
  const picture::Picture* const picture = picture::picture_of(maze);
  picture != nullptr ? picture->show_walls(maze.grid, sink) : write_png(maze.grid, sink);
}

}  // namespace puzzles::maze
