// The table of symbols, and the one-byte codes that let every reader treat a row as a string.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "support/bits.hpp"

namespace puzzles::maze {

// Each list is in order of preference.
inline constexpr std::string_view wall_symbols = "#%█▓▉▊▇■◼◾⬛🟫🟥🟦🟪🧱▒░X*x";
inline constexpr std::string_view floor_symbols = "._0-·░□⬜◻◽";
inline constexpr std::string_view start_letters = "Ss";
inline constexpr std::string_view goal_letters = "EeGgFfTt";
inline constexpr std::string_view path_symbols = "2🟩🟢*o+@•";
inline constexpr std::string_view tried_symbols = "3🟨🟡:~^¦";
inline constexpr std::string_view underline = "\u0332";

constexpr bool is_one_of(char symbol, std::string_view set) {
  // The sets are so short that a call to memchr would cost more than the search.
  bool found = false;
  for (const char member : set) found |= member == symbol;
  return found;
}
constexpr bool is_blank(char symbol) { return symbol == ' ' || symbol == '\t' || symbol == '\r' || symbol == '\n'; }
constexpr char lower(char symbol) { return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol + 32) : symbol; }
constexpr bool is_letter(char symbol) { return lower(symbol) >= 'a' && lower(symbol) <= 'z'; }

/// Whether the text has three different letters, apart from X and O, of which mazes are drawn.
bool has_word(std::string_view text);
/// Whether the text has "true" or "false", in any usual case.
bool has_truth_value(std::string_view text);

/// What a symbol can be in a drawing with thin walls.
namespace stroke {
inline constexpr u8 across = 1;    // - ─
inline constexpr u8 low = 2;       // _
inline constexpr u8 down = 4;      // | │ ┬: a wall leads down from here
inline constexpr u8 junction = 8;  // + ┬ └
inline constexpr u8 text = 16;     // Anything else but a space
inline constexpr u8 any = across | low | down | junction;
}  // namespace stroke

/// A value for each symbol.
template <class T>
class BySymbol {
 public:
  T& operator[](char symbol) { return values_[static_cast<u8>(symbol)]; }
  const T& operator[](char symbol) const { return values_[static_cast<u8>(symbol)]; }

 private:
  std::array<T, 256> values_{};
};

/// An ASCII character is its own code. Other characters, and fields such as "-1", get codes from 128 as they are met.
class Symbols {
 public:
  /// The code of all symbols met after the codes have run out. No rule explains it.
  static constexpr char overflow = '\xff';

  struct Character {
    u32 bytes = ~u32{0};
    char code = 0;
    u8 columns = 0;  ///< On a terminal: 2 for an emoji, 0 for an accent.
    u8 size = 0;     ///< In bytes; 0 if it is not UTF-8.
  };

  Symbols();

  char code(std::string_view text);
  /// The code of each character.
  std::string codes(std::string_view characters);
  char underlined(char symbol) { return code(text(symbol) + std::string(underline)); }
  char not_underlined(char symbol) { return code(text(symbol).erase(text(symbol).size() - underline.size())); }

  /// The character that starts here. Four bytes must be readable.
  Character character(const char* at) {
    static constexpr std::array<u32, 16> masks{0xff, 0xff, 0xff, 0xff, 0xff,   0xff,   0xff,     0xff,
                                               0xff, 0xff, 0xff, 0xff, 0xffff, 0xffff, 0xffffff, 0xffffffff};
    u32 bytes = 0;
    __builtin_memcpy(&bytes, at, sizeof bytes);
    bytes &= masks[bytes >> 4 & 15];
    Character& known = recent_[bytes * 0x9e3779b1 >> 22];
    if (known.bytes != bytes) [[unlikely]]
      known = learn(bytes, at);
    return known;
  }

  [[nodiscard]] std::string text(char symbol) const;
  /// The text of a row of single characters, written into `buffer`. `wide_twice` is as in Layout.
  std::string_view spell(std::string_view row, bool wide_twice, std::string& buffer) const;
  [[nodiscard]] u8 strokes(char symbol) const { return strokes_[symbol]; }
  /// The one of "-_|+" that draws the same wall, or else ? or a space.
  [[nodiscard]] char in_ascii(char symbol) const { return ascii_[symbol]; }
  [[nodiscard]] bool is_wide(char symbol) const { return wide_[symbol]; }
  [[nodiscard]] bool any_wide(std::string_view symbols) const {
    return std::ranges::any_of(symbols, [this](char symbol) { return wide_[symbol]; });
  }

 private:
  void describe(char symbol, std::string_view text);
  [[gnu::cold]] Character learn(u32 bytes, const char* at);

  std::vector<std::string> texts_;
  BySymbol<u8> strokes_;
  BySymbol<char> ascii_;
  BySymbol<bool> wide_;
  BySymbol<std::array<char, 8>> spellings_;  // The last byte is the length
  std::array<Character, 1024> recent_;
};

}  // namespace puzzles::maze
