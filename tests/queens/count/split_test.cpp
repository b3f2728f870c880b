#include <algorithm>
#include <numeric>

#include "queens/open_squares.hpp"
#include "queens/split/counter.hpp"
#include "queens/split/placements.hpp"
#include "queens/split/plain.hpp"
#include "support/random.hpp"
#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::queens;
using namespace puzzles::queens::split;

namespace {

// The key of a random solution, found by swapping columns for as long as that adds no attacks.
Key solvable_key(u32 size, Random& random) {
  std::vector<int> column(size);
  const auto attacks = [&] {
    u64 rising = 0;
    u64 falling = 0;
    for (u32 row = 0; row < size; ++row) {
      rising |= u64{1} << (row + column[row]);
      falling |= u64{1} << (size - 1 - row + column[row]);
    }
    return 2 * size - bit_count(rising) - bit_count(falling);
  };
  std::iota(column.begin(), column.end(), 0);
  for (u32 now = attacks(); now != 0;) {
    int& first = column[random.below(size)];
    int& second = column[random.below(size)];
    std::swap(first, second);
    if (attacks() > now && random.below(2000) != 0) std::swap(first, second);
    now = attacks();
  }
  Key key;
  for (u32 row = 0; row < size; ++row) {
    if ((row + column[row]) % 2 == 0) key = {key.rows | u64{1} << row, key.columns | u64{1} << column[row]};
  }
  return key;
}

KeyClass::Sets sets_of(u64 lines) {
  std::array<LineSet, 2> sets{};
  for (const unsigned line : Bits(lines)) sets[line % 2] |= 1U << line / 2;
  return {std::vector{sets[even]}, std::vector{sets[odd]}};
}

u64 sum_of_all(u32 size, Kernel kernel, Tuning tuning) {
  const std::vector<u64> open = open_squares({size});
  const std::vector<KeyClass> classes = KeyClass::all(open, true);
  Counter counter(open, Image::plain, kernel, tuning);
  u128 sum = 0;
  for (const KeyClass& keys : classes) {
    const Range odd_ranks = keys.odd_rows(keys.even_rows().end - 1);
    for (u32 rank = odd_ranks.first; rank < odd_ranks.end; ++rank) sum += counter.sum(keys, keys.even_rows(), rank);
  }
  return static_cast<u64>(sum);
}

}  // namespace

TEST_CASE("single keys of large boards equal plain backtracking") {
  Random random(2);
  for (u32 size = 24; size <= 32; ++size) {
    const Key key = solvable_key(size, random);
    const auto expected = static_cast<u64>(solutions_of(key, open_squares({size})));
    REQUIRE(expected > 0);
    const KeyClass keys(size, KeyClass::Symmetry::none, sets_of(key.rows), sets_of(key.columns));
    for (const Kernel kernel : available_kernels()) {
      for (const Image image : {Image::plain, Image::mirrored}) {
        INFO("n = " << size << ", " << name(kernel));
        CHECK(static_cast<u64>(Counter(open_squares({size}), image, kernel).sum(keys, {0, 1}, 0)) == 12 * expected);
      }
    }
  }
}

TEST_CASE("tiles, parts, and the choice between tally and join, change no sum") {
  for (const Kernel kernel : available_kernels()) {
    for (const u32 size : {5U, 12U, 13U, 14U}) {
      INFO("n = " << size << ", " << name(kernel));
      const u64 expected = 12 * static_cast<u64>(count({size}, {Method::bitmask}).solutions);
      CHECK(sum_of_all(size, kernel, {.tally = false}) == expected);
      CHECK(sum_of_all(size, kernel, {.sets_per_tile = 8}) == expected);
      CHECK(sum_of_all(size, kernel, {.sets_per_tile = 8, .largest_count = 1}) == expected);
      CHECK(sum_of_all(size, kernel, {.sets_per_tile = 12, .tally = false}) == expected);
      CHECK(sum_of_all(size, kernel, {.sets_per_tile = 20, .tally = false, .most_whole_probes = 40, .part_size = 30}) ==
            expected);
    }
  }
}

TEST_CASE("a unit equals its mirror image") {
  for (const Board& board : {Board{19}, Board{20}, Board{16, {{0, 3}}, {{5, 5}, {9, 2}}}}) {
    const Units plain(board);
    const Units mirrored(board, Image::mirrored);
    Units::Worker first(plain, best_kernel());
    Units::Worker second(mirrored, Kernel::portable);
    u64 total = 0;
    for (u64 unit = 0; unit < plain.size(); unit += plain.size() / 7) {
      const auto sum = static_cast<u64>(first.sum(unit));
      CHECK(static_cast<u64>(second.sum(unit)) == sum);
      total += sum;
      u128 of_pieces = 0;
      for (u64 piece = 0; piece < plain.pieces(unit); ++piece) of_pieces += first.sum_piece(unit, piece);
      CHECK(static_cast<u64>(of_pieces) == sum);
    }
    CHECK(total > 0);
  }
}

TEST_CASE("no key with room for its queens has more on a quarter than a placement can hold") {
  for (u32 size = 24; size <= max_count_size; ++size) {
    for (const KeyClass& keys : KeyClass::all(open_squares({size}), false)) {
      if (keys.queens(keys.heavy()) <= 2 * max_quarter_queens) continue;
      const ColumnRanges widest = keys.roomy_columns(keys.even_rows().end - 1);
      CHECK((widest[even].empty() || widest[odd].empty()));
    }
  }
}
