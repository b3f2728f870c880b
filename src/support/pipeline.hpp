#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace puzzles {

struct Stage {
  enum class Takes { batches_in_order, any_batch };

  Takes takes;
  /// Works on the batch in a slot, and returns whether later batches are wanted.
  std::function<bool(std::size_t slot)> run;
};

/// Passes batches through the stages, with up to `slots` of them under way. The first and last stages must take
/// batches in order. Each thread prefers a stage of its own, whose data so stays in one cache, and otherwise helps.
void run_pipeline(std::span<const Stage> stages, std::size_t slots, unsigned threads);

}  // namespace puzzles
