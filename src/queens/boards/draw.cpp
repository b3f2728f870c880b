#include "puzzles/queens/draw.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "puzzles/numbering.hpp"
#include "queens/boards/draw_svg.hpp"
#include "queens/boards/square_set.hpp"
#include "support/fail.hpp"

namespace puzzles::queens {

struct Sheet::State {
  State(const Board& problem, const Style& how, Sink to)
      : board(problem),
        style(how),
        sink(std::move(to)),
        placed(board.size, board.placed),
        blocked(board.size, board.blocked) {}

  void draw_text(std::span<const u32> columns) {
    if (!std::exchange(first, false)) out.put('\n');
    std::string line(2 * std::size_t{board.size}, ' ');
    line.back() = '\n';
    for (u32 row = 0; row < board.size; ++row) {
      for (u32 col = 0; col < board.size; ++col) line[2 * col] = blocked.contains({row, col}) ? '#' : '.';
      line[2 * columns[row]] = board.placed.empty() || placed.contains({row, columns[row]}) ? 'Q' : 'q';
      style.colour ? put_in_colour(line, row) : out.put(line);
    }
  }

  // The same symbols on a chequered ground, so that a copy from the terminal still reads back.
  void put_in_colour(std::string_view line, u32 row) {
    constexpr int light_square = 223, dark_square = 180, black = 16, blue = 19, red = 124;
    for (u32 col = 0; col < board.size; ++col) {
      const char symbol = line[2 * col];
      const int ground = (row + col) % 2 == 0 ? light_square : dark_square;
      const int ink = symbol == 'Q' ? black : symbol == 'q' ? blue : symbol == '#' ? red : ground;
      out.print("\x1b[1;38;5;{};48;5;{}m{} ", ink, ground, symbol);
    }
    out.put("\x1b[0m\n");
  }

  Board board;
  Style style;
  Sink sink;
  SquareSet placed;
  SquareSet blocked;
  Writer out{sink};
  std::vector<u32> held;  // The solutions of an SVG, end to end.
  bool first = true;
};

Sheet::Sheet(const Board& board, const Style& style, Sink sink) {
  if (board.size > max_draw_size) {
    refuse("a board of {} rows is too large to draw, as the limit is {}; print it as text", board.size, max_draw_size);
  }
  validate(board, max_draw_size);
  require_format(style.format, {Format::text, Format::board, Format::svg});
  state_ = std::make_unique<State>(board, style, std::move(sink));
}

Sheet::Sheet(Sheet&&) noexcept = default;
Sheet& Sheet::operator=(Sheet&&) noexcept = default;
Sheet::~Sheet() = default;

void Sheet::add(std::span<const u32> columns) {
  const u32 size = state_->board.size;
  if (columns.size() != size || std::ranges::max(columns) >= size) {
    refuse("a solution to draw needs {} columns, each from 0 to {}", size, size - 1);
  }
  if (state_->style.format != Format::svg) {
    state_->draw_text(columns);
  } else if (state_->held.size() + size <= max_svg_queens) {
    state_->held.insert(state_->held.end(), columns.begin(), columns.end());
  } else {
    refuse("one picture holds at most {} boards of this size; limit the list", max_svg_queens / size);
  }
}

void Sheet::finish() {
  const Numbering labels(state_->style.base.value_or(0));
  if (state_->style.format == Format::svg) draw_svg(state_->board, state_->held, state_->out);
  state_->out.flush();
}

void draw(const Board& board, std::span<const u32> columns, const Style& style, const Sink& sink) {
  Sheet sheet(board, style, sink);
  sheet.add(columns);
  sheet.finish();
}

}  // namespace puzzles::queens
