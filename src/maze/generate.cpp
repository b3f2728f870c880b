#include "puzzles/maze/generate.hpp"

#include <array>
#include <utility>

#include "maze/search/tile_moves.hpp"
#include "puzzles/number.hpp"
#include "support/fail.hpp"
#include "support/pages.hpp"
#include "support/random.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {

Rooms parse_rooms(std::string_view text) {
  for (const std::string_view times : {"x", "X", "×"}) {
    if (const std::size_t at = text.find(times); at != std::string_view::npos) {
      return {parse_number(trim(text.substr(0, at)), "a new maze's ROWS", 1, max_tiles),
              parse_number(trim(text.substr(at + times.size())), "a new maze's COLS", 1, max_tiles)};
    }
  }
  refuse("a new maze needs ROWSxCOLS, such as 10x20, not {}", quote(text));
}

// A random walk digs into rooms that it has not yet seen, and backs up when there is none.
Grid generate(Rooms rooms, u64 seed, const Execution& execution) {
  if (rooms.rows == 0 || rooms.cols == 0) refuse("a maze needs at least one row and one column of rooms");
  if (rooms.rows > max_tiles || rooms.cols > max_tiles) refuse("a maze can have at most {} tiles", max_tiles);
  Bitmap floor(2 * rooms.rows + 1, 2 * rooms.cols + 1);
  const u64 total = rooms.rows * rooms.cols;
  const Pages trail_memory(total);
  const std::span<Direction> trail = trail_memory.as<Direction>();
  const auto next_room = [](Cell room, Direction way) { return neighbour(neighbour(room, way), way); };

  Random random(seed);
  Cell room;
  room.row = static_cast<u32>(2 * random.below(rooms.rows) + 1);
  room.col = static_cast<u32>(2 * random.below(rooms.cols) + 1);
  floor.set(room);
  u64 depth = 0;
  for (u64 dug = 1; dug < total;) {
    std::array<Direction, 4> ways{};
    unsigned count = 0;
    for (const Direction way : {Direction::down, Direction::right, Direction::up, Direction::left}) {
      const Cell next = next_room(room, way);
      ways[count] = way;
      count += floor.contains(next) && !floor.test(next) ? 1 : 0;
    }
    if (count == 0) {
      room = next_room(room, opposite(trail[--depth]));
      continue;
    }
    const Direction way = trail[depth++] = ways[random.below(count)];
    floor.set(neighbour(room, way));
    room = next_room(room, way);
    floor.set(room);
    if (++dug % (1 << 18) == 0) {
      report(execution, {static_cast<double>(dug) / static_cast<double>(total), static_cast<double>(dug), "rooms"});
    }
  }
  return Grid(std::move(floor));
}

}  // namespace puzzles::maze
