#include "puzzles/queens/count.hpp"

#include <array>

#include "queens/units.hpp"
#include "support/random.hpp"
#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::queens;
using namespace puzzles::testing;

namespace {

// OEIS A000170 and A002562, from n = 1.
constexpr std::array<u64, 17> published_totals{1,   0,    0,     2,     10,     4,       40,       92,      352,
                                               724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104};
constexpr std::array<u64, 17> published_unique{1,  0,   0,    1,    2,     1,      6,       12,      46,
                                               92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939};

u64 solutions(const Board& board, const CountOptions& options = {}, const Execution& execution = {}) {
  return static_cast<u64>(count(board, options, execution).solutions);
}

Board random_board(Random& random, u32 size) {
  const auto square = [&] { return Cell{static_cast<u32>(random.below(size)), static_cast<u32>(random.below(size))}; };
  for (;;) {
    Board board{size};
    for (u64 left = random.below(3); left != 0; --left) board.placed.push_back(square());
    for (u64 left = random.below(size * size / 3 + 1); left != 0; --left) board.blocked.push_back(square());
    if (error_of([&] { validate(board, size); }) == "no error") return board;
  }
}

}  // namespace

TEST_CASE("every method gives the published counts") {
  const auto [method, largest] = GENERATE(std::pair{Method::automatic, 17U}, std::pair{Method::split, 14U},
                                          std::pair{Method::bitmask, 13U}, std::pair{Method::classic, 10U});
  for (u32 size = 1; size <= largest; ++size) {
    INFO("method " << static_cast<int>(method) << ", n = " << size);
    CHECK(solutions({size}, {method}) == published_totals[size - 1]);
    CHECK(solutions({size}, {method, true}) == published_unique[size - 1]);
  }
}

TEST_CASE("neither the kernel nor the threads change a count") {
  for (const Kernel kernel : available_kernels()) {
    for (u32 size = 1; size <= 16; ++size) {
      INFO(name(kernel) << ", n = " << size);
      CHECK(solutions({size}, {Method::split}, {1 + size % 5, kernel}) == published_totals[size - 1]);
    }
  }
}

TEST_CASE("the classic method makes the tutorial's 15720 checks") {
  const CountResult result = count({8}, {Method::classic});
  CHECK(to_string(result.solutions) == "92");
  CHECK(result.checks == 15720);
}

TEST_CASE("the methods agree on boards with placed and blocked squares") {
  Random random(1);
  for (u32 trial = 0; trial < 260; ++trial) {
    const Board board = random_board(random, 1 + trial % 13);
    INFO("trial " << trial);
    const u64 expected = solutions(board, {board.size <= 9 ? Method::classic : Method::bitmask});
    for (const Method method : {Method::automatic, Method::split, Method::bitmask}) {
      CHECK(solutions(board, {method}) == expected);
    }
  }
}

TEST_CASE("auto splits an open board and backtracks on a tight one") {
  CHECK(count({.size = 15, .blocked = {{0, 0}}}).method == Method::split);
  Board tight{29};
  for (u32 row = 0; row < 18; ++row) tight.placed.push_back({row, 2 * row % 29});
  CHECK(count(tight).method == Method::bitmask);
}

TEST_CASE("impossible questions are refused") {
  const auto refusal = [](const Board& board, bool unique = false) {
    return error_of([&] { count(board, {.unique = unique}); });
  };
  CHECK_THAT(refusal({0}), mentions("from 1 to 32"));
  CHECK_THAT(refusal({33}), mentions("from 1 to 32"));
  CHECK_THAT(refusal({8, {{8, 0}}}), mentions("8,0 is off the board"));
  CHECK_THAT(refusal({8, {{1, 5}, {0, 0}, {4, 2}}}), mentions("1,5 and 4,2 attack"));
  CHECK_THAT(refusal({8, {{1, 5}}, {{1, 5}}}), mentions("blocked square"));
  CHECK_THAT(refusal({8, {{1, 5}}}, true), mentions("only an empty board"));
}

TEST_CASE("a count of any length can be cancelled") {
  for (const Method method : {Method::split, Method::bitmask, Method::classic}) {
    int calls = 0;
    const Execution execution{.progress = [&](const Progress&) { return ++calls < 3; }};
    CHECK(error_of([&] { count({32}, {method}, execution); }, Error::Kind::cancelled) == "cancelled");
  }
}

TEST_CASE("sums are wider than 64 bits and cannot wrap") {
  CHECK(to_string(checked_sum(~u64{0}, 1)) == "18446744073709551616");
  CHECK_THAT(error_of([] { checked_sum(~u128{0}, 1); }), mentions("128 bits"));
  CHECK_THAT(error_of([] { total_from_sum(13); }), mentions("multiple of 12"));
}
