#include "puzzles/maze/generate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "maze/search/tile_moves.hpp"
#include "puzzles/maze/solve.hpp"
#include "puzzles/number.hpp"
#include "support/fail.hpp"
#include "support/pages.hpp"
#include "support/random.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {
namespace {

// A random walk digs into rooms that it has not yet seen, and backs up when there is none.
Bitmap dig(Rooms rooms, u64 seed, const Execution& execution) {
  if (rooms.rows == 0 || rooms.cols == 0) refuse("a maze needs at least one row and one column of rooms");
  if (rooms.rows > max_tiles || rooms.cols > max_tiles) refuse("a maze can have at most {} tiles", max_tiles);
  Bitmap floor(2 * rooms.rows + 1, 2 * rooms.cols + 1);
  const u64 total = rooms.rows * rooms.cols;
  const Pages trail_memory(total);
  const std::span<Direction> trail = trail_memory.as<Direction>();
  const auto next_room = [](Cell room, Direction way) { return neighbour(neighbour(room, way), way); };

  Random random(seed);
  Cell room;
  room.row = static_cast<u32>(2 * random.below(rooms.rows) + 1);
  room.col = static_cast<u32>(2 * random.below(rooms.cols) + 1);
  floor.set(room);
  u64 depth = 0;
  for (u64 dug = 1; dug < total;) {
    std::array<Direction, 4> ways{};
    unsigned count = 0;
    for (const Direction way : {Direction::down, Direction::right, Direction::up, Direction::left}) {
      const Cell next = next_room(room, way);
      ways[count] = way;
      count += floor.contains(next) && !floor.test(next) ? 1 : 0;
    }
    if (count == 0) {
      room = next_room(room, opposite(trail[--depth]));
      continue;
    }
    const Direction way = trail[depth++] = ways[random.below(count)];
    floor.set(neighbour(room, way));
    room = next_room(room, way);
    floor.set(room);
    if (++dug % (1 << 18) == 0) {
      report(execution, {static_cast<double>(dug) / static_cast<double>(total), static_cast<double>(dug), "rooms"});
    }
  }
  return floor;
}

/// Opens exactly that share of the walls between rooms, any choice of them being as likely as another.
void add_loops(Bitmap& floor, const Design& design) {
  u64 walls = (design.rooms.rows - 1) * (design.rooms.cols - 1);
  u64 wanted = std::max<u64>(1, std::llround(static_cast<double>(walls) * design.loops / 100));
  Random random(~design.seed);
  for (u32 row = 1; row + 1 < floor.rows(); ++row) {
    for (u32 col = 1 + row % 2; col + 1 < floor.cols(); col += 2) {
      if (floor.test({row, col}) || random.below(walls--) >= wanted) continue;
      floor.set({row, col});
      --wanted;
    }
  }
}

std::string_view text_of_tile(const Worksheet& worksheet, Cell tile) {
  const bool open = worksheet.grid.floor().test(tile);
  switch (worksheet.design.style) {
    case WallStyle::digits: return open ? "0" : "1";
    case WallStyle::blocks: return open ? "  " : "██";
    case WallStyle::lines:
      if (tile.col % 2 == 1) return open ? "   " : "---";
      return tile.row % 2 == 0 ? "+" : open ? " " : "|";
  }
  std::unreachable();
}

void put_tiles(Writer& out, const Worksheet& worksheet, std::string_view between_rows) {
  const Bitmap& floor = worksheet.grid.floor();
  for (u32 row = 0; row < floor.rows(); ++row) {
    if (row != 0) out.put(between_rows);
    for (u32 col = 0; col < floor.cols(); ++col) out.put(text_of_tile(worksheet, {row, col}));
  }
}

}  // namespace

Rooms parse_rooms(std::string_view text) {
  for (const std::string_view times : {"x", "X", "×"}) {
    if (const std::size_t at = text.find(times); at != std::string_view::npos) {
      return {parse_number(trim(text.substr(0, at)), "a new maze's ROWS", 1, max_tiles),
              parse_number(trim(text.substr(at + times.size())), "a new maze's COLS", 1, max_tiles)};
    }
  }
  refuse("a new maze needs ROWSxCOLS, such as 10x20, not {}", quote(text));
}

Grid generate(Rooms rooms, u64 seed, const Execution& execution) { return Grid(dig(rooms, seed, execution)); }

Worksheet make_worksheet(const Design& design, const Execution& execution) {
  if (std::isnan(design.loops) || design.loops < 0 || design.loops > 100) {
    refuse("loops are a percentage from 0 to 100, not {}", design.loops);
  }
  if (design.style == WallStyle::lines && design.rooms.cols == 1) {
    refuse("a maze of lines needs at least two columns, or its entrance would be the whole top wall");
  }
  Bitmap floor = dig(design.rooms, design.seed, execution);
  if (design.loops > 0) add_loops(floor, design);
  const Cell last{floor.rows() - 2, floor.cols() - 2};
  if (design.style == WallStyle::digits) return {design, Grid(std::move(floor)), {{1, 1}, {last}}};

  const Cell entrance{0, 1};
  const Cell exit = neighbour(last, Direction::down);
  floor.set(entrance);
  floor.set(exit);
  if (design.style == WallStyle::blocks) return {design, Grid(std::move(floor)), {entrance, {exit}}};
  return {design, Grid(std::move(floor), Walls::thin), {{0, 0}, {{last.row / 2, last.col / 2}}}};
}

void write(const Worksheet& worksheet, const Style& style, const Sink& sink) {
  require_format(style.format, {Format::text, Format::json, Format::svg, Format::png});
  const Design& design = worksheet.design;
  Writer out(sink);
  if (style.format == Format::json) {
    constexpr std::array styles{"digits", "blocks", "lines"};
    out.print("{{\"seed\":\"{}\",\"style\":\"{}\",\"loops\":{},\"maze\":[\n\"", design.seed,
              styles[std::to_underlying(design.style)], design.loops);
    put_tiles(out, worksheet, "\",\n\"");
    out.put("\"\n]}\n");
  } else if (style.format == Format::text && design.style != WallStyle::digits) {
    put_tiles(out, worksheet, "\n");
    out.put('\n');
  } else {
    write(worksheet.grid, style, sink);
  }
  out.flush();
}

}  // namespace puzzles::maze
