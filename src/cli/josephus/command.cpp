#include "cli/command.hpp"

#include <unistd.h>

#include <algorithm>

#include "cli/lesson.hpp"
#include "cli/output.hpp"
#include "puzzles/josephus/check.hpp"
#include "support/fail.hpp"
#include "support/numbering.hpp"
#include "support/text.hpp"

namespace puzzles::cli {
namespace {

namespace option {

constexpr Option people{"-n", "N", "The number of people in the circle", Arity::bare};
constexpr Option step{"-m", "M", "Whoever says M leaves", Arity::bare};
constexpr Option start{"-k", "SEAT", "The seat that first says \"one\" (default: the first)"};
constexpr Option steps{"--steps", "FILE", "A number each, as a file or like 3,1,7: a leaver's is the next M"};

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
constexpr Option check{"--check", "FILE", "Check what a program printed as the answer"};
constexpr Option method{"--method", "auto|list|recurrence|flags|tree", "How to find the answer"};
constexpr Option format{"--format", "text|json|svg", "How to print it; svg draws the circle"};

}  // namespace option

// A list has a comma or a space, or is one number. A file of such a name still wins, unless the name is a number.
bool is_list(const std::string& given) {
  if (given.find_first_not_of("0123456789") == std::string::npos) return true;
  return folded(given).find_first_of(",; [") != std::string::npos && !given.contains('/') &&
         access(given.c_str(), F_OK) != 0;
}

std::vector<std::uint64_t> steps_of(const Arguments& arguments) {
  const std::optional<std::string> given = arguments.text(option::steps);
  if (!given) return {};
  if (given == "-" && arguments.text(option::names) == "-") {
    refuse("--names and --steps cannot both read standard input; name a file for one");
  }
  if (is_list(*given)) return josephus::read_steps(Source::text(*given, std::string(option::steps.name)));
  std::vector<std::uint64_t> steps = josephus::read_steps(Source::file(*given));
  if (steps.size() > 1)
    arguments.note(fmt::format("{} numbers, from {} to {}", steps.size(), steps.front(), steps.back()));
  return steps;
}

// The people in the circle: a number, or a list of their names or of the numbers that they hold.
class People {
 public:
  explicit People(const Arguments& arguments) : arguments_(arguments), steps_(steps_of(arguments)) {
    const auto given = arguments.number(option::people, 1);
    if (const auto path = arguments.text(option::names)) {
      names_ = josephus::read_names(Source::file(*path), arguments.choice<josephus::Header>(option::header));
    } else if (arguments.has(option::header)) {
      refuse("--header is about a file of names; add --names FILE");
    }
    if (!given && names_.empty() && steps_.empty()) {
      refuse("say how many people there are with -n N, or list them with --names FILE");
    }
    count_ = given.value_or(names_.empty() ? steps_.size() : names_.size());
  }

  [[nodiscard]] std::uint64_t count() const { return count_; }
  [[nodiscard]] std::span<const std::string> names() const { return names_; }
  [[nodiscard]] std::span<const std::uint64_t> steps() const { return steps_; }

  [[nodiscard]] std::optional<std::uint64_t> up_to_count(const Option& option) const {
    return arguments_.number(option, 1, count_);
  }

  [[nodiscard]] std::optional<std::uint64_t> seat(const Option& option) const {
    if (!arguments_.has(option)) return {};
    if (!names_.empty()) return josephus::seat_of(names_, *arguments_.text(option), option.name);
    const std::uint64_t first = shown_seat(1);
    return *arguments_.number(option, first, shown_seat(count_)) - first + 1;
  }

 private:
  const Arguments& arguments_;
  std::vector<std::uint64_t> steps_;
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
  const bool is_lesson = lesson::is_wanted(arguments, josephus_command,
                                           {option::people, option::step, option::start, option::steps, option::names,
                                            option::header, option::method, option::format});
  if (arguments.has(lesson::limit) && !is_lesson)
    refuse("--limit needs --trace or --animate; for a part of the order, use --first");

  if (arguments.text(option::check) == "-" && std::ranges::count(arguments.inputs(), "-") > 1) {
    refuse("--check and another option cannot both read standard input; name a file for one");
  }

  const People people(arguments);
  const auto step = arguments.number(option::step, 1);
  if (!step && !arguments.has(option::find_step)) refuse("say who leaves with -m M: -m 3 is every third person");
  const josephus::Problem problem{people.count(), step.value_or(0), people.seat(option::start).value_or(1)};
  const josephus::SolveOptions options{question_of(arguments, people),
                                       arguments.choice<josephus::Method>(option::method), people.names(),
                                       people.steps()};
  const Format format = arguments.format(option::format).value_or(Format::text);
  if (is_lesson) return lesson::run(arguments, format, problem, options);

  Output output(arguments);
  const Style style = output.style(format);
  if (const auto path = arguments.text(option::check)) {
    require_format(format, {Format::text, Format::json});
    return output.conclude(josephus::check(Source::file(*path), problem, options, style.base, arguments.execution()),
                           format);
  }
  const bool found = josephus::write_answer(problem, style, output.sink(), options, arguments.execution());
  found || format == Format::json ? output.commit() : output.commit_unless_replacing();
  if (!found)
    arguments.note(fmt::format("no {} lets that seat survive", arguments.has(option::find_start) ? "k" : "m"));
  if (const auto names = people.names(); names.size() > 1) {  // A stray line in the file would change the draw.
    arguments.note(fmt::format("{} names, from {} to {}", names.size(), quote(names.front()), quote(names.back())));
  }
  return found ? Exit::answer : Exit::no_answer;
}

}  // namespace

Command josephus_command() {
  return {"josephus",
          "Count round a circle, and see who leaves when",
          {{"The circle", {option::people, option::step, option::start, option::steps, option::names, option::header}},
           {"A part of the order", {option::survivor, option::first, option::last, option::nth, option::when}},
           {"How to win", {option::find_start, option::find_step}},
           lesson::group_with_limit(),
           {"Check an answer", {option::check}},
           {"The answer", {option::format, option::method}}},
          {{"puzzles josephus 10 3", "the order in which ten people leave"},
           {"puzzles josephus -n 1e18 -m 1000 --survivor", "the last one left, at any size"},
           {"puzzles josephus --names team.txt -m 7", "draw lots"},
           {"puzzles josephus -n 41 -m 3 -o circle.svg", "draw the circle"}},
          run};
}

}  // namespace puzzles::cli
