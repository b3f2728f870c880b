#include "puzzles/queens/complete.hpp"

#include <set>

#include "puzzles/queens/check.hpp"
#include "puzzles/queens/count.hpp"
#include "queens/complete/dual_search.hpp"
#include "queens/complete/race.hpp"
#include "queens/complete/sat_search.hpp"
#include "random_boards.hpp"
#include "testing.hpp"

namespace puzzles::queens {
namespace {

using namespace completion;
using namespace samples;
using testing::error_of;
using testing::mentions;

bool completes(const Board& board, const CompleteOptions& options = {}, unsigned threads = 1) {
  const auto columns = complete(board, options, {.threads = threads});
  if (columns) CHECK(solves(board, *columns));
  return columns.has_value();
}

bool solves_alone(const Board& board, Search& search) {
  const std::atomic<bool> never = false;
  Search::Status status = Search::Status::undecided;
  while (status == Search::Status::undecided) status = search.advance(never).status;
  if (status == Search::Status::exhausted) return false;
  std::vector<u32> columns(board.size);
  for (const Cell queen : board.placed) columns[queen.row] = queen.col;
  for (const Cell queen : search.queens()) columns[queen.row] = queen.col;
  CHECK(solves(board, columns));
  return true;
}

TEST_CASE("an empty board can be completed unless it has 2 or 3 rows") {
  for (u32 size = 1; size <= 100; ++size) CHECK(completes({size}) == (size != 2 && size != 3));
}

TEST_CASE("every search agrees with the count on small boards") {
  Random random(1);
  int solvable = 0;
  for (u64 round = 0; round < 300; ++round) {
    const Board board = small_board(10, random);
    const bool expected = count(board, {.method = Method::classic}).solutions != 0;
    solvable += expected ? 1 : 0;
    CAPTURE(round);
    CHECK(completes(board, {.seed = round}) == expected);

    const OpenBoard open(board);
    const Cover cover = *whole_cover(open);
    TreeSearch tree(cover, round);
    CHECK(solves_alone(board, tree) == expected);
    if (has_sat_solver()) CHECK(solves_alone(board, *make_sat_search(cover)) == expected);
    if (expected) CHECK(DualSearch(cover).advance(false).status == Search::Status::undecided);

    const Cover part = partial_cover(open, open.open_lines().subspan(random.below(open.open_lines().size() + 1)));
    const bool ruled_out =
        is_overcrowded(part) || TreeSearch(part, 0).advance(false).status == Search::Status::exhausted;
    CHECK_FALSE((expected && ruled_out));
  }
  CHECK(solvable > 50);
  CHECK(solvable < 250);
}

TEST_CASE("the SAT encoding holds on long lines") {
  if (!has_sat_solver()) {
    WARN("Skipped: this build has no CaDiCaL");
    return;
  }
  const Board board{30, {{3, 7}}};
  const Cover cover = *whole_cover(OpenBoard(board));
  CHECK(solves_alone(board, *make_sat_search(cover)));
}

TEST_CASE("the shares of a split tree miss no solution") {
  Random random(2);
  for (u64 seed = 0; seed < 50; ++seed) {
    const Board sparse = sparse_board(12, 6, random);
    const Cover cover = *whole_cover(OpenBoard(sparse));
    TreeSearch tree(cover, seed);
    bool found = false;
    while (const auto share = tree.split()) found = solves_alone(sparse, *share) || found;
    found = solves_alone(sparse, tree) || found;
    CHECK(found == (count(sparse).solutions != 0));
  }
}

TEST_CASE("a race gives the same verdict with any threads and rivals") {
  Random random(3);
  std::set<bool> verdicts;
  for (u32 round = 0; round < 8; ++round) {
    const Board board = sparse_board(36, 6 + round % 3, random);
    const bool expected = completes(board, {.use_sat_solver = false});
    verdicts.insert(expected);
    const Cover cover = *whole_cover(OpenBoard(board));
    const Execution execution;
    EffortMeter meter(execution);
    const std::unique_ptr<Search> sat = make_sat_search(cover);
    std::vector<Rival> rivals;
    if (sat && round % 2 == 0) rivals.push_back({sat.get(), 1});
    CHECK(race(TreeSearch(cover, round), rivals, 1 + round % 5, meter).has_value() == expected);
  }
  CHECK(verdicts.size() == 2);
}

TEST_CASE("too many rows on too few lines are ruled out without a search") {
  CHECK_FALSE(completes(board_blocked_where(60, [](Cell square) { return square.row < 31 && square.col < 30; })));
  CHECK_FALSE(completes(board_blocked_where(
      60, [](Cell square) { return square.row > square.col + 25 || square.col > square.row + 25; })));
}

TEST_CASE("a large blocked corner is ruled out by the dual bound") {
  for (const u32 size : {40U, 100U}) {
    const auto in_corner = [&](Cell square) { return std::max(square.row, square.col) < size / 2 - 1; };
    CHECK_FALSE(completes(board_blocked_where(size, in_corner), {.use_sat_solver = false}));
  }
}

TEST_CASE("large boards are completed") {
  Random random(4);
  for (const u32 queens : {100U, 900U}) {
    Board board{1000};
    place_queens(board, queens, random);
    REQUIRE(board.placed.size() == queens);
    CHECK(completes(board));
  }
  CHECK(completes(board_blocked_where(400, [&](Cell) { return random.below(10) != 0; })));

  Board huge{100'000, {{5, 5}}};
  for (u32 row = 0; row < huge.size; ++row) {
    if (row != 777) huge.blocked.push_back({row, 9});
  }
  CHECK_FALSE(find_fault(complete(huge).value(), huge));
}

TEST_CASE("a few impossible lines rule out a board too large to write out") {
  Board board{50'000};
  for (u32 col = 3; col < board.size; ++col) {
    for (const u32 row : {100U, 101U, 102U}) board.blocked.push_back({row, col});
  }
  CHECK_FALSE(complete(board));
}

TEST_CASE("a seed chooses the solution") {
  const Board board{20, {{0, 0}}};
  CHECK(complete(board, {.seed = 1}) == complete(board, {.seed = 1}));
  CHECK(complete(board, {.seed = 1}) != complete(board, {.seed = 2}));

  std::set<std::vector<u32>> seen;
  for (u64 seed = 0; seed < 40; ++seed) seen.insert(complete({8, {{3, 3}, {4, 1}}}, {.seed = seed}).value());
  CHECK(seen.size() == 2);
}

TEST_CASE("a completion can be cancelled, and refuses a bad board") {
  Random random(5);
  const Board hard = sparse_board(120, 8, random);
  for (const int allowed : {0, 30}) {
    int calls = 0;
    const Execution execution{.threads = 3, .progress = [&](const Progress&) { return calls++ < allowed; }};
    CHECK(error_of([&] { complete(hard, {}, execution); }, Error::Kind::cancelled) == "cancelled");
    CHECK(calls == allowed + 1);
  }
  CHECK_THAT(error_of([] { complete({8, {{0, 0}, {1, 1}}}); }), mentions("0,0 and 1,1"));
  CHECK_THAT(error_of([] { complete({max_complete_size + 1}); }), mentions("10000000"));
}

}  // namespace
}  // namespace puzzles::queens
