// Step 5: the weighted sum of black * white over all keys with given rows, in bounded memory.
#pragma once

#include <functional>
#include <vector>

#include "queens/split/kernels.hpp"
#include "queens/units.hpp"

namespace puzzles::queens::split {

/// How the work is cut up. No sum depends on it.
struct Tuning {
  double placements_per_tile = 1e6;
  u32 sets_per_tile = 1024;
  u32 tally_queens = max_tally_queens;  // A colour is joined when it has more queens than this
};

/// One thread's counter. It keeps the even rows' placements from one call to the next.
class Counter {
 public:
  using Heartbeat = std::function<void(double)>;

  Counter(std::vector<u64> open, Image image, Kernel kernel, Tuning tuning = {});

  /// In twelfths, over the keys that symmetry leaves with any of these even rows and these odd rows.
  /// `keys` must outlive the counter.
  Count sum(const KeyClass& keys, Range even_ranks, u32 odd_rank, const Heartbeat& heartbeat = {});

 private:
  // Some even rows with the odd rows of this call, and the column sets worth trying with them.
  struct Job {
    RowRanks ranks;
    ColumnRanges columns;
    u32 slot;  // Of its even rows' layouts

    [[nodiscard]] double key_count() const { return static_cast<double>(columns[even].size()) * columns[odd].size(); }
  };

  // The placements on one quarter, in whichever of the three forms its kernel takes.
  struct Layout {
    struct Contents {
      const KeyClass* keys = nullptr;
      u32 even_rank = 0;
      Range tile;
      bool operator==(const Contents&) const = default;
    };

    Contents contents;  // Of those that are kept
    std::vector<SlicePair> slices;
    std::vector<Block> blocks;
    Probes probes;
  };

  [[nodiscard]] bool is_tallied(Colour colour) const { return keys_->queens(colour) <= tuning_.tally_queens; }
  [[nodiscard]] u32 tile_size() const;
  void lay_out(Colour colour, Parity row_parity, u32 row_rank, Range sets, Layout& layout);
  void lay_out_odd_rows(Colour colour, std::span<const Job> jobs);
  const Layout& even_rows(Colour colour, const Job& job);

  Count sum_tile(std::vector<Job> jobs);
  template <class Cell>
  Count sum_job(const Job& job, std::vector<Cell>& cells);
  template <class Cell>
  Table<Cell> empty_table(const Job& job, std::vector<Cell>& cells) const;
  template <class Cell>
  void apply_weights(const Job& job, Table<Cell> table) const;

  std::vector<u64> open_;
  Image image_;
  Kernel kernel_;
  Tuning tuning_;

  // The call in progress
  const KeyClass* keys_ = nullptr;
  ColumnRanges tile_;
  double keys_done_ = 0;
  std::function<void(double)> heartbeat_;  // Takes a number of keys

  // Indexed by colour
  std::array<std::vector<Layout>, 2> even_rows_;
  std::array<Layout, 2> odd_rows_;

  std::array<PlacementLister, 4> listers_;  // One for each quarter
  std::vector<Placement> placements_;
  std::vector<u16> narrow_cells_;
  std::vector<u32> wide_cells_;
  std::vector<u16> heavy_cells_;
};

}  // namespace puzzles::queens::split
