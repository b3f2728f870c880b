#include "maze/picture/image/distance.hpp"

namespace puzzles::maze::picture {
namespace {

/// Signed, since every processor has a vector minimum for those.
std::int16_t nearer(int own, int neighbour, int step) {
  return std::min(static_cast<std::int16_t>(own), static_cast<std::int16_t>(neighbour + step));
}

void carry_from_row(u16* row, const u16* before, int cols) {
  for (int col = 0; col < cols; ++col) row[col] = nearer(row[col], before[col], straight_step);
  for (int col = 1; col < cols; ++col) row[col] = nearer(row[col], before[col - 1], diagonal_step);
  for (int col = 1; col < cols; ++col) row[col - 1] = nearer(row[col - 1], before[col], diagonal_step);
}

}  // namespace

Distances distances_from(const Mask& mask) {
  constexpr u16 far = 30'000;
  Distances distances(mask.rows, mask.cols);
  std::ranges::transform(mask.values, distances.values.begin(), [](u8 set) -> u16 { return set != 0 ? 0 : far; });
  const int cols = mask.cols;
  for (int index = 0; index < mask.rows; ++index) {
    u16* const row = distances.row(index);
    if (index > 0) carry_from_row(row, row - cols, cols);
    for (int col = 0, last = far; col < cols; ++col) row[col] = last = std::min<int>(row[col], last + straight_step);
  }
  for (int index = mask.rows - 1; index >= 0; --index) {
    u16* const row = distances.row(index);
    if (index + 1 < mask.rows) carry_from_row(row, row + cols, cols);
    for (int col = cols - 1, last = far; col >= 0; --col)
      row[col] = last = std::min<int>(row[col], last + straight_step);
  }
  return distances;
}

}  // namespace puzzles::maze::picture
