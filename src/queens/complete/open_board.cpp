#include "queens/complete/open_board.hpp"

namespace puzzles::queens::completion {

OpenBoard::OpenBoard(const Board& board) : size_(board.size), taken_(line_count()), blocked_(size_, board.blocked) {
  for (const Cell queen : board.placed) {
    for (const Line line : lines_through(queen)) taken_[line] = true;
  }
  open_.reserve(2 * std::size_t{size_});
  for (Line line = 0; line < 2 * size_; ++line) {
    if (!taken_[line]) open_.push_back(line);
  }
}

}  // namespace puzzles::queens::completion
