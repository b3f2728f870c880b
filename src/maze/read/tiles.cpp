// Grids in which a wall fills a tile: digits, symbols and Moving AI maps.
#include <algorithm>

#include "maze/read/bytes.hpp"
#include "maze/read/census.hpp"
#include "maze/read/drawing.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

class TileGeometry : public Geometry {
 public:
  bool spaces_are_floor = false;  // Then the rows line up at `left`; otherwise each starts at its first symbol
  std::size_t left = 0;
  std::size_t length = 0;           // Symbols in a row
  std::size_t width = 1;            // Symbols in a tile
  bool spaced = false;              // The second symbol of every tile is a space
  std::size_t blank_length = npos;  // A blank line this long is a row of floor

  [[nodiscard]] u64 cols() const { return ceil_div(length, width); }

  [[nodiscard]] std::size_t start_of(std::string_view symbols) const {
    return spaces_are_floor ? left : symbols.find_first_not_of(' ');
  }

  [[nodiscard]] std::string_view part_of(std::string_view symbols) const {
    return symbols.substr(std::min(start_of(symbols), symbols.size()), length);
  }

  [[nodiscard]] bool is_row(std::string_view symbols) const override {
    return symbols.size() >= blank_length || !is_blank_row(symbols);
  }

  void draw(std::string& symbols, u64 index, const Route& route, const Pen& pen) const override {
    const std::size_t start = start_of(symbols);
    symbols.resize(std::max(symbols.size(), start + length + 64), ' ');
    for (const auto& [bitmap, mark] : {std::pair{&route.abandoned, pen.tried}, {&route.path, pen.path}}) {
      if (bitmap->empty()) continue;
      bitmap->each_run({static_cast<u32>(index), 0}, bitmap->cols(), [&, symbol = mark](u64 col, u64 bits) {
        draw_run(symbols.data() + start + col * width, bits, symbol, pen);
      });
    }
  }

  // In pieces, since a maze may be one long row.
  bool write_drawn(std::string_view row, u64 index, const Route& route, const Pen& pen, Writer& out) const override {
    constexpr std::size_t piece = 1 << 15;
    const bool ascii_marks = static_cast<u8>(pen.path | pen.tried) < 0x80;
    if (width != 1 || row.size() != length || start_of(row) != 0 || !ascii_marks || !pen.old_trail.empty())
      return false;
    for (std::size_t first = 0; first < length; first += piece) {
      const std::string_view text = row.substr(first, piece);
      char* const symbols = out.put_draft(text, 64);
      for (const auto& [bitmap, mark] : {std::pair{&route.abandoned, pen.tried}, {&route.path, pen.path}}) {
        if (bitmap->empty()) continue;
        bitmap->each_run({static_cast<u32>(index), static_cast<u32>(first)}, static_cast<u32>(text.size()),
                         [&, symbol = mark](u64 offset, u64 bits) { draw_run(symbols + offset, bits, symbol, pen); });
      }
    }
    return true;
  }

 private:
  void draw_run(char* symbols, u64 bits, char mark, const Pen& pen) const {
    if (width == 1) return paint(symbols, bits & ~bits_of({symbols, 64}, pen.kept), mark);
    for (const unsigned tile : Bits(bits)) {
      char* const pair = symbols + 2 * tile;
      if (!is_one_of(pair[0], pen.kept) && !is_one_of(pair[1], pen.kept)) std::fill_n(pair, spaced ? 1 : 2, mark);
    }
  }
};

void find_extent(TileGeometry& geometry, const Census& census, const Setting& setting, Symbols& symbols) {
  const bool floor_may_be_trail = !census.even && is_one_of(setting.floor, symbols.codes(path_symbols));
  geometry.spaces_are_floor =
      !setting.digits && (setting.floor == ' ' || census.counts[' '] != 0 || floor_may_be_trail);
  geometry.length = census.first_length;
  if (!geometry.spaces_are_floor) return;
  // Blanks beyond a wall are a margin. Where there is no wall along the side, they are part of the field.
  const bool open_left = 2 * census.rows_at_left < census.rows;
  const bool open_right = 2 * census.rows_at_right < census.rows;
  geometry.left = open_left ? 0 : census.left;
  const std::size_t right = open_right ? std::max(census.right, census.narrowest) : census.right;
  geometry.length = right - geometry.left;
  const bool only_walls = census.used == setting.walls;
  geometry.blank_length = open_left || only_walls ? 0 : right;
}

// Tiles are two symbols wide if every wall is a pair, or if every second symbol is a space.
void find_width(TileGeometry& geometry, Drawing& drawing, const Setting& setting, bool emoji) {
  bool paired = !setting.walls.empty() && !setting.digits;
  bool spaced = setting.digits || (paired && geometry.length >= 5 && !emoji);
  u64 edges = 0;
  Rows rows(drawing.frame.layout, drawing.symbols);
  for (Row row; (paired || spaced) && rows.next(row);) {
    const std::string_view symbols = geometry.part_of(row.symbols);
    for (std::size_t at = 0; at < symbols.size() && (paired || spaced); at += 64) {
      const std::string_view run = symbols.substr(at);
      const u64 walls = bits_of(run, setting.walls);
      const u64 changes = walls ^ walls >> 1;
      paired = paired && (changes & even_bits) == 0;
      spaced = spaced && (bits_within(run) & ~even_bits & ~bits_of(run, " ")) == 0;
      edges += bit_count(changes & bits_within(run) >> 1);
    }
  }
  // A small grid can fall into pairs by chance.
  const u64 evidence = emoji ? 0 : setting.floor == ' ' ? 2 : 8;
  geometry.spaced = spaced;
  if (spaced || (paired && edges >= evidence)) geometry.width = 2;
}

// Of a tile's two symbols, the one that says more.
std::string_view narrowed(std::string_view symbols, char floor, std::string& tiles) {
  tiles.resize(ceil_div(symbols.size(), 2));
  char* const to = tiles.data();
  for (std::size_t at = 0; at < symbols.size() / 2; ++at) {
    const char first = symbols[2 * at];
    const char second = symbols[2 * at + 1];
    to[at] = first == ' ' || first == floor ? second : first;
  }
  if (symbols.size() % 2 == 1) tiles.back() = symbols.back();
  return tiles;
}

void check_row(const Row& row, Rows& rows, const TileGeometry& geometry, const Layout& layout, bool has_holes) {
  const std::size_t start = geometry.start_of(row.symbols);
  const std::string_view symbols = row.symbols.substr(start, row.symbols.find_last_not_of(' ') + 1 - start);
  if (const std::size_t hole = has_holes ? symbols.find(' ') : npos; hole != npos) {
    layout.refuse_at(rows.locate(row.text, start + hole), "a digit is missing here; fill it in or close the gap");
  }
  if (symbols.size() != geometry.length) {
    layout.refuse_at(rows.locate(row.text, start + std::min(symbols.size(), geometry.length)),
                     "this row has {} tiles but the first has {}; make the rows equally long",
                     ceil_div(symbols.size(), geometry.width), geometry.cols());
  }
}

// The quick way through most of a long row, whose tiles start on a word. Returns how many it read.
std::size_t read_whole_runs(std::string_view tiles, char wall, u32 row, Bitmap& floor) {
  if (floor.stride() % 64 != 0) return 0;
  u64* const words = floor.words() + floor.index({row, 0}) / 64;
  const std::size_t runs = tiles.size() / 64;
  for (std::size_t run = 0; run < runs; ++run) words[run] = ~bits_of({tiles.data() + 64 * run, 64}, {&wall, 1});
  return 64 * runs;
}

void read_floor(Drawing& drawing, const TileGeometry& geometry, const Census& census, const Setting& setting,
                Legend& legend, Bitmap& floor) {
  const Layout& layout = drawing.frame.layout;
  const std::string plain{setting.floor, ' '};
  const bool has_others = census.used.find_first_not_of(setting.walls + plain) != npos;
  Rows rows(layout, drawing.symbols);
  std::string scratch;
  u32 index = 0;
  for (Row row; rows.next(row);) {
    if (!geometry.is_row(row.symbols)) continue;
    if (!geometry.spaces_are_floor) check_row(row, rows, geometry, layout, census.counts[' '] != 0 && !geometry.spaced);
    std::string_view tiles = geometry.part_of(row.symbols);
    if (geometry.width == 2) tiles = narrowed(tiles, setting.floor, scratch);
    const bool only_walls_matter = !has_others && setting.walls.size() == 1;
    std::size_t col = only_walls_matter ? read_whole_runs(tiles, setting.walls[0], index, floor) : 0;
    for (; col < floor.cols(); col += 64) {
      const std::string_view run = tiles.substr(std::min(col, tiles.size()));
      const u64 open = ~bits_of(run, setting.walls);
      floor.set_run({index, static_cast<u32>(col)}, open);
      for (const unsigned at : Bits(has_others ? open & bits_within(run) & ~bits_of(run, plain) : 0)) {
        legend.add(run[at], {index, static_cast<u32>(col + at)}, row,
                   geometry.start_of(row.symbols) + (col + at) * geometry.width);
      }
    }
    legend.add_labels(row, {index, 0}, {index, floor.cols() - 1});
    ++index;
  }
  floor.keep_rows(index);
}

// An empty line alone does not part two mazes, but one after each square of tiles is no accident.
void refuse_several_mazes(const Layout& layout, const Census& census, const Bitmap& floor) {
  const u64 side = floor.cols();
  if (side >= 3 && census.rows_before_gap == side && floor.rows() == census.rows && census.rows % side == 0) {
    layout.refuse_at(census.after_gap, "a second maze seems to start here; keep one, or remove the empty line");
  }
}

}  // namespace

Maze read_tiles(Drawing& drawing, std::string_view wall) {
  Layout& layout = drawing.frame.layout;
  const bool moving_ai = drawing.frame.moving_ai;
  if (moving_ai && wall.empty()) wall = "@OT";
  if (std::ranges::any_of(wall, is_letter)) layout.labels = false;

  const Census census = take_census(layout, drawing.symbols);
  layout.verbatim = census.verbatim;
  const Setting setting = choose_symbols(census, layout, drawing.symbols, wall);
  auto geometry = std::make_unique<TileGeometry>();
  find_extent(*geometry, census, setting, drawing.symbols);
  if (layout.separator == 0 && layout.wide_twice && (!setting.digits || census.counts[' '] != 0) && !moving_ai) {
    const bool emoji = drawing.symbols.any_wide(census.used);
    find_width(*geometry, drawing, setting, emoji);
    // Emoji among single letters, as in "⬛S⬜⬛", do not line up in columns.
    const bool lined_up = geometry->width == 2 && (geometry->spaces_are_floor || census.even);
    layout.wide_twice = emoji && lined_up;
    if (emoji && !lined_up) return read_tiles(drawing, wall);
  }

  Bitmap floor(census.rows + (geometry->blank_length == npos ? 0 : census.blank_rows), geometry->cols());
  Legend legend(layout, drawing.symbols, setting, floor);
  read_floor(drawing, *geometry, census, setting, legend, floor);
  drawing.frame.check_size(floor.rows(), floor.cols(), geometry->length);
  if (drawing.frame.size.empty()) refuse_several_mazes(layout, census, floor);
  Findings marks = legend.explain();
  if (setting.walls == "1" && wall.empty()) marks.ones_are_walls = true;
  drawing.pen = legend.pen();
  drawing.geometry = std::move(geometry);
  // There, S and G are swamp and ground.
  if (moving_ai) {
    marks = {};
    drawing.pen.kept.clear();
  }
  drawing.findings = std::move(marks);
  return {Grid(std::move(floor)), drawing.findings};
}

}  // namespace puzzles::maze
