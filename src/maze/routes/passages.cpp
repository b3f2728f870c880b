#include "maze/routes/passages.hpp"

#include <utility>
#include <vector>

#include "support/fail.hpp"
#include "support/machine.hpp"

namespace puzzles::maze {

void require_room_for_routes(u64 bytes) {
  if (bytes >> 20 == 0) return;  // Asking the system takes longer than a small maze does
  if (const u64 room = usable_memory() / 2; bytes > room) {
    throw Error(Error::Kind::system, fmt::format("this maze's routes need {} MiB, and half of the memory is {} MiB",
                                                 bytes >> 20, room >> 20));
  }
}

Passages::Passages(const Grid& grid, const Ends& ends, Routes routes)
    : size_(grid.rows() * grid.cols()),
      cols_(grid.cols()),
      start_(number_of(ends.start)),
      offsets_{cols_, 1, -cols_, -1U} {
  check_ends(grid, ends);
  require_room_for_routes(size_);
  memory_ = whole_pages(size_);
  cells_ = memory_.as<u8>().data();
  open_ways(grid.terrain_at(ends.start));
  for (const Cell place : ends.goals) set(number_of(place), goal);
  routes == Routes::all ? close_dead_ends() : keep_ways_nearer(ends.goals);
}

void Passages::open_ways(const Grid& grid) {
  const auto join = [&](Cell place, Direction direction) {
    const Cell other = neighbour(place, direction);
    if (!grid.is_floor(other) || !grid.floor().test(neighbour(grid.tile_of(place), direction))) return;
    const unsigned way = std::to_underlying(direction);
    cells_[number_of(place)] |= 1U << way;
    cells_[number_of(other)] |= 1U << back(way);
  };
  for (u32 row = 0; row < grid.rows(); ++row) {
    for (u32 col = 0; col < cols_; ++col) {
      if (!grid.is_floor({row, col})) continue;
      join({row, col}, Direction::down);
      join({row, col}, Direction::right);
    }
  }
}

void Passages::close_dead_ends() {
  for (u32 tip = 0; tip < size_; ++tip) {
    for (u32 cell = tip; way_count(cell) == 1 && cell != start_ && !is(cell, goal);) {
      const unsigned way = lowest_index(ways(cell));
      close(cell, way);
      cell = next(cell, way);
      close(cell, back(way));
    }
  }
}

// Breadth first from the goals. The cells of earlier layers are `finished`.
void Passages::keep_ways_nearer(std::span<const Cell> goals) {
  std::vector<u32> layer;
  std::vector<u32> further;
  const auto reach = [&](u32 cell) {
    if (!is(cell, entered)) further.push_back(cell);
    set(cell, entered);
  };
  for (const Cell place : goals) reach(number_of(place));
  while (!further.empty() && !is(start_, finished)) {
    std::swap(layer, further);
    further.clear();
    for (const u32 cell : layer) {
      for (const unsigned way : Bits(ways(cell))) {
        if (is(next(cell, way), finished)) continue;
        close(cell, way);
        reach(next(cell, way));
      }
    }
    for (const u32 cell : layer) set(cell, finished);
  }
  for (u8& cell : std::span(cells_, size_)) cell &= (cell & finished) != 0 ? every_way | goal : 0;
}

}  // namespace puzzles::maze
