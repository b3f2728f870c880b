#include <array>

#include "puzzles/josephus.hpp"
#include "support/random.hpp"
#include "testing.hpp"

namespace puzzles::josephus {
namespace {

using testing::error_of;
using testing::mentions;
using People = std::vector<std::string>;

People names_in(std::string_view text, Header header = Header::automatic) {
  return read_names(Source::text(text, "team.txt"), header);
}

TEST_CASE("names are read however the file was saved") {
  for (const std::string_view text : {
           "Ann\n李 雷\nZoë\n",
           "\ufeffAnn\r\n李 雷\r\nZoë",
           "Ann\r李 雷\rZoë\r\x1a",
           "\n  Ann \n\n\t李 雷\u3000\n\nZoë\u00a0\n\n",
           "NAME;;\n\"Ann\";;\n\"李 雷\";;\n;;\nZoë;;\n",
           "\"sep=;\"\n;Ann\n;李 雷\n;Zoë\n",
           "# Friday's draw\n\nPlayers:\nAnn\n李 雷\n# Bob is away\nZoë\n",
           "Team A:\n-------\nAnn\n\"\",\"\"\n李\t雷\n\u200b\nTeam B:\nZoë\n",
           "Seat,\"Name\",Email\nAnn,,\n李 雷,,\nZoë,,\n",
           "## Friday\n\n| Wer |\n|:---:|\n| Ann |\n|李 雷|\n| Zoë |\n",
           "+-------+\n| x     |\n+-------+\n| Ann   |\n| 李 雷 |\n| Zoë   |\n+-------+\n",
       }) {
    CAPTURE(text);
    CHECK(names_in(text) == People{"Ann", "李 雷", "Zoë"});
  }
  CHECK(names_in("\"Doe, \"\"JD\"\"\"\nRoe, Ann\n#1 fan\n\"A\" and \"B\"\n") ==
        People{"Doe, \"JD\"", "Roe, Ann", "#1 fan", "\"A\" and \"B\""});
  CHECK(names_in("Spring term,\n\nuser_id,givenName\n\"7\",\"Ann\"\n8,Bo\n") == People{"7,Ann", "8,Bo"});
}

TEST_CASE("headings are known in many languages and spellings, and names are not taken for them") {
  for (const char* heading :
       {"Player name", "FULL_NAME", "lastName", "**Name**", "Vorname", "Nom et prénom", "Student", "Nombre del alumno",
        "Ф.И.О.", "Фамилия Имя", "学生姓名", "お名前", "이름", "Họ và tên"}) {
    CAPTURE(heading);
    CHECK(names_in(fmt::format("{}\nAnn\nBo\n", heading)) == People{"Ann", "Bo"});
  }
  for (const char* text : {"Nomy\nNomura\nNomi\n", "Player 1\nPlayer 2\nPlayer 3\n", "1,Ann\n2,Bo\n3,Cy\n",
                           "Ann,Student\nBo,Teacher\nCy,Student\n", "Roe, Ann\nDoe, Jo\nPoe, Al\n"}) {
    CAPTURE(text);
    CHECK(names_in(text).size() == 3);
  }
}

TEST_CASE("a doubtful first line is refused until the caller settles it") {
  for (const char* text : {"Friday\n\nAnn\nBo\n", "Gary Player\nAnn\nBo\n", "三班名单\n李雷\n王芳\n", "2\nAnn\nBo\n",
                           "Hver;Borg\nAnn;Oslo\nBo;Rome\n", "Lucky ones\n- Ann\n- Bo\n", "EMP_NM\nAnn\nBo\n"}) {
    CAPTURE(text);
    CHECK_THAT(error_of([&] { names_in(text); }), mentions("line 1") && mentions(R"(header="yes")"));
    CHECK(names_in(text, Header::yes).size() == 2);
    CHECK(names_in(text, Header::no).size() == 3);
  }
  CHECK(names_in("Name\nAnn\n", Header::no) == People{"Name", "Ann"});
  CHECK(names_in("Friday\nName\nAnn\n", Header::yes) == People{"Ann"});
}

TEST_CASE("a file of names that is damaged is refused") {
  const auto error_in = [](std::string_view text) { return error_of([&] { names_in(text); }); };
  CHECK_THAT(error_in(" \n\n"), mentions("team.txt holds no names"));
  CHECK_THAT(error_in("Ann\nZo\xeb\n"), mentions("line 2: this is not UTF-8"));
  CHECK_THAT(error_in("Names:\nAnn, Bob, Cy\n"), mentions("all on one line"));
  CHECK_THAT(error_in("Friday\nName\nAnn\nBob\n"), mentions("line 1: 'Friday' stands above the heading"));
  CHECK_THAT(error_in("Ann\nBob\nCy\nReserves, late:\nDee\n"), mentions("above the heading") && !mentions("yes"));
  CHECK_THAT(error_in("Class 3B\nWeek 2\nAnn\nBob\n"), mentions("may be a title") && !mentions("yes"));
  CHECK_THAT(error_in("1,Ann\n2,\"Bob\nSmith\"\n"), mentions("line 2: this quote is not closed"));
  CHECK_THAT(error_in("Ann\nBob\n(2 rows)\n"), mentions("line 3: '(2 rows)' may be a footer"));
  CHECK_THAT(error_in("[\n\"Ann\",\n\"Bob\"\n]\n"), mentions("looks like JSON"));
  CHECK_THAT(error_in(std::string(70'000, 'a')), mentions("past the limit"));
}

TEST_CASE("a table's heading never joins the draw, and nobody is left out") {
  constexpr std::array headings{"Name", "student_name", "姓名", "Hver", "Kuka", ""};
  constexpr std::array people{"Ann", "Bo Lin", "李雷", "Олег", "Zoë", "Nomura"};
  Random random(1);
  const auto pick = [&](const auto& choices) { return choices[random.below(choices.size())]; };
  int settled = 0;
  for (int round = 0; round < 1000; ++round) {
    const std::string_view heading = pick(headings);
    const char* separator = pick(std::array{",", ";", "\t", " | "});
    const char* end = pick(std::array{"\n", "\r\n", "\r"});
    const bool numbered = random.below(2) == 0;
    const std::size_t count = 2 + random.below(5);
    std::string text = heading.empty() ? "" : fmt::format("{}{}Borg{}", heading, separator, end);
    for (std::size_t seat = 0; seat < count; ++seat) {
      const std::string other = numbered ? std::to_string(seat) : pick(std::array{"Oslo", "Rome", "Lima"});
      text += fmt::format("{}{}{}{}", pick(people), separator, other, end);
    }
    CAPTURE(text);
    REQUIRE(names_in(text, heading.empty() ? Header::no : Header::yes).size() == count);
    std::size_t found = count;
    if (error_of([&] { found = names_in(text).size(); }) == "no error") ++settled;
    REQUIRE(found == count);
  }
  CHECK(settled > 500);
}

}  // namespace
}  // namespace puzzles::josephus
