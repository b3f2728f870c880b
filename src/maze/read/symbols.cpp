#include "maze/read/symbols.hpp"

#include <algorithm>
#include <cstring>

#include "support/text.hpp"

namespace puzzles::maze {
namespace {

constexpr std::size_t first_code = 128;
constexpr std::size_t most_codes = 127;
constexpr std::size_t longest_spelling = 7;

u8 strokes_of(std::string_view text) {
  const auto among = [text](std::string_view list) { return list.find(text) != std::string_view::npos; };
  if (among(" \t")) return 0;
  if (text == "_") return stroke::low;
  if (text.size() == 1 && !among("-|+")) return stroke::text;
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

bool has_truth_value(std::string_view text) {
  const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
  return has("rue") || has("alse") || has("RUE") || has("ALSE");
}

Symbols::Symbols() {
  for (std::size_t code = 0; code < first_code; ++code) {
    const auto symbol = static_cast<char>(code);
    describe(symbol, {&symbol, 1});
  }
  describe(overflow, "?");
}

void Symbols::describe(char symbol, std::string_view text) {
  const u8 strokes = strokes_[symbol] = strokes_of(text);
  ascii_[symbol] = strokes == 0 ? ' ' : "-_|+?"[lowest_index(strokes)];
  spellings_[symbol].back() = static_cast<char>(text.copy(spellings_[symbol].data(), longest_spelling));
  wide_[symbol] = columns_of(take_character(text)) == 2;
}

char Symbols::code(std::string_view text) {
  if (text.size() == 1 && static_cast<u8>(text[0]) < first_code) return text[0];
  if (text.empty() || text == "\u00a0" || text == "\u3000") return ' ';
  const auto index = static_cast<std::size_t>(std::ranges::find(texts_, text) - texts_.begin());
  if (index == most_codes) return overflow;
  const auto symbol = static_cast<char>(first_code + index);
  if (index == texts_.size()) {
    texts_.emplace_back(text);
    describe(symbol, text);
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

std::string_view Symbols::spell(std::string_view row, bool wide_twice, std::string& buffer) const {
  constexpr std::size_t batch = 4096;
  bool is_double = false;  // The second column of the emoji before
  std::size_t size = 0;
  for (; !row.empty(); row.remove_prefix(std::min(row.size(), batch))) {
    buffer.resize(std::max(buffer.size(), size + std::min(row.size(), batch) * longest_spelling + 1));
    const auto write = [this, to = buffer.data(), &size](char symbol) {
      std::memcpy(to + size, spellings_[symbol].data(), longest_spelling + 1);
      return static_cast<u8>(spellings_[symbol].back());
    };
    if (wide_twice) {
      for (const char symbol : row.substr(0, batch)) {
        size += write(symbol) * static_cast<unsigned>(!is_double);
        is_double = wide_[symbol] > is_double;
      }
    } else {
#pragma GCC unroll 4
      for (const char symbol : row.substr(0, batch)) size += write(symbol);
    }
  }
  return {buffer.data(), size};
}

Symbols::Character Symbols::learn(u32 bytes, const char* at) {
  std::string_view rest(at, sizeof bytes);
  const char32_t character = take_character(rest);
  if (character == invalid_utf8) return {bytes, overflow, 1, 0};
  const std::string_view text(at, rest.data());
  return {bytes, character == '\t' ? ' ' : code(text), columns_of(character), static_cast<u8>(text.size())};
}

}  // namespace puzzles::maze
