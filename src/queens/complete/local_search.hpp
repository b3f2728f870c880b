#pragma once

#include <array>
#include <map>
#include <vector>

#include "queens/complete/open_board.hpp"
#include "queens/complete/search.hpp"
#include "support/random.hpp"

namespace puzzles::queens::completion {

/// Keeps a set of queens that do not attack. It gives an empty row or column the square with the fewest attackers, and
/// evicts those. That settles a roomy board of any size in about linear time, but can never prove anything.
class LocalSearch final : public Search {
 public:
  LocalSearch(const OpenBoard& board, u64 seed);

  Slice advance(const std::atomic<bool>& stop) override;
  [[nodiscard]] std::vector<Cell> queens() const override;

  /// Up to `most` of the rows and columns that it has most often failed to fill without an eviction.
  [[nodiscard]] std::vector<Line> hardest_lines(std::size_t most) const;

 private:
  void fill_greedily();
  Line pick_vacant(std::vector<Line>& lines);
  bool fill_peacefully(Line line, std::vector<Line>& vacant_across);
  void fill_by_force(Line line);
  [[nodiscard]] unsigned attackers(Cell square) const;
  void put(Cell square);
  void evict(u32 row);

  const OpenBoard& board_;
  Random random_;
  std::vector<u32> owner_;  // For each line: the row of its queen, `nobody` or `placed`.
  std::vector<u32> column_of_;
  std::array<std::vector<Line>, 2> vacant_;  // Rows and columns. One that has been filled leaves when next picked.
  std::map<Line, u64> troubles_;
  std::size_t missing_;
  u32 newest_row_;
  u64 probes_ = 0;
  u64 slice_probes_;  // Starts small, so that a small board without a solution soon passes to the exact search.
};

}  // namespace puzzles::queens::completion
