#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace puzzles {

struct Stage {
  enum class Takes { batches_in_order, any_batch };

  Takes takes;
  /// Works on the batch in a slot, and returns whether later batches are wanted.
  std::function<bool(std::size_t slot, unsigned thread)> run;
};

/// What a free thread looks for first.
enum class Prefer {
  own_stage,     ///< Keeps the data of each stage in one cache.
  oldest_batch,  ///< Keeps each batch in one cache, and wastes least when the job ends early.
};

/// Passes batches through the stages, with up to `slots` of them under way. The first and last stages must take
/// batches in order.
void run_pipeline(std::span<const Stage> stages, std::size_t slots, unsigned threads, Prefer prefer);

}  // namespace puzzles
