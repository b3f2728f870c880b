#include "puzzles/queens/find.hpp"

#include <set>
#include <vector>

#include "puzzles/queens/check.hpp"
#include "queens/find/number_line.hpp"
#include "testing.hpp"

namespace puzzles::queens {
namespace {

using namespace testing;

std::string fault_of_one(const Board& board, const FindOptions& options = {}) {
  const auto columns = find_one(board, options);
  return columns ? find_fault(*columns, board).value_or("none") : "no solution";
}

std::string one_as(Format format, const Board& board, const FindOptions& options = {}) {
  return written_by([&](const Sink& sink) { write_one(board, format, sink, options); });
}

TEST_CASE("the formula and the local search solve every size but 2 and 3") {
  for (u32 size = 1; size <= 600; ++size) {
    CAPTURE(size);
    const std::string expected = size == 2 || size == 3 ? "no solution" : "none";
    CHECK(fault_of_one({size}) == expected);
    CHECK(fault_of_one({size}, {.seed = size}) == expected);
  }
  CHECK(fault_of_one({1'500'000}, {.seed = 0}) == "none");
}

TEST_CASE("seeds reach every solution of a small board") {
  for (const auto& [size, solutions] : {std::pair{4U, 2U}, {6U, 4U}, {8U, 92U}}) {
    std::set<std::vector<u32>> seen;
    for (u64 seed = 0; seed < 2000; ++seed) seen.insert(*find_one({size}, {.seed = seed}));
    CHECK(seen.size() == solutions);
  }
}

TEST_CASE("the line written is the solution found") {
  for (const u32 size : {1, 8, 9, 9'999, 10'000, 10'001, 30'002, 120'003, 1'020'000}) {
    for (const FindOptions options : {FindOptions{}, FindOptions{.seed = 1}}) {
      CAPTURE(size, options.seed.has_value());
      const std::string expected = fmt::format("{}\n", joined(*find_one({size}, options), " "));
      CHECK((one_as(Format::text, {size}, options) == expected));
    }
  }
}

TEST_CASE("numbers are spelt right where they grow a digit") {
  for (u32 power = 100'000; power <= max_construct_size; power *= 10) {
    const std::vector<Staircase> stairs{{power - 35'001, std::min(power + 35'000, max_construct_size)}, {0, 5}};
    std::vector<u32> numbers;
    for (const Staircase& staircase : stairs) {
      for (u32 number = staircase.first; number < staircase.end; number += 2) numbers.push_back(number);
    }
    const auto write = [&](const Sink& sink) { NumberLine(numbers.size(), ',', 0, sink, {}).add(stairs); };
    CHECK((written_by(write) == joined(numbers, ",")));
  }
}

TEST_CASE("JSON has the problem and its answer") {
  CHECK(one_as(Format::json, {4, {{0, 2}}, {{0, 0}, {3, 3}}}, {.seed = 7}) ==
        R"({"n":4,"placed":[[0,2]],"blocked":[[0,0],[3,3]],"seed":"7","solution":[2,0,3,1]})"
        "\n");
  CHECK(one_as(Format::json, {3}) == "{\"n\":3,\"placed\":[],\"blocked\":[],\"solution\":null}\n");
  CHECK(one_as(Format::text, {3}).empty());
}

TEST_CASE("a search can be cancelled, and sizes past the limits are refused") {
  const Execution cancelling{.progress = [](const Progress&) { return false; }};
  CHECK(error_of([&] { find_one({1000}, {.seed = 1}, cancelling); }, Error::Kind::cancelled) == "cancelled");
  CHECK_THAT(error_of([] { find_one({max_random_size + 1}, {.seed = 1}); }), mentions("drop the seed"));
  CHECK_THROWS_AS(find_one({max_construct_size + 1}), Error);
  CHECK_THROWS_AS(find_one({0}), Error);
}

}  // namespace
}  // namespace puzzles::queens
