#include "puzzles/queens/long_count.hpp"
#include "queens/long/stored.hpp"
#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::queens;
using testing::error_of;
using testing::mentions;

namespace {

std::string record(const Board& board, u64 index, u64 parts, bool second_opinion = false) {
  return to_string(run({board, {index, parts}, second_opinion})) + '\n';
}

std::string records(const Board& board, u64 parts, bool second_opinion = false) {
  std::string text;
  for (u64 index = 0; index < parts; ++index) text += record(board, index, parts, second_opinion);
  return text;
}

Merged merged(const std::string& text, bool need_both_opinions = false, const std::optional<Board>& expected = {}) {
  Merger merger(expected);
  merger.add(Source::text(text, "all"));
  return merger.merge(need_both_opinions);
}

std::string total(const std::string& text) { return to_string(solutions(merged(text).whole)); }

std::string complaint(const std::string& text) {
  return error_of([&] { merged(text); });
}

}  // namespace

TEST_CASE("any number of parts merges to the published count") {
  for (const u64 parts : {1, 2, 5, 16, 300}) CHECK(total(records(Board{10}, parts)) == "724");
  CHECK(total(records(Board{1}, 3)) == "1");
  CHECK(total(records(Board{3}, 3)) == "0");
  CHECK(total(records(Board{11}, 4, true)) == "2680");
}

TEST_CASE("shards of constrained boards agree with backtracking, part by part in both opinions") {
  Random random(7);
  for (u32 size = 4; size <= 11; ++size) {
    const auto square = [&] { return Cell{u32(random.below(size)), u32(random.below(size))}; };
    Board board{size, {square()}, {square(), square(), square()}};
    std::erase(board.blocked, board.placed.front());
    const Merged both = merged(records(board, 3) + records(board, 3, true), true);
    CHECK(to_string(solutions(both.whole)) == to_string(count(board, {Method::bitmask}).solutions));
    CHECK(both.confirmed == 3);
  }
}

TEST_CASE("the order in which squares were given does not make another problem") {
  const Board board{8, {}, {{0, 5}, {1, 1}}};
  CHECK(total(record({8, {}, {{1, 1}, {0, 5}, {1, 1}}}, 0, 2) + record(board, 1, 2)) ==
        to_string(count(board).solutions));
}

TEST_CASE("records are found among other text") {
  std::string padded = record({8}, 1, 3);
  padded.replace(padded.find(' '), 1, " \t ");
  CHECK(total("\xef\xbb\xbfResults\r\n\r\n2: " + record({8}, 2, 3) + padded + to_json(run({Board{8}, {0, 3}}))) ==
        "92");
}

TEST_CASE("missing parts are named as a job array") {
  CHECK(complaint(record({8}, 3, 9) + record({8}, 5, 9)) == "cannot merge: of 9 parts, run the missing: 0-2,4,6-8");
  CHECK_THAT(complaint(record({8}, 0, Shard::max_parts)), mentions(": 1-999999999999999999"));
  CHECK_THAT(complaint(""), mentions("no records"));
}

TEST_CASE("two records of a part count once and must agree") {
  const std::string set = records({8}, 3) + record({8}, 1, 3) + record({8}, 2, 3, true);
  CHECK(total(set) == "92");
  CHECK(merged(set).confirmed == 1);
  CHECK_THAT(error_of([&] { merged(set, true); }), mentions("lack either opinion: 0-1"));

  Record wrong = run({Board{8}, {1, 3}});
  wrong.sum += Units::scale;
  CHECK_THAT(complaint(set + to_string(wrong)), mentions("part 1 differs between all line 2 and all line 6"));
}

TEST_CASE("foreign records are named") {
  const std::string set = records({8}, 2);
  CHECK_THAT(complaint(record({7}, 0, 2) + set), mentions("all line 1 is foreign (n=7 "));
  CHECK_THAT(complaint(set + record({8}, 0, 3)), mentions("all line 3 is foreign"));
  CHECK_THAT(complaint(set + record({8, {{0, 0}}}, 0, 2)), mentions("is foreign (n=8 place=0,0 "));
  CHECK_THAT(error_of([&] { merged(set, false, Board{9}); }), mentions("not n=9)"));
  CHECK_THAT(complaint("a shopping list"), mentions("all holds no shard record"));
  CHECK_THAT(complaint(sealed("puzzles-queens-shard v3 n=8")), mentions("this release reads v1 and v2"));
}

TEST_CASE("no changed bit and no cut passes for a record") {
  const std::string sound = to_string(run({Board{8, {{0, 0}}, {{3, 3}}}}));
  for (std::size_t index = 0; index < sound.size(); ++index) {
    CHECK_THAT(complaint(sound.substr(0, index)), mentions("cannot merge"));
    for (int bit = 0; bit < 8; ++bit) {
      std::string changed = sound;
      changed[index] = static_cast<char>(changed[index] ^ 1 << bit);
      CHECK(complaint(changed) != "no error");
    }
  }
}

TEST_CASE("a good checksum does not excuse nonsense") {
  for (const char* fields : {"n=99 units=1 part=0/1 keys=plain sum=0", "n=8 units=1 part=1/1 keys=plain sum=0",
                             "n=8 units=1 part=0/1 keys=other sum=0", "n=8 units=1 part=0/1 keys=plain sum=-1",
                             "n=8 units=1 part=0/1 keys=plain", "n=8 place=8,8 units=1 part=0/1 keys=plain sum=0",
                             "n=8 units=1 part=0/1 keys=plain sum=340282366920938463463374607431768211456"}) {
    CHECK_THAT(complaint(sealed(fmt::format("puzzles-queens-shard v1 {}", fields))), mentions("all line 1 is damaged"));
  }
  for (const char* stint :
       {"", " version=1 kernel=a processor=b", " version=1 kernel=a processor=b seconds=1",
        " version=1 kernel=a processor=b seconds=-1.000", " version=1 kernel=a processor=\"b seconds=1.000"}) {
    CHECK_THAT(complaint(sealed(fmt::format("puzzles-queens-shard v2 n=8 units=1 part=0/1 keys=plain sum=0{}", stint))),
               mentions("all line 1 is damaged"));
  }
}

TEST_CASE("the status counts each part's furthest entry once") {
  const Board board{16};
  const u64 units = Units(board).size();
  const auto line = [&](u64 index, u64 first_left, double seconds, bool second_opinion = false) {
    Checkpoint saved{{board, {index, 4}, second_opinion}, units, {}, {{"2.0", "avx2", "A", seconds}}};
    append(saved.standing.left, {first_left, std::max(first_left, Part(units, {index, 4}).steps())});
    return to_string(saved) + '\n';
  };
  const auto status = [](const std::string& text, bool need_both_opinions = false) {
    Merger merger;
    merger.add(Source::text(text, "all"));
    return merger.status(need_both_opinions);
  };
  const std::string one_done = line(0, 5, 100) + line(0, units, 3600) + line(0, units, 3600);
  CHECK(describe(status(one_done + line(2, 0, 0))) ==
        "n=16: 25.0% done, 1 of 4 parts finished\nmissing: 1-3\nbegun: 2\n"
        "core-hours: 1 spent, about 3 left\n  1 by version 2.0 with the avx2 kernel on A");

  const Status both = status(one_done + line(0, units, 3600, true) + line(1, units, 3600), true);
  CHECK(both.missing == "1-3");
  CHECK(both.begun == "1");
  CHECK(both.share_done == 0.375);
  CHECK(both.core_seconds_left == 5 * 3600);

  const std::string untimed = to_string(Record{{board, {3, 4}}, units, 0}) + '\n';
  CHECK(!status(untimed).core_seconds_left);
  CHECK(status(untimed + one_done).core_seconds_left == 2 * 3600);

  double share = 0;
  for (u64 step = 1; step <= Part(units, {1, 4}).steps(); ++step) {
    const double further = status(line(1, step, 1)).share_done;
    CHECK(further > share);
    share = further;
  }
  CHECK(share == 0.25);
  CHECK_THAT(error_of([&] { status(one_done + record({8}, 0, 4)); }), mentions("all line 4 is foreign"));
}

TEST_CASE("sums use all 128 bits") {
  const auto with_sum = [](u64 index, u128 sum) { return to_string(Record{{Board{32}, {index, 2}}, 1, sum}); };
  CHECK_THAT(complaint(with_sum(0, u128{12} << 100) + with_sum(1, 12)),
             mentions("total 1267650600228229401496703205377 "));
  CHECK_THAT(complaint(with_sum(0, ~u128{0}) + with_sum(1, 1)), mentions("128 bits"));
}

TEST_CASE("the checksum is the usual CRC-32") { CHECK(sealed("123456789") == "123456789 crc=cbf43926"); }
