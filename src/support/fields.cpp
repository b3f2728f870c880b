#include "support/fields.hpp"

#include <algorithm>

#include "support/characters.hpp"

namespace puzzles {

std::string_view take_field(std::string_view& rest, char separator, std::string_view quotes) {
  const auto is_blank = [&](char symbol) { return symbol == ' ' || (symbol == '\t' && separator != '\t'); };
  const auto separates = [&](char symbol) { return separator == blanks ? is_blank(symbol) : symbol == separator; };
  const auto past_blanks = [&](std::size_t at) {
    while (at < rest.size() && is_blank(rest[at])) ++at;
    return at;
  };
  // Returns the field, and moves past the separator at `end`.
  const auto cut = [&](std::string_view field, std::size_t end) {
    rest.remove_prefix(separator == blanks ? past_blanks(end) : std::min(end + 1, rest.size()));
    return field;
  };

  rest.remove_prefix(past_blanks(0));
  if (!rest.empty() && std::ranges::contains(quotes, rest[0])) {
    std::size_t closing = rest.find(rest[0], 1);
    while (closing < rest.size() - 1 && rest[closing + 1] == rest[0]) closing = rest.find(rest[0], closing + 2);
    if (closing < rest.size()) {
      const std::size_t end = separator == blanks ? closing + 1 : past_blanks(closing + 1);
      if (end == rest.size() || separates(rest[end])) return cut(rest.substr(1, closing - 1), end);
    }
  }
  const auto end = static_cast<std::size_t>(std::ranges::find_if(rest, separates) - rest.begin());
  std::string_view field = rest.substr(0, end);
  while (!field.empty() && is_blank(field.back())) field.remove_suffix(1);
  return cut(field, end);
}

std::vector<std::string_view> split_fields(std::string_view line, char separator, std::string_view quotes) {
  std::vector<std::string_view> fields;
  fields.reserve(16);
  while (!line.empty()) fields.push_back(take_field(line, separator, quotes));
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

std::optional<char> find_separator(std::string_view line, std::string_view candidates) {
  for (const char separator : candidates) {
    if (separator != blanks && !line.contains(separator)) continue;
    std::string_view rest = line;
    for (take_field(rest, separator); !rest.empty();) {
      if (!take_field(rest, separator).empty()) return separator;
    }
  }
  return std::nullopt;
}

std::optional<char> declared_separator(std::string_view line) {
  if (line.starts_with('"')) line.remove_prefix(1);
  const bool declares = line.size() > 4 && is_word(line.substr(0, 4), "sep=") &&
                        line.find_first_not_of("\",; \t", 5) == std::string_view::npos;
  return declares ? std::optional(line[4]) : std::nullopt;
}

}  // namespace puzzles
