// Answers as text and JSON.
#include <algorithm>

#include "josephus/plan.hpp"
#include "josephus/svg.hpp"
#include "puzzles/numbering.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"
#include "support/writer.hpp"

namespace puzzles::josephus {
namespace {

using Kind = Question::Kind;

/// Takes a problem and question that have been checked.
class Answer {
 public:
  Answer(const Problem& problem, const SolveOptions& options, const Style& style, const Sink& sink)
      : names_(options.names),
        lowered_by_(1 - style.base.value_or(1)),
        is_json_(style.format == Format::json),
        is_list_(options.question.kind <= Kind::last),
        out_(sink) {
    require_format(style.format, {Format::text, Format::json});
    if (is_json_) put_problem(problem, options.question, options.steps);
  }

  /// A name may hold spaces.
  [[nodiscard]] char separator() const { return is_json_ ? ',' : names_.empty() ? ' ' : '\n'; }

  void put_seats(std::span<const u64> seats) {
    for (const u64 seat : seats) {
      if (!std::exchange(is_first_, false)) out_.put(separator());
      names_.empty() ? out_.put_number(seat - lowered_by_) : out_.put(person(seat));
    }
    out_.flush();
  }

  void put_values(Kind kind, std::span<const u64> values) {
    if (values.empty()) return out_.put("null");
    if (kind == Kind::when || kind == Kind::find_step) return out_.put_number(values.front());
    kind == Kind::find_start ? out_.put(identified(values.front())) : put_seats(values);
  }

  void finish() {
    out_.put(!is_json_ ? "\n" : is_list_ ? "]}\n" : "}\n");
    out_.flush();
  }

 private:
  [[nodiscard]] std::string person(u64 seat) const {
    if (names_.empty()) return std::to_string(seat - lowered_by_);
    return is_json_ ? json_string(names_[seat - 1]) : printable(names_[seat - 1]);
  }

  // A start must be one that can be given back, and a shared name is not.
  [[nodiscard]] std::string identified(u64 seat) const {
    return !names_.empty() && std::ranges::count(names_, names_[seat - 1]) > 1 ? std::to_string(seat - lowered_by_)
                                                                               : person(seat);
  }

  // All of the JSON object that comes before the answer.
  void put_problem(const Problem& problem, Question question, std::span<const u64> steps) {
    const auto [kind, value] = question;
    out_.print(R"({{"n":{})", problem.people);
    if (kind != Kind::find_step) out_.print(R"(,"m":{})", problem.step);
    if (kind != Kind::find_start) out_.print(R"(,"k":{})", identified(problem.start));
    if (!steps.empty()) out_.print(R"(,"steps":[{}])", joined(steps, ","));
    switch (kind) {
      case Kind::order: return out_.put(R"(,"order":[)");
      case Kind::first: return out_.put(R"(,"first":[)");
      case Kind::last: return out_.put(R"(,"last":[)");
      case Kind::survivor: return out_.put(R"(,"survivor":)");
      case Kind::nth: return out_.print(R"(,"turn":{},"seat":)", value);
      case Kind::when: return out_.print(R"(,"seat":{},"turn":)", person(value));
      case Kind::find_start: return out_.print(R"(,"survivor":{},"k":)", person(value));
      case Kind::find_step: return out_.print(R"(,"survivor":{},"m":)", person(value));
    }
  }

  std::span<const std::string> names_;
  u64 lowered_by_;  // 1 if seats count from 0
  bool is_json_;
  bool is_list_;
  bool is_first_ = true;
  Writer out_;
};

}  // namespace

void write(const Solution& solution, const Style& style, const Sink& sink) {
  if (!solution.found() && solution.steps.empty()) refuse("there is no answer to write");
  if (style.format == Format::svg) {
    const Numbering labels(style.base.value_or(1));
    return write_svg(solution, sink);
  }
  if (!solution.found() && style.format == Format::text) return;
  Answer answer(solution.problem, {solution.question, {}, solution.names, solution.steps}, style, sink);
  answer.put_values(solution.question.kind, solution.values);
  answer.finish();
}

bool write_answer(const Problem& problem, const Style& style, const Sink& sink, const SolveOptions& options,
                  const Execution& execution) {
  if (style.format == Format::svg) require_drawable(problem, options.question);
  const std::optional<Turns> turns = turns_asked(problem, options);
  if (!turns || style.format == Format::svg) {
    const Solution solution = solve(problem, options, execution);
    write(solution, style, sink);
    return solution.found();
  }

  const Job job{problem, *turns, execution, options.steps};
  const Solver solver = plan(job, options.method);
  Answer answer(problem, options, style, sink);
  if (solver == order_by_tree && options.names.empty()) {
    answer.put_seats({});  // Sends what comes before them
    write_by_tree(job, answer.separator(), style.base.value_or(1), sink);
  } else {
    solver(job, [&](std::span<const u64> seats) { answer.put_seats(seats); });
  }
  answer.finish();
  return true;
}

}  // namespace puzzles::josephus
