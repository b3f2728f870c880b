// Tells the trail of an earlier search from obstacles that happen to use its symbols.
#include <algorithm>

#include "maze/read/reading.hpp"
#include "puzzles/maze/search.hpp"

namespace puzzles::maze {
namespace {

constexpr Direction way_of(unsigned index) { return static_cast<Direction>(index); }

template <class Visit>
void each_tile(const Bitmap& tiles, Visit visit) {
  for (u32 row = 0; row < tiles.rows(); ++row) {
    tiles.each_run({row, 0}, tiles.cols(), [&](u32 col, u64 bits) {
      for (const unsigned bit : Bits(bits)) visit(Cell{row, col + bit});
    });
  }
}

// A route may move diagonally, and may pass over a mark.
bool is_one_piece(const Board& board, char path, const std::string& marks) {
  Bitmap unseen = board.bitmap_of(path + marks);
  std::vector<Cell> stack{board.census.entries[path].tiles[0]};
  unseen.reset(stack[0]);
  u64 count = 0;
  while (!stack.empty()) {
    const Cell tile = stack.back();
    stack.pop_back();
    count += board.tiles.at(tile) == path ? 1 : 0;
    for (unsigned way = 0; way < 8; ++way) {
      const Cell next = neighbour(tile, way_of(way));
      if (!unseen.contains(next) || !unseen.test(next)) continue;
      unseen.reset(next);
      stack.push_back(next);
    }
  }
  return count == board.census.count(path);
}

// A search abandons a tile only when it has tried all the floor beside it.
bool is_exhausted(const Board& board, const Reading& reading) {
  const std::string spent = reading.walls + reading.start + std::string{reading.path, reading.tried};
  const Bitmap untried = board.bitmap_of(spent, true);
  bool exhausted = true;
  each_tile(board.bitmap_of({&reading.tried, 1}), [&](Cell tile) {
    for (const Direction way : tutorial_order) {
      exhausted = exhausted && !(untried.contains(neighbour(tile, way)) && untried.test(neighbour(tile, way)));
    }
  });
  return exhausted;
}

}  // namespace

bool reaches(const Sheet& tiles, char path, Cell tile, std::string_view marks) {
  bool found = tiles.at(tile) == path;
  for (unsigned way = 0; way < 8 && marks.contains(tiles.at(tile)); ++way)
    found = found || tiles.at(neighbour(tile, way_of(way))) == path;
  return found;
}

bool is_trail(const Board& board, const Reading& reading) {
  const Census& census = board.census;
  const std::string marks = reading.start + reading.goal;
  if (reading.path != 0 && census.count(reading.path) < 2 && (reading.start.empty() || reading.goal.empty()))
    return false;
  if (board.is_thin()) {
    // A route between thin walls never touches the outer one.
    const auto in_rim = [&](char symbol) {
      return std::ranges::any_of(census.entries[symbol].tiles, [&](Cell tile) { return board.on_rim(tile); });
    };
    return !in_rim(reading.path) && !in_rim(reading.tried);
  }
  if (reading.tried != 0 && !is_exhausted(board, reading)) return false;
  if (reading.path == 0) return true;
  if (!reading.floors.empty() && is_framed(board, {&reading.path, 1}, marks) && board.last().row > 2) return false;
  return is_one_piece(board, reading.path, marks);
}

std::optional<Cell> far_end(const Board& board, char path, Cell start) {
  std::vector<Cell> tips;
  each_tile(board.bitmap_of({&path, 1}), [&](Cell tile) {
    const auto links = std::ranges::count_if(
        tutorial_order, [&](Direction way) { return board.tiles.at(neighbour(tile, way)) == path; });
    if (links <= 1 && tile != start && tips.size() < 2) tips.push_back(tile);
  });
  return tips.size() == 1 && board.tiles.at(start) == path ? std::optional(tips[0]) : std::nullopt;
}

}  // namespace puzzles::maze
