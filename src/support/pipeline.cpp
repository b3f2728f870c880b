#include "support/pipeline.hpp"

#include <condition_variable>
#include <limits>
#include <mutex>
#include <utility>
#include <vector>

#include "support/bits.hpp"
#include "support/threads.hpp"

namespace puzzles {
namespace {

class Pipeline {
 public:
  Pipeline(std::span<const Stage> stages, std::size_t slots) : stages_(stages), finished_(stages.size()) {
    for (u64 batch = 0; batch < slots; ++batch) slots_.push_back({.batch = batch});
  }

  void work(std::size_t own_stage, unsigned thread) {
    std::unique_lock lock(mutex_);
    while (finished_.back() < batches_) {
      if (Slot* slot = choose(own_stage)) {
        advance(*slot, thread, lock);
      } else {
        changed_.wait(lock);
      }
    }
  }

  void abandon() {
    const std::scoped_lock lock(mutex_);
    batches_ = 0;
    changed_.notify_all();
  }

 private:
  struct Slot {
    u64 batch = 0;
    std::size_t stage = 0;
    bool busy = false;
  };

  [[nodiscard]] bool is_ready(const Slot& slot) const {
    const bool has_turn = stages_[slot.stage].takes == Stage::Takes::any_batch || finished_[slot.stage] == slot.batch;
    return !slot.busy && slot.batch < batches_ && has_turn;
  }

  Slot* choose(std::size_t own_stage) {
    const auto priority = [&](const Slot& slot) { return std::pair(slot.stage != own_stage, slot.batch); };
    Slot* best = nullptr;
    for (Slot& slot : slots_) {
      if (is_ready(slot) && (best == nullptr || priority(slot) < priority(*best))) best = &slot;
    }
    return best;
  }

  void advance(Slot& slot, unsigned thread, std::unique_lock<std::mutex>& lock) {
    const std::size_t stage = slot.stage;
    slot.busy = true;
    lock.unlock();
    const bool more = stages_[stage].run(static_cast<std::size_t>(&slot - slots_.data()), thread);
    lock.lock();
    if (!more) batches_ = std::min(batches_, slot.batch + 1);
    ++finished_[stage];
    slot = stage + 1 < stages_.size() ? Slot{slot.batch, stage + 1} : Slot{slot.batch + slots_.size()};
    changed_.notify_all();
  }

  std::span<const Stage> stages_;
  std::vector<u64> finished_;  // The batches that each stage has done
  std::vector<Slot> slots_;
  u64 batches_ = std::numeric_limits<u64>::max();  // Until a stage finds the end
  std::mutex mutex_;
  std::condition_variable changed_;
};

}  // namespace

void run_pipeline(std::span<const Stage> stages, std::size_t slots, unsigned threads, Prefer prefer) {
  Pipeline pipeline(stages, slots);
  parallel_for(threads, threads, [&](std::size_t own_stage, unsigned thread) {
    try {
      pipeline.work(prefer == Prefer::own_stage ? own_stage : stages.size(), thread);
    } catch (...) {
      pipeline.abandon();
      throw;
    }
  });
}

}  // namespace puzzles
