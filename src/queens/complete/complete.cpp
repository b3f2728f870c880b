#include "puzzles/queens/complete.hpp"

#include <algorithm>

#include "queens/complete/cover.hpp"
#include "queens/complete/dual_search.hpp"
#include "queens/complete/local_search.hpp"
#include "queens/complete/race.hpp"
#include "queens/complete/sat_search.hpp"
#include "support/fail.hpp"

namespace puzzles::queens {
namespace {

using namespace completion;
using Status = Search::Status;
using Queens = std::optional<std::vector<Cell>>;

// Up to here, writing out the whole problem costs about as much as a slice.
constexpr std::size_t small_open_rows = 256;
constexpr std::size_t hard_lines_to_try = 128;
constexpr u64 local_effort_per_row = 200;
constexpr u64 tree_head_start = 10 * Search::slice_effort;
constexpr u64 dual_head_start = 6 * Search::slice_effort;
constexpr u64 last_resort_effort = 300'000'000;
constexpr u64 sat_handicap = 3;
constexpr u64 sat_delay = 50 * Search::slice_effort;
constexpr u64 local_handicap = 8;
constexpr u64 dual_handicap = 16;

// Tries the cheap ways first: most boards never leave the first step, and few need a second thread.
class Completion {
 public:
  Completion(const Board& board, const CompleteOptions& options, const Execution& execution)
      : options_(options),
        threads_(thread_count(execution)),
        meter_(execution),
        board_(board),
        local_(board_, options.seed.value_or(0)) {}

  Queens solve() {
    if (run(local_, 1) == Status::solved) return local_.queens();
    if (const std::size_t rows = board_.open_rows().size(); rows > small_open_rows) {
      if (const Status status = search_large(rows * local_effort_per_row); status != Status::undecided) {
        return answer(status, local_);
      }
    }
    if (const std::optional<Cover> cover = whole_cover(board_)) return search_exactly(*cover);
    if (const Status status = search_large(last_resort_effort); status != Status::undecided) {
      return answer(status, local_);
    }
    refuse("found no solution, but {} open rows are too many to prove that there is none; place more queens",
           board_.open_rows().size());
  }

 private:
  static Queens answer(Status status, const Search& search) {
    return status == Status::solved ? Queens(search.queens()) : std::nullopt;
  }

  Status run(Search& search, u64 effort) {
    const std::atomic<bool> never = false;
    for (u64 spent = 0; spent < effort;) {
      const Search::Slice slice = search.advance(never);
      if (slice.status != Status::undecided) return slice.status;
      spent += slice.effort;
      meter_.add(slice.effort);
    }
    return Status::undecided;
  }

  // A large board that has no solution usually owes that to a few lines, and the local search trips over those.
  Status search_large(u64 most_effort) {
    for (u64 effort = std::max<u64>(Search::slice_effort, board_.size()); effort < most_effort; effort *= 2) {
      if (run(local_, effort) == Status::solved) return Status::solved;
      const Cover part = partial_cover(board_, local_.hardest_lines(hard_lines_to_try));
      TreeSearch tree(part, 0);
      if (is_overcrowded(part) || run(tree, effort) == Status::exhausted) return Status::exhausted;
    }
    return Status::undecided;
  }

  Queens search_exactly(const Cover& cover) {
    if (is_overcrowded(cover)) return std::nullopt;
    TreeSearch tree(cover, options_.seed.value_or(0));
    if (const Status status = run(tree, tree_head_start); status != Status::undecided) return answer(status, tree);
    DualSearch dual(cover);
    if (run(dual, dual_head_start) == Status::exhausted) return std::nullopt;

    std::vector<Rival> rivals{{&local_, local_handicap}, {&dual, dual_handicap}};
    const std::unique_ptr<Search> sat = options_.use_sat_solver ? make_sat_search(cover) : nullptr;
    if (sat) rivals.push_back({sat.get(), sat_handicap, sat_delay});
    return race(tree, rivals, threads_, meter_);
  }

  CompleteOptions options_;
  unsigned threads_;
  EffortMeter meter_;
  OpenBoard board_;
  LocalSearch local_;
};

}  // namespace

std::optional<std::vector<u32>> complete(const Board& board, const CompleteOptions& options,
                                         const Execution& execution) {
  validate(board, max_complete_size);
  const Queens found = Completion(board, options, execution).solve();
  if (!found) return std::nullopt;
  std::vector<u32> columns(board.size);
  for (const Cell queen : board.placed) columns[queen.row] = queen.col;
  for (const Cell queen : *found) columns[queen.row] = queen.col;
  return columns;
}

}  // namespace puzzles::queens
