#include "queens/split/audit.hpp"

#include "testing.hpp"

namespace puzzles::queens {
namespace {

TEST_CASE("an audit passes with every kind of symmetry") {
  for (const Board& board : {Board{1}, Board{7}, Board{8}, Board{9}, Board{10}, Board{12}, Board{13},
                             Board{14, {{2, 3}}, {{7, 7}}}, Board{19}, Board{20}}) {
    for (const bool mirrored : {false, true}) {
      const u64 keys = board.size < 19 ? 2000 : 100;
      const AuditResult result = audit(board, {keys, board.size, mirrored});
      INFO(describe(result));
      CHECK(result.passed());
      CHECK(result.keys == keys);
      CHECK(result.keys_with_solutions > 0);
    }
  }
}

TEST_CASE("an audit finds a planted fault") {
  // These units overlook every solution with a queen on one square.
  const Units faulty({16, {}, {{0, 0}, {5, 8}}});
  const AuditResult result = audit(faulty, {16, {}, {{0, 0}}}, {.keys = 1000, .seed = 1}, {});
  CHECK_FALSE(result.passed());
  CHECK_THAT(describe(result), testing::mentions("by backtracking"));
  CHECK_THAT(to_json(result), testing::mentions(R"("passed":false)"));
}

}  // namespace
}  // namespace puzzles::queens
