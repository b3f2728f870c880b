// Arrays in source code and JSON: of arrays, of strings, or a matrix with a row to a line. Also cuts any block's rows.
#include <algorithm>
#include <optional>

#include "maze/read/block.hpp"
#include "support/characters.hpp"
#include "support/fields.hpp"
#include "support/json.hpp"
#include "support/titles.hpp"

namespace puzzles::maze {
namespace {

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";
constexpr std::string_view quote_marks = "\"'";

bool starts_with_any(std::string_view text, std::string_view set) {
  return !text.empty() && std::ranges::contains(set, text[0]);
}

// Skips blanks and the comments of C and Python.
std::string_view skip_filler(std::string_view text) {
  for (;;) {
    while (starts_with_any(text, " \t\r\n")) text.remove_prefix(1);
    if (text.starts_with("/*")) {
      text.remove_prefix(std::min(text.find("*/", 2), text.size() - 2) + 2);
    } else if (text.starts_with("//") || text.starts_with('#')) {
      take_line(text);
    } else {
      return text;
    }
  }
}

// Skips what builds a row from the bracket after it, such as `new int[]`, `vec!` or `list`.
std::string_view skip_constructor(std::string_view text) {
  const std::string_view head = text.substr(0, 32);
  const std::size_t end =
      head.starts_with("new") && head.contains('{') ? head.find('{') : head.find_first_of("[{(,;:\"'= \n");
  return end != npos && !is_digit(head[0]) && starts_with_any(text.substr(end), openers) ? text.substr(end) : text;
}

// The start of the text, up to any of these characters.
std::string_view up_to(std::string_view text, std::string_view ends) {
  text = text.substr(0, 256);
  return text.substr(0, text.find_first_of(ends));
}

// Whether the text starts with a quoted row, as opposed to a quoted symbol, value or key.
bool starts_with_string(std::string_view text) {
  const std::size_t end = starts_with_any(text, quote_marks) ? text.find(text[0], 1) : npos;
  if (end == npos || starts_with_any(skip_filler(text.substr(end + 1, 256)), ":")) return false;
  std::string_view inside = text.substr(1, end - 1);
  if (inside.empty() || inside == "-1") return false;
  take_grapheme(inside);
  return !inside.empty();
}

bool starts_with_value(std::string_view text) {
  const std::string_view word = up_to(text, " ,]})");
  return starts_with_any(text, "0123456789\"'") || word == "-1" || is_word(word, "true") || is_word(word, "false");
}

std::size_t count_values(std::string_view row) { return split_fields(row, row.contains(',') ? ',' : blanks).size(); }

struct Array {
  Block block;
  bool is_aside;  // Pairs, such as directions or a path, or words
};

std::optional<Array> array_at(std::string_view text) {
  const std::string_view first = skip_filler(text.substr(1));
  std::string_view inside = skip_constructor(first);
  const bool constructed = inside.size() != first.size();
  if (constructed && inside.starts_with("([") && text[0] != '(') inside.remove_prefix(1);
  const bool nested = starts_with_any(inside, openers);
  if (nested) inside = skip_filler(inside.substr(1));
  if (starts_with_string(inside)) {
    const std::string_view row = up_to(inside.substr(1), quote_marks);
    if (nested && (row.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == npos && holds_word(row, "xow")))
      return Array{{text, Cut::brackets}, false};
    if (text[0] == '(' && (!nested || constructed)) return std::nullopt;
    return Array{{text, Cut::strings}, holds_word(row, "XxOoWwSE")};
  }
  if (!nested || !starts_with_value(inside) || up_to(inside, closers).contains("\":")) return std::nullopt;
  return Array{{text, Cut::brackets}, count_values(up_to(inside, closers)) <= 2};
}

std::optional<Array> first_array(const Document& document, std::string_view text) {
  const std::string_view head = text.substr(0, head_bytes);
  for (std::size_t at = head.find_first_of(openers); at != npos; at = head.find_first_of(openers, at + 1)) {
    std::optional<Array> array = array_at(text.substr(at));
    if (!array) continue;
    Rows rows(document, array->block);
    for (std::string_view row; rows.next(row);) {
    }
    array->block.body = {&text[at], rows.position()};
    return array;
  }
  return std::nullopt;
}

// As MATLAB writes it, with one pair of brackets round all the rows.
bool find_matrix(const Document& document, Block& block) {
  const std::string_view head = block.body.substr(0, head_bytes);
  for (std::size_t at = head.find_first_of("[{"); at != npos; at = head.find_first_of("[{", at + 1)) {
    const std::string_view inside = skip_filler(block.body.substr(at + 1));
    const std::string_view row = inside.substr(0, inside.substr(0, head_bytes).find_first_of(";\r\n]})"));
    if (!starts_with_any(row, "0123456789") || count_values(up_to(row, "")) < 2 ||
        starts_with_any(inside.substr(row.size()), closers))
      continue;
    const std::size_t end = inside.find(head[at] == '[' ? ']' : '}');
    if (end == npos) document.refuse_at(&head[at], "this bracket is never closed; is the file cut off?");
    if (row.size() > head_bytes && !inside.substr(0, end).contains(';')) return false;
    block.body = inside.substr(0, end);
    block.cut = block.body.contains(';') ? Cut::semicolons : Cut::lines;
    return true;
  }
  return false;
}

}  // namespace

bool find_literal(const Document& document, Block& block) {
  constexpr int most_arrays = 16;
  const auto after = [&](const Array& array) {
    return std::string_view(array.block.body.data() + array.block.body.size(), block.body.data() + block.body.size());
  };
  std::optional<Array> chosen = first_array(document, block.body);
  std::optional<Array> next = chosen;
  for (int seen = 1; next && seen < most_arrays && (next = first_array(document, after(*next))); ++seen) {
    if (next->is_aside) continue;
    if (!chosen->is_aside) document.refuse_at(next->block.body.data(), "a second grid starts here; keep only the maze");
    chosen = next;
  }
  // A list of pairs under a drawing is its path.
  if (!chosen || (chosen->is_aside && std::ranges::count(document.text.data(), chosen->block.body.data(), '\n') > 2)) {
    return find_matrix(document, block);
  }
  block = chosen->block;
  return true;
}

void find_bare_rows(Block& block) {
  const std::string_view text = trim(block.body);
  const std::string_view line = up_to(text, "\r\n");
  const bool has_fields = line.substr(0, line.size() - 1).contains(block.separator) && block.separator != blanks;
  if (starts_with_string(text) && !has_fields) block.cut = Cut::strings;
  if (starts_with_any(text, openers) && starts_with_value(skip_filler(text.substr(1)))) block.cut = Cut::brackets;
}

bool Rows::next(std::string_view& row) {
  if (block_.cut == Cut::brackets || block_.cut == Cut::strings) return next_in_literal(row);
  const std::array padding{' ', '\t', block_.separator};
  for (follows_gap_ = false; !rest_.empty(); follows_gap_ = block_.cut == Cut::lines) {
    if (block_.cut == Cut::lines) {
      row = take_line(rest_);
    } else {
      row = rest_.substr(0, rest_.find_first_of(";\r\n"));
      rest_.remove_prefix(std::min(row.size() + 1, rest_.size()));
    }
    const auto is_padding = [&](char byte) { return byte == padding[0] || byte == padding[1] || byte == padding[2]; };
    if (row.size() < block_.blank_row && std::ranges::all_of(row, is_padding)) continue;
    if (block_.numbered) take_field(row, block_.separator);
    // A row of a C array whose braces were left behind may still end the statement.
    if (block_.separator == ',' && row.ends_with(';')) row.remove_suffix(1);
    while (block_.packed && !row.empty() && is_padding(row.front())) row.remove_prefix(1);
    while (block_.packed && !row.empty() && is_padding(row.back())) row.remove_suffix(1);
    return true;
  }
  return false;
}

bool Rows::next_in_literal(std::string_view& row) {
  while (!(rest_ = skip_filler(rest_)).empty()) {
    const char* const at = rest_.data();
    rest_.remove_prefix(1);
    const std::size_t bracket = openers.find(*at);
    const bool starts_row = block_.cut == Cut::strings
                                ? quote_marks.contains(*at)
                                : bracket != npos && !starts_with_any(skip_constructor(skip_filler(rest_)), openers);
    if (starts_row) {
      const std::size_t end = rest_.find(bracket == npos ? *at : closers[bracket]);
      if (end == npos) document_.refuse_at(at, "this row is never closed; is the file cut off?");
      row = rest_.substr(0, end);
      rest_.remove_prefix(end + 1);
      if (row.ends_with("\\n")) row.remove_suffix(2);
      if (bracket != npos) row = trim(row);
      if (!row.empty()) return true;
    } else if (bracket != npos) {
      if (++depth_ > max_json_depth) document_.refuse_at(at, "the brackets are nested too deeply");
    } else if (depth_ == 0 && !std::string_view(",;+").contains(*at)) {
      document_.refuse_at(at, "expected another row like the first; remove this text");
    } else if (closers.contains(*at) && --depth_ == 0) {
      rest_ = rest_.substr(0, 0);
    }
  }
  if (depth_ != 0) document_.refuse_at(block_.body.data(), "this bracket is never closed; is the file cut off?");
  return false;
}

}  // namespace puzzles::maze
