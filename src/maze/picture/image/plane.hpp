// The vocabulary of the image operations.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <vector>

#include "support/bits.hpp"

namespace puzzles::maze::picture {

/// A pixel. Unlike a Cell, it may lie off the plane.
struct Spot {
  int row = 0;
  int col = 0;

  friend Spot operator+(Spot a, Spot b) { return {a.row + b.row, a.col + b.col}; }
  friend auto operator<=>(const Spot&, const Spot&) = default;
};

/// The four straight steps, then the four diagonal ones.
inline constexpr std::array<Spot, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

/// A place between pixels, whose centres are at whole numbers.
struct Point {
  double row = 0;
  double col = 0;

  friend Point operator+(Point a, Point b) { return {a.row + b.row, a.col + b.col}; }
  friend Point operator-(Point a, Point b) { return {a.row - b.row, a.col - b.col}; }
  friend Point operator*(Point a, double factor) { return {a.row * factor, a.col * factor}; }
  friend auto operator<=>(const Point&, const Point&) = default;
};

using Line = std::vector<Point>;

inline Point point_at(Spot spot) { return {static_cast<double>(spot.row), static_cast<double>(spot.col)}; }
inline Spot spot_at(Point point) {
  return {static_cast<int>(std::floor(point.row + 0.5)), static_cast<int>(std::floor(point.col + 0.5))};
}

inline double dot(Point a, Point b) { return a.row * b.row + a.col * b.col; }
inline double distance(Point a, Point b) { return std::sqrt(dot(a - b, a - b)); }

inline double distance_to_segment(Point point, Point from, Point to) {
  const Point way = to - from;
  return distance(point, from + way * std::clamp(dot(point - from, way) / std::max(dot(way, way), 1e-9), 0.0, 1.0));
}

/// Where the pixels of one plane lie on another: squares of side `scale`, the first with its corner at `corner`.
struct Placement {
  Point corner = {};
  double scale = 1;

  [[nodiscard]] Point outward(Point point) const { return corner + (point + half) * scale - half; }
  [[nodiscard]] Point inward(Point point) const { return (point + half - corner) * (1 / scale) - half; }

  static constexpr Point half{0.5, 0.5};
};

template <class T>
struct Plane {
  int rows = 0;
  int cols = 0;
  std::vector<T> values;

  Plane() = default;
  Plane(int row_count, int col_count, T fill = {})
      : rows(row_count), cols(col_count), values(static_cast<std::size_t>(rows) * cols, fill) {}

  [[nodiscard]] std::size_t size() const { return values.size(); }
  [[nodiscard]] bool contains(Spot at) const { return at.row >= 0 && at.col >= 0 && at.row < rows && at.col < cols; }
  [[nodiscard]] T* row(int index) { return values.data() + static_cast<std::size_t>(index) * cols; }
  [[nodiscard]] const T* row(int index) const { return values.data() + static_cast<std::size_t>(index) * cols; }
  T& operator[](Spot at) { return row(at.row)[at.col]; }
  const T& operator[](Spot at) const { return row(at.row)[at.col]; }

  /// Adds a row, so that memory grows only as a file delivers what it claims.
  T* add_row() {
    values.resize(size() + cols);
    return row(rows++);
  }
};

/// Red, green, blue and opacity.
using Rgba = std::array<u8, 4>;
using Image = Plane<Rgba>;
/// 1 or 0 for each pixel.
using Mask = Plane<u8>;

constexpr Rgba rgba_of(u32 rgb) {
  return {static_cast<u8>(rgb >> 16), static_cast<u8>(rgb >> 8), static_cast<u8>(rgb), 255};
}
constexpr u8 brightest(Rgba colour) { return std::max(std::max(colour[0], colour[1]), colour[2]); }
constexpr u8 darkest(Rgba colour) { return std::min(std::min(colour[0], colour[1]), colour[2]); }

/// The mask of the pixels whose value passes the test.
template <class T, class Test>
Mask where(const Plane<T>& plane, Test test) {
  Mask mask(plane.rows, plane.cols);
  std::transform(plane.values.begin(), plane.values.end(), mask.values.begin(), test);
  return mask;
}

}  // namespace puzzles::maze::picture
