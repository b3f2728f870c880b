// One-byte codes for tokens, which let every step treat a row as a string.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "support/bits.hpp"

namespace puzzles::maze {

inline constexpr std::size_t npos = std::string_view::npos;
inline constexpr std::string_view underline = "\u0332";
inline constexpr std::string_view emoji_selector = "\ufe0f";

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
  /// The code of all tokens met after the codes have run out. No dialect explains it.
  static constexpr char overflow = '\xff';

  Symbols();

  /// Spellings of one thing share a code: "1", "1.0" and "true", or an emoji with and without its selector.
  char code(std::string_view token);
  /// The code of each character.
  std::string codes(std::string_view characters);

  [[nodiscard]] std::string_view text(char symbol) const { return texts_[static_cast<u8>(symbol)]; }
  /// The symbols as a list in ReadOptions names them.
  [[nodiscard]] std::string named(std::string_view symbols, bool with_commas = false) const;
  [[nodiscard]] bool is_wide(char symbol) const { return wide_[symbol]; }
  [[nodiscard]] bool is_character(char symbol) const;
  [[nodiscard]] bool is_among(char symbol, std::string_view characters) const {
    return symbol != overflow && characters.contains(text(symbol)) && is_character(symbol);
  }

  /// Notes that the file writes this emoji with its selector.
  void select(char symbol) { selected_[symbol] = true; }
  [[nodiscard]] bool is_selected(char symbol) const { return selected_[symbol]; }

 private:
  std::vector<std::string> texts_;
  std::size_t used_ = 128;
  BySymbol<bool> wide_;
  BySymbol<bool> selected_;
};

}  // namespace puzzles::maze
