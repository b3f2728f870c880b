#include "puzzles/queens/count.hpp"

#include "queens/count/methods.hpp"
#include "queens/units.hpp"
#include "support/fail.hpp"

namespace puzzles::queens {

std::string to_string(Count count) { return fmt::format("{}", count); }

Count checked_sum(Count left, Count right) {
  Count sum = 0;
  if (__builtin_add_overflow(left, right, &sum)) refuse("the sum does not fit in 128 bits, so it cannot be a count");
  return sum;
}

Count total_from_sum(Count sum) {
  if (sum % Units::scale != 0)
    refuse("the sum {} is not a multiple of {}, so a part of it is wrong", sum, Units::scale);
  return sum / Units::scale;
}

CountResult count(const Board& board, const CountOptions& options, const Execution& execution) {
  validate(board, max_count_size);
  if (options.unique && board.constrained()) {
    refuse("--unique needs an empty board, since placed and blocked squares break the symmetry");
  }
  CountResult result = options.method == Method::classic
                           ? count_classic(board, execution)
                           : CountResult{count_bitmask(board, execution), Method::bitmask};
  if (options.unique) result.solutions = unique_from_total(board.size, result.solutions, execution);
  return result;
}

}  // namespace puzzles::queens
