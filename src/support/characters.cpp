#include "support/characters.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace puzzles {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_ascii(std::string_view text) {
  return std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
}

char ascii_lower(char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte; }

// Whether the text is one character, and that a space or invisible.
bool is_blank_character(std::string_view text) {
  const CharacterClass kind = class_of(take_character(text));
  return text.empty() && (kind == CharacterClass::space || kind == CharacterClass::invisible);
}

}  // namespace

char32_t take_character(std::string_view& rest) {
  utf8proc_int32_t code = static_cast<unsigned char>(rest.front());
  const auto size = code < 0x80 ? 1 : utf8proc_iterate(bytes_of(rest), std::ssize(rest), &code);
  rest.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  return size > 0 ? static_cast<char32_t>(code) : invalid_utf8;
}

std::string_view take_grapheme(std::string_view& rest) {
  const std::string_view text = rest;
  utf8proc_int32_t state = 0;
  auto last = static_cast<utf8proc_int32_t>(take_character(rest));
  for (std::string_view ahead = rest; !ahead.empty() && last >= 0; rest = ahead) {
    const auto next = static_cast<utf8proc_int32_t>(take_character(ahead));
    if (next < 0 || utf8proc_grapheme_break_stateful(last, next, &state)) break;
    last = next;
  }
  return text.substr(0, text.size() - rest.size());
}

bool is_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  while (!text.empty()) {
    if (take_character(text) == invalid_utf8) return false;
  }
  return true;
}

CharacterClass class_of(char32_t code) {
  using enum CharacterClass;
  if (code == invalid_utf8) return control;
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) return letter;
  if (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) return mark;
  if (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) return space;
  if (category == UTF8PROC_CATEGORY_CC) return code >= '\t' && code <= '\r' ? space : control;
  return category == UTF8PROC_CATEGORY_ND ? digit : category == UTF8PROC_CATEGORY_CF ? invisible : symbol;
}

unsigned display_width(char32_t code) {
  return code == invalid_utf8 ? 1 : static_cast<unsigned>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)));
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += display_width(take_character(text));
  return width;
}

std::string folded(std::string_view text) {
  std::string result(text);
  if (is_ascii(text)) {
    std::ranges::transform(result, result.begin(), ascii_lower);
    return result;
  }
  constexpr int options = UTF8PROC_COMPAT | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &mapped, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, std::free);
  if (size >= 0) result.assign(mapped, mapped + size);
  return result;
}

bool is_word(std::string_view text, std::string_view word) {
  return is_ascii(text) ? std::ranges::equal(text, word, {}, ascii_lower) : folded(text) == word;
}

std::string_view trim(std::string_view text) {
  const auto is_ink = [](char byte) { return byte > ' ' && (byte & 0x80) == 0; };
  if (!text.empty() && is_ink(text.front()) && is_ink(text.back())) return text;
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    take_character(rest);
    if (!is_blank_character(text.substr(0, text.size() - rest.size()))) break;
  }
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && (text[last] & 0xc0) == 0x80) --last;  // To the character's first byte
    if (!is_blank_character(text.substr(last))) break;
    text = text.substr(0, last);
  }
  return text;
}

}  // namespace puzzles
