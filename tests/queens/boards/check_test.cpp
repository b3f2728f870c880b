#include "puzzles/queens/check.hpp"

#include <array>

#include "puzzles/queens/complete.hpp"
#include "random_boards.hpp"
#include "testing.hpp"

namespace puzzles::queens {
namespace {

using testing::error_of;
using testing::mentions;

std::string verdict(std::string_view text, const Board& board = {}) {
  return describe(check(Source::text(text), board));
}

Source in_pieces(std::string_view text, std::size_t length) {
  return {"input", [whole = Source::text(text), length](std::span<char> buffer) {
            return whole.read(buffer.first(std::min(length, buffer.size())));
          }};
}

TEST_CASE("a fault is named") {
  CHECK(verdict("1 3 0 2") == "the board is a solution");
  CHECK(verdict("1 3 0 2\n\n1 3 1 2\n0 1\n") ==
        "line 3 is not a solution: the queens at 0,1 and 2,1 share a column (2 of 3 boards failed)");
  CHECK_THAT(verdict("0 3 1 2"), mentions("2,1 and 3,2 share a diagonal"));
  CHECK_THAT(verdict("2 4 1 3"),
             mentions("1,4 is off the board, whose columns are 0 to 3; it would be one if columns counted from 1"));
  CHECK_THAT(verdict("0 999999999"), mentions("1,999999999 is off the board"));
  CHECK_THAT(verdict("1 3 0 2", {5}), mentions("needs 5 queens, not 4"));
  CHECK_THAT(verdict("1 3 0 2", {4, {{0, 2}}}), mentions("placed queen at 0,2 is missing"));
  CHECK_THAT(verdict("1 3 0 2", {4, {}, {{2, 0}}}), mentions("2,0 is on a blocked square"));
  CHECK_THAT(verdict(R"({"n":8,"solution":[1,3,0,2]})"), mentions("needs 8 queens, not 4"));
  CHECK_THAT(verdict(R"({"n": 4, "placed": [[0, 1], [3, 3]], "solution": [1,3,0,2]})"), mentions("3,3 is missing"));
  CHECK_THAT(verdict(R"({"n":4,"placed":[],"blocked":[[0,1]],"solution":[1,3,0,2]})"), mentions("blocked square"));
  CHECK_THAT(verdict(R"({"solution":[1,3,0,2],"blocked":[[0,1]]})"), mentions("blocked square"));
  CHECK_THAT(verdict(R"({"solution":[]})"), mentions("there are no queens"));
  CHECK(find_fault({}) == "there are no queens");
  CHECK(to_json(check(Source::text("0"))) == R"({"passed":true,"boards":1,"failed":0,"first_failure":null})");
}

TEST_CASE("the check agrees with a comparison of every pair") {
  Random random(1);
  int solutions = 0;
  for (int round = 0; round < 3000; ++round) {
    const Board board = samples::small_board(6, random);
    std::vector<u32> columns = complete({board.size}, {.seed = random.next()}).value_or(std::vector<u32>(board.size));
    if (round % 2 == 0) columns[random.below(board.size)] = static_cast<u32>(random.below(board.size + 1));
    const bool expected = samples::solves(board, columns);
    solutions += expected ? 1 : 0;
    REQUIRE(find_fault(columns, board).has_value() != expected);
  }
  CHECK(solutions > 100);
}

TEST_CASE("boards may be written in many ways, and arrive in any pieces") {
  const std::string text =
      GENERATE("1 3 0 2\n2 0 3 1\n",
               "\xef\xbb\xbf"
               "1,3,0,2\r\n,,,\r\n2,0,3,1",
               "Queens, n = 4\r 1\t3 0 02\r2;0;3;1\r", "[1,3,0,2]\n[2,0,3,1]\n", "{{1, 3, 0, 2},\n {2, 0, 3, 1}};",
               "[[1, 3,\n0, 2], [2, 0, 3, 1]]", "sep=,\n[INFO] 皇后 2026-01-05\n```\n1\u00a03 0 2\n2 0 3 1\n```\n\x1a",
               R"([{"a":"\"solution\":[0,]}","sol\u0075tion":[1,3,0,2]},{"Solution":[2.0,0,3,1],"placed":null}])",
               "{\"n\":4,\"placed\":[[0,1]],\"solution\":[1,3,0,2]}\n{\n\"solution\": [2,0,3,1]\n}");
  CAPTURE(text);
  for (const std::size_t length : {1, 7, 1000})
    CHECK(describe(check(in_pieces(text, length))) == "all 2 boards are solutions");
}

TEST_CASE("a long line is checked to its end") {
  std::vector<u32> columns = complete({50'000}).value();
  const auto line = [&] { return fmt::format("{}\r\n", joined(columns, " ")); };
  CHECK(check(in_pieces(line() + line(), 4099)).passed());
  const std::string object = fmt::format(R"({{"solution": [{}], "n": 50000}})", joined(columns, ", "));
  CHECK(check(in_pieces(object + object, 4099)).passed());
  columns.back() = columns.front();
  CHECK_THAT(verdict(line()), mentions(fmt::format("and 49999,{} share", columns.back())));
  std::ranges::fill(columns, 7);
  CHECK_THAT(verdict(line() + "0"), mentions("0,7 and 1,7 share a column (1 of 2"));
}

TEST_CASE("what is not a list of columns is refused") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"", "holds no board"},
      {"just words\n", "holds no board"},
      {"x 3 0 2\n1 3 0 2", "line 1, column 1: 'x' is not a column"},
      {"٠ ١ ٢ ٣\n1 3 0 2", "'٠' is not a column"},
      {"解 ① ② ③ ④\n1 3 0 2", "line 1"},
      {"一 二 三 四\n1 3 0 2", "line 1"},
      {"row 0 col 1, row 1 col 1\n0", "line 1 mixes words and numbers"},
      {"Answer: 0 1\n0", "line 1 mixes words and numbers"},
      {"XQXX\n0", "has 4 columns but 1 row"},
      {"0\nno solution\n", "line 2, column 1: 'no'"},
      {"[[1,3,0,2],\n[0]", "the bracket on line 1 is not closed"},
      {"[{}, [0]]", "'}"},
      {R"({"solution":[0],"n":"1"})", R"(column 21: found '"1"', but "n" must be like 8)"},
      {R"({"solution":[1,3,0,2],"blocked":[[0,1,2]]})", R"(column 39: found '2', but "blocked")"},
      {R"({"solution":[0],"placed":[0,0]})", R"("placed" must be like)"},
      {R"({"solution":[0],"placed":[[0,5]]})", "line 1: the queen at 0,5 is off the board"},
      {R"({"solution":[0],"solution":[0]})", "comes twice"},
      {R"({"x":{"solution":[0]}})", R"(this object has no "solution")"},
      {R"({"solution":[1 3 0 2]})", "column 17: this is not JSON"},
      {"{\"solution\":[" + std::string(5000, ' ') + "0,-1]}", "the JSON object on line 1: found '-1'"},
      {"{\"x\":" + std::string(100, '['), "at most 64 deep"},
      {"{\"x\":\"" + std::string(2'000'000, '7'), "has no number of a board"},
      {"0\n1 3 x 2", "line 2, column 5: 'x' is not a column"},
      {"-1 3 0 2", "line 1, column 1: '-1'"},
      {"1 3.5 0 2", "column 3: '3.5'"},
      {"1302\n", "line 1 is one long number"},
      {"0000\n", "must be square"},
      {". Q . .\n. . . Q\n", "has 4 columns but 2 rows"},
      {"{\"solution\":[0]}\n{\"n\":4,\"pla\n0 0 0 0\n", "line 2, column 12: this is not JSON"},
      {"{\"n\":4,\"pla\n0 0 0 0\n{\"solution\":[0]}\n", "line 1, column 12: this is not JSON"},
      {"{\"n\":3,\"solution\":null}\n0\n", "found 'null'"},
      {"0 4294967296", "'4294967296' is not a column"},
      {std::string("1\0 ", 3), "not UTF-8"},
      {std::string(100'000, 'y'), "holds no board"},
  }));
  const std::string_view file = text;
  CHECK_THAT(error_of([&] { verdict(file); }), mentions(message));
}

TEST_CASE("a JSON answer gets the same verdict in any key order and layout") {
  Random random(4);
  const auto squares = [](const std::vector<Cell>& cells) {
    std::vector<std::string> pairs;
    pairs.reserve(cells.size());
    for (const Cell cell : cells) pairs.push_back(fmt::format("[{},{}]", cell.row, cell.col));
    return joined(pairs, ",");
  };
  for (int round = 0; round < 500; ++round) {
    const Board board = samples::small_board(6, random);
    const std::vector<u32> columns =
        complete({board.size}, {.seed = random.next()}).value_or(std::vector<u32>(board.size));
    std::vector<std::string> members{fmt::format(R"("n":{})", board.size), R"("notes":{"solution":[0,0],"n":"]"})",
                                     fmt::format(R"("placed":[{}])", squares(board.placed)),
                                     fmt::format(R"("blocked":[{}])", squares(board.blocked)),
                                     fmt::format(R"("solution":[{}])", joined(columns, ","))};
    for (std::string& member : members) std::swap(member, members[random.below(members.size())]);
    std::string text;
    for (const char symbol : "{" + joined(members, ",") + "}") {
      const auto gap = [&] { return std::array{"", "", "", " ", "\r\n\t"}[random.below(5)]; };
      text += std::string_view("{[,:").contains(symbol) ? fmt::format("{}{}{}", gap(), symbol, gap())
                                                        : std::string(1, symbol);
    }
    CAPTURE(text);
    REQUIRE(check(in_pieces(text, 1 + random.below(99))).first_fault == find_fault(columns, board).value_or(""));
  }
}

TEST_CASE("a first board with a slip in it is never passed over") {
  for (const std::string_view slip : {"x", "one", "О", "０", "列", "-", "?", "#", "[x]", "n=4"}) {
    for (std::size_t at = 0; at < 4; ++at) {
      std::array<std::string_view, 4> columns{"0", "1", "2", "3"};
      columns[at] = slip;
      const std::string text = joined(columns, " ") + "\n1 3 0 2\n";
      CAPTURE(text);
      std::string judged;
      const std::string refusal = error_of([&] { judged = verdict(text); });
      CHECK_THAT(judged + refusal, mentions("line 1"));
    }
  }
}

}  // namespace
}  // namespace puzzles::queens
