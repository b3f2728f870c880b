// Lines with the same words come from one print statement. Each place for a number in it gives a series, and the answer
// is the series that is left when the counters, the echo of the problem and the list of who sits there are set aside.
#include "josephus/read_answer.hpp"

#include <algorithm>
#include <map>

#include "puzzles/verdict.hpp"
#include "support/fail.hpp"
#include "support/json.hpp"
#include "support/numbering.hpp"
#include "support/printout.hpp"
#include "support/text.hpp"

namespace puzzles::josephus {
namespace {

using PrintedNumbers = std::vector<PrintedNumber>;

/// What one place in a statement has printed: a number or a list each time.
struct Series {
  PrintedNumbers numbers;
  u64 lines = 0;
  u64 last_length = 0;
  bool shrinks = true;  // By one from line to line, as the list of those still in does
  bool has_words = false;
  bool names_survivor = false;

  [[nodiscard]] u64 line() const { return numbers.front().line; }
  [[nodiscard]] bool is_single_file() const { return numbers.size() == lines; }
};

bool goes_by(std::span<const PrintedNumber> numbers, int step) {
  const auto breaks = [&](PrintedNumber one, PrintedNumber next) { return next.value - one.value != u64(step); };
  return std::ranges::adjacent_find(numbers, breaks) == numbers.end();
}

class AnswerFinder {
 public:
  AnswerFinder(const Source& source, const Problem& problem, const SolveOptions& options, u64 wanted)
      : name_(source.name), problem_(problem), question_(options.question), wanted_(wanted) {
    for (u64 seat = 1; const std::string& name : options.names) {
      const auto [entry, is_new] = seats_.try_emplace(plain_line(name), seat++);
      if (!is_new) entry->second = 0;
    }
    const std::string text = read_text(source, max_answer_bytes);
    if (trim(text).starts_with('{') && text.contains("\":")) {
      add_json(text);
    } else {
      for (const auto [line, number] : Lines(text)) add_line(plain_line(line), number);
    }
  }

  PrintedAnswer find() {
    std::vector<Series> all;
    for (auto& [words, places] : statements_) {
      for (Series& series : sift(std::move(places))) all.push_back(std::move(series));
    }
    std::ranges::stable_sort(all, {}, &Series::line);
    if (all.empty()) refuse("{} holds no answer; print the seats as numbers, as in '3 6 9'", name_);
    if (all.size() > 1 && is_roster(all[0].numbers) && all[0].numbers.size() == problem_.people && wanted_ > 1 &&
        all[1].numbers.size() > 1) {
      all.erase(all.begin());
    }
    return wanted_ == 1 ? PrintedAnswer{{one_number(all)}} : list_of_seats(all);
  }

 private:
  void add_json(std::string_view text) {
    constexpr std::array keys{"order", "first", "last", "survivor", "seat", "turn", "k", "m"};
    const std::string_view key = keys[std::to_underlying(question_.kind)];
    bool is_inside = false;
    read_json_events(text, [&](const JsonEvent& event) {
      if (event.depth == 1) is_inside = event.key == key;
      if (is_inside && event.kind != JsonKind::array) add_line(plain_line(event.text), 1);
    });
  }

  // A name alone on its line stands for its seat.
  [[nodiscard]] std::string without_name(const std::string& line, u64 number) const {
    const auto found = seats_.empty() ? seats_.end() : seats_.find(std::string(trim(line)));
    if (found == seats_.end()) return {};
    if (found->second == 0)
      refuse("{}: line {}: several people are called {}; print seats", name_, number, quote(line));
    return std::to_string(shown_seat(found->second));
  }

  void add_line(const std::string& line, u64 number) {
    const std::string seat = without_name(line, number);
    std::string words;
    std::vector<PrintedNumbers> runs;  // Of numbers with only punctuation between them
    bool in_run = false;
    bool has_words = false;
    std::string_view stray;
    Lexer lexer(seat.empty() ? line : seat);
    while (const Lexeme lexeme = lexer.next()) {
      if (lexeme.kind == Lexeme::Kind::number) {
        if (!std::exchange(in_run, true)) runs.emplace_back(), words += '#';
        runs.back().push_back({lexeme.value, number});
      } else if (lexeme.kind == Lexeme::Kind::quantity) {
        stray = lexeme.text;
      } else if (lexeme.kind == Lexeme::Kind::word || mentions_any(lexeme.text, {":", "=", "|", ".", ")"})) {
        has_words = has_words || lexeme.kind == Lexeme::Kind::word;
        if (lexeme.kind == Lexeme::Kind::word) words += lexeme.text;
        in_run = false;
      }
    }
    if (!stray.empty() && !has_words && !line.contains('=')) {
      refuse("{}: line {}: {} is not a seat; print whole numbers", name_, number, quote(stray));
    }
    if (runs.empty()) return;
    std::vector<Series>& places = statements_[words];
    places.resize(runs.size());
    for (std::size_t place = 0; place < runs.size(); ++place) {
      Series& series = places[place];
      if (series.lines++ == 0) {
        series.has_words = has_words;
        series.names_survivor = mentions_any(words, {"surviv", "win", "last", "safe", "alive", "remain", "final",
                                                     "最后", "幸存", "胜", "剩", "留", "大王"});
      } else if (runs[place].size() + 1 != series.last_length) {
        series.shrinks = false;
      }
      series.last_length = runs[place].size();
      series.numbers.append_range(runs[place]);
    }
  }

  [[nodiscard]] bool is_roster(std::span<const PrintedNumber> numbers) const {
    return numbers.size() >= problem_.people && numbers[0].value <= 1 && goes_by(numbers.first(problem_.people), 1);
  }

  [[nodiscard]] bool is_counter(const Series& series) const {
    if (!series.is_single_file()) return series.shrinks;
    const u64 first = series.numbers[0].value;
    return (first <= 1 && goes_by(series.numbers, 1)) || goes_by(series.numbers, 0) ||
           (first + 1 >= problem_.people && goes_by(series.numbers, -1));
  }

  // The series of one statement that may hold seats.
  [[nodiscard]] std::vector<Series> sift(std::vector<Series> places) const {
    Series& first = places[0];
    if (first.lines == 1) {
      if (places.size() < 2 || !std::ranges::all_of(places, &Series::is_single_file)) return places;
      for (std::size_t place = 1; place < places.size(); ++place) first.numbers.append_range(places[place].numbers);
      return {std::move(first)};
    }
    if (places.size() == 1) {
      if (first.has_words && first.shrinks && first.lines > 2) return {};
      if (first.numbers.size() != 2 * first.lines || first.numbers.size() <= wanted_ || first.last_length != 2) {
        return places;
      }
      const PrintedNumbers table = std::exchange(first.numbers, {});  // Two columns, such as turn and seat
      places.push_back(first);
      for (std::size_t index = 0; index < table.size(); ++index) places[index % 2].numbers.push_back(table[index]);
    }
    const u64 line = places[0].line();
    std::vector<Series> kept;
    for (const Series& series : places) {
      if (!is_counter(series)) kept.push_back(series);
    }
    // With a step of 1, the seats count up just as the turns do.
    if (kept.empty() && problem_.step == 1 && places.size() == 2) kept.push_back(places[1]);
    if (kept.size() != 1) {
      refuse(
          "{}: line {} and those like it hold several numbers, and it is not clear which is the seat; print it alone",
          name_, line);
    }
    return kept;
  }

  // Takes out one mention of each number that states the problem.
  [[nodiscard]] PrintedNumbers without_echo(PrintedNumbers numbers) const {
    const auto drop = [&](u64 value) {
      const auto found = std::ranges::find(numbers, value, &PrintedNumber::value);
      if (found != numbers.end()) numbers.erase(found);
    };
    drop(problem_.people);
    drop(problem_.step);
    const bool asks_of_seat = question_.kind >= Question::Kind::when;
    if (numbers.size() > 1 && question_.value != 0) drop(asks_of_seat ? shown_seat(question_.value) : question_.value);
    if (numbers.size() > 1) drop(shown_seat(problem_.start));
    return numbers;
  }

  [[nodiscard]] PrintedNumber one_number(const std::vector<Series>& all) const {
    const auto names_survivor = [](const Series& series) { return series.names_survivor && series.lines == 1; };
    const bool is_named = question_.kind == Question::Kind::survivor && std::ranges::any_of(all, names_survivor);
    PrintedNumbers found;
    const Series* last = &all.back();
    for (const Series& series : all) {
      if (is_named && !names_survivor(series)) continue;
      last = &series;
      const bool is_alone = series.numbers.size() == 1 && (is_named || !series.has_words);
      const bool is_list = series.lines > 1 || series.last_length > 3 || (!series.has_words && all.size() == 1);
      found.append_range(is_alone || is_list ? series.numbers : without_echo(series.numbers));
    }
    if (found.empty() && all.size() == 1 && last->numbers.size() == 1) return last->numbers[0];
    if (found.empty()) refuse("{}: line {} may only restate the problem; print the answer alone", name_, last->line());
    for (const PrintedNumber other : found) {
      if (other.value == found[0].value) continue;
      refuse("{}: the answer is one number, but it could be the {} on line {} or the {} on line {}; print it alone",
             name_, found[0].value, found[0].line, other.value, other.line);
    }
    return found.back();
  }

  [[nodiscard]] PrintedAnswer list_of_seats(std::vector<Series>& all) const {
    const auto length = [](const Series& series) { return series.numbers.size(); };
    auto main = std::ranges::max_element(all, {}, length);
    // A labelled list may run on below.
    if (main != all.begin() && !main->has_words && main[-1].lines == 1 && length(main[-1]) > 1 &&
        length(main[-1]) + length(*main) <= wanted_ && !without_echo(main[-1].numbers).empty()) {
      --main;
    }
    PrintedAnswer answer{std::move(main->numbers), main->has_words && main->lines > 1};
    PrintedNumbers& seats = answer.numbers;
    const u64 line = seats[0].line;
    if (seats.size() > wanted_ && seats.size() > problem_.people + 1 && is_roster(seats)) {
      seats.erase(seats.begin(), seats.begin() + static_cast<std::ptrdiff_t>(problem_.people));
    } else if (seats.size() == wanted_ + 2 && seats[0].value == problem_.people && seats[1].value == problem_.step &&
               seats[2].line != line) {
      seats.erase(seats.begin(), seats.begin() + 2);
    }
    const auto titles = main - all.begin();
    std::rotate(all.begin(), main, all.end());  // What follows the list comes before its titles.
    for (const Series& other : std::span(all).subspan(1)) {
      const bool is_above = &all.back() - &other < titles;
      const std::size_t unexplained = without_echo(other.numbers).size();
      if (other.names_survivor && length(other) == 1 && (!is_above || unexplained != 0)) {
        const bool is_known = seats.size() >= wanted_ && other.numbers[0].value == seats.back().value;
        if (!is_known && question_.kind != Question::Kind::first) seats.push_back(other.numbers[0]);
        continue;
      }
      // Above a list that lacks just that seat, a number could be the first to leave.
      const u64 number = other.numbers[0].value;
      const bool is_lacking = number <= problem_.people && !std::ranges::contains(seats, number, &PrintedNumber::value);
      const bool is_title = is_above && other.has_words && (unexplained == 1 || 2 * unexplained < wanted_) &&
                            seats.size() + (is_lacking ? 0 : 1) >= wanted_;
      if (is_title || (unexplained == 0 && (is_above || other.has_words))) continue;
      if (is_above || seats.size() + length(other) > wanted_ || other.line() < seats.back().line) {
        refuse("{}: the seats seem to start on line {}, but those on line {} could be meant too; print one list", name_,
               line, other.line());
      }
      seats.append_range(other.numbers);
    }
    return answer;
  }

  std::string name_;
  Problem problem_;
  Question question_;
  u64 wanted_;
  std::map<std::string, u64> seats_;  // By name; 0 for one that is shared
  std::map<std::string, std::vector<Series>> statements_;
};

}  // namespace

PrintedAnswer read_answer(const Source& source, const Problem& problem, const SolveOptions& options, u64 wanted) {
  return AnswerFinder(source, problem, options, wanted).find();
}

}  // namespace puzzles::josephus
