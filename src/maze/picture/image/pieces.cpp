#include "maze/picture/image/pieces.hpp"

#include <cstring>

namespace puzzles::maze::picture {
namespace {

std::vector<Run> runs_of(const Mask& mask) {
  std::vector<Run> runs;
  for (int row = 0; row < mask.rows; ++row) {
    const u8* const pixels = mask.row(row);
    const auto next = [&](int from, int value) {
      const auto* found = static_cast<const u8*>(std::memchr(pixels + from, value, mask.cols - from));
      return found == nullptr ? mask.cols : static_cast<int>(found - pixels);
    };
    for (int first = next(0, 1); first < mask.cols; first = next(runs.back().end, 1))
      runs.push_back({row, first, next(first, 0), static_cast<int>(runs.size())});
  }
  return runs;
}

/// While runs are being joined, `piece` is an earlier run of the same piece.
int first_run_of(std::vector<Run>& runs, int index) {
  while (runs[index].piece != index) index = runs[index].piece = runs[runs[index].piece].piece;
  return index;
}

}  // namespace

Pieces find_pieces(const Mask& mask, Touch touch) {
  std::vector<Run> runs = runs_of(mask);
  struct Joins {
    int shared_sides = 0;
    int loops = 0;
  };
  std::vector<Joins> joins(runs.size());
  const int reach = touch == Touch::corners ? 1 : 0;
  for (int index = 0, above = 0; index < std::ssize(runs); ++index) {
    const Run run = runs[index];
    while (Spot{runs[above].row, runs[above].end + reach} <= Spot{run.row - 1, run.first}) ++above;
    for (int other = above; runs[other].row < run.row && runs[other].first < run.end + reach; ++other) {
      joins[index].shared_sides += std::min(run.end, runs[other].end) - std::max(run.first, runs[other].first);
      const int mine = first_run_of(runs, index);
      const int theirs = first_run_of(runs, other);
      joins[index].loops += mine == theirs ? 1 : 0;
      runs[std::max(mine, theirs)].piece = std::min(mine, theirs);
    }
  }

  std::vector<Piece> list;
  for (int index = 0; index < std::ssize(runs); ++index) {
    Run& run = runs[index];
    if (run.piece == index) {
      run.piece = static_cast<int>(list.size());
      list.emplace_back();
    } else {
      run.piece = runs[run.piece].piece;
    }
    Piece& piece = list[run.piece];
    piece.bounds.add({{run.row, run.first}, {run.row, run.end - 1}});
    piece.area += run.end - run.first;
    piece.perimeter += 2 * (1 + run.end - run.first - joins[index].shared_sides);
    piece.holes += joins[index].loops;
  }
  return {std::move(list), std::move(runs)};
}

}  // namespace puzzles::maze::picture
