#include "puzzles/josephus/check.hpp"

#include <algorithm>

#include "josephus/plan.hpp"
#include "josephus/read_answer.hpp"
#include "support/fail.hpp"
#include "support/numbering.hpp"

namespace puzzles::josephus {
namespace {

class Marker {
 public:
  Marker(const Source& printed, const Problem& problem, const SolveOptions& options, const Execution& execution)
      : problem_(problem), options_(options), execution_(execution), turns_(turns_asked(problem, options)) {
    answer_ = read_answer(printed, problem, options, wanted());
  }

  [[nodiscard]] Verdict verdict() const {
    const std::vector<u64> right = right_answer(problem_);
    if (right.empty()) refuse("nothing lets that seat survive, so there is no answer to check");
    Verdict verdict{what_was_read()};
    if (agrees(right, base_)) return verdict;
    const std::size_t index = first_difference(right, base_);
    verdict.fault = fault_at(index, right);
    verdict.line = answer_.numbers[std::min(index, given() - 1)].line;
    verdict.slip = slips(right);
    return verdict;
  }

 private:
  using enum Question::Kind;

  [[nodiscard]] Question::Kind kind() const { return options_.question.kind; }
  [[nodiscard]] u64 wanted() const { return turns_ ? length(*turns_) : 1; }
  [[nodiscard]] u64 given() const { return answer_.numbers.size(); }
  [[nodiscard]] bool is_seat() const { return kind() != when && kind() != find_step; }
  [[nodiscard]] u64 as_printed(u64 value, unsigned base) const { return is_seat() ? value - 1 + base : value; }
  [[nodiscard]] bool omits_survivor() const { return kind() == order && given() + 1 == wanted(); }

  // No more of a list than it takes to judge what was printed.
  [[nodiscard]] std::vector<u64> right_answer(const Problem& problem) const {
    SolveOptions options = options_;
    if (kind() == order || kind() == first) options.question = {first, std::min(wanted(), given() + 1)};
    return solve(problem, options, execution_).values;
  }

  [[nodiscard]] std::size_t first_difference(std::span<const u64> right, unsigned base) const {
    const auto same = [&](u64 value, PrintedNumber printed) { return as_printed(value, base) == printed.value; };
    return static_cast<std::size_t>(std::ranges::mismatch(right, answer_.numbers, same).in1 - right.begin());
  }

  [[nodiscard]] bool agrees(std::span<const u64> right, unsigned base) const {
    return first_difference(right, base) == given() &&
           (given() == wanted() || (omits_survivor() && answer_.in_sentences));
  }

  [[nodiscard]] std::string_view subject() const {
    constexpr std::array subjects{"the seat", "the seat", "the seat", "the survivor", "the seat", "the turn", "k", "m"};
    return subjects[std::to_underlying(kind())];
  }

  [[nodiscard]] std::string what_was_read() const {
    if (!turns_) return fmt::format("{} is {}", subject(), answer_.numbers[0].value);
    return fmt::format("{} seat{} in the order of leaving{}", given(), given() == 1 ? "" : "s",
                       omits_survivor() ? ", without the survivor" : "");
  }

  [[nodiscard]] std::string fault_at(std::size_t index, std::span<const u64> right) const {
    if (index == wanted())
      return fmt::format("{} is one too many, after all {} seats", answer_.numbers[index].value, index);
    const u64 expected = as_printed(right[index], base_);
    if (!turns_) return fmt::format("{} is {}, not {}", subject(), expected, answer_.numbers[0].value);
    const u64 turn = turns_->first + index;
    if (index == given()) {
      return fmt::format("it stops after {} of {} seats; seat {} leaves on turn {}", index, wanted(), expected, turn);
    }
    return fmt::format("seat {} leaves on turn {}, not {}", expected, turn, answer_.numbers[index].value);
  }

  // The neighbouring problems that the answer solves.
  [[nodiscard]] std::string slips(std::span<const u64> right) const {
    std::vector<std::string> found;
    if (is_seat() && agrees(right, 1 - base_)) found.push_back(fmt::format("if seats counted from {}", 1 - base_));
    const auto [people, step, start] = problem_;
    for (const u64 other : {step - 1, step + 1}) {
      if (kind() == find_step || other == 0 || !agrees(right_answer({people, other, start}), base_)) continue;
      found.push_back(fmt::format("for m = {}", other));
    }
    for (const u64 other : {start == 1 ? people : start - 1, start % people + 1}) {
      if (kind() == find_start || !agrees(right_answer({people, step, other}), base_)) continue;
      found.push_back(fmt::format("for k = {}", shown_seat(other)));
      break;
    }
    return joined(found, ", or ");
  }

  const Problem& problem_;
  const SolveOptions& options_;
  const Execution& execution_;
  std::optional<Turns> turns_;
  unsigned base_ = Numbering::base().value_or(1);
  PrintedAnswer answer_;
};

}  // namespace

Verdict check(const Source& printed, const Problem& problem, const SolveOptions& options, std::optional<unsigned> base,
              const Execution& execution) {
  const Numbering numbering(base.value_or(1));
  check(Problem{problem.people, 1});
  return Marker(printed, problem, options, execution).verdict();
}

}  // namespace puzzles::josephus
