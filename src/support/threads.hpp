#pragma once

#include <cstddef>
#include <functional>

#include "puzzles/execution.hpp"

namespace puzzles {

/// The number of threads that `execution` asks for, with 0 resolved.
unsigned thread_count(const Execution& execution);

/// Runs job(index, worker) for each index below `jobs`, handed out in increasing order to at most `threads` workers,
/// of which the caller is worker 0. After an exception no further job starts, and the first one is rethrown.
/// If the system refuses a thread the others share its work, so a job may wait for an earlier job but never a later
/// one.
void parallel_for(std::size_t jobs, unsigned threads, const std::function<void(std::size_t, unsigned)>& job);

/// Passes progress to the callback, if any, and throws if that cancels. Call it from one thread at a time.
void report(const Execution& execution, const Progress& progress);

}  // namespace puzzles
