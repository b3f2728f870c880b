#include "maze/read/statements.hpp"

#include <algorithm>

#include "support/characters.hpp"
#include "support/fields.hpp"

namespace puzzles::maze {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool is_in_word(char byte) {
  return (byte & 0x80) != 0 || class_of(static_cast<char32_t>(byte)) == CharacterClass::letter;
}

// Cuts off the next number, if only a label and `punctuation` come before it. The label is the last word, folded.
std::optional<u32> take_labelled_number(std::string_view& rest, std::string_view punctuation, std::string& label) {
  const std::string_view between = rest.substr(0, rest.substr(0, 64).find_first_of(decimal_digits));
  if (between.size() >= std::min<std::size_t>(rest.size(), 64)) return std::nullopt;
  std::size_t words = 0;
  label.clear();
  for (std::size_t at = 0; at < between.size(); ++at) {
    if (!is_in_word(between[at]) && !punctuation.contains(between[at])) return std::nullopt;
    if (!is_in_word(between[at])) continue;
    if (at == 0 || !is_in_word(between[at - 1])) label.clear(), ++words;
    label += between[at];
  }
  // On a later line, a word starts another statement, unless a bracket is open.
  if (words > 3 || (between.contains('\n') && words != 0 && between.find_first_of(",{[(") > between.find('\n')))
    return std::nullopt;
  label = folded(label);
  rest.remove_prefix(between.size());
  const std::string_view digits = rest.substr(0, rest.find_first_not_of(decimal_digits));
  rest.remove_prefix(digits.size());
  return number_in<u32>(digits);
}

std::optional<bool> names_a_column(std::string_view label) {
  if (label == "x" || label == "c" || label.starts_with("col")) return true;
  if (label == "y" || label == "r" || label == "row") return false;
  return std::nullopt;
}

}  // namespace

End end_named(std::string_view word) {
  const std::string name = folded(word.substr(std::min(word.find_first_not_of("<>- "), word.size())));
  const auto starts = [&](std::string_view stem) { return name.starts_with(stem); };
  constexpr auto start = std::to_array<std::string_view>(
      {"start", "entr", "enter", "begin", "src", "source", "inicio", "início", "起点", "起點", "入口"});
  constexpr auto goal = std::to_array<std::string_view>(
      {"goal", "end", "exit", "dest", "target", "finish", "fim", "saida", "salida", "sortie", "终点", "終點", "出口"});
  return std::ranges::any_of(start, starts) ? End::start : std::ranges::any_of(goal, starts) ? End::goal : End::none;
}

Statements::Statements(const Document& document, const Block& block) : document_(document), block_(block) {
  read_numbers();
  const std::string_view above(document.text.data(), block.body.data());
  read_names(above.substr(0, head_bytes));
  read_names(document.text.substr(above.size() + block.body.size(), head_bytes));
  unclear_ = unclear_ || (!ends_.start && ends_.goals.size() > 1);
}

void Statements::read_numbers() {
  std::vector<std::vector<u64>> lines;
  lines.reserve(block_.number_lines.size());
  for (const std::string_view line : block_.number_lines) lines.push_back(numbers_of(line));
  const auto above = static_cast<std::size_t>(
      std::ranges::count_if(block_.number_lines, [&](auto line) { return line.data() < block_.body.data(); }));
  std::size_t first = 0;
  if (above != 0 && lines[0].size() == 1 && lines[0][0] + 1 <= above && !block_.moving_ai) {
    // A contest's one case, or a count of the rewards that follow, each with its coordinates.
    const bool counts_rewards = lines[0][0] + 1 == above && (above == 1 || lines[1].size() == 3);
    first = counts_rewards ? above : lines[0][0] == 1 ? 1 : 0;
  }
  std::vector<u64> numbers;
  for (std::size_t line = first; line < lines.size(); ++line)
    numbers.insert(numbers.end(), lines[line].begin(), lines[line].end());
  if (numbers.empty()) return;
  size_at_ = block_.number_lines[first].data();
  // Two pairs alone are the ends, unless a contest's closing 0 0 is the second.
  const bool closes =
      lines.size() > above && above > first && std::ranges::max(lines.back()) == 0 && numbers.size() <= 4;
  const bool only_ends = first >= above || (numbers.size() == 4 && !closes && std::min(numbers[0], numbers[1]) <= 1);
  const bool has_two = lines[first].size() > 1 || (first + 1 < above && lines[first + 1].size() == 1);
  if (!only_ends) size_.assign(numbers.begin(), numbers.begin() + (has_two ? 2 : 1));
  numbers.erase(numbers.begin(), numbers.begin() + std::ssize(size_));
  if (numbers.empty() || closes) return;
  ends_at_ = block_.number_lines[std::min(first + (only_ends ? 0 : 1), lines.size() - 1)].data();
  unclear_ = numbers.size() != 4;
  const auto pair_at = [&](std::size_t at) {
    return Cell{static_cast<u32>(numbers[at]), static_cast<u32>(numbers[at + 1])};
  };
  if (!unclear_) ends_ = {pair_at(0), {pair_at(2)}};
}

// Statements such as `start_pos = (0, 1)`, `Exit: 3 4` and `"goal": {"x": 1, "y": 0}`.
void Statements::read_names(std::string_view text) {
  while (!text.empty()) {
    const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_in_word));
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    const End end = word.empty() ? End::none : end_named(word);
    std::string_view rest = text;
    for (bool is_first = true; end != End::none; is_first = false) {
      std::string first_label;
      std::string second_label;
      const auto first = take_labelled_number(rest, is_first ? " _\t\r\n\"':=[({" : " \t\r\n\"':,[({", first_label);
      if (!first || end_named(first_label) != End::none) break;
      const auto second = take_labelled_number(rest, " \t\r\n\"':=,", second_label);
      const bool is_pair = second && (second_label.empty() || names_a_column(second_label));
      // A lone number is half of a place, as in `start_row = 1`, or else says which digit marks the end.
      const std::string name = folded(word);
      if (!is_pair && !names_a_column(first_label) && !name.ends_with('x') && !name.ends_with("row")) break;
      if (ends_at_ == nullptr) ends_at_ = word.data();
      unclear_ = unclear_ || !is_pair || (end == End::start && ends_.start);
      if (!is_pair) break;
      Cell place{*first, *second};
      if (const std::optional<bool> is_column = names_a_column(first_label)) {
        if (*is_column) std::swap(place.row, place.col);
        columns_first_ = false;
      }
      end == End::start ? void(ends_.start = place) : ends_.goals.push_back(place);
      // Only a list goes on, as in `[[1, 2], [3, 4]]`.
      rest = trim(rest);
      if (rest.size() < 2 || !std::string_view(")]}").contains(rest[0]) || rest[1] != ',') break;
      rest = trim(rest.substr(2));
      if (rest.empty() || !std::string_view("([{").contains(rest[0])) break;
    }
  }
}

void Statements::check_size(u64 rows, u64 cols, u64 characters) const {
  const auto fits = [this](u64 height, u64 width) {
    if (size_.size() == 1) return size_[0] == height;
    return size_ == std::vector{height, width} || (!block_.moving_ai && size_ == std::vector{width, height});
  };
  if (size_.empty() || fits(rows, cols) || fits(rows, characters)) return;
  const bool has_rooms = rows % 2 == 1 && cols % 2 == 1 && fits(rows / 2, cols / 2);
  const bool without_frame = size_.size() == 2 && block_.walled && fits(rows - 2, cols - 2);
  if (!block_.moving_ai && (has_rooms || without_frame)) return;
  document_.refuse_at(size_at_, "the size is given as {} but the grid has {} rows of {} tiles; is the file cut off?",
                      size_.size() == 1 ? std::to_string(size_[0]) : fmt::format("{} x {}", size_[0], size_[1]), rows,
                      cols);
}

std::vector<Marks> Statements::ends_in(const Grid& grid) const {
  std::vector<Marks> ways;
  const bool is_code = block_.cut != Cut::lines || columns_first_ || from_zero_;
  for (u32 base = 0; base < (is_code ? 1 : 2) && !unclear_; ++base) {
    for (const bool swapped : {columns_first_.value_or(false), !columns_first_.value_or(false)}) {
      Marks ends = ends_;
      bool on_floor = true;
      const auto place = [&](Cell& cell) {
        cell = swapped ? Cell{cell.col - base, cell.row - base} : Cell{cell.row - base, cell.col - base};
        on_floor = on_floor && grid.is_floor(cell);
      };
      if (ends.start) place(*ends.start);
      std::ranges::for_each(ends.goals, place);
      const auto is_same = [&](const Marks& way) { return way.start == ends.start && way.goals == ends.goals; };
      if (on_floor && std::ranges::none_of(ways, is_same)) ways.push_back(ends);
      if (on_floor && columns_first_) break;
    }
  }
  return ways;
}

std::string Statements::doubt(std::size_t ways) const {
  return document_.place(ends_at_) + (unclear_    ? ": these numbers may give an end, but not plainly"
                                      : ways == 0 ? ": these coordinates put an end in a wall or off the grid"
                                                  : ": these coordinates could be ROW,COL or X,Y, from 0 or from 1");
}

}  // namespace puzzles::maze
