#include "maze/read/symbols.hpp"

#include <algorithm>

#include "support/characters.hpp"

namespace puzzles::maze {

Symbols::Symbols() : texts_(256, "?") {
  for (std::size_t code = 0; code < used_; ++code) texts_[code][0] = static_cast<char>(code);
}

char Symbols::code(std::string_view token) {
  if (token.ends_with(emoji_selector)) token.remove_suffix(emoji_selector.size());
  if (token.size() == 1 && static_cast<u8>(token[0]) < 128) return token[0];
  if (token.empty() || token == "\u00a0" || token == "\u3000") return ' ';
  if (token == "true" || token == "True" || token == "TRUE") return '1';
  if (token == "false" || token == "False" || token == "FALSE") return '0';
  const bool has_fraction = token.size() > 1 && is_digit(token[0]) && std::string_view(".,eE").contains(token[1]);
  if (has_fraction && token.find_first_not_of("0eE+-f", 2) == npos) return token[0];

  std::size_t code = 128;
  while (code < used_ && texts_[code] != token) ++code;
  const auto symbol = static_cast<char>(code);
  if (code == used_ && symbol != overflow) {
    texts_[used_++] = token;
    wide_[symbol] = display_width(take_character(token)) == 2;
  }
  return symbol;
}

std::string Symbols::codes(std::string_view characters) {
  std::string list;
  while (!characters.empty()) list += code(take_grapheme(characters));
  return list;
}

std::string Symbols::named(std::string_view symbols, bool with_commas) const {
  const bool are_characters =
      !with_commas && std::ranges::all_of(symbols, [this](char symbol) { return is_character(symbol); });
  std::string list;
  for (const char symbol : symbols) list.append(are_characters || list.empty() ? "" : ",").append(text(symbol));
  return list;
}

bool Symbols::is_character(char symbol) const {
  std::string_view rest = text(symbol);
  return rest.size() == 1 || (take_grapheme(rest), rest.empty());
}

}  // namespace puzzles::maze
