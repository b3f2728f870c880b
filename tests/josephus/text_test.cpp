#include "puzzles/josephus.hpp"
#include "testing.hpp"

namespace puzzles::josephus {
namespace {

using namespace testing;
using Names = std::vector<std::string>;
using Kind = Question::Kind;

struct Look {
  Format format = Format::text;
  std::span<const std::string> names = {};
};

/// Also checks that the streamed answer is that of solve() and write().
std::string answer(const Problem& problem, Question question, const Look& look) {
  const SolveOptions options{.question = question, .names = look.names};
  std::string text = written_by([&](const Sink& sink) { write_answer(problem, look.format, sink, options); });
  CHECK(written_by([&](const Sink& sink) { write(solve(problem, options), look.format, sink); }) == text);
  return text;
}

TEST_CASE("a person is a name, or else a seat number") {
  const Names names{"Ann", "1", "Li", "Li"};
  CHECK(seat_of(names, "Ann", "-k") == 1);
  CHECK(seat_of(names, "1", "-k") == 2);
  CHECK(seat_of(names, "4", "-k") == 4);
  CHECK_THAT(error_of([&] { seat_of(names, "Li", "-k"); }), mentions("seats 3 and 4 are both called 'Li'"));
  CHECK_THAT(error_of([&] { seat_of(names, "Bob", "-k"); }), mentions("-k: nobody is called 'Bob'"));
  CHECK_THAT(error_of([&] { seat_of(names, "5", "-k"); }), mentions("-k"));
}

TEST_CASE("a start with a namesake is given as a seat number") {
  const Names names{"Ann", "Bob", "Ann"};
  CHECK(answer({3, 2}, {Kind::find_start, 2}, {Format::text, names}) == "3\n");
  CHECK(answer({3, 2}, {Kind::find_start, 1}, {Format::text, names}) == "Bob\n");
}

TEST_CASE("names stay text in every format") {
  const Names names{"<b>&", "\"\x1b[2J"};
  CHECK(answer({2, 1}, {}, {Format::text, names}) == "<b>&\n\"\\x1b[2J\n");
  CHECK(answer({2, 1}, {Kind::survivor}, {Format::json, names}) ==
        R"({"n":2,"m":1,"k":"<b>&","survivor":"\"\u001b[2J"})"
        "\n");
  const std::string picture = answer({2, 1}, {}, {Format::svg, names});
  CHECK_THAT(picture, mentions(">&lt;b&gt;&amp;</text>") && !mentions("<b>") && !mentions("\x1b"));
}

TEST_CASE("a picture pairs each turn with its seat") {
  const std::string picture = answer({10, 3}, {}, {Format::svg});
  std::string labels;
  for (std::size_t end = 0; (end = picture.find("</text>", end + 1)) != std::string::npos;) {
    const std::size_t begin = picture.rfind('>', end) + 1;
    labels += picture.substr(begin, end - begin) + ' ';
  }
  CHECK_THAT(labels, mentions("1 3 2 6 3 9 4 2 5 7 6 1 7 8 8 5 9 10 10 4 ") && mentions("Seat 4 survives"));
}

TEST_CASE("a question that is refused writes nothing") {
  const Names names{"Ann", "Bob"};
  const auto error_in = [](const Problem& problem, Question question, const Look& look) {
    return error_of([&] {
      write_answer(problem, look.format, [](std::string_view) { FAIL("wrote"); },
                   {.question = question, .names = look.names});
    });
  };
  CHECK_THAT(error_in({2, 3}, {Kind::last, 3}, {Format::json}), mentions("1 to 2 seats, not 3"));
  CHECK_THAT(error_in({2, 3}, {Kind::when, 3}, {Format::json, names}), mentions("no seat 3"));
  CHECK_THAT(error_in({2, 3, 3}, {}, {Format::json, names}), mentions("cannot start at seat 3"));
  CHECK_THAT(error_in({3, 3}, {}, {Format::text, names}), mentions("2 names for 3 people"));
  CHECK_THAT(error_in({2, 3}, {Kind::survivor}, {Format::svg}), mentions("whole order"));
  CHECK_THAT(error_in({max_drawn + 1, 3}, {}, {Format::svg}), mentions("at most 1000 people"));
}

}  // namespace
}  // namespace puzzles::josephus
