// Connected components, held as runs of pixels.
#pragma once

#include <limits>

#include "maze/picture/image/plane.hpp"

namespace puzzles::maze::picture {

/// The least rectangle that holds some pixels.
struct Bounds {
  Spot first{std::numeric_limits<int>::max() / 2, std::numeric_limits<int>::max() / 2};
  Spot last{-1, -1};

  void add(const Bounds& other) {
    first = {std::min(first.row, other.first.row), std::min(first.col, other.first.col)};
    last = {std::max(last.row, other.last.row), std::max(last.col, other.last.col)};
  }
  [[nodiscard]] int rows() const { return last.row - first.row + 1; }
  [[nodiscard]] int cols() const { return last.col - first.col + 1; }
  [[nodiscard]] int length() const { return std::max(rows(), cols()); }
  [[nodiscard]] int breadth() const { return std::min(rows(), cols()); }
  [[nodiscard]] double area() const { return static_cast<double>(rows()) * cols(); }
  [[nodiscard]] Point centre() const { return point_at(first + last) * 0.5; }
  [[nodiscard]] Bounds grown(int margin) const { return {first + Spot{-margin, -margin}, last + Spot{margin, margin}}; }
  [[nodiscard]] bool contains(Spot at) const {
    return at.row >= first.row && at.col >= first.col && at.row <= last.row && at.col <= last.col;
  }
  [[nodiscard]] bool contains(const Bounds& other) const { return contains(other.first) && contains(other.last); }
};

struct Piece {
  Bounds bounds;
  int area = 0;
  int perimeter = 0;  ///< In sides of pixels, those of holes included.
  int holes = 0;
};

struct Run {
  int row;
  int first;
  int end;
  int piece;
};

struct Pieces {
  std::vector<Piece> list;
  std::vector<Run> runs;  ///< In reading order.

  /// Sets the pixels of the pieces whose index passes the test.
  template <class Test>
  void paint(Mask& mask, u8 value, Test test) const {
    for (const Run& run : runs) {
      if (test(run.piece)) std::fill(mask.row(run.row) + run.first, mask.row(run.row) + run.end, value);
    }
  }
};

/// Ink is joined through corners and floor only through sides, so that neither can cross the other.
enum class Touch { sides, corners };

Pieces find_pieces(const Mask& mask, Touch touch);

}  // namespace puzzles::maze::picture
