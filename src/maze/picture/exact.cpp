#include "maze/picture/exact.hpp"

#include <utility>

#include "maze/picture/image/tone.hpp"

namespace puzzles::maze::picture {
namespace {

template <class Test>
Bitmap bitmap_where(int rows, int cols, Test test) {
  Bitmap bitmap(rows, cols);
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; col += 64) {
      u64 bits = 0;
      for (int bit = 0; bit < std::min(64, cols - col); ++bit) bits |= u64{test(Spot{row, col + bit})} << bit;
      bitmap.set_run({static_cast<u32>(row), static_cast<u32>(col)}, bits);
    }
  }
  return bitmap;
}

Bitmap flipped(const Bitmap& pixels) {
  Bitmap other(pixels.rows(), pixels.cols());
  for (u32 row = 0; row < pixels.rows(); ++row) {
    for (u32 col = 0; col < pixels.cols(); col += 64) other.set_run({row, col}, ~pixels.run({row, col}));
  }
  return other;
}

struct FloorShares {
  double of_picture;
  double in_the_open;  ///< Of the floor, what begins a square of floor three pixels wide.
};

/// From a sample of the rows.
FloorShares floor_shares(const Bitmap& floor) {
  double pixels = 0;
  double all = 0;
  double open = 0;
  for (u32 row = 0; row < floor.rows(); row += floor.rows() / 200 | 1, pixels += floor.cols()) {
    for (u32 col = 0; col < floor.cols(); col += 64) {
      const u64 bits = floor.run({row, col});
      const u64 deep = row + 2 < floor.rows() ? bits & floor.run({row + 1, col}) & floor.run({row + 2, col}) : 0;
      all += bit_count(bits);
      open += bit_count(deep & deep >> 1 & deep >> 2);
    }
  }
  return {all / pixels, open / std::max(all, 1.0)};
}

/// A frame with one or two gaps, in the one shade or the other.
bool has_doors(const Rim& rim, u64 frame) {
  return (rim.stretches == 1 || rim.stretches == 2) && 8 * frame >= 7 * rim.length;
}

/// Whether the light pixels make a frame with dark gaps, at the picture's edge or inside a dark margin.
bool has_light_frame(const Bitmap& light) {
  if (std::min(light.rows(), light.cols()) < 5) return false;
  const Rim rim = rim_of(light);
  if (has_doors(rim, rim.length - rim.walls)) return floor_shares(light).of_picture <= 0.75;
  if (rim.walls != rim.length || std::min(light.rows(), light.cols()) < 13) return false;
  const std::optional<Cutout> inside = without_margin(flipped(light));
  return inside && has_doors(rim_of(inside->pixels), rim_of(inside->pixels).walls);
}

/// The middle of each gap in the outer wall of a grid that lies at `corner`, in tiles.
std::vector<Point> gaps_in(const Bitmap& floor, Cell corner) {
  constexpr std::size_t most_gaps = 100;
  const Cell last{floor.rows() - 1, floor.cols() - 1};
  std::vector<Point> gaps;
  const auto along = [&](Cell tile, Direction way, u32 count) {
    std::optional<Cell> first;
    for (u32 done = 0; done < count && gaps.size() < most_gaps; ++done, tile = neighbour(tile, way)) {
      if (!floor.test(tile)) continue;
      if (!first) first = tile;
      if (done + 1 < count && floor.test(neighbour(tile, way))) continue;
      const Point middle{corner.row + (first->row + tile.row) / 2.0, corner.col + (first->col + tile.col) / 2.0};
      if (!std::ranges::contains(gaps, middle)) gaps.push_back(middle);
      first.reset();
    }
  };
  along({0, 0}, Direction::right, floor.cols());
  along({0, 0}, Direction::down, floor.rows());
  along({0, last.col}, Direction::down, floor.rows());
  along({last.row, 0}, Direction::right, floor.cols());
  return gaps;
}

bool has_central_room(const Bitmap& floor) {
  const Cell middle{floor.rows() / 2, floor.cols() / 2};
  return std::ranges::all_of(steps, [&](Spot step) {
    const Cell tile{middle.row + step.row, middle.col + step.col};
    return floor.contains(tile) && floor.test(tile) && floor.test(middle);
  });
}

/// `framed` is the part of the grid that lies within the outer wall, from `corner`.
void choose_exact_ends(Exact& exact, const Bitmap& framed, Cell corner, Clues clues) {
  const Lattice& lattice = exact.lattice;
  clues.corridor = lattice.rows.step * lattice.grid.pitch();
  for (const Point gap : gaps_in(framed, corner)) clues.openings.push_back(lattice.pixel_of(gap));
  if (has_central_room(framed))
    clues.centre =
        lattice.pixel_of(Point{corner.row + framed.rows() / 2.0 - 0.5, corner.col + framed.cols() / 2.0 - 0.5});
  const Point first = lattice.pixel_of(Point{corner.row - 0.6, corner.col - 0.6});
  const Point last = lattice.pixel_of(Point{corner.row + framed.rows() - 0.4, corner.col + framed.cols() - 0.4});
  for (const End& mark : std::exchange(clues.marks, {})) {
    const bool is_inside =
        mark.at.row > first.row && mark.at.col > first.col && mark.at.row < last.row && mark.at.col < last.col;
    (is_inside ? clues.marks : clues.pointers).push_back(mark);
  }
  const bool has_margin = &framed != &lattice.grid.floor();
  const bool is_told = clues.start || clues.goal || !clues.marks.empty() || !clues.pointers.empty();
  if (!is_told && !has_margin && (!clues.centre || clues.openings.size() != 1)) return;
  if (const auto ends = pick_ends(clues)) {
    exact.ends = *ends;
  } else if (clues.marks.empty() && clues.pointers.empty() && clues.openings.empty()) {
    const u32 inset = lattice.grid.pitch() == 2 || framed.rows() > 2 ? 1 : 0;
    const auto inner = [&](std::optional<Point> given, u32 row, u32 col) {
      const Point at = lattice.pixel_of(Point{1.0 * corner.row + row, 1.0 * corner.col + col});
      return given ? End{*given} : End{at, Origin::inner_corner};
    };
    exact.ends = {inner(clues.start, inset, inset),
                  inner(clues.goal, framed.rows() - 1 - inset, framed.cols() - 1 - inset)};
  } else {
    exact.doubt = ends.error();
  }
}

/// The whole picture, in which only what the cutout holds is floor.
Bitmap with_margin_as_wall(const Cutout& inside, const Bitmap& whole) {
  Bitmap floor(whole.rows(), whole.cols());
  for (u32 row = 0; row < inside.pixels.rows(); ++row) {
    for (u32 col = 0; col < inside.pixels.cols(); col += 64)
      floor.set_run({inside.corner.row + row, inside.corner.col + col}, inside.pixels.run({row, col}));
  }
  return floor;
}

/// `may_be_pixels` says whether single pixels can be trusted, if there is no lattice.
std::optional<Exact> read_floor(Bitmap& floor, Shade shade, const Clues& clues, bool may_be_pixels) {
  const std::optional<Cutout> inside = without_margin(floor);
  const Bitmap& framed = inside ? inside->pixels : floor;
  const Cell corner = inside ? inside->corner : Cell{};
  if (std::optional<Lattice> lattice = find_tiles(framed, corner);
      lattice && rim_of(lattice->grid.floor()).walls != 0) {
    Exact exact{std::move(*lattice), shade};
    choose_exact_ends(exact, exact.lattice.grid.floor(), {}, clues);
    return exact;
  }
  constexpr u32 too_small_to_draw_in = 48;
  const Rim rim = rim_of(framed);
  const bool is_tiny =
      std::max(floor.rows(), floor.cols()) <= too_small_to_draw_in && (rim.walls != 0 || !clues.marks.empty());
  const bool is_narrow = rim.is_mostly_wall() && floor_shares(framed).in_the_open < 0.2;
  if (!may_be_pixels || (!is_tiny && !is_narrow)) return std::nullopt;
  Exact exact{{Grid(inside ? with_margin_as_wall(*inside, floor) : std::move(floor))}, shade};
  choose_exact_ends(exact, inside ? framed : exact.lattice.grid.floor(), corner, clues);
  return exact;
}

/// An occupancy map: black, white, and patches of one grey for what the robot has not seen.
bool is_robot_map(const Image& image) {
  Histogram greys{};
  u64 in_patches = 0;
  const auto is_unknown = [](u8 level) { return level >= 64 && level < 232; };
  for (std::size_t at = image.cols + 1; at < image.size(); ++at) {
    const Rgba pixel = image.values[at];
    if (brightest(pixel) != darkest(pixel)) continue;
    ++greys[pixel[0]];
    in_patches +=
        is_unknown(pixel[0]) && pixel == image.values[at - 1] && pixel == image.values[at - image.cols] ? 1 : 0;
  }
  const u64 black = *std::max_element(greys.begin(), greys.begin() + 64);
  const u64 grey = *std::max_element(greys.begin() + 64, greys.begin() + 232);
  const u64 white = *std::max_element(greys.begin() + 232, greys.end());
  return black > 0 && white > 0 && 100 * grey >= image.size() && 2 * in_patches > grey &&
         100 * (black + grey + white) >= 97 * (image.size() - image.cols - 1);
}

Exact read_robot_map(const Image& image, const TraceOptions& options) {
  const auto is_free = [&](Spot at) {
    return brightest(image[at]) >= 232 || brightest(image[at]) - darkest(image[at]) >= 16;
  };
  Exact exact{{Grid(bitmap_where(image.rows, image.cols, is_free))}};
  exact.lattice.corridor = std::max(image.rows, image.cols) / 100.0 + 1;
  Clues clues{options.start, options.goal, marks_of(find_ink(image, Shade::dark, Lighting::even).blots, {}, 1)};
  if (const auto ends = pick_ends(clues)) exact.ends = *ends;
  if (!exact.ends) exact.doubt = "the picture is a map, with grey for what is unknown, and it shows no ends";
  return exact;
}

/// Whether a tile that was taken for floor is grey or coloured like a wall that the threshold missed.
bool hides_walls(const Lattice& lattice, const Ink& ink) {
  const Bitmap& floor = lattice.grid.floor();
  const auto pixel = [&](Cell tile) { return spot_at(lattice.pixel_of(tile)); };
  const auto is_inked = [&](Cell tile) {
    return floor.contains(tile) && 5 * ink.depth[pixel(tile)] >= 2 * ink.threshold;
  };
  for (Cell tile; tile.row < floor.rows(); ++tile.row) {
    for (tile.col = 0; tile.col < floor.cols(); ++tile.col) {
      if (!floor.test(tile) || !is_inked(tile)) continue;
      if (lattice.grid.walls() == Walls::tiles && ink.streaks[pixel(tile)] == 0) return true;
      if (lattice.grid.walls() == Walls::tiles || tile.row % 2 == tile.col % 2) continue;
      const Direction across = tile.row % 2 == 0 ? Direction::down : Direction::right;
      const Direction back = tile.row % 2 == 0 ? Direction::up : Direction::left;
      const bool is_by_blot = std::ranges::any_of(ink.blots, [&](const Blot& blot) {
        return blot.bounds.grown(static_cast<int>(2 * lattice.rows.step)).contains(pixel(tile));
      });
      if (!is_inked(neighbour(tile, across)) && !is_inked(neighbour(tile, back)) && !is_by_blot) return true;
    }
  }
  return false;
}

std::optional<Exact> read_ink(const Ink& ink, Shade shade, const TraceOptions& options) {
  const auto count = [&](double least, double most) {
    const auto [from, to] = std::pair(static_cast<int>(least * ink.threshold), static_cast<int>(most * ink.threshold));
    return std::ranges::count_if(ink.depth.values, [=](u8 depth) { return depth >= from && depth < to; });
  };
  const bool is_crisp = 200 * (count(0.5, 1.2) - ink.streak_area) <= std::ssize(ink.depth.values);
  const Clues clues{options.start, options.goal, marks_of(ink.blots, {}, 1)};
  Bitmap floor = bitmap_where(ink.depth.rows, ink.depth.cols,
                              [&](Spot at) { return ink.depth[at] < ink.threshold || ink.streaks[at] != 0; });
  std::optional<Exact> exact = read_floor(floor, shade, clues, is_crisp);
  if (!exact || hides_walls(exact->lattice, ink)) return std::nullopt;
  // A mark where walls meet shows that walls and floor have changed places.
  const auto is_on_post = [&](const End& mark) {
    const Cell tile = exact->lattice.tile_at(mark.at);
    return exact->lattice.grid.walls() == Walls::thin && tile.row % 2 == 0 && tile.col % 2 == 0;
  };
  if (std::ranges::any_of(clues.marks, is_on_post)) return std::nullopt;
  if (!exact->ends && ink.streak_area != 0 && gaps_in(exact->lattice.grid.floor(), {}).size() != 2)
    exact->doubt = "cannot tell the ends: coloured lines may hide them";
  return exact;
}

/// Walls are seldom three quarters of a picture.
bool is_mostly_dark(const Bitmap& light) { return floor_shares(light).of_picture < 0.25; }

}  // namespace

Bitmap light_pixels(const Image& image) {
  return bitmap_where(image.rows, image.cols, [&](Spot at) { return brightest(image[at]) >= 128; });
}

Exact as_pixels(Bitmap light, Shade walls) {
  return {{Grid(walls == Shade::dark ? std::move(light) : flipped(light))}, walls};
}

std::optional<Exact> read_exactly(Bitmap& light, const TraceOptions& options) {
  const Clues clues{options.start, options.goal};
  const bool is_light = options.walls ? options.walls == Shade::light : has_light_frame(light);
  if (is_light || (!options.walls && is_mostly_dark(light))) {
    Bitmap floor = flipped(light);
    std::optional<Exact> exact = read_floor(floor, Shade::light, clues, is_light);
    if (is_light || (exact && exact->lattice.grid.walls() == Walls::thin)) return exact;
  }
  return read_floor(light, Shade::dark, clues, true);
}

std::optional<Exact> read_exactly(const Image& image, const TraceOptions& options) {
  const Bitmap light = light_pixels(image);
  const bool is_map = options.walls != Shade::light && is_robot_map(image);
  const bool is_light = options.walls ? options.walls == Shade::light : !is_map && has_light_frame(light);
  std::optional<Exact> exact;
  if (is_light || (!options.walls && !is_map && is_mostly_dark(light))) {
    exact = read_ink(find_ink(image, Shade::light, Lighting::even), Shade::light, options);
    if (is_light || (exact && exact->lattice.grid.walls() == Walls::thin)) return exact;
  }
  exact = read_ink(find_ink(image, Shade::dark, Lighting::even), Shade::dark, options);
  if (is_map && (!exact || exact->lattice.grid.walls() == Walls::tiles)) return read_robot_map(image, options);
  return exact;
}

}  // namespace puzzles::maze::picture
