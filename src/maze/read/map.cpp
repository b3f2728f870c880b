#include <algorithm>

#include "maze/read/drawing.hpp"
#include "puzzles/maze/read.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

BySymbol<std::string_view> colours_of(const Pen& pen, Symbols& symbols) {
  BySymbol<std::string_view> colours;
  for (const char mark : pen.kept) colours[mark] = "1;31";
  colours[pen.tried] = colours[symbols.underlined(pen.tried)] = "2;33";
  colours[pen.path] = colours[symbols.underlined(pen.path)] = "1;32";
  return colours;
}

void write_digit_map(const Bitmap& floor, const Route& route, Writer& out) {
  const auto has = [](const Bitmap& bitmap, Cell tile) { return !bitmap.empty() && bitmap.test(tile); };
  for (Cell tile; tile.row < floor.rows(); ++tile.row) {
    for (tile.col = 0; tile.col < floor.cols(); ++tile.col) {
      out.put(has(route.path, tile) ? '2' : has(route.abandoned, tile) ? '3' : floor.test(tile) ? '0' : '1');
      out.put(tile.col + 1 < floor.cols() ? ' ' : '\n');
    }
  }
}

// Copies the text around the rows. On a terminal, a title must not smuggle in control codes.
void copy_between(std::string_view text, Colour colour, Writer& out) {
  if (colour == Colour::none) return out.put(text);
  for (char byte : text) out.put(static_cast<u8>(byte) < ' ' && !is_blank(byte) ? '?' : byte);
}

void write_drawing(const Drawing& drawing, const Route& route, Colour colour, Writer& out) {
  const Layout& layout = drawing.frame.layout;
  const Pen& pen = drawing.pen;
  Symbols symbols = drawing.symbols;
  const auto colours = colours_of(pen, symbols);
  Rows rows(layout, symbols);
  const char* copied = layout.file.data();
  std::string changed;
  u64 row_count = 0;
  for (Row row; rows.next(row);) {
    if (!drawing.geometry->is_row(row.symbols)) continue;
    copy_between({copied, row.text.data()}, colour, out);
    copied = row.text.data() + row.text.size();
    const u64 index = row_count++;
    if (layout.verbatim && colour == Colour::none && drawing.geometry->write_drawn(row.text, index, route, pen, out))
      continue;

    changed.reserve(row.symbols.size() + 128);  // Growing later would double a very long row
    changed = row.symbols;
    for (const char old : pen.old_trail) {
      std::ranges::replace(changed, old, pen.floor);
      if (row.pitch == 0) std::ranges::replace(changed, symbols.underlined(old), '_');
    }
    drawing.geometry->draw(changed, index, route, pen);
    changed.resize(std::max(changed.find_last_not_of(' ') + 1, row.symbols.size()));
    rows.splice(row, changed, colour == Colour::ansi ? &colours : nullptr, out);
  }
  copy_between({copied, layout.file.data() + layout.file.size()}, colour, out);
  if (!layout.file.ends_with('\n') && !layout.file.ends_with('\r')) out.put('\n');
}

}  // namespace

bool Drawing::write(const Grid& /*grid*/, const Ends& /*ends*/, const Route& route, const Style& style,
                    const Sink& sink) const {
  if (style.format != Format::text) return false;
  Writer out(sink);
  write_drawing(*this, route, style.colour ? Colour::ansi : Colour::none, out);
  out.flush();
  return true;
}

void write_map(const Maze& maze, const Route& route, const Sink& sink, Colour colour) {
  const Bitmap& floor = maze.grid.floor();
  for (const Bitmap* marks : {&route.path, &route.abandoned}) {
    if (!marks->empty() && (marks->rows() != floor.rows() || marks->cols() != floor.cols())) {
      refuse("this route was found in a maze of another size");
    }
  }
  Style style(Format::text);
  style.colour = colour == Colour::ansi;
  if (maze.original && maze.original->write(maze.grid, {}, route, style, sink)) return;
  Writer out(sink);
  write_digit_map(floor, route, out);
  out.flush();
}

}  // namespace puzzles::maze
