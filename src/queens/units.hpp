#pragma once

#include <functional>
#include <memory>

#include "puzzles/queens/count.hpp"
#include "support/bits.hpp"

namespace puzzles::queens {

/// Which image of each key is counted. The two agree unit by unit, through different arithmetic.
enum class Image { plain, mirrored };

/// The colour-split count of a board, cut into numbered units whose sums add up to `scale` times the count.
/// What each number means is fixed by docs/queens-count.md, because checkpoints and shard records rely on it.
class Units {
 public:
  static constexpr u128 scale = 12;
  struct Plan;

  /// Throws unless the board is valid and can be counted. The memory is shared out among every processor, or among
  /// `threads` if that is more.
  explicit Units(const Board& board, Image image = Image::plain, unsigned threads = 1);
  ~Units();

  [[nodiscard]] u64 size() const;
  [[nodiscard]] const Plan& plan() const { return *plan_; }

  /// A quick guess at the unit's running time, in something like nanoseconds. It may change between releases.
  [[nodiscard]] double cost(u64 unit) const;

  /// How many pieces the unit is done in, at least 1. Their sums add up to the unit's, and so do their times, except
  /// that a piece alone repeats a little set-up.
  [[nodiscard]] u64 pieces(u64 unit) const;

  /// One thread's working memory. It is quickest on units in increasing order, with or without gaps.
  class Worker {
   public:
    Worker(const Units& units, Kernel kernel);
    Worker(Worker&&) noexcept;
    ~Worker();

    /// Calls `heartbeat` with the fraction of the unit done, many times a second. It may throw to abandon the unit.
    u128 sum(u64 unit, const std::function<void(double)>& heartbeat = {});
    u128 sum_piece(u64 unit, u64 piece, const std::function<void(double)>& heartbeat = {});

   private:
    struct State;
    std::unique_ptr<State> state_;
  };

 private:
  std::unique_ptr<const Plan> plan_;
};

/// Adds two counts, and throws where they would overflow.
u128 checked_sum(u128 left, u128 right);

/// The count that the sum of all units stands for. Throws if the sum is not a multiple of the scale.
u128 total_from_sum(u128 sum);

/// The count up to rotation and reflection of the empty board with that total.
u128 unique_from_total(u32 size, u128 total, const Execution& execution);

}  // namespace puzzles::queens
