#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "puzzles/io.hpp"
#include "puzzles/queens/board.hpp"

namespace puzzles::queens {

/// The largest board that can be drawn.
inline constexpr std::uint32_t max_draw_size = 10'000;
/// The most queens in one SVG picture, over all its boards.
inline constexpr std::uint32_t max_svg_queens = 250'000;

/// Draws solutions of one board as they arrive, in Format::svg or else in rows of `Q`, `.` and `#`, which read_board
/// reads. Placed queens are `Q`, and beside them others are `q`. Text goes out as it is drawn, with an empty line
/// between boards. An SVG begins with its dimensions, so it is written by finish(), and add() throws past
/// `max_svg_queens`.
class Sheet {
 public:
  /// Throws if the board is invalid or too large to draw, so make the sheet before searching.
  Sheet(const Board& board, const Style& style, Sink sink);
  Sheet(Sheet&&) noexcept;
  Sheet& operator=(Sheet&&) noexcept;
  ~Sheet();

  /// Adds a solution, given as the column of each row.
  void add(std::span<const std::uint32_t> columns);
  /// Writes the rest. With no solution added, text is empty and an SVG shows the bare board.
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Draws one solution.
void draw(const Board& board, std::span<const std::uint32_t> columns, const Style& style, const Sink& sink);

}  // namespace puzzles::queens
