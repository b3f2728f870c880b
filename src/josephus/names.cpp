#include <algorithm>
#include <optional>

#include "josephus/headings.hpp"
#include "puzzles/josephus.hpp"
#include "puzzles/number.hpp"
#include "support/fail.hpp"
#include "support/fields.hpp"
#include "support/numbering.hpp"
#include "support/text.hpp"
#include "support/titles.hpp"

namespace puzzles::josephus {
namespace {

constexpr std::size_t max_row_bytes = 1 << 16;

// Drops blanks, and the separators that a spreadsheet writes for empty cells.
std::string_view trim_row(std::string_view row) {
  for (row = trim(row); row.starts_with(',') || row.starts_with(';');) row = trim(row.substr(1));
  while (row.ends_with(',') || row.ends_with(';')) row = trim(row.substr(0, row.size() - 1));
  return row;
}

// The whole row is the name, less a spreadsheet's quotes and a drawn table's padding.
std::string name_in(const NameRow& row) {
  std::string name(trim_row(row.text));
  if (row.barred || name.contains('"')) {
    name = trim_row(joined(row.cells, row.barred ? " | " : std::string(1, row.separator)));
    for (std::size_t at = 0; (at = name.find("\"\"", at)) != std::string::npos; ++at) name.erase(at, 1);
  }
  std::ranges::replace(name, '\t', ' ');
  return name;
}

// A comment, a line drawn across the list, or a row of empty cells.
bool is_filler(std::string_view text) {
  if (std::string_view first = text; !text.empty() && class_of(take_character(first)) == CharacterClass::letter)
    return false;
  const LineKind kind = kind_of_line(text);
  if (text.starts_with('"')) text.remove_prefix(1);
  const std::size_t hashes = std::min(text.find_first_not_of('#'), text.size());
  const bool is_comment = (hashes != 0 && text.substr(hashes).starts_with(' ')) || text.starts_with("```");
  return kind == LineKind::empty || kind == LineKind::rule || is_comment;
}

// The rows of a list that are not filler.
class NameRows {
 public:
  NameRows(std::string_view text, std::string_view file) : lines_(text), file_(file) {}

  std::optional<NameRow> next() {
    for (bool under_rule = false; lines_ != Lines::end();) {
      const auto [line, number] = *lines_;
      ++lines_;
      if (line.size() > max_row_bytes)
        refuse("{}, line {} is past the limit of {} bytes", file_, number, max_row_bytes);
      if (!is_utf8(line)) refuse("{}, line {}: this is not UTF-8 text; save the file as UTF-8", file_, number);
      if (const auto declared = started_ ? std::nullopt : declared_separator(trim(line))) {
        separators_ = std::string(1, *declared);
      } else if (const std::string_view text = trim_row(line); is_filler(text)) {
        under_rule = under_rule || (text.find_first_of("|+") != std::string_view::npos && !text.starts_with('#'));
      } else if (NameRow row = cut(line, number); row.width() != 0) {
        started_ = true;
        row.under_rule = under_rule;
        return row;
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] NameRow cut(std::string_view line, std::size_t number) const {
    NameRow row{.text = line, .line = number};
    const std::string_view text = trim(line);
    row.barred = text.size() > 1 && text.starts_with('|') && text.ends_with('|');
    if (row.barred) row.text = text.substr(1, text.size() - 2);
    // With one cell there is no separator to find, but empty cells still have to go.
    const char padding = text.ends_with(';') || text.starts_with(';') ? ';' : ',';
    row.separator = row.barred ? '|' : find_separator(line, separators_).value_or(padding);
    row.cells = split_fields(row.text, row.separator);
    for (std::string_view& cell : row.cells) {
      cell = trim(cell);
      if (cell.starts_with('"') && std::ranges::count(cell, '"') == 1 && std::ranges::count(line, '"') % 2 == 1) {
        refuse("{}, line {}: this quote is not closed; write each name on one line", file_, number);
      }
    }
    const bool opens = text.starts_with('[') || text.starts_with('{');
    if (opens && (text.size() == 1 || std::string_view("\"'[{").contains(text[1]))) {
      refuse("{}, line {}: this looks like JSON or code; write only a name on each line", file_, number);
    }
    return row;
  }

  Lines lines_;
  std::string_view file_;
  std::string separators_ = "\t;|,";
  bool started_ = false;
};

// Counting a heading as a person, or a person as a heading, would change the draw unnoticed.
[[noreturn]] void refuse_doubt(std::string_view file, const NameRow& row, std::string_view why, bool is_only_doubt) {
  const std::string cause = fmt::format("{}, line {}: {} {}", file, row.line, quote(name_in(row)), why);
  if (is_only_doubt)
    refuse({Remedy("header", "yes", "to skip it"), Remedy("header", "no", "if it is a name")}, "{}", cause);
  refuse({Remedy("header", "no", "once each line above the first name starts with '# '")}, "{}", cause);
}

// How many of the first rows are titles and headings.
std::size_t count_headings(std::span<const NameRow> rows, Header header, std::string_view file) {
  std::size_t count = 0;
  for (bool headed = header == Header::no; count < rows.size() && !headed; ++count) {
    const std::span<const NameRow> rest = rows.subspan(count);
    const Opening opening = count == 0 && header == Header::yes ? Opening::heading : judge_opening(rest);
    if (opening == Opening::name) break;
    // A line that is narrower than the table is a title, and the table's own heading may follow.
    headed = rest[0].width() >= rows.back().width();
    if (opening == Opening::doubtful) {
      const std::span<const NameRow> below = rest.subspan(1);
      const bool alone =
          (headed && rest[0].width() > 1) ||
          (judge_opening(below) != Opening::doubtful && std::ranges::none_of(below.subspan(1), is_section_heading));
      refuse_doubt(file, rest[0], "may be a title or a heading", count == 0 && alone);
    }
  }
  return count;
}

}  // namespace

std::vector<std::string> read_names(const Source& source, Header header) {
  constexpr std::size_t rows_to_compare = 100;
  const std::string text = read_text(source, max_names_bytes);
  NameRows rows(text, source.name);
  std::vector<NameRow> opening;
  for (NameRows ahead = rows; opening.size() < rows_to_compare;) {
    std::optional<NameRow> row = ahead.next();
    if (!row) break;
    opening.push_back(std::move(*row));
  }
  const std::size_t headings = count_headings(opening, header, source.name);
  // Below a heading, the list may be in sections.
  bool has_sections = header == Header::no ||
                      (header == Header::yes ? !opening.empty() && is_section_heading(opening[0]) : headings != 0);

  std::vector<std::string> names;
  NameRow last;
  for (std::size_t index = 0; std::optional<NameRow> row = rows.next(); ++index) {
    if (index < headings) continue;
    if ((index != 0 || header != Header::no) && is_section_heading(*row)) {
      if (!has_sections && !names.empty()) {
        refuse_doubt(source.name, opening[std::min(headings, opening.size() - 1)],
                     fmt::format("stands above the heading {}", quote(name_in(*row))), index == 1);
      }
      has_sections = true;
      continue;
    }
    names.push_back(name_in(*row));
    last = std::move(*row);
  }

  if (names.empty()) refuse("{} holds no names; write one on each line", source.name);
  if (names.size() == 1 && last.width() > 1 && (headings == 0 || opening[headings - 1].width() == 1)) {
    refuse("{}, line {}: the names are all on one line; write one on each line", source.name, last.line);
  }
  if (names.size() > 1 && is_footer(last)) {
    refuse("{}, line {}: {} may be a footer; put '# ' before it", source.name, last.line, quote(names.back()));
  }
  return names;
}

std::uint64_t seat_of(std::span<const std::string> names, std::string_view who, std::string_view what) {
  const auto seat = [&](auto place) { return static_cast<std::uint64_t>(place - names.begin()) + 1; };
  const auto found = std::ranges::find(names, who);
  if (found == names.end()) {
    if (!who.empty() && is_digit(who.front()))
      return parse_number(who, what, shown_seat(1), shown_seat(names.size())) - shown_seat(1) + 1;
    refuse("{}: nobody is called {}; give a name as the file spells it, or a seat number", what, quote(who));
  }
  if (const auto namesake = std::find(found + 1, names.end(), who); namesake != names.end()) {
    refuse("{}: seats {} and {} are both called {}; give the seat number", what, shown_seat(seat(found)),
           shown_seat(seat(namesake)), quote(who));
  }
  return seat(found);
}

}  // namespace puzzles::josephus
