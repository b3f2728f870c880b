#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "support/bits.hpp"
#include "support/characters.hpp"
#include "support/json.hpp"

namespace puzzles::queens {

/// Gathers one JSON object from a stream, for the parser to read. It follows strings and brackets only to find where
/// the object ends and where its solution starts.
class JsonObjectText {
 public:
  /// Starts again, at a first key in this column and this many lines below the brace.
  void start(u64 lines_below, u64 column) {
    *this = {};
    text_.append(lines_below, '\n');
    add_blanks(lines_below == 0 ? column - 2 : column - 1);
  }

  /// Returns whether that ends the object, or nests it so deep that the parser will refuse it.
  bool add(char symbol) {
    const bool blank = symbol == ' ' || symbol == '\t' || symbol == '\n';
    if (at_solution_ && blank) {
      add_blanks(1, symbol);
      return false;
    }
    text_ += symbol;
    at_solution_ = false;
    if (in_string_) {
      in_string_ = escaped_ || symbol != '"';
      escaped_ = !escaped_ && symbol == '\\';
      if (in_string_ && depth_ == 1) key_ += symbol;
    } else if (symbol == '"') {
      in_string_ = true;
      if (depth_ == 1) key_.clear();
    } else if (symbol == '[' || symbol == '{') {
      at_solution_ = ++depth_ == 2 && symbol == '[' && key_ == "solution";
      if (depth_ == 2) in_list_ = is_word(key_, "solution") || is_word(key_, "placed") || is_word(key_, "blocked");
    } else if (symbol == ']' || symbol == '}') {
      --depth_;
    } else if (is_digit(symbol) && depth_ > 1 && in_list_) {
      ++listed_digits_;
    }
    return depth_ == 0 || depth_ > max_json_depth;
  }

  /// Stands in for text that the parser need not see. A few are kept, so that its messages give true places.
  void add_blanks(std::size_t count, char blank = ' ') {
    constexpr std::size_t most_kept = 1 << 10;
    blanks_ += count;
    keeps_places_ = blanks_ <= most_kept;
    if (keeps_places_) text_.append(count, blank);
  }

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] bool keeps_places() const { return keeps_places_; }
  [[nodiscard]] bool in_string() const { return in_string_; }
  /// Whether the solution's array has begun, and only blanks have been added to it.
  [[nodiscard]] bool at_solution() const { return at_solution_; }
  [[nodiscard]] u64 listed_digits() const { return listed_digits_; }

 private:
  std::string text_ = "{";
  std::string key_;  // The last string outside any array
  unsigned depth_ = 1;
  u64 blanks_ = 0;
  u64 listed_digits_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
  bool in_list_ = false;
  bool at_solution_ = false;
  bool keeps_places_ = true;
};

}  // namespace puzzles::queens
