#include "support/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "support/fail.hpp"
#include "support/machine.hpp"

namespace puzzles {

unsigned thread_count(const Execution& execution) {
  if (execution.threads > Execution::max_threads) refuse("at most {} threads can be used", Execution::max_threads);
  return execution.threads != 0 ? execution.threads : usable_processors();
}

void parallel_for(std::size_t jobs, unsigned threads, const std::function<void(std::size_t, unsigned)>& job) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto work = [&](unsigned worker) {
    try {
      while (!failed) {
        const std::size_t index = next++;
        if (index >= jobs) break;
        job(index, worker);
      }
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (unsigned worker = 1; worker < std::min<std::size_t>(threads, jobs); ++worker) {
      try {
        helpers.emplace_back(work, worker);
      } catch (const std::system_error&) {
        break;
      }
    }
    work(0);
  }
  if (failure) std::rethrow_exception(failure);
}

void report(const Execution& execution, const Progress& progress) {
  if (execution.progress && !execution.progress(progress)) throw Error(Error::Kind::cancelled, "cancelled");
}

}  // namespace puzzles
