// Step 5: the weighted sum of black * white over the keys of a tile.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "queens/split/tiles.hpp"
#include "queens/units.hpp"

namespace puzzles::queens::split {

/// A key of a tile, whose odd rows are known.
struct KeyRanks {
  u32 even_rows;
  std::array<u32, 2> columns;  // Indexed by parity

  friend auto operator<=>(const KeyRanks&, const KeyRanks&) = default;
};

/// One thread's counter. It keeps the even rows' placements from one tile to the next.
class Counter {
 public:
  using Heartbeat = std::function<void(double)>;

  Counter(std::vector<u64> open, Image image, Kernel kernel, Tuning tuning = {});
  Counter(Counter&&) noexcept;
  ~Counter();

  /// In twelfths, over the keys that symmetry leaves with any of these even rows and these odd rows.
  /// `keys` must outlive the counter.
  u128 sum(const KeyClass& keys, Range band, u32 odd_rank, const Heartbeat& heartbeat = {});

  /// The same for one tile. If some keys are named, all the work is done but only they are added up.
  u128 sum(const Tile& tile, const Heartbeat& heartbeat = {}, std::span<const KeyRanks> only = {});

 private:
  struct Workspace;
  class TileSum;
  std::unique_ptr<Workspace> space_;
};

}  // namespace puzzles::queens::split
