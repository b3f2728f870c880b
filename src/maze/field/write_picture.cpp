// Pictures in which each cell has a shade: heat for distances, a hue for each region, earth for costs.
#include <algorithm>
#include <functional>

#include "maze/field/field.hpp"
#include "maze/field/reply.hpp"
#include "maze/picture/palette_png.hpp"
#include "maze/picture/style.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {
namespace {

constexpr u32 shade_count = 64;
constexpr u32 first_shade = colours.size();

/// The usual paints, then the shades, which blend the stops evenly.
std::vector<u32> palette_through(std::initializer_list<u32> stops) {
  std::vector<u32> palette(colours.begin(), colours.end());
  for (u32 shade = 0; shade < shade_count; ++shade) {
    const std::size_t place = shade * (stops.size() - 1);
    const u32* const stop = stops.begin() + place / shade_count;
    const u32 share = place % shade_count;
    u32 colour = 0;
    for (const unsigned shift : {0, 8, 16}) {
      colour |= ((stop[0] >> shift & 255) * (shade_count - share) + (stop[1] >> shift & 255) * share) / shade_count
                << shift;
    }
    palette.push_back(colour);
  }
  return palette;
}

/// The paint of each tile.
class Shading {
 public:
  explicit Shading(const Reply& reply) : grid(ground_of(reply)), ends_(grid.floor().rows(), grid.floor().cols()) {
    if (const auto* distances = std::get_if<Distances>(&reply.value)) {
      title = "Distances";
      palette = palette_through({0xfff7b0, 0xfdb747, 0xf0653f, 0xb83c9b});
      number_at = [distances](Cell cell) { return distances->at(cell); };
      spread(0, *distances->at(distances->farthest));
    } else if (const auto* regions = std::get_if<Regions>(&reply.value)) {
      title = "Regions";
      palette = palette_through({0xf28b82, 0xf6d55c, 0x7fd68a, 0x5fd0e0, 0x8f9ff7, 0xe28be8, 0xf28b82});
      number_at = [regions](Cell cell) { return std::optional<u64>(regions->at(cell)); };
      is_hue_ = true;
    } else {
      title = "A route";
      palette = palette_through({0xfdf8ec, 0xd9b779, 0xb07c44});
      shade_costs(reply.question.rule.costs);
      const Walk& walk = std::get<Walk>(reply.value);
      path = route_of(reply).path;
      if (walk.found() && reply.question.goals.exits) ends_.set(grid.tile_of(walk.cells.back()));
      if (!reply.question.goals.exits) mark_ends(reply.question.goals.cells);
    }
    starts_ = Bitmap(ends_.rows(), ends_.cols());
    for (const Cell start : reply.question.starts.cells) starts_.set(grid.tile_of(start));
  }

  void paint_row(u32 row, std::span<u8> paints, bool with_path) const {
    for (Cell tile{row, 0}; tile.col < paints.size(); ++tile.col) {
      const Paint plain = !grid.floor().test(tile)                        ? Paint::wall
                          : starts_.test(tile)                            ? Paint::start
                          : ends_.test(tile)                              ? Paint::goal
                          : with_path && !path.empty() && path.test(tile) ? Paint::path
                                                                          : Paint::floor;
      const std::optional<u64> number = plain == Paint::floor ? number_at(cell_at(tile)) : std::nullopt;
      paints[tile.col] = number ? static_cast<u8>(first_shade + shade_of(*number)) : std::to_underlying(plain);
    }
  }

  const Grid& grid;
  std::string_view title;
  std::vector<u32> palette;
  std::function<std::optional<u64>(Cell)> number_at = [](Cell /*cell*/) { return std::nullopt; };
  Bitmap path;

 private:
  void mark_ends(std::span<const Cell> cells) {
    for (const Cell cell : cells) ends_.set(grid.tile_of(cell));
  }

  void spread(u64 least, u64 most) {
    least_ = least;
    shades_per_unit_ = (shade_count - 1) / static_cast<double>(std::max<u64>(most - least, 1));
  }

  void shade_costs(const Costs& costs) {
    if (costs.empty()) return;
    u32 least = max_cost;
    u32 most = 0;
    for (Cell cell; cell.row < costs.rows(); ++cell.row) {
      for (cell.col = 0; cell.col < costs.cols(); ++cell.col) {
        if (!grid.is_floor(cell)) continue;
        least = std::min(least, costs.at(cell));
        most = std::max(most, costs.at(cell));
      }
    }
    number_at = [this, &costs](Cell cell) {
      return grid.is_floor(cell) ? std::optional(costs.at(cell)) : std::nullopt;
    };
    spread(least, most);
  }

  [[nodiscard]] u64 shade_of(u64 number) const {
    constexpr u64 far_round_the_wheel = 25;
    if (is_hue_) return number * far_round_the_wheel % shade_count;
    return static_cast<u64>(static_cast<double>(number - least_) * shades_per_unit_);
  }

  /// An opening in a thin wall takes the shade of a cell beside it.
  [[nodiscard]] Cell cell_at(Cell tile) const {
    if (grid.walls() == Walls::tiles) return tile;
    return {std::min(tile.row / 2, grid.rows() - 1), std::min(tile.col / 2, grid.cols() - 1)};
  }

  Bitmap starts_;
  Bitmap ends_;
  bool is_hue_ = false;
  u64 least_ = 0;
  double shades_per_unit_ = 0;
};

void write_shaded_png(const Shading& shading, const Sink& sink) {
  const Bitmap& floor = shading.grid.floor();
  const Scale scale = scale_for(shading.grid);
  std::vector<u8> tiles(floor.cols());
  std::vector<u8> pixels(scale.pixels(floor.cols()));
  const bool enlarged = pixels.size() != tiles.size();
  u32 next_row = 0;
  const auto pixels_of = [&](u64 y) {
    if (y == scale.pixels(next_row)) {
      shading.paint_row(next_row++, tiles, true);
      for (u32 col = 0; enlarged && col < tiles.size(); ++col)
        std::fill_n(&pixels[scale.pixels(col)], scale.size_of(col), tiles[col]);
    }
    return (enlarged ? pixels : tiles).data();
  };
  write_palette_png(pixels.size(), scale.pixels(floor.rows()), shading.palette, pixels_of, sink);
}

/// Draws in the pixels of the PNG.
class ShadedSvg {
 public:
  ShadedSvg(const Shading& shading, const Sink& sink)
      : shading_(shading), grid_(shading.grid), scale_(scale_for(grid_)), out_(sink) {}

  void write(const Reply& reply) {
    const u64 width = scale_.pixels(grid_.floor().cols());
    const u64 height = scale_.pixels(grid_.floor().rows());
    out_.print(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">)",
               width, height);
    out_.print("\n<title>{} in a grid of {} by {} cells</title>\n", shading_.title, grid_.rows(), grid_.cols());
    out_.print("<rect width=\"{}\" height=\"{}\" fill=\"#{:06x}\"/>\n", width, height, colour_of(Paint::wall));
    put_tiles();
    if (const Walk* walk = std::get_if<Walk>(&reply.value)) put_line(walk->cells);
    if (reply.question.wanted != Wanted::regions) put_numbers();
    out_.put("</svg>\n");
    out_.flush();
  }

 private:
  /// XML parsers limit the length of an attribute.
  static constexpr std::size_t shapes_per_element = 4096;

  static u32 colour_of(Paint paint) { return colours[std::to_underlying(paint)]; }

  struct Stretch {
    u32 row;
    u32 first;
    u32 end;
  };

  void put_tiles() {
    out_.put("<g shape-rendering=\"crispEdges\">\n");
    std::vector<std::vector<Stretch>> by_paint(shading_.palette.size());
    std::vector<u8> paints(grid_.floor().cols());
    for (u32 row = 0; row < grid_.floor().rows(); ++row) {
      shading_.paint_row(row, paints, false);
      for (u32 first = 0, end = 0; first < paints.size(); first = end) {
        const u8 paint = paints[first];
        while (end < paints.size() && paints[end] == paint) ++end;
        if (paint != std::to_underlying(Paint::wall)) by_paint[paint].push_back({row, first, end});
        if (by_paint[paint].size() == shapes_per_element) put_stretches(by_paint[paint], paint);
      }
    }
    for (std::size_t paint = 0; paint < by_paint.size(); ++paint) put_stretches(by_paint[paint], paint);
    out_.put("</g>\n");
  }

  void put_stretches(std::vector<Stretch>& stretches, std::size_t paint) {
    if (stretches.empty()) return;
    out_.print(R"(<path fill="#{:06x}" d=")", shading_.palette[paint]);
    for (const auto [row, first, end] : stretches) {
      put('M', scale_.pixels(first));
      put(' ', scale_.pixels(row));
      put('H', scale_.pixels(end));
      put('v', scale_.size_of(row));
      put('H', scale_.pixels(first));
    }
    out_.put("\"/>\n");
    stretches.clear();
  }

  void put(char letter, u64 number) {
    out_.put(letter);
    out_.put_number(number);
  }

  /// Opens a group whose coordinates put each cell's centre at the top left of its tile.
  void open_centred(std::string_view attributes) {
    out_.print("<g transform=\"translate({0} {0})\" {1}>\n", scale_.odd / 2.0, attributes);
  }

  void put_line(std::span<const Cell> cells) {
    open_centred(fmt::format(R"(fill="none" stroke="#{:06x}" stroke-opacity=".7" stroke-width="{:.3g}" {})",
                             colour_of(Paint::path), std::max(0.3 * scale_.odd, 1.0),
                             R"(stroke-linecap="round" stroke-linejoin="round")"));
    while (cells.size() > 1) {
      const std::span part = cells.first(std::min(cells.size(), shapes_per_element));
      out_.put("<path d=\"");
      for (const Cell& cell : part) {
        put(&cell == part.data() ? 'M' : ' ', scale_.pixels(grid_.tile_of(cell).col));
        put(' ', scale_.pixels(grid_.tile_of(cell).row));
      }
      out_.put("\"/>\n");
      cells = cells.subspan(part.size() - 1);
    }
    out_.put("</g>\n");
  }

  /// Only where they would be legible.
  void put_numbers() {
    constexpr u32 least_cell = 20;
    constexpr u64 largest = 999;
    if (scale_.odd < least_cell) return;
    std::string labels;
    for (Cell cell; cell.row < grid_.rows(); ++cell.row) {
      for (cell.col = 0; cell.col < grid_.cols(); ++cell.col) {
        const std::optional<u64> number = shading_.number_at(cell);
        if (!number) continue;
        if (*number > largest) return;
        const Cell tile = grid_.tile_of(cell);
        labels += fmt::format("<text x=\"{}\" y=\"{}\">{}</text>\n", scale_.pixels(tile.col),
                              scale_.pixels(tile.row) + scale_.odd / 6, *number);
      }
    }
    open_centred(fmt::format(R"(font-family="sans-serif" font-size="{}" text-anchor="middle")", scale_.odd * 9 / 20));
    out_.put(labels + "</g>\n");
  }

  const Shading& shading_;
  const Grid& grid_;
  Scale scale_;
  Writer out_;
};

}  // namespace

void write_picture(const Reply& reply, Format format, const Sink& sink) {
  const Shading shading(reply);
  format == Format::png ? write_shaded_png(shading, sink) : ShadedSvg(shading, sink).write(reply);
}

}  // namespace puzzles::maze
