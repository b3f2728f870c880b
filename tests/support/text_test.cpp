#include "support/text.hpp"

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
