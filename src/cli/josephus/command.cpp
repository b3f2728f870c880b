#include "cli/command.hpp"

#include "cli/output.hpp"
#include "puzzles/josephus.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::cli {
namespace {

namespace option {

constexpr Option people{"-n", "N", "The number of people in the circle", Arity::bare};
constexpr Option step{"-m", "M", "Whoever says M leaves", Arity::bare};
constexpr Option start{"-k", "SEAT", "The seat that first says \"one\" (default: 1)"};

// The questions
constexpr Option survivor{"--survivor", "", "Print only the last to leave"};
constexpr Option nth{"--nth", "TURN", "Print who leaves on this turn"};
constexpr Option when{"--when", "SEAT", "Print the turn on which this seat leaves"};
constexpr Option first{"--first", "COUNT", "Print the first COUNT to leave"};
constexpr Option last{"--last", "COUNT", "Print the last COUNT to leave"};
constexpr Option find_start{"--find-start", "SEAT", "Print the k that lets this seat survive"};
constexpr Option find_step{"--find-step", "SEAT", "Print the least m from 2 that lets this seat survive"};

constexpr Option names{"--names", "FILE", "Use these names, one a line, in place of seat numbers"};
constexpr Option header{"--header", "auto|yes|no", "Whether the first line of the names is a heading"};
constexpr Option method{"--method", "auto|list|recurrence|flags|tree", "How to find the answer"};
constexpr Option format{"--format", "text|json|svg", "How to print it; svg draws the circle"};

}  // namespace option

// The people in the circle: a number, or a list of names.
class People {
 public:
  explicit People(const Arguments& arguments) : arguments_(arguments) {
    const auto given = arguments.number(option::people, 1);
    if (const auto path = arguments.text(option::names)) {
      names_ = josephus::read_names(Source::file(*path), arguments.choice<josephus::Header>(option::header));
    } else if (arguments.has(option::header)) {
      refuse("--header is about a file of names; add --names FILE");
    }
    if (!given && names_.empty()) refuse("say how many people there are with -n N, or list them with --names FILE");
    count_ = given.value_or(names_.size());
  }

  [[nodiscard]] std::uint64_t count() const { return count_; }
  [[nodiscard]] std::span<const std::string> names() const { return names_; }

  [[nodiscard]] std::optional<std::uint64_t> up_to_count(const Option& option) const {
    return arguments_.number(option, 1, count_);
  }

  [[nodiscard]] std::optional<std::uint64_t> seat(const Option& option) const {
    if (names_.empty() || !arguments_.has(option)) return up_to_count(option);
    return josephus::seat_of(names_, *arguments_.text(option), option.name);
  }

 private:
  const Arguments& arguments_;
  std::vector<std::string> names_;
  std::uint64_t count_ = 0;
};

josephus::Question question_of(const Arguments& arguments, const People& people) {
  using enum josephus::Question::Kind;
  if (const auto count = people.up_to_count(option::first)) return {first, *count};
  if (const auto count = people.up_to_count(option::last)) return {last, *count};
  if (const auto turn = people.up_to_count(option::nth)) return {nth, *turn};
  if (const auto seat = people.seat(option::when)) return {when, *seat};
  if (const auto seat = people.seat(option::find_start)) return {find_start, *seat};
  if (const auto seat = people.seat(option::find_step)) return {find_step, *seat};
  return {arguments.has(option::survivor) ? survivor : order};
}

Exit run(const Arguments& arguments) {
  arguments.allow_one_of({option::survivor, option::nth, option::when, option::first, option::last, option::find_start,
                          option::find_step});
  arguments.forbid_with(option::find_start, {option::start});
  arguments.forbid_with(option::find_step, {option::step});

  const People people(arguments);
  const auto step = arguments.number(option::step, 1);
  if (!step && !arguments.has(option::find_step)) refuse("say who leaves with -m M: -m 3 is every third person");
  const josephus::Problem problem{people.count(), step.value_or(0), people.seat(option::start).value_or(1)};
  const josephus::SolveOptions options{question_of(arguments, people),
                                       arguments.choice<josephus::Method>(option::method), people.names()};
  const Format format = arguments.format(option::format).value_or(Format::text);

  Output output(arguments);
  josephus::write_answer(problem, format, output.sink(), options, arguments.execution());
  output.commit();
  if (const auto names = people.names(); names.size() > 1) {  // A stray line in the file would change the draw.
    arguments.note(fmt::format("{} names, from {} to {}", names.size(), quote(names.front()), quote(names.back())));
  }
  return Exit::answer;
}

}  // namespace

Command josephus_command() {
  return {"josephus",
          "Count round a circle, and see who leaves when",
          {{"The circle", {option::people, option::step, option::start, option::names, option::header}},
           {"A part of the order", {option::survivor, option::first, option::last, option::nth, option::when}},
           {"How to win", {option::find_start, option::find_step}},
           {"The answer", {option::format, option::method}}},
          {{"puzzles josephus 10 3", "the order in which ten people leave"},
           {"puzzles josephus -n 1e18 -m 1000 --survivor", "the last one left, at any size"},
           {"puzzles josephus --names team.txt -m 7", "draw lots"},
           {"puzzles josephus -n 41 -m 3 -o circle.svg", "draw the circle"}},
          run};
}

}  // namespace puzzles::cli
