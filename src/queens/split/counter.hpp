// Step 5: the weighted sum of black * white over all keys with given rows, in bounded memory.
#pragma once

#include <functional>
#include <vector>

#include "queens/split/cost.hpp"
#include "queens/split/kernels.hpp"
#include "queens/units.hpp"

namespace puzzles::queens::split {

/// How the work is cut up. No sum depends on it.
struct Tuning {
  double placements_per_tile = 4e6;  // On all of a band's even rows together
  u32 sets_per_tile = 1024;
  bool tally = true;  // Otherwise both colours are always joined
  u16 largest_tally = 0xffff / largest_weight;
};

/// One thread's counter. It keeps the even rows' placements from one call to the next.
class Counter {
 public:
  using Heartbeat = std::function<void(double)>;

  Counter(std::vector<u64> open, Image image, Kernel kernel, Tuning tuning = {});

  /// In twelfths, over the keys that symmetry leaves with any of these even rows and these odd rows.
  /// `keys` must outlive the counter.
  u128 sum(const KeyClass& keys, Range even_ranks, u32 odd_rank, const Heartbeat& heartbeat = {});

 private:
  // Some even rows with the odd rows of this call, and the column sets worth trying with them.
  struct Job {
    RowRanks ranks;
    ColumnRanges columns;

    [[nodiscard]] double key_count() const { return count_of(columns); }
  };

  // Placements on even rows, in whichever form their kernel takes.
  struct Sheets {
    struct Contents {
      const KeyClass* keys = nullptr;
      Range even_ranks;
      Range tile;
      bool may_tally = false;
      bool operator==(const Contents&) const = default;
    };

    Contents contents;
    std::vector<Slice> slices;
    std::vector<Block> blocks;
    std::vector<u16> column_sets;  // What each column of the colour's table stands for
  };

  struct Side {
    std::vector<Sheets> even_rows;
    ProbesByPattern tally_probes;
    Probes join_probes;
    std::vector<u16> tally_cells;
  };

  Side& side(Colour colour) { return sides_[static_cast<std::size_t>(colour)]; }
  [[nodiscard]] bool is_tallied(Colour colour) const { return may_tally_ && suits_tally(*keys_, colour); }
  [[nodiscard]] u32 tile_size() const;

  Quarter list(Colour colour, Parity row_parity, u32 row_rank, Range sets, u32 offset = 0);
  void make_probes(Colour colour, std::span<const Job> jobs);
  const Sheets& sheets(Colour colour, Range even_ranks);
  const Sheets& sheets(Colour colour, const Job& job) {
    return sheets(colour, Range{job.ranks.even, job.ranks.even + 1});
  }

  u128 sum_tile(std::vector<Job> jobs);
  u128 sum_jobs(std::span<const Job> jobs, bool may_tally);
  u128 sum_by_tallies(const Job& job);
  template <class Cell>
  u128 sum_by_join(std::span<const Job> jobs, std::vector<Cell>& cells);
  void fill(Colour colour, const Job& job, Table<u16> table);
  void fill(Colour colour, const Job& job, Table<u32> table);
  template <class Cell>
  void apply_weights(const Job& job, Table<Cell> light);
  template <class Join>
  void in_pieces(std::span<const Block> blocks, double keys, Join join);
  void advance(double keys);

  std::vector<u64> open_;
  Image image_;
  Kernel kernel_;
  Tuning tuning_;

  // The call in progress
  const KeyClass* keys_ = nullptr;
  Range band_;
  ColumnRanges tile_;
  bool may_tally_ = true;
  double keys_done_ = 0;
  std::function<void(double)> heartbeat_;  // Takes a number of keys

  std::array<Side, 2> sides_;
  std::array<PlacementLister, 4> listers_;  // One for each quarter
  std::vector<Placement> placements_;
  std::vector<u32> join_cells_;
};

}  // namespace puzzles::queens::split
