#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "puzzles/maze/pathfinder.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/fields.hpp"
#include "support/text.hpp"
#include "support/titles.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {
namespace {

// Only the last fields matter, since the map's name may hold a separator.
std::vector<std::string_view> fields_of_query(std::string_view line) {
  constexpr std::size_t fewest = 8;
  std::vector<std::string_view> fields;
  for (const char separator : {';', ',', blanks}) {
    if (separator == blanks || line.contains(separator)) fields = split_fields(line, separator);
    if (fields.size() >= fewest) break;
  }
  // A spreadsheet quotes a line that it took for one cell.
  return fields.size() == 1 ? split_fields(fields[0], blanks) : fields;
}

class ScenarioReader {
 public:
  ScenarioReader(std::string_view name, const Grid& grid) : name_(name), grid_(grid) {}

  Scenario read(std::string_view text) {
    text_ = text;
    for (const Line line : Lines(text)) read_line(trim(line.text));
    if (scenario_.queries.empty() && !has_version_) refuse("{} holds no query; {}", name_, layout);
    return std::move(scenario_);
  }

 private:
  static constexpr std::string_view layout =
      "a query is a line of bucket, map, width, height, start x, start y, goal x, goal y and length";
  static constexpr std::size_t max_line_bytes = 1 << 13;
  enum Field { width, height, start_x, start_y, goal_x, goal_y, length, field_count };

  [[noreturn]] void reject(std::string_view field, const std::string& problem) const {
    refuse("{}, {}: {}", name_, place_in(text_, field), problem);
  }

  void read_line(std::string_view line) {
    if (line.empty() || line.starts_with('#')) return;
    if (line.size() > max_line_bytes) reject(line, fmt::format("a line may have at most {} bytes", max_line_bytes));
    const std::vector<std::string_view> fields = fields_of_query(line);
    if (!is_digit(line.front()) && stands_aside(line, fields)) return;
    if (fields.size() <= field_count) reject(line, fmt::format("too few fields; {}", layout));
    std::ranges::copy(std::span(fields).last(field_count), fields_.begin());
    read_query();
  }

  // The version, a title and column headings may stand above the queries, but a damaged query must not pass for one.
  bool stands_aside(std::string_view line, std::span<const std::string_view> fields) {
    const std::string plain = folded(line);
    const LineKind kind = kind_of_line(plain);
    if (kind == LineKind::empty || kind == LineKind::rule) return true;
    const std::string_view unpadded = line.substr(0, line.find_last_not_of(",;") + 1);
    auto words = split_fields(unpadded, find_separator(unpadded).value_or(blanks));
    if (words.size() == 1) words = split_fields(words[0], blanks);
    if (words.size() == 2 && is_word(words[0], "version")) {
      has_version_ = true;
      if (const auto version = number_in<double>(words[1]); version == 1.0 || version == 0.0) return true;
      reject(words[1], fmt::format("version {} is unknown; use a scenario of version 1", quote(words[1])));
    }
    const auto is_heading = [](std::string_view field) {
      return field.empty() || class_of(take_character(field)) == CharacterClass::letter;
    };
    const bool heads = fields.size() > field_count && std::ranges::all_of(fields, is_heading);
    return scenario_.queries.empty() && (heads || count_numbers(plain) < (kind == LineKind::prose ? 4U : 1U));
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
    if (is_word(field, "none")) return {};
    const std::optional<double> value = number_in<double>(field);
    if (!value || std::isnan(*value))
      reject(field, fmt::format("{} is not a length such as 5.41; {}", quote(field), layout));
    if (*value < 0 || std::isinf(*value) || (*value == 0 && query.start != query.goal)) return {};
    // The published files keep six digits or more, except for the oldest, which keep two decimals.
    const bool has_two_decimals = field.size() > 3 && field[field.size() - 3] == '.';
    return {value, std::max(*value * 1e-5, has_two_decimals ? 0.01 : 1e-4)};
  }

  std::string_view name_;
  const Grid& grid_;
  std::string_view text_;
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
