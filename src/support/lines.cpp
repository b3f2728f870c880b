#include "support/lines.hpp"

#include <algorithm>
#include <array>

#include "support/characters.hpp"
#include "support/fail.hpp"

namespace puzzles {

std::string read_text(const Source& source, std::size_t max_bytes) {
  std::string text;
  std::array<char, 1 << 16> buffer;
  while (const std::size_t got = source.read(buffer)) {
    const std::string_view piece(buffer.data(), got);
    if (piece.contains('\0')) refuse("{} is not UTF-8 text; save it as UTF-8", source.name);
    if (std::max(text.size() + got, source.size_hint) > max_bytes) {
      refuse("{} is larger than the limit of {} bytes", source.name, max_bytes);
    }
    if (text.empty()) text.reserve(source.size_hint);
    text += piece;
  }
  text.resize(without_end_of_file_mark(text).size());
  text.erase(0, text.size() - without_byte_order_mark(text).size());
  return text;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string_view without_end_of_file_mark(std::string_view text) {
  const std::size_t end = text.find_last_not_of("\x1a\r\n") + 1;
  return text.substr(0, text.find('\x1a', end));
}

std::string_view take_line(std::string_view& rest) {
  // A window at a time, since a file that lacks one kind of line end would be searched to its end for every line.
  std::size_t size = 0;
  for (std::size_t window = 256;; window *= 2) {
    std::string_view part = rest.substr(size, window);
    part = part.substr(0, part.find('\n'));
    part = part.substr(0, part.find('\r'));
    size += part.size();
    if (part.size() < window) break;
  }
  const std::string_view line = rest.substr(0, size);
  rest.remove_prefix(size);
  if (rest.starts_with('\r')) rest.remove_prefix(1);
  if (rest.starts_with('\n')) rest.remove_prefix(1);
  return line;
}

std::string place_in(std::string_view text, const char* at, std::size_t first_line) {
  const std::string_view before = text.substr(0, static_cast<std::size_t>(at - text.data()));
  const std::size_t line_start = before.find_last_of("\r\n") + 1;
  std::size_t line = first_line;
  std::size_t column = 1;
  for (std::string_view above = before.substr(0, line_start); !above.empty(); take_line(above)) ++line;
  for (std::string_view left = before.substr(line_start); !left.empty(); take_character(left)) ++column;
  return fmt::format("line {}, column {}", line, column);
}

}  // namespace puzzles
