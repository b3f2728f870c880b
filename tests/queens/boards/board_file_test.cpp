#include "puzzles/queens/board_file.hpp"

#include "puzzles/queens/count.hpp"
#include "testing.hpp"

namespace puzzles::queens {
namespace {

using testing::error_of;
using testing::mentions;

Board read(std::string_view text) { return read_board(Source::text(text)).board; }

TEST_CASE("every way to write a board gives the same board") {
  const std::string text =
      GENERATE(".Q..\n....\n..#.\n....\n", ". Q . .\r\n. . . .\r\n. . * .\r\n. . . .", "4\r.q..\r....\r..x.\r....\r",
               "\xef\xbb\xbf# My board\n\nn = 4\n.Q..\n\n....\n..X.\n....\n\nThe end\n",
               "4;4;;\n.;Q;.;.\n.;.;.;.\n.;.;#;.\n.;.;.;.\n;;;\n",
               "4x4\n+-+-+-+-+\n|_|♛|_|_|\n|_|_|_|_|\n|_|_|#|_|\n|_|_|_|_|\n+-+-+-+-+\n",
               "|   | Q |   |   |\n+---+---+---+---+\n|   |   |   |   |\n| | |#| |\n| | | | |\n",
               "[\".Q..\",\n \"....\",\n \"..#.\",\n \"....\"]\n",
               "letting n = 4\nletting init = [[0, 1]]\nletting blocks = [[3,3],\n]",
               "language ESSENCE' 1.0\r\n$ A note\r\nLETTING blocks be {(3, 3)} $ more\r\nletting "
               "init=[[0,1]]\r\nletting n be 4");
  CAPTURE(text);
  const Board board = read(text);
  CHECK(board.size == 4);
  CHECK(board.placed == std::vector<Cell>{{0, 1}});
  CHECK(board.blocked == std::vector<Cell>{{2, 2}});
}

TEST_CASE("published boards have their published counts") {
  const BoardFile nauck = read_board(Source::text("letting n = 8\nletting init = [[3, 3], [4, 1]]\n"));
  CHECK(to_string(count(nauck.board).solutions) == "2");
  CHECK(describe(nauck) == "a CSPLib 8x8 board with 2 placed queens and no blocked squares");

  const BoardFile cses =
      read_board(Source::text("........\n........\n..*.....\n........\n........\n.....**.\n...*....\n........\n"));
  CHECK(to_string(count(cses.board).solutions) == "65");
  CHECK(describe(cses) == "a drawn 8x8 board with no placed queens and 4 blocked squares");
}

TEST_CASE("a bad board file is refused with its cause and place") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"", "input: there is no board"},
      {"...\n.o.\n...", "line 2, column 2: 'o' is not a square"},
      {".o.\n...\n...", "line 1, column 2: 'o' is not a square"},
      {"0 1\n1 0", "'1' is not a square"},
      {"...\n..\n...", "line 2 has 2 squares but the first row has 3"},
      {"...\n...", "ends after row 2"},
      {"..\n..\n\n..\n..", "line 4 is past the end"},
      {"3\n..\n..", "the size line says 3"},
      {",Q,,\n,,,\n,,,\n,,,", "line 1 has empty cells"},
      {"Q   \n    \n", "line 1 has empty cells"},
      {"Q.\n.Q", "0,0 and 1,1 attack"},
      {"letting init = []", "the size is missing"},
      {"letting n = 4\nletting n = 5", "line 2, column 9: expected n, init or blocks"},
      {"letting n = 4\nletting blocks = [[0, 1]]", "line 2, column 20: the row"},
      {"letting n = 4\nletting init = [[1, 4]]", "line 2, column 21: the column"},
      {"letting n = 4\nletting init = [[1, -1]]", "line 2, column 21"},
      {"letting n = 4\nletting init = [[1, 2, 3]]", "expected ']'"},
      {"letting n = 4\nletting init = [[1, 2],", "the end of the file"},
  }));
  const std::string_view file = text;
  CHECK_THAT(error_of([&] { read(file); }), mentions(message));
}

}  // namespace
}  // namespace puzzles::queens
