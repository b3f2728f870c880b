#include "queens/list/search.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <string>
#include <vector>

#include "queens/list/parts.hpp"
#include "queens/list/prefixes.hpp"
#include "queens/list/tails.hpp"
#include "support/kernel.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

constexpr std::size_t solutions_per_batch = 4096;  // Enough to fill the vectors, few enough to stay in the cache
constexpr std::size_t slots_per_thread = 4;
constexpr unsigned max_useful_threads = 64;  // One thread at a time writes, and it cannot keep up with more.

/// A batch's records, from when a thread starts on them until their turn to be written.
struct Slot {
  std::string records;
  double fraction = 0;
  bool ready = false;
};

/// One thread's working memory.
struct Scratch {
  std::vector<Prefix> prefixes;
  TailKeys keys;
  std::vector<u8> solutions;
};

/// Threads take batches of consecutive prefixes and finish them in any order. A ring of slots restores the order and
/// bounds the memory; whichever thread finds the oldest slot ready writes it.
class Search {
 public:
  Search(std::span<const u64> open, bool unique, const Encoder& encoder, const Execution& execution,
         const RecordConsumer& consume)
      : open_(open),
        size_(open.size()),
        tail_rows_(size_ <= TailKeys::max_size ? std::min(size_, TailKeys::max_rows) : 0),
        unique_(unique),
        encoder_(encoder),
        kernel_(execution.kernel),
        consume_(consume),
        threads_(size_ > tail_rows_ && tail_rows_ != 0 ? std::min(thread_count(execution), max_useful_threads) : 1),
        prefixes_(open, size_ - tail_rows_),
        slots_(threads_ * slots_per_thread) {}

  bool run() {
    parallel_for(threads_, threads_, [&](std::size_t, unsigned) {
      try {
        work();
      } catch (...) {
        const std::scoped_lock lock(mutex_);
        stopped_ = true;
        slot_freed_.notify_all();
        throw;
      }
    });
    return !stopped_;
  }

 private:
  void work() {
    Scratch scratch;
    while (Slot* slot = take_batch(scratch.prefixes)) {
      solve(scratch);
      const std::size_t found = scratch.solutions.size() / size_;
      if (unique_) keep_least_images(scratch.solutions, size_);
      encoder_.encode(scratch.solutions, slot->records);
      slot->fraction = position_of(scratch.prefixes.back());

      std::unique_lock lock(mutex_);
      resize_batches(scratch.prefixes.size(), found);
      slot->ready = true;
      write_ready_slots(lock);
    }
  }

  /// Null when there is nothing more to do.
  Slot* take_batch(std::vector<Prefix>& batch) {
    std::unique_lock lock(mutex_);
    slot_freed_.wait(lock, [&] { return stopped_ || taken_ - written_ < slots_.size(); });
    if (stopped_) return nullptr;
    batch.clear();
    while (batch.size() < batch_size_) {
      const Prefix* prefix = prefixes_.next();
      if (prefix == nullptr) break;
      batch.push_back(*prefix);
    }
    return batch.empty() ? nullptr : &slots_[taken_++ % slots_.size()];
  }

  void solve(Scratch& scratch) const {
    auto& [prefixes, keys, solutions] = scratch;
    if (tail_rows_ == 0) {  // The board is wider than a vector's lane, so its prefixes are whole solutions.
      solutions.clear();
      for (const Prefix& prefix : prefixes) {
        solutions.insert(solutions.end(), prefix.columns.begin(), prefix.columns.begin() + size_);
      }
      return;
    }
    keys.clear();
    with_kernel(kernel_, [&]<Kernel K>() { find_tails<K>(scratch.prefixes, open_.last(tail_rows_), scratch.keys); });
    keys.unpack(prefixes, size_, tail_rows_, solutions);
  }

  // Batches start small and at most double, so that the first solutions come at once.
  void resize_batches(std::size_t prefixes, std::size_t found) {
    const std::size_t fitting = prefixes * solutions_per_batch / (found + 1);
    batch_size_ = std::clamp<std::size_t>(fitting, 1, std::min(2 * prefixes, TailKeys::max_prefixes));
  }

  void write_ready_slots(std::unique_lock<std::mutex>& lock) {
    while (!stopped_) {
      Slot& slot = slots_[written_ % slots_.size()];
      if (!slot.ready) return;
      slot.ready = false;  // Other threads now find the oldest slot unready, and leave the writing to this one.
      lock.unlock();
      const bool go_on = consume_(slot.records, slot.fraction);
      lock.lock();
      if (!go_on) stopped_ = true;
      ++written_;
      slot_freed_.notify_all();
    }
  }

  /// The prefix as a fraction in base n.
  [[nodiscard]] double position_of(const Prefix& prefix) const {
    double position = 0;
    for (u32 row = size_ - tail_rows_; row-- > 0;) position = (position + prefix.columns[row]) / size_;
    return position;
  }

  std::span<const u64> open_;
  u32 size_;
  u32 tail_rows_;
  bool unique_;
  const Encoder& encoder_;
  Kernel kernel_;
  const RecordConsumer& consume_;
  unsigned threads_;

  std::mutex mutex_;  // Guards everything below
  std::condition_variable slot_freed_;
  Prefixes prefixes_;
  std::size_t batch_size_ = 1;
  std::vector<Slot> slots_;
  u64 taken_ = 0;
  u64 written_ = 0;
  bool stopped_ = false;
};

}  // namespace

bool search_in_order(std::span<const u64> open, bool unique, const Encoder& encoder, const Execution& execution,
                     const RecordConsumer& consume) {
  return Search(open, unique, encoder, execution, consume).run();
}

}  // namespace puzzles::queens
