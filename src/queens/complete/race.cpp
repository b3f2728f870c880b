#include "queens/complete/race.hpp"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <utility>

#include "support/threads.hpp"

namespace puzzles::queens::completion {
namespace {

// Each share of the tree holds its own copy of the board's state.
constexpr unsigned max_shares = 64;

struct Runner {
  Search* search;
  u64 handicap = 1;
  std::unique_ptr<TreeSearch> share = {};  // Set if the search is a share of the tree.
};

class Race {
 public:
  Race(const TreeSearch& tree, std::span<const Rival> rivals, unsigned threads, EffortMeter& meter)
      : meter_(meter), threads_(threads), wanted_shares_(std::min(threads, max_shares)) {
    enter(0, std::make_unique<TreeSearch>(tree));
    for (const Rival& rival : rivals) waiting_.emplace(rival.delay, Runner{rival.search, rival.handicap});
  }

  std::optional<std::vector<Cell>> run() {
    const auto workers = std::min(threads_, wanted_shares_ + static_cast<unsigned>(waiting_.size()) - 1);
    parallel_for(workers, workers, [this](std::size_t, unsigned) {
      std::unique_lock lock(mutex_);
      try {
        while (take_turn(lock)) {
        }
      } catch (...) {
        if (!lock.owns_lock()) lock.lock();
        end();
        throw;
      }
    });
    return std::move(queens_);
  }

 private:
  // Gives a slice to the waiting search that has had the least.
  bool take_turn(std::unique_lock<std::mutex>& lock) {
    changed_.wait(lock, [this] { return over_ || !waiting_.empty(); });
    if (over_) return false;
    auto turn = waiting_.extract(waiting_.begin());
    Runner& runner = turn.mapped();

    lock.unlock();
    const Search::Slice slice = runner.search->advance(over_);
    lock.lock();
    if (over_) return false;

    if (slice.status == Search::Status::undecided) {
      turn.key() += slice.effort * runner.handicap;
      if (runner.share && shares_ < wanted_shares_) enter(turn.key(), runner.share->split());
      waiting_.insert(std::move(turn));
      changed_.notify_all();
      meter_.add(slice.effort);
    } else if (slice.status == Search::Status::solved) {
      queens_ = runner.search->queens();
      end();
    } else if (!runner.share || --shares_ == 0) {
      end();
    }
    return true;
  }

  void enter(u64 clock, std::unique_ptr<TreeSearch> share) {
    if (!share) return;
    Search* const search = share.get();
    waiting_.emplace(clock, Runner{search, 1, std::move(share)});
    ++shares_;
  }

  void end() {
    over_ = true;
    changed_.notify_all();
  }

  EffortMeter& meter_;
  const unsigned threads_;
  const unsigned wanted_shares_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::multimap<u64, Runner> waiting_;  // By effort spent, times the handicap.
  unsigned shares_ = 0;
  std::atomic<bool> over_ = false;
  std::optional<std::vector<Cell>> queens_;
};

}  // namespace

std::optional<std::vector<Cell>> race(const TreeSearch& tree, std::span<const Rival> rivals, unsigned threads,
                                      EffortMeter& meter) {
  return Race(tree, rivals, threads, meter).run();
}

}  // namespace puzzles::queens::completion
