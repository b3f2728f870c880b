// Burnside's lemma: the classes number the average, over the eight symmetries, of the solutions that each leaves fixed.
// Past n = 1 no solution is its own reflection, which leaves two small searches.
#include <atomic>
#include <optional>
#include <vector>

#include "queens/units.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

constexpr u32 size_worth_a_thread = 18;

// Builds solutions that a rotation maps to themselves, a whole orbit of queens at a time.
class RotationSearch {
 public:
  struct Lines {
    u64 rows = 0;
    u64 columns = 0;
    u64 rising = 0;
    u64 falling = 0;
  };

  RotationSearch(u32 size, u32 quarter_turns) : last_(size - 1), quarter_turns_(quarter_turns) {}

  // On an odd board the middle row maps to itself, so its queen takes the centre.
  [[nodiscard]] Lines start() const { return last_ % 2 == 0 ? *with_queen({}, {last_ / 2, last_ / 2}) : Lines{}; }

  template <class Visit>
  void each_step(const Lines& lines, Visit visit) const {
    const u32 row = lowest_index(~lines.rows);
    const u64 attacked = lines.columns | lines.rising >> row | lines.falling >> (last_ - row);
    for (const unsigned column : Bits(low_bits(last_ + 1) & ~attacked)) {
      if (const auto next = with_orbit(lines, {row, column})) visit(*next);
    }
  }

  [[nodiscard]] bool is_full(const Lines& lines) const { return lines.rows == low_bits(last_ + 1); }

  [[nodiscard]] u64 completions(const Lines& lines) const {
    if (is_full(lines)) return 1;
    u64 found = 0;
    each_step(lines, [&](const Lines& next) { found += completions(next); });
    return found;
  }

 private:
  [[nodiscard]] std::optional<Lines> with_queen(const Lines& lines, Cell at) const {
    const Lines own{u64{1} << at.row, u64{1} << at.col, u64{1} << (at.row + at.col),
                    u64{1} << (last_ - at.row + at.col)};
    const u64 clashes = (lines.rows & own.rows) | (lines.columns & own.columns) | (lines.rising & own.rising) |
                        (lines.falling & own.falling);
    if (clashes != 0) return {};
    return Lines{lines.rows | own.rows, lines.columns | own.columns, lines.rising | own.rising,
                 lines.falling | own.falling};
  }

  [[nodiscard]] std::optional<Lines> with_orbit(const Lines& lines, Cell at) const {
    std::optional<Lines> result = lines;
    for (u32 turn = 0; turn < 4 && result; ++turn, at = {at.col, last_ - at.row}) {
      if (turn % quarter_turns_ == 0) result = with_queen(*result, at);
    }
    return result;
  }

  u32 last_;
  u32 quarter_turns_;
};

u128 count_fixed_by(u32 quarter_turns, u32 size, const Execution& execution) {
  const RotationSearch search(size, quarter_turns);
  if (size < size_worth_a_thread) return search.completions(search.start());

  std::vector<RotationSearch::Lines> openings{search.start()};
  for (int step = 0; step < 3; ++step) {
    std::vector<RotationSearch::Lines> longer;
    for (const auto& lines : openings) search.each_step(lines, [&](const auto& next) { longer.push_back(next); });
    openings = std::move(longer);
  }
  std::atomic<u64> found = 0;
  parallel_for(openings.size(), thread_count(execution),
               [&](std::size_t index, unsigned) { found += search.completions(openings[index]); });
  return found;
}

}  // namespace

u128 unique_from_total(u32 size, u128 total, const Execution& execution) {
  if (size == 1) return total;
  return checked_sum(total, count_fixed_by(2, size, execution) + 2 * count_fixed_by(1, size, execution)) / 8;
}

}  // namespace puzzles::queens
