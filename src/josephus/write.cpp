// Answers as text and JSON.
#include <algorithm>

#include "josephus/plan.hpp"
#include "josephus/svg.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"
#include "support/writer.hpp"

namespace puzzles::josephus {
namespace {

using Kind = Question::Kind;

class Answer {
 public:
  Answer(const Problem& problem, const Style& style, const Sink& sink, const Options& options)
      : problem_(problem),
        names_(style.names),
        is_json_(style.format == Format::json),
        options_(options),
        sink_(sink) {}

  // The writer holds back the opening of a JSON object, so a question that is refused leaves no output.
  void write(Question question) {
    if (is_json_) put_problem(question.kind);
    const u64 value = question.value;
    switch (question.kind) {
      case Kind::order: put_seats("order", whole_order(problem_)); break;
      case Kind::first: put_seats("first", {1, checked_count(value)}); break;
      case Kind::last: put_seats("last", {problem_.people - checked_count(value) + 1, problem_.people}); break;
      case Kind::survivor: put("survivor", person(survivor(problem_, options_))); break;
      case Kind::nth: put_both("turn", std::to_string(value), "seat", person(nth(problem_, value, options_))); break;
      case Kind::when: put_for_seat("seat", value, "turn", std::to_string(when(problem_, value, options_))); break;
      case Kind::find_start:
        put_for_seat("survivor", value, "k", identified(find_start(problem_, value, options_)));
        break;
      case Kind::find_step:
        put_for_seat("survivor", value, "m", std::to_string(find_step(problem_, value, options_)));
        break;
    }
    out_.put(is_json_ ? "}\n" : "\n");
    out_.flush();
  }

 private:
  [[nodiscard]] u64 checked_count(u64 count) const {
    check(problem_);
    if (count == 0 || count > problem_.people) refuse("ask for 1 to {} seats, not {}", problem_.people, count);
    return count;
  }

  [[nodiscard]] std::string person(u64 seat) const {
    if (names_.empty()) return std::to_string(seat);
    return is_json_ ? json_string(names_[seat - 1]) : printable(names_[seat - 1]);
  }

  // A start must be one that -k accepts, and a shared name is not.
  [[nodiscard]] std::string identified(u64 seat) const {
    return !names_.empty() && std::ranges::count(names_, names_[seat - 1]) > 1 ? std::to_string(seat) : person(seat);
  }

  void put_problem(Kind kind) {
    check(
        {problem_.people, kind == Kind::find_step ? 1 : problem_.step, kind == Kind::find_start ? 1 : problem_.start});
    out_.print("{{\"n\":{}", problem_.people);
    if (kind != Kind::find_step) put("m", std::to_string(problem_.step));
    if (kind != Kind::find_start) put("k", identified(problem_.start));
  }

  void put(std::string_view key, std::string_view value) {
    if (is_json_) out_.print(",\"{}\":", key);
    out_.put(value);
  }

  // Only JSON repeats what was asked.
  void put_both(std::string_view asked_key, std::string_view asked, std::string_view key, std::string_view value) {
    if (is_json_) put(asked_key, asked);
    put(key, value);
  }

  // Finding the value has checked the seat.
  void put_for_seat(std::string_view seat_key, u64 seat, std::string_view key, std::string_view value) {
    put_both(seat_key, person(seat), key, value);
  }

  void put_seats(std::string_view key, Turns turns) {
    const Job job{problem_, turns, options_.execution};
    const Solver solve = plan(job, options_.method);
    const char separator = is_json_ ? ',' : names_.empty() ? ' ' : '\n';  // A name may hold spaces.
    put(key, is_json_ ? "[" : "");
    if (solve == order_by_tree && names_.empty()) {
      out_.flush();
      write_by_tree(job, separator, sink_);
    } else {
      solve(job, [&, is_first = true](std::span<const u64> seats) mutable {
        for (const u64 seat : seats) {
          if (!std::exchange(is_first, false)) out_.put(separator);
          put_person(seat);
        }
        out_.flush();
      });
    }
    if (is_json_) out_.put(']');
  }

  void put_person(u64 seat) {
    if (!names_.empty()) return out_.put(person(seat));
    const fmt::format_int digits(seat);
    out_.put({digits.data(), digits.size()});
  }

  const Problem& problem_;
  std::span<const std::string> names_;
  bool is_json_;
  const Options& options_;
  const Sink& sink_;
  Writer out_{sink_};
};

}  // namespace

void write_answer(const Problem& problem, Question question, const Style& style, const Sink& sink,
                  const Options& options) {
  if (!style.names.empty() && style.names.size() != problem.people) {
    refuse("there are {} names for {} people; leave n to the names", style.names.size(), problem.people);
  }
  if (style.format != Format::svg) return Answer(problem, style, sink, options).write(question);
  if (question.kind != Kind::order) refuse("a picture shows the whole order; drop the question, or use text or json");
  write_svg(problem, style.names, sink, options);
}

}  // namespace puzzles::josephus
