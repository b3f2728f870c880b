#include "puzzles/maze/grid.hpp"

#include <algorithm>
#include <utility>

#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/pages.hpp"

namespace puzzles::maze {

Bitmap::Bitmap(u64 rows, u64 cols) {
  if (rows == 0 || cols == 0) refuse("a maze needs at least one row and one column");
  if (u128{rows} * cols > max_tiles) {
    refuse("a maze of {} x {} tiles is too large: the limit is {} tiles", rows, cols, max_tiles);
  }
  rows_ = static_cast<u32>(rows);
  cols_ = static_cast<u32>(cols);
  // Narrow rows share words, so that a single column costs two bits a tile and not 64.
  stride_ = cols < 256 ? cols + 1 : ceil_div(cols + 1, 64) * 64;
  origin_ = ceil_div(stride_ + 1, 64) * 64;
  auto pages = std::make_unique<Pages>(whole_pages(((2 * origin_ + rows * stride_) / 64 + 2) * sizeof(u64)));
  u64* const words = pages->as<u64>().data();
  words_ = {words, Release{pages.release()}};
}

Bitmap::Bitmap(const Bitmap& other) {
  if (other.empty()) return;
  *this = Bitmap(other.rows_, other.cols_);
  std::copy_n(other.words(), ceil_div(index({rows_, 0}), 64), words());
}

void Bitmap::Release::operator()(u64* /*words*/) const { delete static_cast<Pages*>(owner); }

Grid::Grid(Bitmap floor, Walls walls) : floor_(std::move(floor)), walls_(walls) {
  if (floor_.empty() || rows() == 0 || cols() == 0) refuse("a maze needs at least one cell");
  if (walls == Walls::tiles) return;
  if (floor_.rows() % 2 == 0 || floor_.cols() % 2 == 0) {
    refuse("thin walls need an odd number of tiles each way, not {} x {}", floor_.rows(), floor_.cols());
  }
  // An open post would let a route slip between the cells.
  for (u32 row = 0; row < floor_.rows(); row += 2) {
    floor_.each_run({row, 0}, floor_.cols(), [&](u32 col, u64 bits) {
      for (const unsigned post : Bits(bits & even_bits)) floor_.reset({row, col + post});
    });
  }
}

Grid::Grid(Bitmap land, Bitmap water) : Grid(std::move(land)) {
  if (water.rows() != floor_.rows() || water.cols() != floor_.cols()) refuse("land and water must be of one size");
  water_ = std::make_shared<const Grid>(std::move(water));
}

}  // namespace puzzles::maze
