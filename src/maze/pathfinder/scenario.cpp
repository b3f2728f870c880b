#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

#include "puzzles/maze/pathfinder.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {
namespace {

constexpr bool is_separator(char symbol) {
  return symbol == '\t' || symbol == ' ' || symbol == ',' || symbol == ';' || symbol == '"';
}

/// Cuts the last field off a line. Fields are read from the right because the map's name, on the left, may hold spaces.
std::string_view take_last_field(std::string_view& line) {
  while (!line.empty() && is_separator(line.back())) line.remove_suffix(1);
  std::size_t start = line.size();
  while (start != 0 && !is_separator(line[start - 1])) --start;
  const std::string_view field = line.substr(start);
  line.remove_suffix(field.size());
  return field;
}

template <class Number>
std::optional<Number> number_in(std::string_view field) {
  Number value{};
  const auto [stop, error] = std::from_chars(field.data(), field.data() + field.size(), value);
  return error == std::errc() && stop == field.data() + field.size() ? std::optional(value) : std::nullopt;
}

bool equals_ignoring_case(std::string_view text, std::string_view lower) {
  return std::ranges::equal(text, lower, {}, [](char letter) { return static_cast<char>(letter | 0x20); });
}

class ScenarioReader {
 public:
  ScenarioReader(std::string_view name, const Grid& grid) : name_(name), grid_(grid) {}

  Scenario read(std::string_view text) {
    while (!text.empty()) {
      line_ = take_line(text);
      ++line_number_;
      read_line();
    }
    if (scenario_.queries.empty() && !has_version_) refuse("{} holds no query; {}", name_, layout);
    return std::move(scenario_);
  }

 private:
  static constexpr std::string_view layout =
      "a query is a line of bucket, map, width, height, start x, start y, goal x, goal y and length";
  enum Field { width, height, start_x, start_y, goal_x, goal_y, length, field_count };

  [[noreturn]] void reject(std::string_view field, const std::string& problem) const {
    refuse("{}, line {}, column {}: {}", name_, line_number_, field.data() - line_.data() + 1, problem);
  }

  void read_line() {
    std::string_view rest = line_;
    for (int field = length; field >= 0; --field) fields_[field] = take_last_field(rest);
    if (fields_[length].empty() || trim(line_).starts_with('#')) return;
    if (fields_[goal_x].empty() && equals_ignoring_case(fields_[goal_y], "version")) {
      has_version_ = true;
      if (const auto version = number_in<double>(fields_[length]); version == 1.0 || version == 0.0) return;
      reject(fields_[length],
             fmt::format("version {} is unknown; use a scenario of version 1", quote(fields_[length])));
    }
    // A title or column headings may stand above the queries, but a damaged query must not pass for one.
    const auto is_number = [](std::string_view field) { return number_in<double>(field).has_value(); };
    if (scenario_.queries.empty() && !is_digit(trim(line_).front()) && std::ranges::count_if(fields_, is_number) < 4)
      return;
    if (take_last_field(rest).empty()) reject(line_, fmt::format("too few fields; {}", layout));
    read_query();
  }

  void read_query() {
    const u32 cols = whole(width);
    const u32 rows = whole(height);
    if (cols != grid_.cols() || rows != grid_.rows()) {
      reject(fields_[width], fmt::format("the query is for a map {} wide and {} high, but this one is {} wide and {} "
                                         "high; use the map that the scenario names",
                                         cols, rows, grid_.cols(), grid_.rows()));
    }
    const Query query{cell(start_x, start_y), cell(goal_x, goal_y)};
    scenario_.queries.push_back(query);
    scenario_.stated.push_back(stated(query));
  }

  [[nodiscard]] u32 whole(Field field) const {
    if (const auto value = number_in<u32>(fields_[field])) return *value;
    reject(fields_[field], fmt::format("{} is not a size or a coordinate; {}", quote(fields_[field]), layout));
  }

  [[nodiscard]] Cell cell(Field x, Field y) const {
    const Cell cell{whole(y), whole(x)};
    if (grid_.contains(cell)) return cell;
    reject(fields_[x], fmt::format("x {}, y {} is off the map, where x runs from 0 to {} and y from 0 to {}", cell.col,
                                   cell.row, grid_.cols() - 1, grid_.rows() - 1));
  }

  [[nodiscard]] Scenario::Stated stated(Query query) const {
    const std::string_view field = fields_[length];
    if (equals_ignoring_case(field, "none")) return {};
    const std::optional<double> value = number_in<double>(field);
    if (!value || std::isnan(*value)) reject(field, fmt::format("{} is not a length; {}", quote(field), layout));
    if (*value < 0 || std::isinf(*value) || (*value == 0 && query.start != query.goal)) return {};
    // The published files keep six digits or more, except for the oldest, which keep two decimals.
    const bool has_two_decimals = field.size() > 3 && field[field.size() - 3] == '.';
    return {value, std::max(*value * 1e-5, has_two_decimals ? 0.01 : 1e-4)};
  }

  std::string_view name_;
  const Grid& grid_;
  std::string_view line_;
  std::size_t line_number_ = 0;
  std::array<std::string_view, field_count> fields_;
  bool has_version_ = false;
  Scenario scenario_;
};

void put_length(Writer& out, Length length, std::string_view none) {
  if (length) {
    out.print("{:.8f}", *length);
  } else {
    out.put(none);
  }
}

}  // namespace

Scenario read_scenario(const Source& source, const Grid& grid) {
  return ScenarioReader(source.name, grid).read(read_text(source, Scenario::max_bytes));
}

std::size_t count_differences(const Scenario& scenario, std::span<const Length> lengths) {
  std::size_t differences = 0;
  for (std::size_t index = 0; index < lengths.size(); ++index) {
    const auto& [stated, tolerance] = scenario.stated.at(index);
    const Length found = lengths[index];
    const bool agree = found && stated ? std::abs(*found - *stated) <= tolerance : found == stated;
    differences += agree ? 0 : 1;
  }
  return differences;
}

void write_lengths(std::span<const Length> lengths, const Sink& sink) {
  Writer out(sink);
  for (const Length length : lengths) {
    put_length(out, length, "none");
    out.put('\n');
  }
  out.flush();
}

void write_json(const Scenario& scenario, std::span<const Length> lengths, const Sink& sink) {
  Writer out(sink);
  out.print(R"({{"differences": {}, "queries": [)", count_differences(scenario, lengths));
  for (std::size_t index = 0; index < lengths.size(); ++index) {
    const auto [start, goal] = scenario.queries.at(index);
    out.put(index == 0 ? "\n" : ",\n");
    out.print(R"(  {{"start": [{}, {}], "goal": [{}, {}], "length": )", start.row, start.col, goal.row, goal.col);
    put_length(out, lengths[index], "null");
    const Length stated = scenario.stated[index].length;
    out.print(R"(, "stated_length": {}}})", stated ? fmt::format("{}", *stated) : "null");
  }
  out.put("\n]}\n");
  out.flush();
}

}  // namespace puzzles::maze
