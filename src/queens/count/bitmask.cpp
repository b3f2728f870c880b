// Backtracking on bit masks. The first rows are searched breadth first, and threads share out what lies below.
#include <algorithm>
#include <mutex>
#include <vector>

#include "queens/count/methods.hpp"
#include "queens/open_squares.hpp"
#include "queens/units.hpp"
#include "support/random.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

constexpr u32 rows_worth_a_thread = 11;
constexpr u32 rows_between_reports = 14;
constexpr std::size_t enough_openings = 4096;

// The columns of one row that the queens above attack.
struct Attacks {
  u32 straight = 0;
  u32 rightward = 0;
  u32 leftward = 0;

  [[nodiscard]] u32 safe_among(u64 open) const { return static_cast<u32>(open) & ~(straight | rightward | leftward); }
  [[nodiscard]] Attacks below(u32 queen) const {
    return {straight | queen, (rightward | queen) << 1, (leftward | queen) >> 1};
  }
};

u64 count_completions(const u64* row, const u64* last_row, u32 safe, Attacks attacks) {
  if (row == last_row) return bit_count(safe);
  u64 found = 0;
  for (; safe != 0; safe &= safe - 1) {
    const Attacks next = attacks.below(safe & -safe);
    if (const u32 next_safe = next.safe_among(row[1])) found += count_completions(row + 1, last_row, next_safe, next);
  }
  return found;
}

// The same count, which surfaces now and then to say what share of its opening it has done, and can be cancelled.
template <class Heartbeat>
u128 count_with_heartbeat(const u64* row, const u64* last_row, Attacks attacks, double share,
                          const Heartbeat& heartbeat) {
  const u32 safe = attacks.safe_among(*row);
  u128 found = 0;
  if (last_row - row < rows_between_reports || safe == 0) {
    found = count_completions(row, last_row, safe, attacks);
    heartbeat(share);
    return found;
  }
  for (const unsigned column : Bits(safe)) {
    found += count_with_heartbeat(row + 1, last_row, attacks.below(1U << column), share / bit_count(safe), heartbeat);
  }
  return found;
}

// Keeps one of each pair of mirror images: the one whose first queen off the middle column is left of it.
bool is_left_handed(const Attacks& attacks, u32 column, u32 size) {
  const u32 middle = size % 2 == 1 ? 1U << size / 2 : 0;
  return (attacks.straight & ~middle) != 0 || 2 * column < size;
}

}  // namespace

u128 count_bitmask(const Board& board, const Execution& execution) {
  const std::vector<u64> open = open_squares(board);
  const bool halve = !board.constrained() && board.size > 2;
  const bool large = board.size >= rows_worth_a_thread;

  std::vector<Attacks> openings(1);
  u32 row = 0;
  for (; row + 1 < board.size && (row < 2 || (large && openings.size() < enough_openings)); ++row) {
    std::vector<Attacks> longer;
    for (const Attacks& attacks : openings) {
      for (const unsigned column : Bits(attacks.safe_among(open[row]))) {
        if (!halve || is_left_handed(attacks, column, board.size)) longer.push_back(attacks.below(1U << column));
      }
    }
    openings = std::move(longer);
  }

  std::mutex mutex;
  u128 total = 0;
  double done = 0;
  const auto heartbeat = [&](double share) {
    const std::lock_guard lock(mutex);
    done += share;
    report(execution, {std::min(1.0, done / static_cast<double>(openings.size())), done, "openings"});
  };
  parallel_for(openings.size(), large ? thread_count(execution) : 1, [&](std::size_t index, unsigned) {
    const u128 found = count_with_heartbeat(&open[row], &open.back(), openings[index], 1, heartbeat);
    const std::lock_guard lock(mutex);
    total = checked_sum(total, found);
  });
  return halve ? checked_sum(total, total) : total;
}

// Knuth's estimate: along a random path down the tree, the product of the branchings estimates the size of each level.
double bitmask_cost(const Board& board) {
  constexpr int paths = 2000;
  constexpr double cost_per_queen = 6;
  const std::vector<u64> open = open_squares(board);
  Random random(board.size);
  double queens = 0;
  for (int path = 0; path < paths; ++path) {
    Attacks attacks;
    double level_size = 1;
    for (const u64 row : open) {
      u32 safe = attacks.safe_among(row);
      if (safe == 0) break;
      level_size *= bit_count(safe);
      queens += level_size;
      for (u64 skipped = random.below(bit_count(safe)); skipped != 0; --skipped) safe &= safe - 1;
      attacks = attacks.below(safe & -safe);
    }
  }
  return cost_per_queen * queens / paths;
}

}  // namespace puzzles::queens
