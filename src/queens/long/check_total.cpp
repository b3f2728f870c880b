// Knuth's estimate: fill the rows at random, multiplying the numbers of choices, and score 0 at a dead end. A solution
// is reached with the chance 1 / its score, so the mean score is the number of solutions.
#include "queens/long/check_total.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "queens/count/unique.hpp"
#include "queens/open_squares.hpp"
#include "queens/units.hpp"
#include "support/fail.hpp"
#include "support/random.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

// The row with the fewest choices goes next, which makes for fewer dead ends and steadier scores.
double path_score(const std::vector<u64>& open, Random& random) {
  const auto last = static_cast<u32>(open.size()) - 1;
  u64 columns = 0, rising = 0, falling = 0;
  double product = 1;
  for (u64 empty_rows = low_bits(last + 1); empty_rows != 0;) {
    u32 row = 0, choices = last + 2;
    u64 safe = 0;
    for (const unsigned other : Bits(empty_rows)) {
      const u64 its_safe = open[other] & ~(columns | rising >> other | falling >> (last - other));
      if (const u32 count = bit_count(its_safe); count < choices) {
        row = other;
        choices = count;
        safe = its_safe;
      }
      if (choices <= 1) break;
    }
    if (choices == 0) return 0;
    product *= choices;
    for (u64 skipped = random.below(choices); skipped != 0; --skipped) safe &= safe - 1;
    const u64 queen = safe & -safe;
    empty_rows ^= u64{1} << row;
    columns |= queen;
    rising |= queen << row;
    falling |= queen << (last - row);
  }
  return product;
}

struct Scores {
  double paths = 0;
  double sum = 0;
  double squares = 0;

  [[nodiscard]] double mean() const { return sum / paths; }
  [[nodiscard]] double standard_error() const { return std::sqrt(std::max(0.0, squares - sum * mean())) / paths; }
};

Scores sample_scores(const Board& board, const Execution& execution) {
  constexpr u32 size_worth_threads = 10;
  std::array<Scores, 64> batches;  // Each has its own seed, so the threads make no difference.
  const u64 squares = u64{board.size} * board.size, paths_each = 16 + squares * squares / batches.size();
  const std::vector<u64> open = open_squares(board);
  const unsigned threads = board.size < size_worth_threads ? 1 : thread_count(execution);
  parallel_for(batches.size(), threads, [&](std::size_t index, unsigned) {
    Random random(index);
    Scores scores;
    for (u64 path = 0; path < paths_each; ++path) {
      const double score = path_score(open, random);
      scores = {scores.paths + 1, scores.sum + score, scores.squares + score * score};
    }
    batches[index] = scores;
  });
  Scores all;
  for (const Scores& batch : batches) all = {all.paths + batch.paths, all.sum + batch.sum, all.squares + batch.squares};
  return all;
}

}  // namespace

TotalCheck check_total(const Record& whole, const Execution& execution) {
  const Board& board = whole.job.board;
  const u128 total = total_from_sum(whole.sum);
  const Congruence congruence = symmetry_congruence(board, execution);
  congruence.require(total);

  constexpr double errors_allowed = 7;
  const Scores scores = sample_scores(board, execution);
  // The second term allows for dead ends too rare to have been met.
  const double margin = errors_allowed * (scores.standard_error() + errors_allowed * scores.mean() / scores.paths);
  const double excess = static_cast<double>(total) - scores.mean();
  // Constraints can put most solutions where no path is likely to go, and then the sample is too low and cannot tell.
  if (excess < -margin || (excess > margin && !board.constrained())) {
    refuse("the total {} cannot be right, since random sampling gives {:.4g} with a standard error of {:.2g}", total,
           scores.mean(), scores.standard_error());
  }
  return {congruence.modulus, scores.mean(), scores.standard_error()};
}

}  // namespace puzzles::queens
