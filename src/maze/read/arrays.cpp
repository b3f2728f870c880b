// Finds the grid in source code: an array of arrays or of strings, or a matrix with a row to a line.
#include <algorithm>
#include <optional>

#include "maze/read/frame.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

// Whether the text starts with a quoted row of symbols, as opposed to a quoted symbol, number or key.
bool starts_with_string(std::string_view text) {
  if (text.empty() || !is_one_of(text[0], quotes)) return false;
  const std::size_t end = text.find(text[0], 1);
  if (end == npos || trim(text.substr(end + 1, head_bytes)).starts_with(':')) return false;
  std::string_view quoted = text.substr(0, end + 1);
  std::string_view inside = take_field(quoted, ',');
  if (inside.empty() || inside == "-1" || (has_word(inside) && std::ranges::all_of(inside, is_letter))) return false;
  take_character(inside);
  return !inside.empty() && inside != "\ufe0f";
}

bool starts_with_value(std::string_view text) {
  const auto starts = [text](std::string_view word) { return text.starts_with(word); };
  return !text.empty() && (is_digit(text[0]) || is_one_of(text[0], quotes) ||
                           std::ranges::any_of(std::array{"-1", "true", "True", "false", "False"}, starts));
}

// The start of the text, up to any of these symbols.
std::string_view up_to(std::string_view text, std::string_view ends) {
  text = text.substr(0, head_bytes);
  return text.substr(0, text.find_first_of(ends));
}

struct Array {
  std::string_view text;  // From its first bracket to the end of the file
  Cut cut;
  bool is_aside;  // Pairs, such as directions or a path, or sentences
};

std::optional<Array> array_at(std::string_view text) {
  const std::string_view first = skip_filler(text.substr(1));
  std::string_view inside = skip_constructor(first);
  const bool constructed = inside.size() != first.size();
  if (constructed && inside.starts_with("([") && text[0] != '(') inside.remove_prefix(1);
  const bool nested = starts_with_opener(inside);
  if (nested) inside = skip_filler(inside.substr(1));
  if (starts_with_string(inside) && (text[0] != '(' || (nested && !constructed))) {
    return Array{text, Cut::strings, is_prose(up_to(inside.substr(1), quotes))};
  }
  if (!nested || starts_with_string(inside) || !starts_with_value(inside)) return std::nullopt;
  return Array{text, Cut::brackets, count_words(up_to(inside, closers)) <= 2};
}

std::optional<Array> first_array(std::string_view text) {
  const std::string_view head = text.substr(0, head_bytes);
  for (std::size_t at = head.find_first_of(openers); at != npos; at = head.find_first_of(openers, at + 1)) {
    if (const std::optional<Array> array = array_at(text.substr(at))) return array;
  }
  return std::nullopt;
}

// What follows an array that is short enough to be one of several.
std::string_view after(const Array& array) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < std::min(array.text.size(), 16 * head_bytes); ++at) {
    if (is_one_of(array.text[at], openers)) ++depth;
    if (is_one_of(array.text[at], closers) && --depth == 0) return array.text.substr(at + 1);
  }
  return {};
}

bool find_nested_array(Layout& layout) {
  constexpr int most_arrays = 16;
  std::optional<Array> chosen = first_array(layout.body);
  std::optional<Array> next = chosen;
  for (int seen = 1; next && seen < most_arrays && (next = first_array(after(*next))); ++seen) {
    if (next->is_aside) continue;
    if (!chosen->is_aside) layout.refuse_at(next->text.data(), "a second grid starts here; keep only the maze");
    chosen = next;
  }
  if (!chosen) return false;
  layout.cut = chosen->cut;
  layout.body = chosen->text;
  return true;
}

// As MATLAB writes it, with one pair of brackets round all the rows.
bool find_matrix(Layout& layout) {
  const std::string_view head = layout.body.substr(0, head_bytes);
  for (std::size_t at = head.find_first_of("[{"); at != npos; at = head.find_first_of("[{", at + 1)) {
    const std::string_view inside = skip_filler(layout.body.substr(at + 1));
    const std::string_view row = up_to(inside, ";\r\n");
    if (count_words(row) < 2 || !is_digit(row[0]) || row.find_first_of(closers) != npos) continue;
    const std::size_t end = inside.find(head[at] == '[' ? ']' : '}');
    if (end == npos) layout.refuse_at(&head[at], "this bracket is never closed; is the file cut off?");
    layout.body = inside.substr(0, end);
    layout.cut = layout.body.find(';') == npos ? Cut::lines : Cut::semicolons;
    return true;
  }
  return false;
}

}  // namespace

bool find_array(Layout& layout) { return find_nested_array(layout) || find_matrix(layout); }

void find_bare_rows(Layout& layout) {
  const std::string_view text = trim(layout.body);
  if (starts_with_string(text)) layout.cut = Cut::strings;
  if (starts_with_opener(text) && starts_with_value(skip_filler(text.substr(1)))) layout.cut = Cut::brackets;
}

}  // namespace puzzles::maze
