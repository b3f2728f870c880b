#pragma once

#include <atomic>
#include <vector>

#include "puzzles/cell.hpp"
#include "support/bits.hpp"

namespace puzzles::queens::completion {

/// A way to complete a board that works a slice at a time, so that several can share the threads.
class Search {
 public:
  enum class Status { undecided, solved, exhausted };

  struct Slice {
    Status status = Status::undecided;
    /// Work done, where 1 is about one queen placed by the tree search. Unlike time, it is the same on every run.
    u64 effort = 0;
  };

  static constexpr u64 slice_effort = 20'000;

  virtual ~Search() = default;

  /// Works on for about `slice_effort`. A search whose slices take longer returns early once `stop` is set.
  virtual Slice advance(const std::atomic<bool>& stop) = 0;

  /// The queens it has added to the board, once solved.
  [[nodiscard]] virtual std::vector<Cell> queens() const = 0;
};

}  // namespace puzzles::queens::completion
