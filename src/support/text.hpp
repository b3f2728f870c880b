#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "puzzles/io.hpp"

namespace puzzles {

/// Reads a whole text file, less its byte-order mark. Refuses binary data and more than `max_bytes`.
std::string read_text(const Source& source, std::size_t max_bytes);

std::string_view without_byte_order_mark(std::string_view text);

/// Cuts the first line off `rest` and returns it without its end, which may be LF, CRLF or CR.
std::string_view take_line(std::string_view& rest);

std::string_view trim(std::string_view text);

constexpr bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }

inline constexpr char32_t invalid_utf8 = 0xffffffff;

/// Cuts the first UTF-8 character off a non-empty `rest`. A malformed one costs a byte and gives `invalid_utf8`.
char32_t take_character(std::string_view& rest);

/// Safe for a terminal: control characters and malformed bytes become \xNN.
std::string printable(std::string_view text);
/// For a message: printable, shortened and in quotes.
std::string quote(std::string_view text);
/// A JSON string, with its quotes.
std::string json_string(std::string_view text);
/// Safe as XML content or in an attribute.
std::string xml_text(std::string_view text);

}  // namespace puzzles
