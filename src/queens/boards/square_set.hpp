#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "puzzles/cell.hpp"
#include "support/bits.hpp"

namespace puzzles::queens {

/// Squares of a board, for quick look-up: a bit for every square, or a sorted list where that is smaller.
class SquareSet {
 public:
  SquareSet(u32 board_size, std::span<const Cell> squares) : size_(board_size) {
    if (const u64 area = u64{size_} * size_; area / 8 < squares.size_bytes()) {
      map_.resize(area);
      for (const Cell square : squares) map_[index(square)] = true;
    } else {
      list_.assign(squares.begin(), squares.end());
      std::ranges::sort(list_);
    }
  }

  /// The square must be on the board.
  [[nodiscard]] bool contains(Cell square) const {
    return map_.empty() ? std::ranges::binary_search(list_, square) : map_[index(square)];
  }

 private:
  [[nodiscard]] u64 index(Cell square) const { return u64{square.row} * size_ + square.col; }

  u32 size_;
  std::vector<bool> map_;
  std::vector<Cell> list_;
};

}  // namespace puzzles::queens
