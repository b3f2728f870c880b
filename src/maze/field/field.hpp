// The memory of a search under a rule, and the moves that it makes.
#pragma once

#include <optional>
#include <span>

#include "puzzles/maze/field.hpp"
#include "support/bits.hpp"
#include "support/pages.hpp"

namespace puzzles::maze {

struct Hop {
  int rows;
  int cols;
};

/// In the order of Direction, so the straight ones come first.
inline constexpr Hop king_hops[]{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
inline constexpr Hop knight_hops[]{{2, 1}, {2, -1}, {1, 2}, {1, -2}, {-1, 2}, {-1, -2}, {-2, 1}, {-2, -1}};

constexpr std::span<const Hop> hops_of(MoveSet moves) {
  return {moves == MoveSet::knight ? knight_hops : king_hops, moves == MoveSet::straight ? 4U : 8U};
}

/// Past the top or the left it wraps to a cell that no grid contains.
constexpr Cell operator+(Cell cell, Hop hop) {
  return {cell.row + static_cast<u32>(hop.rows), cell.col + static_cast<u32>(hop.cols)};
}

/// Between thin walls: whether no wall parts two cells that lie side by side.
inline bool are_joined(const Grid& grid, Cell one, Cell other) {
  return grid.floor().test({one.row + other.row + 1, one.col + other.col + 1});
}

/// Between thin walls: the cell by which a diagonal move goes round the corner, if it can.
std::optional<Cell> way_round(const Grid& grid, Cell from, Cell to);

/// Refuses a grid above max_field_cells.
void check_field_size(u64 rows, u64 cols);
/// Refuses moves that have no meaning on this grid.
void check_moves(const Grid& grid, MoveSet moves);

/// A word for each cell, at its slot, inside a margin that no move can cross. The word is `open` until the search
/// reaches the cell, and from then on a number below `wall`.
class Field {
 public:
  static constexpr unsigned low_width = 30;
  static constexpr u32 wall = 1U << low_width;
  static constexpr u32 open = ~0U;

  Field(const Grid& grid, const Execution& execution);

  [[nodiscard]] u32 rows() const { return rows_; }
  [[nodiscard]] u32 cols() const { return cols_; }
  [[nodiscard]] u32 stride() const { return cols_ + 2; }
  [[nodiscard]] u32 slots() const { return slot({rows_ + 2, 0}); }
  [[nodiscard]] u32 slot(Cell cell) const { return (cell.row + 2) * stride() + cell.col + 2; }
  [[nodiscard]] Cell cell(u32 slot) const { return {(slot - 2) / stride() - 2, (slot - 2) % stride()}; }
  [[nodiscard]] u32* words() const { return words_.as<u32>().data(); }

  /// Whether each word holds the whole of its distance.
  [[nodiscard]] bool is_short() const { return high_.empty(); }

  /// For a cell that has been reached.
  [[nodiscard]] u64 distance(u32 slot) const {
    return words()[slot] | (is_short() ? 0 : u64{high_.at(cell(slot))} << low_width);
  }

  void set_distance(u32 slot, u64 distance) {
    words()[slot] = distance % wall;
    if (distance >= wall || !is_short()) set_high(slot, distance >> low_width);
  }

 private:
  void set_high(u32 slot, u64 high);

  u32 rows_;
  u32 cols_;
  Pages words_;
  Costs high_;  // The upper bits of each distance, which are at most the largest cost
};

}  // namespace puzzles::maze
