#pragma once

#include <optional>
#include <span>
#include <vector>

#include "queens/complete/search.hpp"
#include "queens/complete/tree_search.hpp"
#include "support/threads.hpp"

namespace puzzles::queens::completion {

/// Reports the effort spent so far as progress, and throws if the caller cancels.
class EffortMeter {
 public:
  explicit EffortMeter(const Execution& execution) : execution_(execution) {}

  void add(u64 effort) { report(execution_, {-1, static_cast<double>(total_ += effort), "steps"}); }

 private:
  const Execution& execution_;
  u64 total_ = 0;
};

/// A search that runs beside the tree search.
struct Rival {
  Search* search;
  u64 handicap;   ///< It gets this many times less effort than one thread of the tree search.
  u64 delay = 0;  ///< The effort that each thread of the tree search spends before it starts.
};

/// Shares the threads among the searches until one finds the missing queens or proves that there are none.
std::optional<std::vector<Cell>> race(const TreeSearch& tree, std::span<const Rival> rivals, unsigned threads,
                                      EffortMeter& meter);

}  // namespace puzzles::queens::completion
