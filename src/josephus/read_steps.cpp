#include <algorithm>

#include "puzzles/josephus.hpp"
#include "puzzles/number.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/fields.hpp"
#include "support/text.hpp"
#include "support/titles.hpp"

namespace puzzles::josephus {
namespace {

bool is_between_numbers(char symbol) { return !is_digit(symbol) && std::string_view(" \t,;\"[]{}()").contains(symbol); }

std::string_view take_while(std::string_view& rest, auto belongs) {
  const std::string_view taken(rest.begin(), std::ranges::find_if_not(rest, belongs));
  rest.remove_prefix(taken.size());
  return taken;
}

class StepsReader {
 public:
  explicit StepsReader(std::string_view name) : name_(name) {}

  void read(Line line) {
    if (trim(line.text).starts_with('#')) return;
    if (steps_.empty() && kind_of_line(line.text) != LineKind::data) return;
    const std::size_t before = steps_.size();
    const bool is_ascii = std::ranges::all_of(line.text, [](char byte) { return static_cast<u8>(byte) < 0x80; });
    read_numbers(is_ascii ? line.text : std::string_view(folded(line.text)), line.number);
    if (steps_.size() != before) add_row(line.number, steps_.size() - before);
  }

  std::vector<u64> finish() && {
    if (steps_.empty()) refuse("{} holds no numbers; give one for each person, as in 3,1,7", name_);
    // Each of these layouts would seat the wrong people unnoticed.
    if (rows_ > 1 && first_width_ <= 2 && widest_ > first_width_) {
      refuse(
          "{}, line {}: this short line may give n or m; delete it, or if it is part of the list join it to the next",
          name_, first_line_);
    }
    if (rows_ > 2 && widest_ == 1 && steps_.front() == rows_ - 1) {
      refuse("{}, line {}: this number may give n; delete it, or if it is part of the list put the list on one line",
             name_, first_line_);
    }
    if (rows_ > 1 && widest_ > 1 && is_numbered_) {
      refuse("{}: the first column counts up, so it may number the seats; delete it, or put the list on one line",
             name_);
    }
    return std::move(steps_);
  }

 private:
  void read_numbers(std::string_view rest, std::size_t line) {
    for (bool is_first = true;; is_first = false) {
      const std::string_view gap = take_while(rest, is_between_numbers);
      if (rest.empty()) return;
      if (!is_first && std::ranges::count(gap, ',') + std::ranges::count(gap, ';') > 1) {
        refuse("{}: number {} is missing", place(line), steps_.size() + 1);
      }
      const std::string_view word = take_while(rest, [](char symbol) { return !is_between_numbers(symbol); });
      const u64 plain = number_in<u64>(word).value_or(0);
      steps_.push_back(
          plain != 0 ? plain : parse_number(word, fmt::format("{}: number {}", place(line), steps_.size() + 1), 1));
    }
  }

  void add_row(std::size_t line, std::size_t width) {
    if (rows_ == 0) {
      first_line_ = line;
      first_width_ = width;
    }
    widest_ = std::max(widest_, width);
    is_numbered_ = is_numbered_ && steps_[steps_.size() - width] == steps_.front() + rows_;
    ++rows_;
  }

  [[nodiscard]] std::string place(std::size_t line) const {
    return line == 1 ? std::string(name_) : fmt::format("{}, line {}", name_, line);
  }

  std::string_view name_;
  std::vector<u64> steps_;
  std::size_t rows_ = 0;
  std::size_t first_line_ = 0;
  std::size_t first_width_ = 0;
  std::size_t widest_ = 0;
  bool is_numbered_ = true;
};

}  // namespace

std::vector<u64> read_steps(const Source& source) {
  const std::string text = read_text(source, max_steps_bytes);
  StepsReader reader(source.name);
  for (const Line line : Lines(text)) reader.read(line);
  return std::move(reader).finish();
}

}  // namespace puzzles::josephus
