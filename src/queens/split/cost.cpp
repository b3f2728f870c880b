// The constants are fitted to timings of the AVX2 kernel from n = 19 to 28, and extrapolated beyond.
#include "queens/split/cost.hpp"

#include <cmath>

namespace puzzles::queens::split {
namespace {

double cost_per_key(const KeyClass& keys, Colour colour, double pairs) {
  if (suits_tally(keys, colour)) return 0.6 + std::min(0.005 * pairs, 0.04 * std::pow(pairs, 0.7));
  const double queens = keys.queens(colour);
  const double crowding = queens / keys.size();
  const double matches = pairs * std::exp(-2.1 * queens * crowding * crowding);
  // Past n = 24 a unit takes several tiles, so its blocks are made afresh and from fewer placements.
  const double tiling = keys.size() > 24 ? 1 + std::pow(pairs / 1e5, 0.25) : 1;
  return 0.024 * std::pow(pairs, 0.6) * tiling + 4 * matches;
}

}  // namespace

// Each pair of queens shares a diagonal with a chance of about 1.6 / width.
double placements_per_set(const KeyClass& keys, Colour colour, Parity row_parity) {
  const u32 queens = bit_count(keys.rows(colour, row_parity, 0));
  const u32 width = line_count(keys.size(), even);
  double count = std::exp(-0.8 * queens * (queens - 1.0) / width);
  for (u32 factor = 2; factor <= queens; ++factor) count *= factor;
  return count;
}

double sets_worth_a_tile(const KeyClass& keys) {
  const bool matches_are_rare = 2 * keys.queens(keys.heavy()) > keys.size() + 3;
  return matches_are_rare ? 2048 : 1024;
}

bool suits_tally(const KeyClass& keys, Colour colour) {
  const u32 queens = keys.queens(colour);
  return queens <= (colour == keys.light() ? 13 : 12) && 2 * queens <= keys.size() + 2;
}

double predicted_cost(const KeyClass& keys, Range even_ranks, u32 odd_rank, double open_share) {
  constexpr double per_unit = 300, per_job = 3000, per_placement = 25;
  double key_count = 0;
  double jobs = 0;
  for (u32 rank = even_ranks.first; rank < even_ranks.end; ++rank) {
    if (!keys.odd_rows(rank).contains(odd_rank)) continue;
    const double more = count_of(keys.roomy_columns(RowRanks{rank, odd_rank}));
    key_count += more;
    jobs += more > 0 ? 1 : 0;
  }
  if (jobs == 0) return per_unit;

  double cost = per_job * jobs;
  for (const Colour colour : {Colour::black, Colour::white}) {
    const auto per_set = [&](Parity row_parity) {
      const u32 queens = bit_count(keys.rows(colour, row_parity, 0));
      return placements_per_set(keys, colour, row_parity) * std::pow(open_share, queens);
    };
    cost += key_count * cost_per_key(keys, colour, per_set(even) * per_set(odd));
    cost += per_placement * per_set(odd) * std::sqrt(key_count / jobs);
  }
  // Sets of higher rank are more spread out, and have more placements.
  const double rank = static_cast<double>(even_ranks.end) / keys.even_rows().end;
  return cost * (0.75 + 0.4 * rank * rank * rank);
}

}  // namespace puzzles::queens::split
