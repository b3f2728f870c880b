#include "support/text.hpp"

#include "support/fields.hpp"
#include "support/json.hpp"
#include "support/titles.hpp"
#include "testing.hpp"

using namespace puzzles;
using namespace puzzles::testing;

TEST_CASE("lines end in LF, CRLF or CR") {
  std::string_view rest = "a\r\nb\rc\n\nd";
  for (const char* line : {"a", "b", "c", "", "d"}) CHECK(take_line(rest) == line);
  CHECK(rest.empty());
}

TEST_CASE("text is read without its byte-order mark, up to a limit") {
  CHECK(read_text(Source::text("\xef\xbb\xbfhello"), 8) == "hello");
  CHECK_THAT(error_of([] { read_text(Source::text("hello"), 4); }), mentions("limit of 4 bytes"));
  CHECK_THAT(error_of([] { read_text(Source::text({"h\0i\0", 4}), 8); }), mentions("UTF-8"));
}

TEST_CASE("users' text stays text") {
  CHECK(json_string("<b>\"x\"&\\\n\xff") == R"("<b>\"x\"&\\\u000a\ufffd")");
  CHECK(xml_text("<b>\"x\"&\x01") == "&lt;b&gt;&quot;x&quot;&amp;&#xfffd;");
  CHECK(printable("\x1b[2J \xc2\x9b \xc0\x80 李") == R"(\x1b[2J \xc2\x9b \xc0\x80 李)");
  CHECK(quote(std::string(50, 'x')) == "'" + std::string(40, 'x') + "...'");
}

TEST_CASE("long lines are cut at any length, and a DOS end of file is dropped") {
  for (const std::size_t size : {255, 256, 257, 767, 768, 769, 5000}) {
    for (const char* end : {"\n", "\r", "\r\n"}) {
      const std::string text = std::string(size, 'x') + end + "y";
      std::string_view rest = text;
      CHECK(take_line(rest).size() == size);
      CHECK(rest == "y");
    }
  }
  CHECK(read_text(Source::text("a\r\n\x1a\x1a\r\n"), 99) == "a\r\n");
  constexpr std::string_view text = "a\r\n李雷x";
  CHECK(place_in(text, &text.back()) == "line 2, column 3");
}

TEST_CASE("characters of any script are classified, folded and trimmed") {
  CHECK(class_of(U'迷') == CharacterClass::letter);
  CHECK(class_of(U'█') == CharacterClass::symbol);
  CHECK(class_of(invalid_utf8) == CharacterClass::control);
  CHECK(class_of(U'７') == CharacterClass::digit);
  CHECK(display_width("a李e\u0301") == 4);
  CHECK(folded("ＮＡＭＥ Имя Straße\u200b") == "name имя strasse");
  CHECK(trim("\u3000\ufeff à\u00a0\t") == "à");
  CHECK(trim(" \x80") == "\x80");
  std::string_view rest = "e\u0301⬜\ufe0f\xff";
  for (const char* grapheme : {"e\u0301", "⬜\ufe0f", "\xff"}) CHECK(take_grapheme(rest) == grapheme);
}

TEST_CASE("fields are cut as a spreadsheet writes them") {
  using Fields = std::vector<std::string_view>;
  CHECK(split_fields(R"(a , "b,""c""" ,,"d"e,,)", ',') == Fields{"a", R"(b,""c"")", "", R"("d"e)"});
  CHECK(split_fields(" a \t 'b c' d ", blanks, "'") == Fields{"a", "b c", "d"});
  CHECK(split_fields("a b\t\tc", '\t') == Fields{"a b", "", "c"});
  CHECK(find_separator("a,b;c") == ';');
  CHECK_FALSE(find_separator(R"("a,b",,)"));
  CHECK(declared_separator(R"("SEP=;")") == ';');
  CHECK_FALSE(declared_separator("sep=ab"));
}

TEST_CASE("a line is passed over only if it cannot be data") {
  for (const char* line : {"", " ,,;\"\"", "\u3000"}) CHECK(kind_of_line(line) == LineKind::empty);
  for (const char* line : {"+---+", "|:--|", "```", "═══,,"}) CHECK(kind_of_line(line) == LineKind::rule);
  for (const char* line :
       {"迷宫", "图", "Лабиринт 8x8", "n = 8", "Run of 2026-01-05 12:30:11", "Maze 101", "v1.0.0 out"}) {
    CHECK(kind_of_line(line, "#01") == LineKind::prose);
  }
  for (const char* line : {"０ １ ２ ３", "l 3 0 2", "Answer: 1-3-0-2", "row #.#.#", "###", "ww", "row 10101", "Ｑ"}) {
    CHECK(kind_of_line(line, "#01w") == LineKind::data);
  }
}

TEST_CASE("JSON comes with the bytes of each value") {
  const Json json = parse_json(R"({"a\n": [-1.5e3,12, "x\"\\", true, null], /* c */ "b": {}})");
  std::vector<std::string_view> sources;
  for (const Json& item : json.find("a\n")->items) sources.push_back(item.source);
  CHECK(sources == std::vector<std::string_view>{"-1.5e3", "12", R"("x\"\\")", "true", "null"});
  CHECK(json.items[0].items[1].whole() == 12U);
  CHECK(json.items[0].items[2].text == "x\"\\");
  CHECK(json.find("b")->source == "{}");
  CHECK(parse_json("7").whole() == 7U);
  CHECK(read_json_events("[1] [2]", [](const JsonEvent&) {}) == 3);
}

TEST_CASE("JSON that is damaged, too deep or too large is refused at its place") {
  CHECK_THAT(error_of([] { parse_json("[1,\n x]"); }),
             mentions("line 2, column 2: this is not JSON (invalid literal)"));
  CHECK_THAT(error_of([] { parse_json(""); }), mentions("unexpected end of input"));
  CHECK_THAT(error_of([] { parse_json("[1e999]"); }), mentions("(number overflow)"));
  CHECK_THAT(error_of([] { parse_json(R"({"a":1,"a":2})"); }), mentions("'a' twice"));
  CHECK_THAT(error_of([] { parse_json(std::string(100, '[')); }), mentions("at most 64 deep"));
  CHECK_THAT(error_of([] { parse_json("[1,2,3]", 3); }), mentions("at most 3 values"));
  CHECK_THAT(error_of([] { parse_json("[] x"); }), mentions("follows the end"));
}
