#pragma once

#include <memory>
#include <vector>

#include "queens/complete/cover.hpp"
#include "queens/complete/search.hpp"
#include "support/random.hpp"

namespace puzzles::queens::completion {

/// Backtracks over a bit mask of the squares still free. It always fills the tightest row or column: the one with the
/// fewest free squares for the number of dead ends it has caused.
class TreeSearch final : public Search {
 public:
  TreeSearch(const Cover& cover, u64 seed);

  Slice advance(const std::atomic<bool>& stop) override;
  [[nodiscard]] std::vector<Cell> queens() const override;

  /// Hands the largest untried branch to a new search, or returns null if it has none to spare. The board has no
  /// solution once every share is exhausted.
  std::unique_ptr<TreeSearch> split();

 private:
  /// The squares of a line that fall in one word of the mask.
  struct Piece {
    u32 word;
    u64 bits;
  };
  using LineMasks = std::vector<std::vector<Piece>>;

  struct Branch {
    u32 square;
    u32 depth;  ///< The number of queens that stand before it.
  };

  struct Move {
    u32 square;
    u32 trail_before;
  };

  bool place(u32 square);
  void take_back_to(u32 depth);
  void blame(Line line);
  Line tightest_line();
  bool branch();

  const Cover& cover_;
  std::shared_ptr<const LineMasks> masks_;
  Random random_;
  std::vector<u64> free_;
  std::vector<u32> room_;  // For each row and column: its free squares, plus `settled` if it needs no queen.
  std::vector<u32> weight_;
  std::vector<Line> forced_;  // Lines that have dropped to one free square.
  std::vector<u32> trail_;    // Squares that the moves have attacked, in order.
  std::vector<Move> moves_;
  std::vector<Branch> untried_;
  u64 effort_ = 0;
  bool solved_ = false;
};

}  // namespace puzzles::queens::completion
