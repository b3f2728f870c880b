#include "queens/long/check_total.hpp"

#include <array>
#include <cmath>

#include "queens/count/unique.hpp"
#include "queens/units.hpp"
#include "support/random.hpp"
#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::queens;
using testing::error_of;
using testing::mentions;

namespace {

// OEIS A000170, from n = 1
constexpr auto published_totals = std::to_array<u64>({1,
                                                      0,
                                                      0,
                                                      2,
                                                      10,
                                                      4,
                                                      40,
                                                      92,
                                                      352,
                                                      724,
                                                      2680,
                                                      14200,
                                                      73712,
                                                      365596,
                                                      2279184,
                                                      14772512,
                                                      95815104,
                                                      666090624,
                                                      4968057848,
                                                      39029188884,
                                                      314666222712,
                                                      2691008701644,
                                                      24233937684440,
                                                      227514171973736,
                                                      2207893435808352,
                                                      22317699616364044,
                                                      234907967154122528});

TotalCheck checked_total(const Board& board, u128 total) { return check_total({{board}, 0, total * Units::scale}, {}); }

std::string verdict(const Board& board, u128 total) {
  return error_of([&] { checked_total(board, total); });
}

void check_published(u32 first_size, u32 last_size) {
  for (u32 size = first_size; size <= last_size; ++size) {
    const TotalCheck check = checked_total({size}, published_totals[size - 1]);
    const auto total = static_cast<double>(published_totals[size - 1]);
    CHECK(std::abs(check.sampled - total) <= 4 * check.standard_error);
    CHECK(check.standard_error <= (size < 20 ? 0.1 : 0.02) * total);
  }
}

/// A board with a few constraints and their images under the symmetries that two random ones generate.
Board symmetric_board(u32 size, Random& random) {
  const std::array flips{random.below(8), random.below(8)};
  const auto random_cell = [&] { return Cell{u32(random.below(size)), u32(random.below(size))}; };
  Board board{size, {}, {random_cell(), random_cell()}};
  for (std::size_t index = 0; index < board.blocked.size(); ++index) {
    for (const u64 flip : flips) {
      Cell image = board.blocked[index];
      if (has_bit(flip, 0)) image.row = size - 1 - image.row;
      if (has_bit(flip, 1)) image.col = size - 1 - image.col;
      if (has_bit(flip, 2)) std::swap(image.row, image.col);
      if (!std::ranges::contains(board.blocked, image)) board.blocked.push_back(image);
    }
  }
  const Cell queen = random.below(2) == 0 ? Cell{size / 2, size / 2} : random_cell();
  if (random.below(3) == 0 && !std::ranges::contains(board.blocked, queen)) board.placed = {queen};
  return board;
}

}  // namespace

TEST_CASE("the published totals pass") {
  check_published(1, 17);
  for (u32 size = 23; size <= 27; ++size) {
    const Congruence congruence = symmetry_congruence({size}, {});
    CHECK(congruence.modulus == 4);
    CHECK(published_totals[size - 1] % 4 == congruence.remainder);
  }
}

TEST_CASE("the larger published totals pass", "[.slow]") { check_published(18, 27); }

TEST_CASE("a total that symmetry forbids is refused") {
  for (u32 error = 1; error < 8; ++error) CHECK_THAT(verdict({14}, 365596 + error), mentions("must be 4 modulo 8"));
  CHECK_THAT(verdict({26}, published_totals[25] + 2), mentions("must be 0 modulo 4"));
  CHECK_THAT(verdict({30, {}, {{0, 0}}}, 1), mentions("must be 0 modulo 2"));
  CHECK_THAT(error_of([] { solutions({{Board{12}}, 0, 14204 * Units::scale}, true); }), mentions("0 modulo 8"));
}

TEST_CASE("a total far from the sample is refused") {
  for (const u64 total : {0, 10000, 18000}) CHECK_THAT(verdict({12}, total), mentions("with a standard error of"));
  CHECK_THAT(verdict({3}, 8), mentions("random sampling gives 0 "));
  CHECK_THAT(verdict({12, {{0, 3}}}, 600), mentions("random sampling"));
}

TEST_CASE("the true total of any constrained board passes, under every kind of symmetry") {
  Random random(14);
  std::array<int, 9> boards_by_modulus{};
  for (int round = 0; round < 300; ++round) {
    const Board board = symmetric_board(4 + round % 6, random);
    ++boards_by_modulus.at(checked_total(board, count(board, {Method::bitmask}).solutions).modulus);
  }
  for (const unsigned modulus : {1, 2, 4, 8}) CHECK(boards_by_modulus[modulus] > 10);
}

TEST_CASE("the sample does not depend on the threads") {
  const Record whole{{Board{14}}, 0, 365596 * Units::scale};
  CHECK(check_total(whole, {1}).sampled == check_total(whole, {3}).sampled);
}
