// How rows divide into tokens: fields or characters, and what blanks are.
#include <algorithm>
#include <set>

#include "maze/read/block.hpp"
#include "maze/read/dialects.hpp"
#include "support/characters.hpp"
#include "support/fields.hpp"

namespace puzzles::maze {
namespace {

// One symbol, or a value such as "-1", "255" or "true", but not a packed row such as "0110" or "1021".
bool is_tile(std::string_view field) {
  std::string_view rest = field;
  if (rest.size() <= 1 || (take_grapheme(rest), rest.empty())) return true;
  if (is_word(field, "true") || is_word(field, "false")) return true;
  return field.size() <= 32 && field.find_first_not_of("0123456789.,eE+-") == npos &&
         std::ranges::any_of(field, is_digit) && field.find_first_not_of("0123") != npos;
}

bool separates(const Sample& sample, char separator) {
  std::size_t rows = 0;
  std::size_t fields = 0;
  std::size_t tiles = 0;
  std::set<std::string_view> kinds;
  std::set<std::size_t> lengths;
  bool wide_gaps = false;
  for (const std::string_view row : sample) {
    if (!row.substr(0, row.size() - 1).contains(separator) && separator != blanks) continue;
    ++rows;
    wide_gaps = wide_gaps || row.contains("  ");
    const std::vector<std::string_view> split = split_fields(row, separator, "\"'");
    for (const std::string_view field : split) {
      tiles += is_tile(field) || (separator != blanks && std::ranges::all_of(field, is_digit)) ? 1 : 0;
      kinds.insert(field);
    }
    fields += split.size();
    lengths.insert(split.size());
  }
  const bool binary = kinds.contains("0") && kinds.contains("1");
  if (2 * rows < sample.size() || fields <= rows) return false;
  if (separator != blanks)
    return 2 * tiles > fields && (separator != '|' || (rows == sample.size() && kinds.contains("1")));
  // Blanks may just as well be floor, as in "#   # #", so they need more evidence. But one slip among digits should
  // be reported as that, and not change how the whole file is read.
  if (binary) return 4 * tiles > 3 * fields;
  if (tiles != fields || kinds.contains("|")) return false;
  if (kinds.size() == 1) return !wide_gaps && is_digit(sample[0][0]);
  return !wide_gaps || lengths.size() == 1;
}

// A data frame's rows start with their numbers.
bool is_numbered(const Sample& sample, char separator) {
  const auto counts_from = [&](std::size_t next) {
    return std::ranges::all_of(sample, [&](auto row) { return take_field(row, separator) == std::to_string(next++); });
  };
  return counts_from(0) || counts_from(1);
}

void judge_characters(const Sample& sample, Block& block) {
  std::ptrdiff_t lead = 0;  // Of the strokes over other symbols
  std::size_t wide = 0;
  bool has_across = false;
  bool has_upright = false;
  for (std::string_view rest : sample) {
    while (!rest.empty()) {
      const char32_t code = take_character(rest);
      const bool across = std::u32string_view(U"-_─━═").contains(code);
      has_across = has_across || across;
      has_upright = has_upright || (is_stroke(code) && !across);
      lead += is_stroke(code) ? 1 : std::u32string_view(U" .*o:~\u0332").contains(code) ? 0 : -1;
      wide += code > 0x7f && display_width(code) == 2 ? 1 : 0;
    }
  }
  const auto any_has = [&](std::string_view part) {
    return std::ranges::any_of(sample, [part](std::string_view row) { return row.contains(part); });
  };
  block.drawing = lead > 0 && has_across && has_upright;
  block.by_columns = block.drawing || (wide > 2 && (any_has(" ") || any_has("**")));
  // Without posts, a line that crosses no wall is blank.
  if (block.drawing && sample[0].find_first_not_of("- ") == npos && sample[0].contains(' ')) block.blank_row = 0;
}

}  // namespace

std::string_view start_of_row(std::string_view row) {
  std::size_t size = 256;
  row = trim(row);
  if (row.size() <= size) return row;
  while ((row[size] & 0xc0) == 0x80 && size > 252) --size;
  const std::size_t field_end = row.find_last_of(" \t,;", size);
  return row.substr(0, field_end != npos && field_end > size - 32 ? field_end : size);
}

std::string_view take_token(std::string_view& rest, char separator) {
  while (!rest.empty() && (rest[0] == ' ' || rest[0] == '\n' || rest[0] == '\r')) rest.remove_prefix(1);
  return take_field(rest, separator, "\"'");
}

char separator_of(const Sample& sample, const Document& document) {
  for (const char separator : {';', '\t', ',', '|', blanks}) {
    if (sample.empty() || document.tiles.contains(separator) || !separates(sample, separator)) continue;
    // A digit is never left out, so several tabs in a row only line the digits up.
    return separator == '\t' && is_digit(sample[0][0]) ? blanks : separator;
  }
  return 0;
}

void find_spacing(const Document& document, Block& block) {
  constexpr std::size_t most_rows = 16;
  Sample sample;
  std::vector<std::size_t> indents;
  std::size_t longest = 0;
  Rows rows(document, block);
  for (std::string_view row; sample.size() < most_rows && rows.next(row);) {
    if (start_of_row(row).empty()) continue;
    sample.push_back(start_of_row(row));
    indents.push_back(row.find_first_not_of(' '));
    longest = std::max(longest, row.size());
  }
  if (sample.empty()) refuse("{} holds no maze: its rows are empty", document.name);
  block.separator = block.cut == Cut::strings ? '\0' : separator_of(sample, document);
  if (block.separator == 0 && block.cut == Cut::brackets) block.separator = sample[0].contains(',') ? ',' : blanks;
  if (block.separator == 0) judge_characters(sample, block);
  // A heading vouches for a short column of numbers.
  const std::size_t least_numbered = block.has_heading ? 2 : 5;
  block.numbered = block.separator != 0 && block.cut == Cut::lines && sample.size() >= least_numbered &&
                   is_numbered(sample, block.separator);

  bool has_blanks = false;
  bool has_floor = block.separator == blanks;
  for (std::string_view rest : sample) {
    while (!rest.empty()) {
      const char* const first = rest.data();
      const std::string_view token = block.separator != 0
                                         ? take_token(rest, block.separator)
                                         : (take_character(rest), std::string_view(first, rest.data()));
      has_blanks = has_blanks || (block.separator == 0 && token == " ");
      has_floor = has_floor || (!trim(token).empty() && usual_floors.contains(token));
    }
  }
  block.packed = has_floor && !has_blanks && !block.drawing;
  block.labelled = block.labelled && !block.packed && block.separator == 0;
  if (block.packed || block.separator != 0 || block.blank_row == 0) return;
  const bool open_left = 2 * std::ranges::count(indents, std::ranges::min(indents)) < std::ssize(indents);
  const bool only_walls =
      std::ranges::all_of(sample, [&](auto row) { return row.find_first_not_of(sample[0][0]) == npos; });
  block.blank_row = (open_left && !block.walled && !block.drawing) || only_walls ? 0 : longest;
}

}  // namespace puzzles::maze
