// A line as fields, the way that spreadsheets and programs write them.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzles {

/// As a separator, any run of spaces and tabs.
inline constexpr char blanks = ' ';

/// Cuts off the first field and its separator, and returns a view of it without the blanks and quotes around it.
/// A field that starts and ends with one of `quotes` may hold the separator, and that quote doubled.
std::string_view take_field(std::string_view& rest, char separator, std::string_view quotes = "\"");

/// All of a line's fields, less the empty ones at its end, with which a spreadsheet pads short rows.
std::vector<std::string_view> split_fields(std::string_view line, char separator, std::string_view quotes = "\"");

/// The first of the candidates that cuts the line into several fields.
std::optional<char> find_separator(std::string_view line, std::string_view candidates = "\t;,");

/// The separator that Excel's first line, such as `sep=;`, declares.
std::optional<char> declared_separator(std::string_view line);

/// The field's value, if the whole of it is a number of that type in the notation of C.
template <class Number>
std::optional<Number> number_in(std::string_view field) {
  Number value{};
  const auto [stop, error] = std::from_chars(field.data(), field.data() + field.size(), value);
  return error == std::errc() && stop == field.data() + field.size() ? std::optional(value) : std::nullopt;
}

}  // namespace puzzles
