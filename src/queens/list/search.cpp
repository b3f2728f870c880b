#include "queens/list/search.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <string>
#include <vector>

#include "queens/list/parts.hpp"
#include "queens/list/prefixes.hpp"
#include "queens/list/tails.hpp"
#include "support/kernel.hpp"
#include "support/pipeline.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

constexpr std::size_t solutions_per_batch = 4096;  // Enough to fill the vectors, few enough to stay in the cache
constexpr std::size_t slots_per_thread = 4;
constexpr unsigned max_useful_threads = 64;  // One thread at a time writes, and it cannot keep up with more.

/// Consecutive prefixes, and then the records of their solutions.
struct Batch {
  std::vector<Prefix> prefixes;
  std::string records;
};

/// One thread's working memory.
struct Scratch {
  TailKeys keys;
  std::vector<u8> solutions;
};

/// Batches are taken in order, solved on any thread, and handed over in order.
class Search {
 public:
  Search(std::span<const u64> open, bool unique, const Encoder& encoder, Kernel kernel)
      : open_(open),
        size_(open.size()),
        tail_rows_(size_ <= TailKeys::max_size ? std::min(size_, TailKeys::max_rows) : 0),
        unique_(unique),
        encoder_(encoder),
        kernel_(kernel),
        prefixes_(open, size_ - tail_rows_) {}

  bool run(const Execution& execution, const RecordConsumer& consume) {
    const bool is_shared = size_ > tail_rows_ && tail_rows_ != 0;
    const unsigned threads = is_shared ? std::min(thread_count(execution), max_useful_threads) : 1;
    std::vector<Batch> batches(threads == 1 ? 1 : threads * slots_per_thread);
    std::vector<Scratch> scratch(threads);
    const auto hand_over = [&](const Batch& batch) {
      return batch.prefixes.empty() || consume(batch.records, position_of(batch.prefixes.back()));
    };
    using enum Stage::Takes;
    const std::array stages{
        Stage{batches_in_order, [&](std::size_t slot, unsigned) { return take(batches[slot].prefixes); }},
        Stage{any_batch, [&](std::size_t slot, unsigned thread) { return finish(batches[slot], scratch[thread]); }},
        Stage{batches_in_order, [&](std::size_t slot, unsigned) { return wants_more_ = hand_over(batches[slot]); }}};
    run_pipeline(stages, batches.size(), threads, Prefer::oldest_batch);
    return wants_more_;
  }

 private:
  bool take(std::vector<Prefix>& batch) {
    batch.clear();
    for (const std::size_t wanted = batch_size_; batch.size() < wanted;) {
      const Prefix* prefix = prefixes_.next();
      if (prefix == nullptr) return false;
      batch.push_back(*prefix);
    }
    return true;
  }

  bool finish(Batch& batch, Scratch& scratch) {
    if (batch.prefixes.empty()) return true;
    solve(batch.prefixes, scratch);
    resize_batches(batch.prefixes.size(), scratch.solutions.size() / size_);
    if (unique_) keep_least_images(scratch.solutions, size_);
    encoder_.encode(scratch.solutions, batch.records);
    return true;
  }

  void solve(std::span<const Prefix> prefixes, Scratch& scratch) const {
    auto& [keys, solutions] = scratch;
    if (tail_rows_ == 0) {  // The board is wider than a vector's lane, so its prefixes are whole solutions.
      solutions.clear();
      for (const Prefix& prefix : prefixes) {
        solutions.insert(solutions.end(), prefix.columns.begin(), prefix.columns.begin() + size_);
      }
      return;
    }
    keys.clear();
    with_kernel(kernel_, [&]<Kernel K>() { find_tails<K>(prefixes, open_.last(tail_rows_), keys); });
    keys.unpack(prefixes, size_, tail_rows_, solutions);
  }

  // Batches start small and at most double, so that the first solutions come at once.
  void resize_batches(std::size_t prefixes, std::size_t found) {
    const std::size_t fitting = prefixes * solutions_per_batch / (found + 1);
    batch_size_ = std::clamp<std::size_t>(fitting, 1, std::min(2 * prefixes, TailKeys::max_prefixes));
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
  Prefixes prefixes_;
  std::atomic<std::size_t> batch_size_ = 1;
  bool wants_more_ = true;
};

}  // namespace

bool search_in_order(std::span<const u64> open, bool unique, const Encoder& encoder, const Execution& execution,
                     const RecordConsumer& consume) {
  return Search(open, unique, encoder, execution.kernel).run(execution, consume);
}

}  // namespace puzzles::queens
