// Parts a grid from the lines around it. A line goes only if it cannot be a row, and its numbers are kept to be
// checked.
#include "maze/read/block.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "maze/read/dialects.hpp"
#include "support/characters.hpp"
#include "support/fields.hpp"
#include "support/titles.hpp"

namespace puzzles::maze {
namespace {

// How often each character occurs at the start of a line, less blanks, separators and quotes.
struct Tally {
  std::map<std::string_view, std::size_t> counts;
  std::size_t total = 0;

  explicit Tally(std::string_view line) {
    for (std::string_view rest = start_of_row(line); !rest.empty();) {
      const char* const first = rest.data();
      if (std::u32string_view(U" \t,;\"\u00a0\ufe0f").contains(take_character(rest))) continue;
      ++counts[{first, rest.data()}];
      ++total;
    }
  }

  [[nodiscard]] std::pair<std::string_view, std::size_t> commonest(std::string_view but = {}) const {
    std::pair<std::string_view, std::size_t> best;
    for (const auto& entry : counts) {
      if (entry.second > best.second && entry.first != but) best = entry;
    }
    return best;
  }

  // How much the line repeats two characters. It has a ceiling, so that many rows outweigh a long rule.
  [[nodiscard]] double repetition() const {
    const auto [first, count] = commonest();
    if (counts.size() <= 1 && std::string_view("=-~`").contains(first)) return counts.empty() ? 0 : 0.1;
    const auto repeats = static_cast<double>(count + commonest(first).second);
    return std::min(16.0, repeats * repeats / static_cast<double>(total));
  }
};

std::size_t width_of(std::string_view line, char separator) {
  if (line.size() > 1024) return line.size();
  if (separator != 0) return split_fields(line, separator).size();
  std::size_t width = 0;
  for (line = trim(line); !line.empty();) width += take_character(line) == U'\ufe0f' ? 0 : 1;
  return width;
}

// What the grid's rows look like, judged by the lines of one width that most repeat a few characters.
struct Model {
  std::string_view row;
  char separator = 0;
  std::string symbols;
  bool has_blanks = false;
  bool has_sides = false;  // Most rows start and end with a wall

  Model(const Document& document, std::string_view text) {
    constexpr std::size_t most_lines = 48;
    std::map<std::pair<std::size_t, int>, std::vector<std::pair<double, std::string_view>>> by_shape;
    int section = 1;  // Lines of numbers are of a shape of their own, and part those above from those below
    std::vector<std::pair<double, std::string_view>> rows;
    double best = 0;
    for (const auto [line, number] : Lines(text)) {
      if (number > most_lines || (rows.size() >= 4 && rows.size() * rows[0].second.size() > 512)) break;
      if (start_of_row(line).empty()) continue;
      const std::size_t numbers = numbers_of(line).size();
      section += numbers == 2 && line.contains(',') ? 1 : 0;
      auto& lines = by_shape[{width_of(start_of_row(line), 0), numbers > 1 ? 0 : section}];
      lines.emplace_back(Tally(line).repetition() / (numbers == 2 ? 4 : 1), line);  // Likely a size or place
      double score = 0;
      for (const auto& entry : lines) score += entry.first * (lines.size() > 1 ? 8 : 1);
      if (score >= best && score != 0) std::tie(best, rows) = std::pair(score, lines);
    }
    if (rows.empty()) return;
    const double most = std::ranges::max(rows).first;
    Sample sample;
    std::map<std::string_view, std::size_t> lines_with;
    for (const auto& [weight, line] : rows) {
      if (4 * weight < most) continue;
      if (weight == most) row = line;
      sample.push_back(start_of_row(line));
      for (const auto& entry : Tally(line).counts) ++lines_with[entry.first];
    }
    for (const auto& [character, lines] : lines_with) {
      if (lines > 1 || sample.size() == 1 || character == "#") symbols += character;
    }
    if (lines_with.contains("0") || lines_with.contains("1")) symbols += "01";
    if (symbols.contains('|') || symbols.contains("│")) symbols += "-_+|─┌┐└┘├┤┬┴┼";
    separator = separator_of(sample, document);
    const auto is_closed = [&](std::string_view line) {
      return line.front() == start_of_row(row).front() &&
             (line.back() == start_of_row(row).back() || line.size() > 200);
    };
    has_sides = symbols.contains('|') ||
                (sample.size() > 1 && 3 * std::ranges::count_if(sample, is_closed) >= 2 * std::ssize(sample));
    has_blanks = 2 * std::ranges::count_if(sample, [](auto line) { return line.contains(' '); }) > std::ssize(sample);
  }

  // How much of the line is drawn in the grid's symbols.
  [[nodiscard]] double share_of(std::string_view line) const {
    const Tally tally(line);
    std::size_t known = 0;
    for (const auto& [character, count] : tally.counts) known += symbols.contains(character) ? count : 0;
    return static_cast<double>(known) / static_cast<double>(std::max<std::size_t>(tally.total, 1));
  }
};

enum class Verdict {
  aside,
  row_unless_walled,  // A row if it touches the grid, and no outer wall lies between
  row,
};

// ROWSxCOLS, then the symbols for wall, floor, path, entrance and exit.
bool is_legend_line(std::string_view line) {
  const std::size_t cross = line.find_first_not_of("0123456789");
  if (cross == 0 || line.size() < 8 || cross > line.size() - 7 || line[cross] != 'x') return false;
  const std::string_view legend = line.substr(line.size() - 5);
  const auto is_unique = [legend](char symbol) { return symbol > 0 && std::ranges::count(legend, symbol) == 1; };
  return numbers_of(line.substr(0, line.size() - 5)).size() == 2 && is_digit(line[line.size() - 6]) &&
         std::ranges::all_of(legend, is_unique) && !holds_word(legend.substr(0, 3));
}

// A data frame's heading numbers its columns, or gives each a name of its own.
bool names_columns(std::string_view line, char separator) {
  if (separator == 0 || line.size() > head_bytes) return false;
  std::vector<std::string_view> names = split_fields(line, separator);
  const bool has_gap = std::erase(names, "") != 0 || line.starts_with(' ');
  const auto counts_from = [&](std::size_t next) {
    return std::ranges::all_of(names, [&](std::string_view name) { return name == std::to_string(next++); });
  };
  if (names.size() >= (has_gap ? 3U : 4U) && (counts_from(0) || counts_from(1))) return true;
  const auto is_name = [](std::string_view name) { return name.size() > 1 && !is_digit(name[0]) && name[0] > '@'; };
  std::ranges::sort(names);
  return names.size() > 2 && std::ranges::all_of(names, is_name) && std::ranges::adjacent_find(names) == names.end();
}

// `may_be_cut` is for a last line that no size vouches for.
Verdict judge(std::string_view line, const Model& model, bool may_be_cut) {
  using enum Verdict;
  const std::string_view start = start_of_row(line);
  const LineKind kind = kind_of_line(start, model.symbols);
  const bool is_blank_row = model.separator == 0 && model.has_blanks && line.size() >= model.row.size();
  if (kind == LineKind::empty) return is_blank_row && trim(line).empty() ? row_unless_walled : aside;
  if (is_legend_line(line) || declared_separator(line)) return aside;

  const double share = model.share_of(start);
  const bool parts_tiles = model.separator == 0 && !model.has_blanks && start.contains(' ');
  const std::size_t numbers = numbers_of(line).size();
  const bool fits = width_of(line, model.separator) == width_of(model.row, model.separator) ||
                    (numbers > 2 && numbers == numbers_of(model.row).size());
  const bool is_punctuated = parts_tiles || (model.separator == 0 && start.contains(','));
  if (numbers != 0 && may_be_cut && share == 1 && (fits || !is_punctuated)) return row;
  if (numbers != 0 &&
      (!fits || (is_punctuated && numbers < 3) || (numbers < 3 && start.contains('x') && !model.symbols.contains('x'))))
    return aside;
  if (holds_word(start, model.symbols)) {
    if (share > 0.5) return fits ? row : row_unless_walled;
    const bool is_foreign =
        share == 0 && (parts_tiles || std::ranges::any_of(start, [](char byte) { return (byte & 0x80) != 0; }));
    return fits && !is_foreign && !model.symbols.contains('|') ? row_unless_walled : aside;
  }
  if (kind == LineKind::rule && (!fits || start.contains('-'))) return aside;
  return share == 0 || (!fits && start.find_first_not_of("-=") == npos) ? row_unless_walled : row;
}

std::string_view take_last_line(std::string_view& rest) {
  const std::size_t end = rest.find_last_of("\r\n");
  const std::string_view line = rest.substr(end + 1);
  rest = rest.substr(0, end == npos ? 0 : end);
  if (rest.ends_with('\r') && line.data()[-1] == '\n') rest.remove_suffix(1);
  return line;
}

void set_aside(std::string_view line, Block& block) {
  if (is_legend_line(line)) {
    block.legend_line = line;
    block.number_lines.push_back(line.substr(0, line.size() - 5));
  } else if (!numbers_of(line).empty() && !names_columns(line, block.separator)) {
    block.number_lines.push_back(line);
  } else if (kind_of_line(start_of_row(line)) != LineKind::empty) {
    ++block.lines_skipped;
  }
}

void peel(Block& block, const Model& model, bool from_top) {
  const auto take = from_top ? take_line : take_last_line;
  const bool may_be_cut = !from_top && block.number_lines.empty();
  std::string_view kept = block.body;
  for (std::string_view rest = kept; !rest.empty();) {
    const std::string_view before = rest;
    const std::string_view line = take(rest);
    Verdict verdict = line.data() == model.row.data() ? Verdict::row : judge(line, model, may_be_cut);
    if (from_top && !rest.empty() && names_columns(line, model.separator)) {
      verdict = Verdict::aside;
      block.has_heading = true;
    }
    if (verdict == Verdict::aside) kept = rest;
    if (verdict != Verdict::row) continue;
    const bool solid = model.has_sides && is_solid(line, model.separator);
    if (solid) kept = before;
    if (from_top) block.walled = solid;
    break;
  }
  const std::string_view around =
      from_top ? std::string_view(block.body.data(), kept.data()) : block.body.substr(kept.size());
  for (const Line line : Lines(around)) set_aside(line.text, block);
  block.body = kept;
}

// Above a grid two wide, only the values tell a size line from a row.
void peel_size_of_two(Block& block) {
  std::string_view rest = block.body;
  const std::string_view line = take_line(rest);
  const std::vector<u64> size = numbers_of(line);
  if (size.size() != 2 || std::ranges::min(size) != 2 || rest.find_first_of("23") != npos) return;
  set_aside(line, block);
  block.body = rest;
}

// Leaves only what is inside the first code fence, or string of several lines, that holds more than prose.
void enter_fence(Block& block) {
  const std::string_view head = block.body.substr(0, head_bytes);
  for (std::size_t from = 0; from < head.size();) {
    const std::size_t triple = std::min({head.find("```", from), head.find(R"(""")", from), head.find("'''", from)});
    const std::size_t assignment = head.find("= `", from);
    if (triple == npos && assignment == npos) return;
    const std::string_view mark = triple != npos ? head.substr(triple, 3) : head.substr(assignment + 2, 1);
    from = static_cast<std::size_t>(mark.data() - head.data()) + mark.size();
    const std::string_view inside = block.body.substr(from, block.body.find(mark, from) - from);
    from += inside.size() + mark.size();
    int rows = 0;  // Less the lines of prose
    for (const Line line : Lines(inside.substr(0, head_bytes))) {
      const std::string_view start = start_of_row(line.text);
      rows += start.empty() ? 0 : holds_word(start, "XxOoWw") && start.contains(' ') ? -1 : 1;
    }
    if (rows < 2) continue;
    std::string_view below = inside;
    const std::string_view first = take_line(below);
    block.body = first == "\\" || (mark == "```" && first >= "a" && first < "{") ? below : inside;
    return;
  }
}

bool enter_moving_ai(const Document& document, Block& block) {
  const std::size_t type = block.body.substr(0, head_bytes).find("type octile");
  if (type == npos) return false;
  block.body.remove_prefix(type);
  block.number_lines.resize(2);
  for (std::string_view key; key != "map";) {
    std::string_view line = trim(take_line(block.body));
    key = take_field(line, blanks);
    const bool is_size = (key == "height" || key == "width") && numbers_of(line).size() == 1;
    if (is_size) block.number_lines[key == "height" ? 0 : 1] = line;
    const bool has_size = !block.number_lines[0].empty() && !block.number_lines[1].empty();
    if (block.body.empty() || !(is_size || key.empty() || key == "type" || (key == "map" && has_size))) {
      document.refuse_at(key.data(),
                         "a Moving AI map needs the lines 'type', 'height', 'width' and 'map', then its rows");
    }
  }
  return block.moving_ai = block.packed = true;
}

}  // namespace

std::vector<u64> numbers_of(std::string_view line) {
  constexpr std::string_view between = " \t,;:xX\"()[]-";
  constexpr std::size_t most = 6;
  std::vector<u64> numbers;
  for (std::size_t at = line.find_first_not_of(between); at != npos; at = line.find_first_not_of(between, at)) {
    const std::string_view digits = line.substr(at, line.substr(at, 12).find_first_not_of("0123456789"));
    const std::optional<u32> number = number_in<u32>(digits.substr(0, 12));
    if (!number || (digits.size() > 2 && digits[0] == '0') || numbers.size() == most) return {};
    numbers.push_back(*number);
    at += digits.size();
  }
  return numbers;
}

bool is_solid(std::string_view line, char separator) {
  line = start_of_row(line);
  const Tally tally(line);
  std::size_t across = 0;
  for (const auto& [character, count] : tally.counts)
    across += std::string_view("-_─━═").contains(character) ? count : 0;
  if (separator == 0 && 3 * across >= line.size() / 3 && across >= 2 && !line.contains('|') && !line.contains("│") &&
      (line.contains('+') || line.contains('o') || (line[0] & 0x80) != 0)) {
    return true;
  }
  const auto [symbol, count] = tally.commonest();
  const std::size_t tiles = separator == 0 && !line.contains("  ") ? tally.total : width_of(line, separator);
  return count >= 3 && 4 * count >= 3 * tiles && (separator != 0 || 3 * count >= 2 * width_of(line, 0)) &&
         !usual_floors.contains(symbol);
}

Block find_block(const Document& document) {
  Block block{document.text};
  enter_fence(block);
  if (enter_moving_ai(document, block)) {
    peel(block, Model(document, block.body), false);
    return block;
  }
  if (!find_literal(document, block)) {
    const Model model(document, block.body);
    if (model.row.empty()) refuse("{} holds no maze: expected rows of 0 and 1, or a drawing", document.name);
    block.separator = model.separator;
    peel(block, model, true);
    if (model.separator != 0 && width_of(model.row, model.separator) == 2) peel_size_of_two(block);
    peel(block, model, false);
    block.labelled = !holds_word(model.symbols, "XxOo");
    find_bare_rows(block);
  }
  find_spacing(document, block);
  return block;
}

}  // namespace puzzles::maze
