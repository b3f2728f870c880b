#include "maze/read/symbols.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace puzzles::maze {
namespace {

constexpr std::size_t first_code = 128;
constexpr std::size_t most_codes = 127;

u8 strokes_of(std::string_view text) {
  const auto among = [text](std::string_view list) { return list.find(text) != std::string_view::npos; };
  if (among(" \t")) return 0;
  if (text == "_") return stroke::low;
  if (text.ends_with(underline)) return stroke::low | stroke::text;
  if (among("-─━┄┅┈┉╌╍═╴╶╸╺╼╾")) return stroke::across;
  if (among("|│┃┆┇┊┋╎╏║╽╿")) return stroke::down;
  if (among("+└┕┖┗┘┙┚┛┴┵┶┷┸┹┺┻╘╙╚╛╜╝╧╨╩╯╰╵╹")) return stroke::junction;
  const char32_t code = take_character(text);
  return code >= U'─' && code <= U'╿' ? stroke::junction | stroke::down : stroke::text;
}

u8 columns_of(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
  if (within(0x300, 0x36f) || within(0xfe00, 0xfe0f) || within(0x200b, 0x200d) || code == 0xfeff) return 0;
  const bool emoji = within(0x1f300, 0x1faff) || within(U'◽', U'◾') ||
                     std::u32string_view(U"⬛⬜⭐⭕⚪⚫⛳✅❌❎").find(code) != std::u32string_view::npos;
  return emoji || within(0x3000, 0x9fff) || within(0xff01, 0xff60) ? 2 : 1;
}

}  // namespace

bool has_word(std::string_view text) {
  u32 letters = 0;
  for (const char symbol : text) {
    if (is_letter(symbol) && !is_one_of(lower(symbol), "xo")) letters |= u32{1} << (lower(symbol) - 'a');
  }
  return bit_count(letters) >= 3;
}

Symbols::Symbols() {
  for (std::size_t code = 0; code < first_code; ++code) strokes_[static_cast<char>(code)] = stroke::text;
  for (const char& symbol : std::string_view(" \t_-|+")) strokes_[symbol] = strokes_of({&symbol, 1});
  strokes_[overflow] = stroke::text;
}

char Symbols::code(std::string_view text) {
  if (text.size() == 1 && static_cast<u8>(text[0]) < first_code) return text[0];
  if (text.empty() || text == "\u00a0" || text == "\u3000") return ' ';
  const auto index = static_cast<std::size_t>(std::ranges::find(texts_, text) - texts_.begin());
  if (index == most_codes) return overflow;
  const auto symbol = static_cast<char>(first_code + index);
  if (index == texts_.size()) {
    texts_.emplace_back(text);
    strokes_[symbol] = strokes_of(text);
    wide_[symbol] = columns_of(take_character(text)) == 2;
  }
  return symbol;
}

std::string Symbols::codes(std::string_view characters) {
  std::string list;
  while (!characters.empty()) {
    const std::string_view before = characters;
    if (columns_of(take_character(characters)) != 0) list += code(before.substr(0, before.size() - characters.size()));
  }
  return list;
}

std::string Symbols::text(char symbol) const {
  if (symbol == overflow) return "?";
  return static_cast<u8>(symbol) < first_code ? std::string(1, symbol) : texts_[static_cast<u8>(symbol) - first_code];
}

Symbols::Character Symbols::learn(u32 bytes, const char* at) {
  std::string_view rest(at, sizeof bytes);
  const char32_t character = take_character(rest);
  if (character == invalid_utf8) return {bytes, overflow, 1, 0};
  const std::string_view text(at, rest.data());
  return {bytes, character == '\t' ? ' ' : code(text), columns_of(character), static_cast<u8>(text.size())};
}

}  // namespace puzzles::maze
