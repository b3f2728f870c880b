// Burnside's lemma: the classes number the average, over the eight symmetries, of the solutions that each leaves fixed.
// Past n = 1 no solution is its own reflection, which leaves two small searches. The same facts limit what a total can
// be.
#include "queens/count/unique.hpp"

#include <atomic>
#include <optional>
#include <vector>

#include "queens/open_squares.hpp"
#include "queens/units.hpp"
#include "support/fail.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

constexpr u32 size_worth_a_thread = 18;
constexpr u32 largest_quick_half_turn = 22;  // About two seconds, and three times as long for each step of n

// Builds solutions that a rotation maps to themselves, a whole orbit of queens at a time.
class RotationSearch {
 public:
  struct Lines {
    u64 rows = 0;
    u64 columns = 0;
    u64 rising = 0;
    u64 falling = 0;
  };

  // The rotation maps the open squares to themselves.
  RotationSearch(const std::vector<u64>& open, u32 quarter_turns)
      : open_(open), last_(static_cast<u32>(open.size()) - 1), quarter_turns_(quarter_turns) {}

  // On an odd board the middle row maps to itself, so its queen takes the centre.
  [[nodiscard]] Lines start() const { return last_ % 2 == 0 ? *with_queen({}, {last_ / 2, last_ / 2}) : Lines{}; }

  template <class Visit>
  void each_step(const Lines& lines, Visit visit) const {
    const u32 row = lowest_index(~lines.rows);
    const u64 attacked = lines.columns | lines.rising >> row | lines.falling >> (last_ - row);
    for (const unsigned column : Bits(open_[row] & ~attacked)) {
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

  const std::vector<u64>& open_;
  u32 last_;
  u32 quarter_turns_;
};

u128 count_fixed_by(u32 quarter_turns, const std::vector<u64>& open, const Execution& execution) {
  const std::size_t size = open.size();
  if (size % 2 == 1 && !has_bit(open[size / 2], static_cast<unsigned>(size / 2))) return 0;
  const RotationSearch search(open, quarter_turns);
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

// Which of the eight symmetries map the open squares to themselves.
struct Symmetries {
  explicit Symmetries(const std::vector<u64>& open) {
    const u32 last = static_cast<u32>(open.size()) - 1;
    for (u32 flips = 0; flips < 8; ++flips) {
      const bool rows = has_bit(flips, 0), columns = has_bit(flips, 1), transposed = has_bit(flips, 2);
      bool kept = true;
      for (u32 row = 0; row <= last; ++row) {
        for (const unsigned column : Bits(open[row])) {
          const Cell image{rows ? last - row : row, columns ? last - column : column};
          kept &= transposed ? has_bit(open[image.col], image.row) : has_bit(open[image.row], image.col);
        }
      }
      if (!kept) continue;
      ++count;
      half_turn |= rows && columns && !transposed;
      reflection |= bit_count(flips) % 2 == 1;
    }
  }

  u32 count = 0;
  bool half_turn = false;
  bool reflection = false;
};

// A solution that the half turn changes has as many different images as the board has symmetries.
Congruence with_half_turn(u32 symmetries, u128 fixed) { return {symmetries, static_cast<u32>(fixed % symmetries)}; }

}  // namespace

void Congruence::require(u128 total) const {
  if (total % modulus == remainder) return;
  refuse("the total {} cannot be right, since by symmetry it must be {} modulo {}", total, remainder, modulus);
}

Congruence symmetry_congruence(const Board& board, const Execution& execution) {
  if (board.size == 1) return {};
  const std::vector<u64> open = open_squares(board);
  const Symmetries symmetries(open);
  if (!symmetries.half_turn) return {symmetries.count, 0};
  if (board.size <= largest_quick_half_turn)
    return with_half_turn(symmetries.count, count_fixed_by(2, open, execution));
  // With all eight, only solutions that the quarter turn keeps have fewer than four images. Their n / 4 orbits of
  // queens can each be mirrored without changing the lines that they use, so those solutions come in fours too.
  return {symmetries.count == 8 ? 4U : symmetries.reflection ? 2U : 1U, 0};
}

u128 unique_from_total(u32 size, u128 total, const Execution& execution) {
  if (size == 1) return total;
  const std::vector<u64> open(size, low_bits(size));
  const u128 half_turn = count_fixed_by(2, open, execution);
  with_half_turn(8, half_turn).require(total);
  return checked_sum(total, half_turn + 2 * count_fixed_by(1, open, execution)) / 8;
}

}  // namespace puzzles::queens
