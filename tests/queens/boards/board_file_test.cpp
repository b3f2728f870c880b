#include "puzzles/queens/board_file.hpp"

#include <algorithm>
#include <array>

#include "puzzles/queens/count.hpp"
#include "random_boards.hpp"
#include "testing.hpp"

namespace puzzles::queens {
namespace {

using testing::error_of;
using testing::mentions;

Board read(std::string_view text) { return read_board(Source::text(text)).board; }

TEST_CASE("every way to write a board gives the same board") {
  const std::string text = GENERATE(
      ".Q..\n....\n..#.\n....\n", ". Q . .\r\n. . . .\r\n. . * .\r\n. . . .", "4\r.q..\r....\r..x.\r....\r",
      "\xef\xbb\xbf# My board\n\nn = 4\n.Q..\n\n....\n..X.\n....\n\nThe end\n",
      "4;4;;\n.;Q;.;.\n.;.;.;.\n.;.;#;.\n.;.;.;.\n;;;\n",
      "4x4\n+-+-+-+-+\n|_|♛|_|_|\n|_|_|_|_|\n|_|_|#|_|\n|_|_|_|_|\n+-+-+-+-+\n",
      "|   | Q |   |   |\n+---+---+---+---+\n|   |   |   |   |\n| | |#| |\n| | | | |\n",
      "[\".Q..\",\n \"....\",\n \"..#.\",\n \"....\"]\n",
      "grid = [['.', 'Q', ' ', ''], ['.', '.', '.', '.'],  # it's mine\n['.', '.', '#', '.'], ['.','.','.','.']]",
      "char b[4][5] = {\n  \".Q..\", // top\n  \"....\", \"..#.\", \"....\"\n};\n",
      R"({"n": 4, "rows": [".Q..", "....", "..#.", "...."]})", R"(text = ".Q..\n....\n..#.\n....\n")",
      "[[., Q, ., .], [., ., ., .], [., ., #, .], [., ., ., .]]",
      "QUEEN = 'Q'\nUse \"Q\" or \".\"\n.Q..\n....\n..#.\n....\n\x1a",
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
      {"b = [['.', 'K'], ['.', '.']]", "column 13: 'K' is not a square"},
      {"b = [['.', '.'] * 2, ['.', '.']]", "'2' is not a square"},
      {"b = ['..', '..']\nb[0][1] = QUEEN", "line 2 may change the board"},
      {"b = [['.Q', '..'], ['..', '..']]", "past the end"},
      {"n = 4\nnumdiags = 2\ndiags = [[1, 1]]", "numdiags is 2 but diags lists 1"},
      {"n = 4\ndiags = [[7, 1]]", "line 2, column 11: the diagonal must be at most 6"},
      {"n = 4\ndiags = [[3, 2]]", "the diagonal's kind"},
      {"letting init = []", "the size is missing"},
      {"letting n = 4\nletting n = 5", "line 2, column 9: expected n, init, blocks"},
      {"letting n = 4\nletting blocks = [[0, 1]]", "line 2, column 20: the row"},
      {"letting n = 4\nletting init = [[1, 4]]", "line 2, column 21: the column"},
      {"letting n = 4\nletting init = [[1, -1]]", "line 2, column 21"},
      {"letting n = 4\nletting init = [[1, 2, 3]]", "expected ']'"},
      {"letting n = 4\nletting init = [[1, 2],", "the end of the file"},
  }));
  const std::string_view file = text;
  CHECK_THAT(error_of([&] { read(file); }), mentions(message));
}

std::vector<Cell> in_order(std::vector<Cell> squares) {
  std::ranges::sort(squares);
  return squares;
}

TEST_CASE("excluded diagonals block each of their squares once") {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const auto size = static_cast<u32>(1 + random.below(9));
    std::vector<std::array<u64, 2>> diagonals(random.below(8));
    std::string text = fmt::format("n =  {}\nnumdiags =  {}\ndiags =  [", size, diagonals.size());
    for (auto& diagonal : diagonals) {
      diagonal = {random.below(2 * size - 1), random.below(2)};
      text += fmt::format("[{}], ", joined(diagonal, ", "));
    }
    const auto excluded = [&](u64 index, u64 kind) {
      return std::ranges::contains(diagonals, std::array{index, kind});
    };
    std::vector<Cell> expected;
    for (u32 row = 0; row < size; ++row) {
      for (u32 col = 0; col < size; ++col) {
        if (excluded(row + col, 1) || excluded(row + size - 1 - col, 0)) expected.push_back({row, col});
      }
    }
    REQUIRE(in_order(read(text + "]\n").blocked) == expected);
  }
}

TEST_CASE("a board in source code reads back, and is refused if a square is mistyped") {
  struct Language {
    const char *opening, *row_opening, *between_cells, *row_closing, *closing;
  };
  constexpr std::array<Language, 4> languages{{{"board = [", "['", "', '", "']", "]"},
                                               {"var b = new char[][] {", "new char[] {'", "','", "'}", "};"},
                                               {"let rows = vec![\n", "\"", "", "\"", "\n];"},
                                               {"{\n\"board\": [\n", "[\n\"", "\",\n\"", "\"\n]", "\n]\n}"}}};
  Random random(3);
  for (int round = 0; round < 400; ++round) {
    const std::size_t size = 2 + random.below(7);
    std::vector<std::string> rows(size, std::string(size, '.'));
    const auto somewhere = [&] {
      return Cell{static_cast<u32>(random.below(size)), static_cast<u32>(random.below(size))};
    };
    const Cell blocked = somewhere();
    rows[blocked.row][blocked.col] = '#';
    const Language& language = languages[random.below(languages.size())];
    const char* between_rows = random.below(2) == 0 && &language != &languages.back() ? ", " : ",\r\n";
    const auto code = [&] {
      std::vector<std::string> written;
      written.reserve(size);
      for (const std::string& row : rows) {
        written.push_back(language.row_opening + joined(row, language.between_cells) + language.row_closing);
      }
      return language.opening + joined(written, between_rows) + language.closing;
    };
    CAPTURE(code());
    const Board board = read(code());
    REQUIRE((board.size == size && board.placed.empty() && board.blocked == std::vector{blocked}));
    const Cell slip = somewhere();
    rows[slip.row][slip.col] = 'K';
    REQUIRE(error_of([&] { read(code()); }) != "no error");
  }
}

}  // namespace
}  // namespace puzzles::queens
