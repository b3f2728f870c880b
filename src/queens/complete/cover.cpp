#include "queens/complete/cover.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace puzzles::queens::completion {
namespace {

// Finding the free squares looks at every crossing of open lines.
constexpr std::size_t max_open_rows = 1 << 15;

Cover make_cover(const OpenBoard& board, std::span<const Line> required, std::vector<Cell> squares) {
  constexpr u32 unnumbered = std::numeric_limits<u32>::max();
  Cover cover{std::move(squares), {}, {}, static_cast<u32>(required.size())};
  std::vector<u32> numbers(board.line_count(), unnumbered);
  const auto number = [&](Line line) {
    if (numbers[line] == unnumbered) {
      numbers[line] = static_cast<u32>(cover.squares_on.size());
      cover.squares_on.emplace_back();
    }
    return numbers[line];
  };
  for (const Line line : required) number(line);

  cover.lines_of.reserve(cover.squares.size());
  for (u32 square = 0; square < cover.squares.size(); ++square) {
    Lines lines = board.lines_through(cover.squares[square]);
    for (Line& line : lines) {
      line = number(line);
      cover.squares_on[line].push_back(square);
    }
    cover.lines_of.push_back(lines);
  }
  return cover;
}

// Appends the free squares of a line, and returns false as soon as there are more than `most` in all.
bool add_free_squares(const OpenBoard& board, Line line, std::vector<Cell>& squares, std::size_t most) {
  for (const Line other : board.across(line)) {
    const Cell square = board.crossing(line, other);
    if (board.is_free(square)) squares.push_back(square);
    if (squares.size() > most) return false;
  }
  return true;
}

}  // namespace

std::optional<Cover> whole_cover(const OpenBoard& board) {
  if (board.open_rows().size() > max_open_rows) return std::nullopt;
  std::vector<Cell> squares;
  for (const Line row : board.open_rows()) {
    if (!add_free_squares(board, row, squares, Cover::max_squares)) return std::nullopt;
  }
  return make_cover(board, board.open_lines(), std::move(squares));
}

Cover partial_cover(const OpenBoard& board, std::span<const Line> lines) {
  // A queen attacks at most three squares of another line, so a line with more than this can always be filled last.
  const std::size_t roomy = 3 * lines.size();
  std::vector<Line> required;
  std::vector<Cell> squares;
  for (const Line line : lines) {
    const std::size_t before = squares.size();
    if (add_free_squares(board, line, squares, before + roomy)) {
      required.push_back(line);
    } else {
      squares.resize(before);
    }
  }
  std::ranges::sort(squares);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  return make_cover(board, required, std::move(squares));
}

}  // namespace puzzles::queens::completion
