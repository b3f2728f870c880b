#pragma once

#include <array>
#include <span>
#include <vector>

#include "puzzles/queens/board.hpp"
#include "queens/boards/square_set.hpp"
#include "support/bits.hpp"

namespace puzzles::queens::completion {

/// A row, column or diagonal. On a board of side n, rows are numbered from 0, columns from n, rising diagonals from 2n
/// and falling diagonals from 4n.
using Line = u32;

/// The row, the column and the two diagonals of a square, in that order.
using Lines = std::array<Line, 4>;

/// What is left of a board once its placed queens stand.
class OpenBoard {
 public:
  /// The board must be valid.
  explicit OpenBoard(const Board& board);

  [[nodiscard]] u32 size() const { return size_; }
  [[nodiscard]] u32 line_count() const { return 6 * size_; }

  /// The rows, then the columns, that have no placed queen.
  [[nodiscard]] std::span<const Line> open_lines() const { return open_; }
  [[nodiscard]] std::span<const Line> open_rows() const { return open_lines().first(open_.size() / 2); }
  [[nodiscard]] std::span<const Line> open_columns() const { return open_lines().last(open_.size() / 2); }

  [[nodiscard]] bool is_row(Line line) const { return line < size_; }

  /// The open columns for a row, and the open rows for a column.
  [[nodiscard]] std::span<const Line> across(Line line) const { return is_row(line) ? open_columns() : open_rows(); }

  /// Where a row and a column meet, given in either order.
  [[nodiscard]] Cell crossing(Line one, Line other) const {
    return is_row(one) ? Cell{one, other - size_} : Cell{other, one - size_};
  }

  [[nodiscard]] Lines lines_through(Cell square) const {
    return {square.row, size_ + square.col, 2 * size_ + square.row + square.col, 5 * size_ + square.row - square.col};
  }

  /// For each line, whether a placed queen stands on it.
  [[nodiscard]] const std::vector<bool>& taken() const { return taken_; }

  [[nodiscard]] bool is_blocked(Cell square) const { return blocked_.contains(square); }

  /// Whether a queen may stand on a square whose row and column are open.
  [[nodiscard]] bool is_free(Cell square) const {
    const Lines lines = lines_through(square);
    return !taken_[lines[2]] && !taken_[lines[3]] && !is_blocked(square);
  }

 private:
  u32 size_;
  std::vector<bool> taken_;
  std::vector<Line> open_;
  SquareSet blocked_;
};

}  // namespace puzzles::queens::completion
