#pragma once

#include <utility>
#include <vector>

#include "queens/split/tiles.hpp"
#include "queens/units.hpp"

namespace puzzles::queens {

/// What each unit's number stands for.
struct Units::Plan {
  struct Band {
    const split::KeyClass* keys;
    split::Range even_ranks;
    split::Range odd_ranks;
    u64 first_unit;
  };

  std::vector<u64> open;
  Image image;
  split::Tuning tuning;
  std::vector<split::KeyClass> classes;
  std::vector<Band> bands;
  u64 size = 0;
  double open_share = 0;

  Plan(const Board& board, Image counted_image, unsigned threads);

  /// The unit's band and the rank of its odd rows.
  [[nodiscard]] std::pair<const Band&, u32> find(u64 unit) const;
  [[nodiscard]] std::vector<split::Tile> tiles(u64 unit) const;
};

}  // namespace puzzles::queens
