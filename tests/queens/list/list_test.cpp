#include "puzzles/queens/list.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "puzzles/queens/find.hpp"
#include "support/random.hpp"
#include "testing.hpp"

namespace puzzles::queens {
namespace {

using namespace testing;
using Solution = std::vector<u32>;
using Solutions = std::vector<Solution>;

/// The reference: every square of every row, tested against every queen above.
void extend(const Board& board, Solution& above, Solutions& found, std::size_t limit) {
  const u32 row = above.size();
  if (row == board.size) found.push_back(above);
  for (u32 column = 0; row < board.size && column < board.size && found.size() < limit; ++column) {
    bool safe = true;
    for (u32 other = 0; safe && other < row; ++other) {
      safe = above[other] != column && above[other] + other != column + row && above[other] + row != column + other;
    }
    if (!safe || std::ranges::count(board.blocked, Cell{row, column}) != 0) continue;
    if (std::ranges::any_of(board.placed, [&](Cell queen) { return queen.row == row && queen.col != column; }))
      continue;
    above.push_back(column);
    extend(board, above, found, limit);
    above.pop_back();
  }
}

Solutions plain_list(const Board& board, std::size_t limit = SIZE_MAX) {
  Solution above;
  Solutions found;
  extend(board, above, found, limit);
  return found;
}

Solutions listed(const Board& board, const ListOptions& options = {}, const Execution& execution = {}) {
  Solutions found;
  const auto keep = [&](std::span<const u32> columns) { found.emplace_back(columns.begin(), columns.end()); };
  const u64 count = list(board, keep, options, execution);
  CHECK(count == found.size());
  return found;
}

bool is_least_image(const Solution& solution) {
  Solution image = solution;
  for (int turn = 0; turn < 4; ++turn) {
    Solution turned(image.size());
    for (u32 row = 0; row < image.size(); ++row) turned[image[row]] = image.size() - 1 - row;
    image = turned;
    if (image < solution || Solution(image.rbegin(), image.rend()) < solution) return false;
  }
  return true;
}

void check_on_every_kernel(const Board& board, const ListOptions& options, const Solutions& expected) {
  for (const Kernel kernel : available_kernels()) {
    for (const unsigned threads : {1, 3}) {
      CAPTURE(board.size, name(kernel), threads);
      CHECK((listed(board, options, {threads, kernel}) == expected));
    }
  }
}

TEST_CASE("lists equal plain backtracking, with and without symmetry") {
  for (u32 size = 1; size <= 12; ++size) {
    Solutions expected = plain_list({size});
    check_on_every_kernel({size}, {}, expected);
    std::erase_if(expected, [](const Solution& solution) { return !is_least_image(solution); });
    check_on_every_kernel({size}, {.unique = true}, expected);
  }
}

TEST_CASE("a long list has the published length and keeps its order") {
  const Solutions all = listed({14}, {}, {.threads = 5});
  CHECK(all.size() == 365'596);
  CHECK((std::ranges::adjacent_find(all, std::greater_equal()) == all.end()));
  CHECK(listed({14}, {.unique = true}).size() == 45'752);
}

TEST_CASE("random constrained boards of every width list what plain backtracking does") {
  Random random(5);
  for (u32 size = 4; size <= max_list_size; ++size) {
    // Most rows keep their queen of a random solution, which leaves the reference a small search.
    const Solution planted = *find_one({size}, {.seed = size});
    Board board{size};
    const u32 free_from = size - std::min(size, 9 + size / 14);
    for (u32 row = 0; row < size; ++row) {
      if (row < free_from ? row != size / 7 : random.below(12) == 0) board.placed.push_back({row, planted[row]});
      const u32 column = random.below(size);
      if (column != planted[row]) board.blocked.push_back({row, column});
    }
    const Solutions expected = plain_list(board);
    REQUIRE_FALSE(expected.empty());
    check_on_every_kernel(board, {}, expected);
  }
}

TEST_CASE("a limit cuts the list, on large boards too") {
  for (const u32 size : {8, 13, 17, 21, 23}) {
    for (const u64 limit : {0, 1, 50}) CHECK((listed({size}, {.limit = limit}) == plain_list({size}, limit)));
  }
  CHECK(listed({6}, {.limit = 100}).size() == 4);
  CHECK(listed({12}, {.unique = true, .limit = 1000}).size() == 1000);
}

TEST_CASE("a dead end far down a large board is found at once") {
  Board board{40};
  for (u32 column = 2; column < board.size; ++column) {
    board.blocked.insert(board.blocked.end(), {{38, column}, {39, column}});
  }
  CHECK(listed(board).empty());
}

TEST_CASE("text and JSON lines spell the solutions") {
  for (const u32 size : {1, 3, 8, 11, 12}) {
    std::string text, json;
    for (const Solution& solution : listed({size})) {
      text += fmt::format("{}\n", joined(solution, " "));
      json += fmt::format("[{}]\n", joined(solution, ","));
    }
    CHECK((written_by([&](const Sink& sink) { write_list({size}, Format::text, sink); }) == text));
    CHECK((written_by([&](const Sink& sink) { write_list({size}, Format::json, sink); }) == json));
  }
}

TEST_CASE("a sink that throws or a callback that cancels ends an endless list") {
  int calls = 0;
  const Sink failing = [&](std::string_view) {
    if (++calls == 5) throw std::logic_error("enough");
  };
  CHECK_THROWS_AS(write_list({20}, Format::text, failing, {}, {.threads = 4}), std::logic_error);
  CHECK(calls == 5);
  const Execution cancelling{.threads = 4, .progress = [](const Progress& progress) { return progress.done < 100; }};
  CHECK(error_of([&] { listed({20}, {}, cancelling); }, Error::Kind::cancelled) == "cancelled");
}

TEST_CASE("lists that cannot be made are refused") {
  CHECK_THAT(error_of([] { listed({65}); }), mentions("at most 64"));
  CHECK_THAT(error_of([] { listed({8, {{0, 0}}}, {.unique = true}); }), mentions("symmetry"));
  CHECK_THROWS_AS(listed({0}), Error);
  CHECK_THROWS_AS(listed({8, {{0, 0}, {1, 1}}}), Error);
}

}  // namespace
}  // namespace puzzles::queens
