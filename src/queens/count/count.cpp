#include "puzzles/queens/count.hpp"

#include "puzzles/queens/complete.hpp"
#include "queens/count/methods.hpp"
#include "queens/long/run_units.hpp"
#include "queens/units.hpp"
#include "support/fail.hpp"

namespace puzzles::queens {
namespace {

// Below this the split spends longer on its set-up than backtracking does on the whole count.
constexpr u32 least_size_to_split = 11;

// Placed and blocked squares shrink the search tree much faster than they shrink the number of keys.
Method fastest_method(const Board& board) {
  if (board.size < least_size_to_split) return Method::bitmask;
  if (!board.constrained()) return Method::split;
  constexpr double too_quick_to_matter = 1e6;
  const double backtracking = bitmask_cost(board);
  if (backtracking < too_quick_to_matter) return Method::bitmask;
  const Units units(board);
  const Part whole(units.size());
  double splitting = 0;
  sample_costs(units, whole, {0, whole.steps()}, [&](u64, double cost) { splitting += cost; });
  return splitting < backtracking ? Method::split : Method::bitmask;
}

// Counting can take hours to find nothing, where a search that picks the tightest line is done at once.
bool is_impossible(const Board& board, const Execution& execution) {
  constexpr u32 least_size_to_ask = 15;
  if (!board.constrained() || board.size < least_size_to_ask) return false;
  Execution asking = execution;
  if (execution.progress) asking.progress = [&](const Progress&) { return execution.progress({0, 0, "units"}); };
  return !complete(board, {}, asking);
}

CountResult count_by(Method method, const Board& board, const Execution& execution) {
  switch (method) {
    case Method::classic: return count_classic(board, execution);
    case Method::bitmask: return {count_bitmask(board, execution), method};
    case Method::split: return {total_from_sum(sum_all_units(Units(board), execution)), method};
    case Method::automatic: break;
  }
  if (is_impossible(board, execution)) return {0, Method::bitmask};
  return count_by(fastest_method(board), board, execution);
}

}  // namespace

std::string to_string(Count count) { return fmt::format("{}", u128{count}); }

u128 checked_sum(u128 left, u128 right) {
  u128 sum = 0;
  if (__builtin_add_overflow(left, right, &sum)) refuse("the sum does not fit in 128 bits, so it cannot be a count");
  return sum;
}

u128 total_from_sum(u128 sum) {
  if (sum % Units::scale != 0)
    refuse("the sum {} is not a multiple of {}, so a part of it is wrong", sum, Units::scale);
  return sum / Units::scale;
}

CountResult count(const Board& board, const CountOptions& options, const Execution& execution) {
  validate(board, max_count_size);
  if (options.unique) require_symmetric(board);
  CountResult result = count_by(options.method, board, execution);
  if (options.unique) result.solutions = unique_from_total(board.size, result.solutions, execution);
  return result;
}

}  // namespace puzzles::queens
