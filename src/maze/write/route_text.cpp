#include <array>
#include <string_view>

#include "puzzles/maze/write.hpp"
#include "support/bits.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {
namespace {

void put_moves(Writer& out, const Route& route) {
  constexpr std::array<std::string_view, 8> letters{"D", "R", "U", "L", "DR", "DL", "UR", "UL"};
  bool first = true;
  for (const Direction move : route.moves) {
    if (route.search == Search::diagonal && !std::exchange(first, false)) out.put(' ');
    for (const char letter : letters[static_cast<u8>(move)]) out.put(letter);
  }
}

/// Writes "ROW,COL" without a format string, since a path may have billions.
void put_cell(Writer& out, Cell cell, u64 base) {
  out.put_number(cell.row + base);
  out.put(',');
  out.put_number(cell.col + base);
}

void put_path(Writer& out, const Route& route, std::string_view separator, u64 base) {
  Cell cell = route.start;
  put_cell(out, cell, base);
  for (const Direction move : route.moves) {
    cell = neighbour(cell, move);
    out.put(separator);
    put_cell(out, cell, base);
  }
}

}  // namespace

std::string steps_text(const Route& route) {
  if (!route.found()) return "none";
  if (route.search == Search::diagonal) return fmt::format("{:.8f}", route.length());
  return std::to_string(route.moves.size());
}

void write_steps(const Route& route, const Sink& sink) { sink(steps_text(route) + '\n'); }

void write_moves(const Route& route, const Sink& sink) {
  Writer out(sink);
  put_moves(out, route);
  out.put(route.found() ? "\n" : "none\n");
  out.flush();
}

void write_path(const Route& route, const Sink& sink, unsigned base) {
  if (!route.found()) return;
  Writer out(sink);
  put_path(out, route, "\n", base);
  out.put('\n');
  out.flush();
}

void write_json(const Grid& grid, const Ends& ends, const Route& route, const Sink& sink, unsigned base,
                std::string_view more) {
  constexpr std::array searches{"depth_first", "shortest", "diagonal"};
  Writer out(sink);
  out.print(R"({{"rows":{},"cols":{},"search":"{}","start":[{},{}],"goals":[)", grid.rows(), grid.cols(),
            searches[static_cast<u8>(route.search)], ends.start.row + base, ends.start.col + base);
  std::string_view separator;
  for (const Cell goal : ends.goals)
    out.print("{}[{},{}]", std::exchange(separator, ","), goal.row + base, goal.col + base);
  if (route.goal) {
    out.print(R"(],"found":true,"goal":[{},{}],"steps":{},"moves":")", route.goal->row + base, route.goal->col + base,
              steps_text(route));
    put_moves(out, route);
    out.put(R"(","path":[[)");
    put_path(out, route, "],[", base);
    out.put("]]");
  } else {
    out.put(R"(],"found":false,"goal":null,"steps":null,"moves":null,"path":null)");
  }
  out.put(more);
  out.put("}\n");
  out.flush();
}

}  // namespace puzzles::maze
