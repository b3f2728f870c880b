#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "support/fail.hpp"

namespace puzzles {
namespace {

constexpr bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7f && code < 0xa0); }

// Copies the text, letting `escape` give a replacement for any character.
template <class Escape>
std::string escaped(std::string_view text, Escape escape) {
  std::string result;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t code = take_character(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    const std::string replacement = escape(code, bytes);
    result += replacement.empty() ? bytes : replacement;
  }
  return result;
}

}  // namespace

std::string read_text(const Source& source, std::size_t max_bytes) {
  std::string text;
  std::array<char, 1 << 16> buffer;
  while (const std::size_t got = source.read(buffer)) {
    const std::string_view piece(buffer.data(), got);
    if (piece.contains('\0')) refuse("{} is not UTF-8 text; save it as UTF-8", source.name);
    if (std::max(text.size() + got, source.size_hint) > max_bytes) {
      refuse("{} is larger than the limit of {} bytes", source.name, max_bytes);
    }
    text += piece;
  }
  text.erase(0, text.size() - without_byte_order_mark(text).size());
  return text;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string_view take_line(std::string_view& rest) {
  const std::string_view line(rest.begin(), std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }));
  rest.remove_prefix(line.size());
  if (rest.starts_with('\r')) rest.remove_prefix(1);
  if (rest.starts_with('\n')) rest.remove_prefix(1);
  return line;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

char32_t take_character(std::string_view& rest) {
  const auto lead = static_cast<unsigned char>(rest.front());
  rest.remove_prefix(1);
  if (lead < 0x80) return lead;
  const auto followers = static_cast<std::size_t>(std::countl_one(lead) - 1);
  if (followers == 0 || followers > 3 || followers > rest.size()) return invalid_utf8;
  char32_t code = lead & (0x3fU >> followers);
  for (const char follower : rest.substr(0, followers)) {
    if ((follower & 0xc0) != 0x80) return invalid_utf8;
    code = code << 6 | (follower & 0x3f);
  }
  constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
  if (code < least[followers] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return invalid_utf8;
  rest.remove_prefix(followers);
  return code;
}

std::string printable(std::string_view text) {
  return escaped(text, [](char32_t code, std::string_view bytes) {
    std::string replacement;
    if (is_control(code) || code == invalid_utf8) {
      for (const char byte : bytes) replacement += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
    return replacement;
  });
}

std::string quote(std::string_view text) {
  constexpr int most_characters = 40;
  std::string_view rest = text;
  for (int shown = 0; shown < most_characters && !rest.empty(); ++shown) take_character(rest);
  return fmt::format("'{}{}'", printable(text.substr(0, text.size() - rest.size())), rest.empty() ? "" : "...");
}

std::string json_string(std::string_view text) {
  const auto escape = [](char32_t code, std::string_view bytes) -> std::string {
    if (code == '"' || code == '\\') return fmt::format("\\{}", bytes);
    if (code == invalid_utf8) return "\\ufffd";
    return is_control(code) ? fmt::format("\\u{:04x}", static_cast<unsigned>(code)) : "";
  };
  return fmt::format("\"{}\"", escaped(text, escape));
}

std::string xml_text(std::string_view text) {
  return escaped(text, [](char32_t code, std::string_view) -> std::string {
    switch (code) {
      case '&': return "&amp;";
      case '<': return "&lt;";
      case '>': return "&gt;";
      case '"': return "&quot;";
      case '\'': return "&apos;";
      // XML has no way to write these, escaped or not.
      default: return is_control(code) || code == invalid_utf8 || code == 0xfffe || code == 0xffff ? "&#xfffd;" : "";
    }
  });
}

}  // namespace puzzles
