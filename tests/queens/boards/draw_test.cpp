#include "puzzles/queens/draw.hpp"

#include "puzzles/queens/board_file.hpp"
#include "puzzles/queens/complete.hpp"
#include "random_boards.hpp"
#include "testing.hpp"

namespace puzzles::queens {
namespace {

using testing::error_of;
using testing::mentions;

std::string sheet_of(const Board& board, const std::vector<std::vector<u32>>& solutions, Format picture) {
  return testing::written_by([&](const Sink& sink) {
    Sheet sheet(board, picture, sink);
    for (const auto& columns : solutions) sheet.add(columns);
    sheet.finish();
  });
}

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

TEST_CASE("text tells placed queens, found queens and blocked squares apart") {
  CHECK(sheet_of({4, {{0, 1}}, {{3, 3}}}, {{1, 3, 0, 2}}, Format::board) == ". Q . .\n. . . q\nq . . .\n. . q #\n");
  CHECK(sheet_of({1}, {{0}, {0}}, Format::board) == "Q\n\nQ\n");
  CHECK(sheet_of({3}, {}, Format::board).empty());
}

TEST_CASE("a drawn solution reads back") {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Board board = samples::small_board(14, random);
    const auto columns = complete(board);
    if (!columns) continue;
    const Board again = read_board(Source::text(sheet_of(board, {*columns}, Format::board))).board;
    CHECK(again.blocked == board.blocked);
    CHECK(again.placed.size() == board.size);
    CHECK(samples::solves(again, *columns));
  }
}

TEST_CASE("an SVG has each queen in its place") {
  const std::string one = sheet_of({4, {{0, 1}}, {{3, 3}}}, {{1, 3, 0, 2}}, Format::svg);
  CHECK_THAT(one, mentions(R"("#placed" x="1" y="0")") && mentions(R"("#queen" x="3" y="1")") &&
                      mentions(R"("#blocked" x="3" y="3")"));
  CHECK(occurrences(one, "#queen") == 3);

  const std::string two = sheet_of({4}, {{1, 3, 0, 2}, {2, 0, 3, 1}}, Format::svg);
  CHECK(occurrences(two, "#board") == 2);
  CHECK(occurrences(two, "#queen") == 8);
  CHECK(occurrences(two, "<g ") == occurrences(two, "</g>"));
  CHECK(occurrences(sheet_of({3}, {}, Format::svg), "#board") == 1);

  const Board large{200, {}, {{0, 3}, {0, 1}, {0, 2}, {0, 2}, {0, 9}}};
  const std::string dots = sheet_of(large, {complete(large).value()}, Format::svg);
  CHECK(occurrences(dots, "<circle") == 200);
  CHECK_THAT(dots, mentions("M1 0.5H4M9 0.5H10"));
}

TEST_CASE("what cannot be drawn is refused") {
  CHECK_THAT(error_of([] { sheet_of({max_draw_size + 1}, {}, Format::board); }), mentions("too large to draw"));
  CHECK_THAT(error_of([] { sheet_of({2}, {{0, 2}}, Format::board); }), mentions("from 0 to 1"));
  CHECK_THAT(error_of([] { sheet_of({2}, {{0}}, Format::svg); }), mentions("needs 2 columns"));
  const std::vector many(26, std::vector<u32>(max_draw_size));
  CHECK_THAT(error_of([&] { sheet_of({max_draw_size}, many, Format::svg); }), mentions("at most 25 boards"));
}

}  // namespace
}  // namespace puzzles::queens
