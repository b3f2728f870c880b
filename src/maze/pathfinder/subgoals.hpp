#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "maze/pathfinder/graph.hpp"
#include "puzzles/maze/grid.hpp"

namespace puzzles::maze {

/// The subgoals of a map: the floor tiles that lie diagonally off a wall's corner. A shortest path need bend nowhere
/// else, so a search can skip all other tiles. This is the simple subgoal graph of Uras, Koenig and Hernández.
class Subgoals {
 public:
  explicit Subgoals(const Bitmap& floor);

  /// Where each subgoal lies, by its number.
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  [[nodiscard]] bool is_floor(Cell cell) const { return tiles_[index_of(cell)].node != wall; }

  /// Joins each pair of subgoals that no wall and no third subgoal lies between.
  [[nodiscard]] Adjacency graph() const;
  /// Sets `links` to the subgoals by which a path from this floor tile can enter that graph.
  void link(Cell cell, std::vector<Edge>& links) const;
  /// Whether one can go first diagonally and then straight, and meet no wall or subgoal on the way.
  [[nodiscard]] bool is_direct(Cell from, Cell to) const;

 private:
  enum Heading : u8 { down, right, up, left };
  using Index = std::ptrdiff_t;
  static constexpr Node wall = no_node;
  static constexpr Node plain = no_node - 1;
  static constexpr u8 long_run = 255;

  struct Tile {
    Node node = wall;         ///< A subgoal's number, `plain` or `wall`.
    std::array<u8, 4> run{};  ///< How many plain tiles follow in each heading, up to `long_run`.
  };

  [[nodiscard]] Index index_of(Cell cell) const { return (Index{cell.row} + 1) * stride_ + cell.col + 1; }
  [[nodiscard]] u32 run(Index from, Heading heading) const;
  [[nodiscard]] bool can_go_diagonally(Index from, Heading a, Heading b) const;
  void find_subgoals();
  void measure_runs();
  u32 look(Index from, Heading heading, u32 limit, Cost so_far, std::vector<Edge>& links) const;
  void sweep(Index from, std::array<Heading, 2> sides, std::vector<Edge>& links) const;

  u32 rows_;
  Index stride_;
  std::array<Index, 4> steps_;
  std::vector<Tile> tiles_;  ///< With a border of walls.
  std::vector<Cell> cells_;
};

}  // namespace puzzles::maze
