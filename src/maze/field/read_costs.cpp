// A grid of numbers: packed digits, fields with any usual separator, or an array of arrays.
#include <algorithm>
#include <cmath>

#include "maze/field/field.hpp"
#include "maze/field/reply.hpp"
#include "maze/picture/read.hpp"
#include "support/fail.hpp"
#include "support/fields.hpp"
#include "support/text.hpp"
#include "support/titles.hpp"

namespace puzzles::maze {
namespace {

constexpr char packed = '\0';  // As a separator: each character is a cell
constexpr std::string_view white_space = " \t\r\n";

constexpr bool is_white(char symbol) { return symbol == ' ' || (symbol >= '\t' && symbol <= '\r'); }

/// Whether a field is a number, or what programs write where one is missing.
bool stands_for_number(std::string_view field) {
  constexpr std::array<std::string_view, 9> gaps{"-", "?", "na", "n/a", "#n/a", "nan", "null", "none", "inf"};
  return number_in<double>(field) || std::ranges::contains(gaps, folded(field));
}

std::string text_of_sheet(const Source& source) {
  bool first = true;
  const auto read = [&](std::span<char> buffer) {
    const std::size_t got = source.read(buffer);
    if (std::exchange(first, false) && is_picture({buffer.data(), got}))
      refuse("{} is a picture, so it has no numbers to be costs", source.name);
    return got;
  };
  return read_text({source.name, read, source.size_hint}, max_file_bytes);
}

class CostReader {
 public:
  CostReader(const Source& source, std::string_view wall)
      : name_(source.name), wall_(wall), file_(text_of_sheet(source)) {
    if (!cut_array()) cut_lines();
    if (rows_.empty()) refuse("{} holds no grid of numbers", name_);
    pass_size_line();
  }

  Terrain read() {
    separator_ = separator_for(rows_[0]);
    const std::size_t cols = width_of(rows_[0]);
    check_field_size(rows_.size(), cols);
    // A row that is plainly short is refused before a long first row can claim memory for it.
    for (const std::string_view row : rows_) {
      if (row.size() < cols) read_row(row, cols);
    }
    Costs costs(rows_.size(), cols);
    Bitmap floor(rows_.size(), cols);
    for (u32 row = 0; row < rows_.size(); ++row) {
      read_row(rows_[row], cols);
      for (u32 first = 0; first < cols; first += 64) {
        u64 bits = 0;
        for (u32 col = first; col < std::min<u64>(first + 64, cols); ++col) {
          const bool is_floor = values_[col] != wall_value;
          bits |= u64{is_floor} << col % 64;
          costs.set({row, col}, is_floor ? values_[col] : 0);
        }
        floor.set_run({row, first}, bits);
      }
    }
    const auto sheet = std::make_shared<CostSheet>();
    if (separator_ != packed) sheet->separator = separator_;
    sheet->description = fmt::format("{} x {} costs{}{}", rows_.size(), cols,
                                     separator_ == packed && cols > 1 ? ", a digit each" : "", remark_);
    if (skipped_ != 0) sheet->description += fmt::format(", skipping {} line{}", skipped_, skipped_ > 1 ? "s" : "");
    return {{.grid = Grid(std::move(floor)), .original = sheet}, std::move(costs)};
  }

 private:
  static constexpr u32 wall_value = ~0U;

  [[noreturn]] void refuse_at(std::string_view at, const std::string& cause,
                              const std::vector<Remedy>& ways = {}) const {
    refuse(ways, "{}, {}: {}", name_, place_in(file_, at), cause);
  }

  /// Takes the rows of an array of arrays, if the file has one. It may have a name, but no numbers around it.
  bool cut_array() {
    const std::string_view text = file_;
    std::size_t opening = text.npos;
    for (const char bracket : {'[', '{'}) {
      for (std::size_t at = text.find(bracket); at < opening; at = text.find(bracket, at + 1)) {
        const std::size_t next = text.find_first_not_of(white_space, at + 1);
        if (next != text.npos && text[next] == bracket) opening = at;
      }
    }
    if (opening == text.npos) return false;
    const char open = text[opening];
    const char close = open == '[' ? ']' : '}';
    std::size_t at = opening + 1;
    while ((at = text.find_first_not_of(", \t\r\n", at)) != text.npos && text[at] == open) {
      const std::size_t end = text.find(close, at);
      if (end == text.npos) refuse_at(text.substr(at), "this row is never closed");
      rows_.push_back(text.substr(at + 1, end - at - 1));
      at = end + 1;
    }
    if (at == text.npos) refuse_at(text.substr(opening), "this array is never closed");
    if (text[at] != close) refuse_at(text.substr(at), "expected a row of costs, or the end of the array");
    // Only a declaration or a title may hold digits: `int cost[3][3] =`.
    const std::string_view head = text.substr(0, opening);
    const bool is_member = trim(head).starts_with('{');
    for (const std::string_view around : {is_member ? head : "", text.substr(at)}) {
      if (const std::size_t digit = around.find_first_of("0123456789"); digit != text.npos) {
        refuse_at(around.substr(digit), "this number is outside the array of costs; keep only the array");
      }
    }
    is_array_ = true;
    return true;
  }

  void cut_lines() {
    for (const auto [line, number] : Lines(file_)) {
      if (number == 1) declared_ = declared_separator(line);
      if (number == 1 && declared_) continue;
      std::string_view row = line;
      if (const std::string_view bare = trim(line); bare.size() > 1) {
        // A list on each line, or a row of a Markdown table.
        const std::string_view inner = bare.substr(0, bare.size() - (bare.ends_with(',') ? 1 : 0));
        for (const std::string_view ends : {"[]", "{}", "||"}) {
          if (inner.size() > 1 && inner.front() == ends[0] && inner.back() == ends[1])
            row = inner.substr(1, inner.size() - 2);
        }
      }
      if (kind_of(row) != LineKind::empty) rows_.push_back(row);
    }
    const auto is_data = [&](std::string_view line) { return kind_of(line) == LineKind::data; };
    auto first = std::ranges::find_if(rows_, is_data);
    if (first == rows_.end()) return rows_.clear();
    auto end = std::find_if(rows_.rbegin(), rows_.rend(), is_data).base();
    // A damaged first or last row may pass for a title, and must be refused and not dropped.
    separator_ = separator_for(end[-1]);
    const std::size_t cols = width_of(end[-1]);
    while (first != rows_.begin() && could_be_row(first[-1], cols)) --first;
    while (end != rows_.end() && could_be_row(*end, cols)) ++end;
    skipped_ = rows_.size() - static_cast<std::size_t>(end - first);
    rows_ = {first, end};
  }

  [[nodiscard]] LineKind kind_of(std::string_view line) const {
    constexpr std::size_t sample = 24;
    const auto is_plain = [](char symbol) { return is_digit(symbol) || symbol == ' ' || symbol == ','; };
    if (line.size() > sample && is_digit(line[0]) && std::ranges::all_of(line.substr(0, sample), is_plain))
      return LineKind::data;
    const LineKind kind = kind_of_line(line, "#" + std::string(wall_));
    // Names of columns, such as A,B,C, hold no word.
    const bool is_heading = kind == LineKind::data && folded(line).find_first_of("0123456789#") == line.npos &&
                            line.find_first_of(wall_) == line.npos;
    return is_heading ? LineKind::prose : kind;
  }

  [[nodiscard]] bool could_be_row(std::string_view line, std::size_t cols) const {
    if (width_of(line) != cols) return false;
    const bool is_rule = kind_of_line(line) == LineKind::rule;
    if (separator_ == packed && !is_rule && !holds_word(line)) return true;
    std::vector<std::string_view> cells;
    for (line = bare_row(line); !line.empty();) cells.push_back(take_cell(line));
    // No two columns have the same name.
    return std::ranges::any_of(cells, stands_for_number) || (!is_rule && cols > 1 && cells.front() == cells.back());
  }

  [[nodiscard]] char separator_for(std::string_view row) const {
    if (declared_) return *declared_;
    if (const std::optional<char> separator = find_separator(row, "\t;,|")) return *separator;
    row = trim(row);
    if (row.find_first_of(white_space) != row.npos) return blanks;
    return is_array_ ? ',' : packed;
  }

  /// Cuts a cell off a row that has no white space at its end.
  std::string_view take_cell(std::string_view& rest) const {
    if (separator_ == packed) return take_grapheme(rest);
    while (is_white(rest[0]) && rest[0] != separator_) rest.remove_prefix(1);
    if (separator_ != blanks) return trim(take_field(rest, separator_));
    while (is_white(rest[0])) rest.remove_prefix(1);
    std::string_view field(rest.begin(), std::ranges::find_if(rest, is_white));
    rest.remove_prefix(field.size());
    return take_field(field, blanks);
  }

  /// Less the padding that spreadsheets and editors leave.
  [[nodiscard]] std::string_view bare_row(std::string_view row) const {
    const std::string_view inner = trim(row);
    row = {row.begin(), inner.empty() ? row.begin() : inner.end()};
    for (;;) {
      while (!row.empty() && (is_white(row.back()) || row.back() == ',' || row.back() == ';')) row.remove_suffix(1);
      if (!row.ends_with("\"\"")) break;
      row.remove_suffix(2);
    }
    if (separator_ != packed) return row;
    row = trim(row);
    return row.size() > 2 && row.front() == '"' && row.back() == '"' ? row.substr(1, row.size() - 2) : row;
  }

  [[nodiscard]] std::size_t width_of(std::string_view row) const {
    std::size_t width = 0;
    for (row = bare_row(row); !row.empty(); take_cell(row)) ++width;
    if (width == 0 && is_array_) refuse_at(row, "this row has no costs");
    return width;
  }

  /// Drops a first line such as `3 4` that gives the size of what follows, unless it could be a row.
  void pass_size_line() {
    if (is_array_ || rows_.size() < 2) return;
    separator_ = separator_for(rows_[1]);
    const u64 rows = rows_.size() - 1;
    const u64 cols = width_of(rows_[1]);
    const std::vector fields = split_fields(rows_[0], find_separator(rows_[0]).value_or(blanks));
    if (fields.empty() || fields.size() > 2) return;
    const std::pair size(number_in<u64>(fields.front()).value_or(0), number_in<u64>(fields.back()).value_or(0));
    if (size != std::pair(rows, cols) && size != std::pair(cols, rows)) return;
    if (width_of(rows_[0]) == cols && separator_for(rows_[0]) == separator_) {
      remark_ = " (the first row could be a size; if it is, delete it)";
    } else {
      rows_.erase(rows_.begin());
      ++skipped_;
    }
  }

  /// Cuts off a plain number and its separator, which is nearly every cell, or else changes nothing.
  bool take_plain(std::string_view& rest, u32& value) const {
    std::size_t at = 0;
    if (separator_ == packed) {
      value = static_cast<u8>(rest[at++] - '0');
      if (value > 9) return false;
    } else {
      while (rest[at] == ' ') ++at;
      const std::size_t first = at;
      for (value = 0; at < rest.size() && is_digit(rest[at]); ++at) value = 10 * value + (rest[at] - '0');
      if (at == first || at - first > 9 || (at < rest.size() && rest[at] != separator_)) return false;
      at = std::min(at + 1, rest.size());
    }
    rest.remove_prefix(at);
    return true;
  }

  void read_row(std::string_view row, std::size_t cols) {
    values_.resize(cols);
    const std::optional<u32> wall_number = number_in<u32>(wall_);
    std::string_view rest = bare_row(row);
    for (u32& value : values_) {
      if (rest.empty()) {
        refuse_at(rest, fmt::format("a cost is missing: this row has {}, and the first has {}", width_of(row), cols));
      }
      if (!take_plain(rest, value)) {
        const std::string_view at = rest;
        const std::string_view field = take_cell(rest);
        value = value_of(field, field.empty() ? at : field);
      }
      if (value == wall_number) value = wall_value;
    }
    if (!rest.empty()) {
      refuse_at(rest, fmt::format("this row has {} costs, and the first has only {}", width_of(row), cols));
    }
  }

  [[nodiscard]] u32 value_of(std::string_view field, std::string_view at) const {
    if (field.empty()) refuse_at(at, "a cost is missing");
    if (field == "#" || field == wall_) return wall_value;
    const std::string plain = folded(field);
    const std::optional<double> number = number_in<double>(std::string_view(plain).substr(plain.starts_with('+')));
    const std::vector<Remedy> as_wall{Remedy("wall", printable(field), "if it marks a wall")};
    if (!number || !std::isfinite(*number)) {
      const bool could_mark = wall_.empty() && field.size() <= 4 && std::ranges::none_of(field, is_digit);
      refuse_at(at, fmt::format("{} is not a whole number", quote(field)),
                could_mark ? as_wall : std::vector<Remedy>());
    }
    if (number == number_in<double>(wall_)) return wall_value;
    if (*number < 0) refuse_at(at, fmt::format("the cost {} is negative", quote(field)), as_wall);
    if (*number != std::floor(*number)) refuse_at(at, fmt::format("the cost {} is not a whole number", quote(field)));
    if (*number > max_cost) refuse_at(at, fmt::format("the cost {} is above {}", quote(field), max_cost));
    if (plain.ends_with(".000") && *number != 0 && *number < 1000) {
      refuse_at(at,
                fmt::format("{0} could be {1:.0f} or {1:.0f}000; write it without the point", quote(field), *number));
    }
    return static_cast<u32>(*number);
  }

  std::string name_;
  std::string_view wall_;
  std::string file_;
  std::vector<std::string_view> rows_;
  bool is_array_ = false;
  std::optional<char> declared_;
  char separator_ = packed;
  std::size_t skipped_ = 0;
  std::string_view remark_;
  std::vector<u32> values_;  // Of the row last read
};

}  // namespace

Terrain read_costs(const Source& source, std::string_view wall) { return CostReader(source, wall).read(); }

}  // namespace puzzles::maze
