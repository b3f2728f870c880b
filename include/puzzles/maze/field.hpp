// Searches under a rule for moves and costs, and the regions of a grid. docs/maze-questions.md shows them at work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "puzzles/execution.hpp"
#include "puzzles/maze/grid.hpp"

namespace puzzles::maze {

/// The dearest move.
inline constexpr std::uint32_t max_cost = 1'000'000'000;
/// The largest grid for the calls below, in cells, with four rows and two columns added for a margin. No sum of costs
/// in it can overflow.
inline constexpr std::uint64_t max_field_cells = std::uint64_t{1} << 30;

/// The cost of entering each cell: a byte each, or four once any is above 255.
class Costs {
 public:
  Costs() = default;
  Costs(std::uint64_t rows, std::uint64_t cols, std::uint8_t each = 1);

  [[nodiscard]] bool empty() const { return rows_ == 0; }
  [[nodiscard]] std::uint32_t rows() const { return rows_; }
  [[nodiscard]] std::uint32_t cols() const { return cols_; }
  [[nodiscard]] bool fits_bytes() const { return wide_.empty(); }

  /// The cell must be in the grid.
  [[nodiscard]] std::uint32_t at(Cell cell) const { return (*this)[index(cell)]; }
  /// Refuses more than max_cost.
  void set(Cell cell, std::uint64_t cost) {
    if (cost > 255 || !fits_bytes()) return set_wide(cell, cost);
    narrow_[index(cell)] = static_cast<std::uint8_t>(cost);
  }

  /// The layout, which is that of the search: two spare entries follow each row.
  [[nodiscard]] std::size_t index(Cell cell) const { return cell.row * (std::size_t{cols_} + 2) + cell.col; }
  std::uint32_t operator[](std::size_t index) const { return fits_bytes() ? narrow_[index] : wide_[index]; }

 private:
  void set_wide(Cell cell, std::uint64_t cost);

  std::vector<std::uint8_t> narrow_;
  std::vector<std::uint32_t> wide_;
  std::uint32_t rows_ = 0;
  std::uint32_t cols_ = 0;
};

/// Only the cell that a move lands on must be floor. Between thin walls a king needs an open way round the corner that
/// it cuts, and a knight, which would jump them all, is refused.
enum class MoveSet { straight, king, knight };

std::string_view name(MoveSet moves);

/// Takes one possible move. It ignores a move into a wall or off the grid, and refuses a cost above max_cost.
using Offer = std::function<void(Cell to, std::uint64_t cost)>;

/// Where one may go from a cell, and at what cost.
struct Rule {
  MoveSet moves = MoveSet::straight;
  Costs costs = {};  ///< Left empty, each move costs 1.
  /// In place of those two: offers every move from a cell. It is called at most once a cell, on the caller's thread.
  std::function<void(Cell from, const Offer& offer)> own = {};
};

class Field;

/// The least cost from the nearest start to each cell.
struct Distances {
  std::shared_ptr<const Field> field;
  std::uint64_t reached = 0;  ///< How many cells have a distance, the starts among them.
  Cell farthest = {};         ///< One of those with the greatest.

  /// None for a wall, out of reach, or off the grid.
  [[nodiscard]] std::optional<std::uint64_t> at(Cell cell) const;
};

Distances distances(const Grid& grid, std::span<const Cell> starts, const Rule& rule = {},
                    const Execution& execution = {});

struct Walk {
  std::vector<Cell> cells;  ///< From a start to a goal; empty if there is no path.
  std::uint64_t cost = 0;   ///< The sum over its moves, so the start is free.

  [[nodiscard]] bool found() const { return !cells.empty(); }
};

/// A cheapest way from any start to any goal; the same one on every run.
Walk cheapest(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals, const Rule& rule = {},
              const Execution& execution = {});

/// The floor cells on the edge, or for thin walls those at a gap in the outer wall, in reading order.
std::vector<Cell> exits(const Grid& grid, std::span<const Cell> except = {});

class RegionMap;

/// The connected areas of floor, numbered from 0.
struct Regions {
  std::shared_ptr<const RegionMap> map;
  std::vector<std::uint32_t> sizes;  ///< The cells in each, by its number.

  /// None for a wall, or off the grid.
  [[nodiscard]] std::optional<std::uint32_t> at(Cell cell) const;
};

Regions regions(const Grid& grid, MoveSet moves = MoveSet::straight, const Execution& execution = {});

}  // namespace puzzles::maze
