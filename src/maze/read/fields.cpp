// Whether a row is a list of fields or a string of characters, judged from the start of the first few rows.
#include <algorithm>
#include <set>
#include <span>

#include "maze/read/bytes.hpp"
#include "maze/read/frame.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

using Sample = std::vector<std::string_view>;

Sample take_sample(const Layout& layout) {
  constexpr std::size_t most_rows = 32;
  constexpr std::size_t most_bytes = 256;
  Symbols unused;
  Rows rows(layout, unused);
  Sample sample;
  for (std::string_view text; sample.size() < most_rows && rows.next_text(text);) {
    text = trim(text);
    if (text.size() > most_bytes) text = text.substr(0, std::min(text.find_last_of(" \t,;", most_bytes), most_bytes));
    if (!text.empty()) sample.push_back(text);
  }
  return sample;
}

bool is_one_symbol(std::string_view field) {
  if (!field.empty()) take_character(field);
  return field.empty() || field == "\ufe0f";
}

// A value such as "-1", "255", "0.5" or "true", but not a packed row such as "0110" or "1021".
bool is_value(std::string_view field) {
  if (field.size() > 32) return false;
  if (has_word(field)) return std::ranges::all_of(field, is_letter);
  if (field.find_first_not_of("0123456789.e+-") != npos || std::ranges::none_of(field, is_digit)) return false;
  return field.find_first_not_of("0123") != npos;
}

// Whether the separator is in most rows, and cuts them into fields that could each be a tile.
bool separates(const Sample& sample, char separator) {
  std::size_t rows = 0;
  std::size_t fields = 0;
  std::size_t tiles = 0;
  for (std::string_view rest : sample) {
    rows += rest.substr(0, rest.size() - 1).find(separator) != npos ? 1 : 0;
    for (; !rest.empty(); ++fields) {
      const std::string_view field = take_field(rest, separator);
      tiles += is_one_symbol(field) || is_value(field) || std::ranges::all_of(field, is_digit) ? 1 : 0;
    }
  }
  return 2 * rows >= sample.size() && 2 * tiles > fields;
}

// Blanks may just as well be floor, as in "#   # #", so they need more evidence.
bool blanks_separate(const Sample& sample) {
  std::set<std::string_view> kinds;
  std::set<std::size_t> lengths;
  std::size_t fields = 0;
  std::size_t runs = 0;
  bool wide_gaps = false;
  for (std::string_view rest : sample) {
    wide_gaps = wide_gaps || rest.find("  ") != npos;
    const std::size_t before = fields;
    for (; !rest.empty(); ++fields) {
      const std::string_view field = take_field(rest, ' ');
      kinds.insert(field);
      runs += is_one_symbol(field) || is_value(field) ? 0 : 1;
    }
    lengths.insert(fields - before);
  }
  if (fields == sample.size()) return runs == 0 && sample[0].size() > 1 && is_digit(sample[0][0]);
  // One slip, such as a lost space, should be reported as that and not change how the whole file is read.
  if (kinds.contains("0") && kinds.contains("1")) return 4 * runs < fields;
  if (runs != 0 || kinds.contains("|")) return false;
  if (kinds.size() == 1) return !wide_gaps && is_digit(kinds.begin()->empty() ? ' ' : kinds.begin()->front());
  return !wide_gaps || lengths.size() == 1;
}

// The names of the columns, if the row could be that: they all differ.
std::vector<std::string_view> column_names(std::string_view row, char separator) {
  std::vector<std::string_view> names;
  std::set<std::string_view> seen;
  while (!row.empty()) {
    if (!seen.insert(names.emplace_back(take_field(row, separator))).second) return {};
  }
  return names;
}

bool counts_up(std::span<const std::string_view> fields, std::size_t first) {
  return std::ranges::all_of(fields, [&](std::string_view field) { return field == std::to_string(first++); });
}

// A data frame has a header such as "0,1,2,3". If its rows are numbered, the header has a gap above their numbers.
void skip_column_names(Layout& layout, const Sample& sample) {
  Symbols unused;
  Rows rows(layout, unused);
  std::string_view header;
  std::string_view first_row;
  if (!rows.next_text(header) || !rows.next_text(first_row)) return;
  std::vector<std::string_view> names = column_names(header, layout.separator);
  const bool has_gap = std::erase(names, "") != 0 || header.starts_with(' ') || header.starts_with('\t');
  std::vector<std::string_view> firsts;
  for (std::string_view row : std::span(sample).subspan(1)) firsts.push_back(take_field(row, layout.separator));
  layout.index_field = has_gap && names.size() >= 2 && (counts_up(firsts, 0) || counts_up(firsts, 1)) &&
                       count_words(first_row) == names.size() + 1;
  if (!layout.index_field && (names.size() < 4 || !counts_up(names, 0))) return;
  layout.body = {first_row.data(), layout.body.data() + layout.body.size()};
}

}  // namespace

void find_fields(Layout& layout) {
  const Sample sample = take_sample(layout);
  if (sample.empty()) return;
  const bool digits = is_digit(sample[0][0]) && sample[0].find('\t') != npos;
  for (const char separator : {';', '\t', ','}) {
    if (layout.separator == 0 && separates(sample, separator)) layout.separator = separator;
  }
  if (sample[0].find_first_not_of("0123SE| ") == npos && count_of(sample[0], '|') > 2 &&
      sample[0].find_first_of("01") != npos) {
    layout.separator = '|';
  }
  // A digit is never left out, so several tabs in a row only line the digits up.
  if (layout.separator == '\t' && digits) layout.separator = ' ';
  if (layout.separator == 0 && blanks_separate(sample)) layout.separator = ' ';
  if (layout.separator == 0 && layout.cut == Cut::brackets) layout.separator = ',';
  if (layout.separator != 0 && layout.cut == Cut::lines) skip_column_names(layout, sample);
}

}  // namespace puzzles::maze
