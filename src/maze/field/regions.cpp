#include <algorithm>
#include <memory>

#include "maze/field/field.hpp"
#include "maze/field/runs.hpp"
#include "support/kernel.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {

/// The region of each run.
class RegionMap {
 public:
  RegionMap(const Grid& grid, MoveSet moves) : rows_(grid.floor().rows()), cols_(grid.floor().cols()) {
    runs_.width = ceil_div(cols_, 64) + 1;
    runs_.thin = grid.walls() == Walls::thin;
    runs_.knight = moves == MoveSet::knight;
    runs_.diagonal = moves == MoveSet::king && !runs_.thin;  // Going round a corner joins nothing new
    floor_ = whole_pages((rows_ * runs_.width + 1) * sizeof(u64));
    before_ = whole_pages(rows_ * runs_.width * sizeof(u32));
    runs_.before = before_.as<u32>().data();
    u64* const words = floor_.as<u64>().data() + 1;
    runs_.floor = words;
    const Bitmap& floor = grid.floor();
    for (u32 row = 0; row < rows_; ++row) {
      floor.each_run({row, 0}, cols_, [&](u32 col, u64 bits) {
        // An opening with no cell after it would pass for a region.
        if (runs_.thin) bits &= row % 2 == 1 ? ~even_bits | bits >> 1 : floor.run({row + 1, col});
        words[row * runs_.width + col / 64] = bits;
      });
    }
  }

  /// Finds the regions, and returns their sizes.
  std::vector<u32> label(const Execution& execution) {
    const auto [count_in, label_in, join_up] =
        with_kernel(execution.kernel, []<Kernel K>() { return Steps{count_runs<K>, label_band<K>, join_row<K>}; });
    const u32 count = count_in(runs_, rows_);
    constexpr u32 least_runs_a_band = 1 << 14;
    const u32 most_bands = std::min(count / least_runs_a_band, rows_ / 2);
    std::vector<Band> bands(most_bands > 1 ? std::min(most_bands, thread_count(execution)) : 1);
    const std::size_t bytes = (count + bands.size()) * sizeof(u32);
    labels_ = whole_pages(bytes);
    parents_ = whole_pages(bytes);
    const Pages sizes = whole_pages(bytes);
    runs_.labels = labels_.as<u32>().data();
    runs_.parents = parents_.as<u32>().data();
    runs_.sizes = sizes.as<u32>().data();

    const auto top = [&](std::size_t band) { return static_cast<u32>(rows_ * band / bands.size()); };
    parallel_for(bands.size(), static_cast<unsigned>(bands.size()), [&](std::size_t band, unsigned /*worker*/) {
      const auto first = static_cast<u32>(runs_.before[top(band) * runs_.width] + band);
      bands[band] = {first, label_in(runs_, top(band), top(band + 1), first)};
    });
    for (std::size_t band = 1; band < bands.size(); ++band) {
      for (const u32 row : {top(band), top(band) + 1}) join_up(runs_, row);
    }
    return number_regions(bands);
  }

  [[nodiscard]] std::optional<u32> at(Cell cell) const {
    const u32 pitch = runs_.thin ? 2 : 1;
    if (cell.row >= rows_ / pitch || cell.col >= cols_ / pitch) return std::nullopt;
    const Cell tile{(cell.row + 1) * pitch - 1, (cell.col + 1) * pitch - 1};
    const std::size_t word = tile.row * runs_.width + tile.col / 64;
    const u64 floor = runs_.floor[word] << (63 - tile.col % 64);
    if (!has_bit(floor, 63)) return std::nullopt;
    return runs_
        .parents[runs_.labels[runs_.before[word] + bit_count(runs_.knight ? floor : floor & ~(floor << 1)) - 1]];
  }

 private:
  struct Steps {
    u32 (*count)(const Runs&, u32);
    u32 (*label)(const Runs&, u32, u32, u32);
    void (*join)(const Runs&, u32);
  };

  struct Band {
    u32 first_label;
    u32 end_label;
  };

  /// Replaces each label's parent with its region. A parent comes first, so it has its own by then.
  std::vector<u32> number_regions(std::span<const Band> bands) {
    u32* const parents = runs_.parents;
    u32* const sizes = runs_.sizes;  // Those of the regions take the place of those of the labels passed
    u32 count = 0;
    for (const auto [first, end] : bands) {
      for (u32 label = first; label < end; ++label) {
        const u32 parent = std::exchange(parents[label], count);
        const u32 size = std::exchange(sizes[label], 0);
        sizes[parents[label] = parents[parent]] += size;
        count += parent == label ? 1 : 0;
      }
    }
    return {sizes, sizes + count};
  }

  u32 rows_;  // In tiles
  u32 cols_;
  Runs runs_{};
  Pages floor_;
  Pages before_;
  Pages labels_;
  Pages parents_;
};

std::optional<u32> Regions::at(Cell cell) const { return map->at(cell); }

Regions regions(const Grid& grid, MoveSet moves, const Execution& execution) {
  check_field_size(grid.rows(), grid.cols());
  check_moves(grid, moves);
  const auto map = std::make_shared<RegionMap>(grid, moves);
  return {map, map->label(execution)};
}

}  // namespace puzzles::maze
