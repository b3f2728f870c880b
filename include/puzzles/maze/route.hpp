#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "puzzles/cell.hpp"
#include "puzzles/maze/grid.hpp"

namespace puzzles::maze {

enum class Direction : std::uint8_t { down, right, up, left, down_right, down_left, up_right, up_left };

constexpr bool is_diagonal(Direction direction) { return direction > Direction::left; }

/// The cell one move away. Past the top or the left it wraps to a cell that no grid contains.
constexpr Cell neighbour(Cell cell, Direction direction) {
  constexpr std::array rows{1, 0, -1, 0, 1, 1, -1, -1};
  constexpr std::array cols{0, 1, 0, -1, 1, -1, 1, -1};
  const auto index = std::to_underlying(direction);
  return {cell.row + static_cast<std::uint32_t>(rows[index]), cell.col + static_cast<std::uint32_t>(cols[index])};
}

/// A list of directions at two bits each, since a route can be billions long. Diagonals add a third bit.
class Moves {
 public:
  class Iterator {
   public:
    using value_type = Direction;
    using difference_type = std::int64_t;

    Iterator() = default;
    Iterator(const Moves& moves, std::uint64_t index) : moves_(&moves), index_(index) {}
    Direction operator*() const { return (*moves_)[index_]; }
    Iterator& operator++() { return *this = {*moves_, index_ + 1}; }
    Iterator operator++(int) { return {*moves_, index_++}; }
    bool operator==(const Iterator&) const = default;

   private:
    const Moves* moves_ = nullptr;
    std::uint64_t index_ = 0;
  };

  Moves() = default;
  /// Straight moves, packed 32 to a word from the lowest bits up.
  Moves(std::vector<std::uint64_t> words, std::uint64_t size);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::uint64_t diagonals() const { return diagonals_; }
  /// Each direction's two low bits, packed as the constructor takes them.
  [[nodiscard]] const std::vector<std::uint64_t>& words() const { return words_; }
  [[nodiscard]] Iterator begin() const { return {*this, 0}; }
  [[nodiscard]] Iterator end() const { return {*this, size_}; }

  Direction operator[](std::uint64_t index) const {
    const bool diagonal = index < is_diagonal_.size() && is_diagonal_[index];
    return static_cast<Direction>((words_[index / 32] >> index % 32 * 2 & 3) | (diagonal ? 4 : 0));
  }

  void reserve(std::uint64_t moves) { words_.reserve(moves / 32 + 1); }

  void push_back(Direction direction) {
    if (size_ % 32 == 0) words_.push_back(0);
    words_.back() |= (static_cast<std::uint64_t>(direction) & 3) << size_ % 32 * 2;
    if (is_diagonal(direction)) {
      is_diagonal_.resize(size_);
      is_diagonal_.push_back(true);
      ++diagonals_;
    }
    ++size_;
  }

  friend bool operator==(const Moves&, const Moves&) = default;

 private:
  std::vector<std::uint64_t> words_;
  std::vector<bool> is_diagonal_;  // Ends at the last diagonal
  std::uint64_t size_ = 0;
  std::uint64_t diagonals_ = 0;
};

/// Where a search begins, and the cells of which any one ends it.
struct Ends {
  Cell start;
  std::vector<Cell> goals;
};

enum class Search { depth_first, shortest, diagonal };

/// What a search found. The ends and moves count cells; the two bitmaps are in tiles, like Grid::floor().
struct Route {
  Search search = Search::depth_first;
  Cell start = {};
  std::optional<Cell> goal = {};  ///< The goal reached; none if there is no path.
  Moves moves = {};
  Bitmap path = {};       ///< The tiles of the route, ends included: the tutorial's 2. All clear if there is no path.
  Bitmap abandoned = {};  ///< Tiles tried and given up: the tutorial's 3. Only the depth-first search sets any.

  [[nodiscard]] bool found() const { return goal.has_value(); }
  /// The number of moves, with a diagonal one counted as the square root of 2.
  [[nodiscard]] double length() const;
};

/// The route that `moves` take from `start`, or with no moves given, the result of a search that found no path.
/// Refuses moves that leave the floor.
Route make_route(const Grid& grid, Search search, Cell start, std::optional<Moves> moves);

}  // namespace puzzles::maze
