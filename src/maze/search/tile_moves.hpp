#pragma once

#include <optional>

#include "puzzles/maze/route.hpp"
#include "support/bits.hpp"

namespace puzzles::maze {

/// For the four straight directions.
constexpr Direction opposite(Direction direction) { return static_cast<Direction>(static_cast<u8>(direction) ^ 2); }

/// Like make_route, for moves from tile to tile, whatever the walls.
Route route_over_tiles(const Grid& grid, Search search, Cell start, std::optional<Moves> moves);
/// The same for moves from room to room, which cover two tiles.
Route route_over_rooms(const Grid& grid, Search search, Cell start, std::optional<Moves> moves);

}  // namespace puzzles::maze
