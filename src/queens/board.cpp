#include "puzzles/queens/board.hpp"

#include <array>
#include <unordered_map>

#include "queens/open_squares.hpp"
#include "support/fail.hpp"
#include "support/numbering.hpp"

namespace puzzles::queens {
namespace {

void require_on_board(const std::vector<Cell>& squares, std::string_view what, u32 size) {
  for (const Cell square : squares) {
    if (square.row >= size || square.col >= size) {
      refuse("the {} at {} is off the board; rows and columns run from {} to {}", what, shown(square), shown_index(0),
             shown_index(size - 1));
    }
  }
}

}  // namespace

void validate(const Board& board, u32 max_size) {
  if (board.size < 1 || board.size > max_size) refuse("n must be from 1 to {} here, not {}", max_size, board.size);
  require_on_board(board.placed, "queen", board.size);
  require_on_board(board.blocked, "blocked square", board.size);

  std::array<std::unordered_map<u64, Cell>, 4> holders;  // Of rows, columns and the two kinds of diagonal
  for (const Cell queen : board.placed) {
    const u64 row = queen.row;
    const std::array<u64, 4> lines{row, queen.col, row + queen.col, row + board.size - queen.col};
    for (std::size_t kind = 0; kind < lines.size(); ++kind) {
      const Cell other = holders[kind].try_emplace(lines[kind], queen).first->second;
      if (other != queen) {
        refuse("the queens at {} and {} attack each other; move one", shown(other), shown(queen));
      }
    }
  }
  for (const Cell square : board.blocked) {
    if (const auto held = holders[0].find(square.row); held != holders[0].end() && held->second == square) {
      refuse("the queen at {} stands on a blocked square; drop one of the two", shown(square));
    }
  }
}

void require_symmetric(const Board& board) {
  if (board.constrained())
    refuse("only an empty board has solutions up to symmetry, since placed and blocked squares break it");
}

std::vector<u64> open_squares(const Board& board) {
  std::vector<u64> open(board.size, low_bits(board.size));
  for (const Cell square : board.blocked) open[square.row] &= ~(u64{1} << square.col);
  for (const Cell queen : board.placed) {
    const u64 column = u64{1} << queen.col;
    for (u32 row = 0; row < board.size; ++row) {
      const u32 distance = row > queen.row ? row - queen.row : queen.row - row;
      open[row] &= distance == 0 ? column : ~(column | column << distance | column >> distance);
    }
  }
  return open;
}

}  // namespace puzzles::queens
