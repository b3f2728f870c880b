#include <algorithm>
#include <array>

#include "puzzles/josephus.hpp"
#include "puzzles/number.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::josephus {
namespace {

// Drops blanks, and the separators that a spreadsheet writes for empty cells.
std::string_view trim_row(std::string_view row) {
  constexpr std::array<std::string_view, 7> padding{" ", "\t", ",", ";", "\u00a0", "\u200b", "\u3000"};
  for (std::size_t size = 0; size != row.size();) {
    size = row.size();
    for (const std::string_view pad : padding) {
      if (row.starts_with(pad)) row.remove_prefix(pad.size());
      if (row.ends_with(pad)) row.remove_suffix(pad.size());
    }
  }
  return row;
}

// Undoes a spreadsheet's quoting of one cell, and leaves any other row alone.
std::string unquoted(std::string_view row) {
  if (row.size() < 2 || !row.starts_with('"') || !row.ends_with('"')) return std::string(row);
  const std::string_view inside = trim(row.substr(1, row.size() - 2));
  std::string name;
  for (std::size_t i = 0; i < inside.size(); ++i) {
    if (inside[i] == '"') {  // Within a cell, a quote is doubled.
      ++i;
      if (!inside.substr(i).starts_with('"')) return std::string(row);
    }
    name += inside[i];
  }
  return name;
}

// A comment, a line drawn across the list, or a row of empty cells.
bool is_filler(std::string_view row) {
  return row == "#" || row.starts_with("# ") || row.find_first_not_of("-=_\",; \t") == std::string_view::npos;
}

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> words) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  return std::ranges::any_of(words, [&](std::string_view word) { return std::ranges::equal(text, word, {}, lower); });
}

bool is_heading(std::string_view row) {
  if (row.ends_with(':') || row.ends_with("\uff1a")) return true;
  if (is_any_of(row, {"people", "players", "participants", "students"})) return true;
  for (std::size_t from = 0, to = 0; from < row.size(); from = to + 1) {
    to = std::min(row.find_first_of(",;\t", from), row.size());
    const std::string cell = unquoted(trim(row.substr(from, to - from)));
    if (is_any_of(cell, {"name", "names", "full name", "first name", "last name"})) return true;
  }
  return false;
}

}  // namespace

std::vector<std::string> read_names(const Source& source) {
  const std::string text = read_text(source, max_names_bytes);
  std::vector<std::string> names;
  std::vector<std::size_t> first_lines;  // Of the first three names
  std::size_t line = 0;
  bool has_heading = false;
  for (std::string_view rest = text; !rest.empty();) {
    ++line;
    const std::string_view row = trim_row(without_byte_order_mark(take_line(rest)));
    if (!is_utf8(row)) refuse("{}, line {}: this is not UTF-8 text; save the file as UTF-8", source.name, line);
    std::string name = unquoted(row);
    if (name.empty() || is_filler(row)) continue;
    if (row.starts_with('"') && std::ranges::count(row, '"') == 1) {
      refuse("{}, line {}: this quote is not closed; write each name on one line", source.name, line);
    }
    if (is_heading(name)) {
      if (!has_heading && !names.empty()) {
        refuse("{}, line {}: {} stands above the heading {}; delete whichever is not a name", source.name,
               first_lines[0], quote(names[0]), quote(name));
      }
      has_heading = true;
      continue;
    }
    if (names.size() < 3) first_lines.push_back(line);
    names.push_back(std::move(name));
  }

  if (names.empty()) refuse("{} holds no names; write one on each line", source.name);
  if (names.size() == 1 && names[0].find_first_of(",;\t") != std::string::npos) {
    refuse("{}, line {}: the names are all on one line; write one on each line", source.name, first_lines[0]);
  }
  // Counting a title as a person would change the draw unnoticed.
  if (names.size() >= 3 && first_lines[1] > first_lines[0] + 1 && first_lines[2] == first_lines[1] + 1) {
    refuse("{}, line {}: {} may be a title; put '# ' before it, or if it is a name delete the empty line after it",
           source.name, first_lines[0], quote(names[0]));
  }
  for (std::string& name : names) std::ranges::replace(name, '\t', ' ');
  return names;
}

std::uint64_t seat_of(std::span<const std::string> names, std::string_view who, std::string_view what) {
  const auto seat = [&](auto place) { return static_cast<std::uint64_t>(place - names.begin()) + 1; };
  const auto found = std::ranges::find(names, who);
  if (found == names.end()) {
    if (!who.empty() && is_digit(who.front())) return parse_number(who, what, 1, names.size());
    refuse("{}: nobody is called {}; give a name as the file spells it, or a seat number", what, quote(who));
  }
  if (const auto namesake = std::find(found + 1, names.end(), who); namesake != names.end()) {
    refuse("{}: seats {} and {} are both called {}; give the seat number", what, seat(found), seat(namesake),
           quote(who));
  }
  return seat(found);
}

}  // namespace puzzles::josephus
