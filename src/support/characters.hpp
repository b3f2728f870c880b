// Characters of any script. Text is UTF-8, and utf8proc knows the rest.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace puzzles {

inline constexpr char32_t invalid_utf8 = 0xffffffff;

/// Cuts the first character off a non-empty `rest`. A malformed one costs a byte and gives `invalid_utf8`.
char32_t take_character(std::string_view& rest);

/// Cuts off what a reader sees as one character: a letter with its accents, or a whole emoji. `rest` is not empty.
std::string_view take_grapheme(std::string_view& rest);

bool is_utf8(std::string_view text);

enum class CharacterClass {
  letter,
  digit,      ///< A decimal digit of any script.
  space,      ///< Also a tab, a line end and a no-break space.
  mark,       ///< An accent or a variation selector, which belongs to the character before it.
  invisible,  ///< A zero-width space or joiner, a direction mark or a byte-order mark.
  control,    ///< Also `invalid_utf8`.
  symbol,     ///< All else: punctuation, box drawing, emoji.
};

CharacterClass class_of(char32_t code);

/// Only the ASCII digits.
constexpr bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }

/// The columns that a terminal gives it: 0, 1 or 2.
unsigned display_width(char32_t code);
std::size_t display_width(std::string_view text);

/// The form in which to compare words: one letter case, ordinary forms for full-width ones, and nothing invisible.
/// Malformed text comes back as it is.
std::string folded(std::string_view text);

/// Whether the text is the word, which must be folded already.
bool is_word(std::string_view text, std::string_view word);

/// Less the spaces and invisible characters at both ends.
std::string_view trim(std::string_view text);

}  // namespace puzzles
