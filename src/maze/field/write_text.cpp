#include <algorithm>
#include <functional>

#include "maze/field/field.hpp"
#include "maze/field/reply.hpp"
#include "support/fail.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {
namespace {

void put_cells(Writer& out, std::span<const Cell> cells, unsigned base, bool json) {
  for (const Cell& cell : cells) {
    if (json) out.put(&cell == cells.data() ? "[" : ",[");
    out.put_number(cell.row + base);
    out.put(',');
    out.put_number(cell.col + base);
    out.put(json ? ']' : '\n');
  }
}

/// A letter for each row and column crossed, so a knight's move may be DDR. Only straight moves need no space between.
void put_hops(Writer& out, const Walk& walk, const Rule& rule) {
  for (std::size_t index = 1; index < walk.cells.size(); ++index) {
    const Cell from = walk.cells[index - 1];
    const Cell to = walk.cells[index];
    if (index > 1 && (rule.moves != MoveSet::straight || rule.own)) out.put(' ');
    for (u32 row = std::min(from.row, to.row); row < std::max(from.row, to.row); ++row)
      out.put(to.row > from.row ? 'D' : 'U');
    for (u32 col = std::min(from.col, to.col); col < std::max(from.col, to.col); ++col)
      out.put(to.col > from.col ? 'R' : 'L');
  }
}

/// The numbers again, with `*` along the route.
void put_sheet(Writer& out, const Reply& reply, const CostSheet& sheet, bool colour) {
  const Grid& grid = reply.maze.grid;
  const Bitmap path = route_of(reply).path;
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col) {
      if (cell.col != 0 && !sheet.separator.empty()) out.put(sheet.separator[0]);
      if (path.test(cell)) {
        out.put(colour ? "\x1b[1;32m*\x1b[0m" : "*");
      } else {
        grid.is_floor(cell) ? out.put_number(reply.question.rule.costs.at(cell)) : out.put('#');
      }
    }
    out.put('\n');
  }
}

/// Opens the object with the keys that every reply has.
void put_question(Writer& out, const Reply& reply, unsigned base) {
  const Question& question = reply.question;
  out.print(R"({{"rows":{},"cols":{},"rule":"{}",)", reply.maze.grid.rows(), reply.maze.grid.cols(),
            question.rule.own ? "own" : name(question.rule.moves));
  if (question.wanted == Wanted::regions) return;
  out.put(R"("starts":[)");
  put_cells(out, question.starts.cells, base, true);
  out.put("],");
}

void put_walk_json(Writer& out, const Reply& reply, const Walk& walk, unsigned base) {
  const Question& question = reply.question;
  put_question(out, reply, base);
  const Cell start = walk.found() ? walk.cells.front() : question.starts.cells.front();
  out.print(R"("search":"shortest","start":[{},{}],"goals":[)", start.row + base, start.col + base);
  put_cells(out, question.goals.cells, base, true);
  if (!walk.found()) {
    out.put(R"(],"found":false,"goal":null,"steps":null,"moves":null,"path":null})");
  } else {
    out.print(R"(],"found":true,"goal":[{},{}],"steps":{},"moves":")", walk.cells.back().row + base,
              walk.cells.back().col + base, walk.cost);
    put_hops(out, walk, question.rule);
    out.put(R"(","path":[)");
    put_cells(out, walk.cells, base, true);
    out.put("]}");
  }
  out.put('\n');
}

void put_walk(Writer& out, const Reply& reply, const Walk& walk, const Style& style, const Sink& sink) {
  using enum Format;
  require_format(style.format, {text, steps, moves, path, json, svg, png});
  const unsigned base = style.base.value_or(0);
  if (style.format == json) return put_walk_json(out, reply, walk, base);
  if (style.format == path) return put_cells(out, walk.cells, base, false);
  if (style.format == text) {
    const CostSheet* const sheet = sheet_of(reply.maze);
    if (sheet != nullptr && !reply.question.rule.costs.empty()) return put_sheet(out, reply, *sheet, style.colour);
    return write_map(reply.maze, route_of(reply), sink, style.colour ? Colour::ansi : Colour::none);
  }
  if (!walk.found()) return out.put("none\n");
  style.format == steps ? out.put_number(walk.cost) : put_hops(out, walk, reply.question.rule);
  out.put('\n');
}

void put_regions(Writer& out, const Reply& reply, const Regions& regions, Format format) {
  require_format(format, {Format::text, Format::json, Format::svg, Format::png});
  if (format == Format::text) return out.print("{}\n", regions.sizes.size());
  std::vector<u32> sizes = regions.sizes;
  std::ranges::sort(sizes, std::greater());
  put_question(out, reply, 0);
  out.print(R"("regions":{},"sizes":[)", sizes.size());
  for (const u32& size : sizes) {
    if (&size != sizes.data()) out.put(',');
    out.put_number(size);
  }
  out.put("]}\n");
}

void put_distances(Writer& out, const Reply& reply, const Distances& distances, const Style& style, const Sink& sink,
                   const Execution& execution) {
  using enum Format;
  require_format(style.format, {text, steps, json, svg, png});
  const u64 greatest = *distances.at(distances.farthest);
  if (style.format == steps) return out.print("{}\n", greatest);
  if (style.format == text) return write_table(*distances.field, text, sink, execution);
  const unsigned base = style.base.value_or(0);
  put_question(out, reply, base);
  out.print(R"("reached":{},"farthest":[{},{}],"steps":{},"distances":[)", distances.reached,
            distances.farthest.row + base, distances.farthest.col + base, greatest);
  out.flush();
  write_table(*distances.field, json, sink, execution);
  out.put("]}\n");
}

/// Draws a route on the picture that was read, if it can.
bool write_on_original(const Reply& reply, const Style& style, const Sink& sink) {
  const Walk* const walk = std::get_if<Walk>(&reply.value);
  const Maze& maze = reply.maze;
  const Rule& rule = reply.question.rule;
  if (walk == nullptr || rule.moves == MoveSet::knight || rule.own) return false;
  if (!maze.original || maze.original->format == Format::text) return false;
  const Route route = route_of(reply);
  const Ends ends{route.start, route.goal ? std::vector{*route.goal} : reply.question.goals.cells};
  return maze.original->write(maze.grid, ends, route, style, sink);
}

}  // namespace

void write(const Reply& reply, const Style& style, const Sink& sink, const Execution& execution) {
  const bool is_picture = style.format == Format::svg || style.format == Format::png;
  if ((is_picture || style.format == Format::pixels) && write_on_original(reply, style, sink)) return;
  if (is_picture) return write_picture(reply, style.format, sink);
  Writer out(sink);
  if (const Walk* walk = std::get_if<Walk>(&reply.value)) {
    put_walk(out, reply, *walk, style, sink);
  } else if (const Regions* regions = std::get_if<Regions>(&reply.value)) {
    put_regions(out, reply, *regions, style.format);
  } else {
    put_distances(out, reply, std::get<Distances>(reply.value), style, sink, execution);
  }
  out.flush();
}

}  // namespace puzzles::maze
