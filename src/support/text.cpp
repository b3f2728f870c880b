#include "support/text.hpp"

#include <algorithm>

#include "support/format.hpp"

namespace puzzles {
namespace {

constexpr bool is_control(char32_t code) { return code < 0x20 || (code >= 0x7f && code < 0xa0); }

// Copies the text, letting `escape` give a replacement for any character.
template <class Escape>
std::string escaped(std::string_view text, Escape escape) {
  const auto is_plain = [](char byte) {
    return byte == ' ' || (byte >= '(' && byte < 0x7f && byte != '<' && byte != '>' && byte != '\\');
  };
  std::string result(text.begin(), std::ranges::find_if_not(text, is_plain));
  text.remove_prefix(result.size());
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
