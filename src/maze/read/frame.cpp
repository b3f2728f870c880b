#include "maze/read/frame.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "puzzles/number.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

std::string_view first_line(std::string_view text, char line_end) { return text.substr(0, text.find(line_end)); }

std::string_view after_first_line(std::string_view text, char line_end) {
  return text.substr(std::min(first_line(text, line_end).size() + 1, text.size()));
}

bool is_empty_row(std::string_view line) { return line.find_first_not_of(" \t\r,;") == npos; }

// The first mark that opens a code fence or a string of several lines.
std::string_view find_fence(std::string_view text) {
  const std::size_t triple = std::min({text.find("```"), text.find("\"\"\""), text.find("'''")});
  if (triple != npos) return text.substr(triple, 3);
  const std::size_t assignment = text.find("= `");
  return assignment == npos ? "" : text.substr(assignment + 2, 1);
}

bool is_docstring(std::string_view text) {
  int lines = 0;
  int prose = 0;
  for (text = text.substr(0, head_bytes); !text.empty();) {
    const std::string_view line = take_line(text);
    lines += is_empty_row(line) ? 0 : 1;
    prose += is_prose(line) && is_one_of(' ', trim(line)) ? 1 : 0;
  }
  return 2 * prose > lines;
}

// Leaves only what is inside the first fence that could hold a maze.
void enter_fence(Layout& layout) {
  const char end = layout.line_end;
  const std::string_view head = layout.body.substr(0, head_bytes);
  std::string_view mark;
  for (std::size_t from = 0; from < head.size() && !(mark = find_fence(head.substr(from))).empty();) {
    from = static_cast<std::size_t>(mark.data() - head.data()) + mark.size();
    std::string_view inside = layout.body.substr(from, layout.body.find(mark, from) - from);
    from += inside.size() + mark.size();
    if (inside.find(end) == npos || (mark != "```" && is_docstring(inside))) continue;
    const std::string_view first = trim(first_line(inside, end));
    const std::string_view below = after_first_line(inside, end);
    const bool names_language = mark == "```" && !first.empty() && is_letter(first[0]) &&
                                (first.size() != trim(first_line(below, end)).size() || first[0] >= 'a');
    layout.body = names_language || first == "\\" ? below : inside;
    return;
  }
}

// A row of a maze that is drawn in letters can look like a word, but it also looks like the next row.
bool resembles(std::string_view line, std::string_view next) {
  const auto is_shared = [next](char symbol) {
    return is_letter(symbol) && is_one_of(symbol, next.substr(0, head_bytes));
  };
  const auto is_small = [](char symbol) { return symbol >= 'a' && symbol <= 'z'; };
  line = trim(line);
  return line.size() == trim(next).size() && std::ranges::any_of(line.substr(0, head_bytes), is_shared) &&
         (!is_one_of(' ', line) || std::ranges::none_of(line, is_small));
}

// Dashes can also be a top wall or a row of floor, but then the next row is as long, or has a stroke in it.
bool underlines(std::string_view line, std::string_view title, std::string_view next) {
  return !title.empty() && line.find_first_not_of('-') == npos &&
         next.substr(0, head_bytes).find_first_of("-|+") == npos &&
         (line.size() != next.size() || line.size() == title.size());
}

void skip_prose(Layout& layout) {
  const auto is_outside = [](std::string_view line, std::string_view next) {
    return is_empty_row(line) || (is_prose(line) && !resembles(line, next));
  };
  const char end = layout.line_end;
  std::string_view& body = layout.body;
  for (std::string_view above; !body.empty();) {
    const std::string_view line = first_line(body, end);
    const std::string_view below = after_first_line(body, end);
    const std::string_view next = first_line(below, end);
    if (!is_outside(line, next) && !underlines(trim(line), trim(above), trim(next))) break;
    above = line;
    body = below;
  }
  for (std::size_t last = 0; (last = body.rfind(end)) != npos;) {
    const std::string_view above = body.substr(0, last);
    if (!is_outside(body.substr(last + 1), above.substr(above.rfind(end) + 1))) break;
    body = above;
  }
}

// The numbers of a line that holds a few and nothing else.
std::vector<u64> header_numbers(std::string_view line) {
  constexpr std::string_view between = " \t\r,;xX\"";
  constexpr std::size_t most = 6;
  std::vector<u64> numbers;
  for (std::size_t at = line.find_first_not_of(between); at != npos; at = line.find_first_not_of(between, at)) {
    const std::string_view digits = line.substr(at, line.find_first_not_of("0123456789", at) - at);
    if (digits.empty() || digits.size() > 10 || (digits.size() > 1 && digits[0] == '0') || numbers.size() == most) {
      return {};
    }
    numbers.push_back(parse_number(digits, "a size"));
    at += digits.size();
  }
  return numbers;
}

// Whether two lines could be rows of one grid of digits.
bool same_shape(std::string_view one, std::string_view other) {
  const auto shape = [](std::string_view line) {
    line = trim(line.substr(0, head_bytes));
    std::size_t fields = header_numbers(line).size();
    if (fields == 0) fields = count_words(line);
    return std::tuple(std::ranges::any_of(line, is_digit), fields, fields == 1 ? line.size() : 0);
  };
  return shape(one) == shape(other);
}

// A header is a few lines of numbers, each of another shape than the rows below.
void take_header(Frame& frame) {
  constexpr std::size_t most_lines = 4;
  Layout& layout = frame.layout;
  std::vector<std::string_view> lines;
  std::string_view rest = layout.body;
  for (; !rest.empty() && lines.size() < most_lines + 2; rest = after_first_line(rest, layout.line_end)) {
    if (const auto line = first_line(rest, layout.line_end); !is_empty_row(line)) lines.push_back(line);
  }

  // A contest's input may begin with its number of cases.
  const std::vector<u64> second = lines.size() > 2 ? header_numbers(lines[1]) : std::vector<u64>();
  if (second.size() >= 2 && std::min(second[0], second[1]) >= 2 && trim(lines[0]) == "1") lines.erase(lines.begin());

  std::vector<u64> numbers;
  for (std::size_t count = 1; count < lines.size() && count <= most_lines; ++count) {
    const std::vector<u64> more = header_numbers(lines[count - 1]);
    numbers.insert(numbers.end(), more.begin(), more.end());
    if (more.empty() || numbers[0] == 0) return;
    const std::string_view row = lines[count];
    if (count + 1 < lines.size() && !header_numbers(row).empty() && !same_shape(row, lines[count + 1])) continue;
    bool differs = std::none_of(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(count),
                                [&](std::string_view line) { return same_shape(line, row); });
    // Above a grid two wide, only the values tell a size line from a row.
    if (count == 1 && numbers.size() == 2 && std::ranges::min(numbers) >= 2 && same_shape(row, lines.back())) {
      differs = differs || std::ranges::max(numbers) > 3 || row.find_first_of("23") == npos;
    }
    // A line of 0s and 1s is more likely a row of the wrong length, unless it is short enough to be a size.
    const bool binary = lines[0].find_first_of("23456789") == npos;
    if (!differs || (binary && std::ranges::any_of(row, is_digit) && (numbers[0] == 1 || trim(row).size() < 10)))
      continue;
    frame.size_at = lines[0].data();
    if (numbers.size() > 2) frame.coordinates_at = lines[count - 1].data();
    frame.size.assign(numbers.begin(), numbers.begin() + (numbers.size() > 1 ? 2 : 1));
    layout.body = {row.data(), layout.body.data() + layout.body.size()};
    return;
  }
}

// A contest's input may end with a size of zero.
void drop_closing_size(Layout& layout) {
  const std::size_t last = layout.body.rfind(layout.line_end);
  if (last == npos) return;
  const std::string_view line = layout.body.substr(last + 1);
  const std::vector<u64> numbers = header_numbers(line);
  if (!numbers.empty() && std::ranges::max(numbers) == 0 &&
      !same_shape(line, first_line(layout.body, layout.line_end))) {
    layout.body = layout.body.substr(0, last);
  }
}

void take_moving_ai_header(Frame& frame) {
  Layout& layout = frame.layout;
  std::optional<u64> height;
  std::optional<u64> width;
  frame.size_at = layout.body.data();
  for (std::string_view key; key != "map";) {
    std::string_view line = trim(take_line(layout.body));
    key = take_field(line, ' ');
    if (key == "height" || key == "width") {
      (key == "height" ? height : width) = parse_number(line, fmt::format("{}: {}", layout.place(key.data()), key), 1);
    } else if (layout.body.empty() || (key == "map" ? !height || !width : !key.empty() && key != "type")) {
      layout.refuse_at(key.data(),
                       "a Moving AI map needs the lines 'type', 'height', 'width' and 'map', then its rows");
    }
  }
  frame.size = {*height, *width};
  frame.moving_ai = true;
  layout.labels = false;
}

// Whether the text after the name of an end gives it a place, as `_pos = (0, 1)` and `": {"x": 1, "y": 0}` do.
bool gives_place(std::string_view text, bool is_start) {
  const std::size_t digit = text.find_first_of("0123456789");
  if (digit == npos) return false;
  const std::string_view between = text.substr(0, digit);
  if (is_start && between.find_first_not_of(" \t\r\n\"':=[({") == npos) return true;
  const std::size_t sign = between.find_first_of(":=");
  const std::size_t after = text.find_first_not_of("0123456789", digit);
  return sign != npos && between.find_first_of(",;", sign) == npos && between.find('\n') > sign && after != npos &&
         text[after] == ',';
}

const char* find_stated_end(std::string_view text, const char* grid) {
  constexpr std::size_t reach = 64;
  std::string lowered(text.substr(0, head_bytes));
  std::ranges::transform(lowered, lowered.begin(), lower);
  for (const std::string_view name :
       {"start", "src", "source", "entr", "begin", "goal", "end", "exit", "dest", "target"}) {
    for (std::size_t at = lowered.find(name); at != npos; at = lowered.find(name, at + 1)) {
      std::string_view rest = text.substr(at + name.size(), reach);
      if (rest.data() <= grid) rest = rest.substr(0, static_cast<std::size_t>(grid - rest.data()));
      if ((at == 0 || !is_letter(text[at - 1])) && gives_place(rest, name == "start")) return &text[at];
    }
  }
  return nullptr;
}

}  // namespace

bool is_prose(std::string_view line) {
  line = trim(line.substr(0, head_bytes));
  if (line.size() >= 3 && line.find_first_not_of('=') == npos) return true;
  const auto letters = std::ranges::count_if(line, [](char c) { return is_letter(c) && !is_one_of(c, "Xo"); });
  const auto drawn = std::ranges::count_if(line, [](char c) { return is_one_of(c, "#%X*|_+."); });
  const auto word = std::ranges::adjacent_find(line, [](char a, char b) { return is_letter(a) && is_letter(b); });
  // One spoilt field does not make a row of digits a title.
  std::ptrdiff_t digit_fields = 0;
  for (std::size_t at = 1; at < line.size(); ++at) {
    digit_fields += is_one_of(line[at - 1], ",;\t ") && is_one_of(line[at], "01") ? 1 : 0;
  }
  if (digit_fields >= 3 && 3 * digit_fields >= letters) return false;
  return has_word(line) && letters >= drawn && !has_truth_value(line) && (word != line.end() || letters >= 4);
}

std::size_t count_words(std::string_view text) {
  const auto parts = [](char symbol) { return is_blank(symbol) || is_one_of(symbol, ",;"); };
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); ++at)
    count += !parts(text[at]) && (at == 0 || parts(text[at - 1])) ? 1 : 0;
  return count;
}

Frame find_frame(std::string name, std::string_view file) {
  Frame frame{{std::move(name), file, file}};
  Layout& layout = frame.layout;
  if (file.find('\n') == npos) layout.line_end = '\r';
  enter_fence(layout);
  if (const std::size_t type = layout.body.substr(0, head_bytes).find("type octile"); type != npos) {
    layout.body.remove_prefix(type);
    take_moving_ai_header(frame);
    skip_prose(layout);
    return frame;
  }

  if (!find_array(layout)) {
    skip_prose(layout);
    take_header(frame);
    skip_prose(layout);
    if (!frame.size.empty()) drop_closing_size(layout);
    find_bare_rows(layout);
  }
  if (layout.body.empty()) refuse("{} holds no maze: expected rows of 0 and 1, or a drawing", layout.name);
  if (layout.cut != Cut::strings) find_fields(layout);
  const std::string_view tail = file.substr(file.size() - std::min(file.size(), head_bytes));
  for (const std::string_view part : {file, tail}) {
    if (frame.coordinates_at == nullptr) frame.coordinates_at = find_stated_end(part, layout.body.data());
  }
  return frame;
}

void Frame::check_size(u64 rows, u64 cols, u64 characters) const {
  if (size.empty()) return;
  const auto fits = [this](u64 height, u64 width) {
    if (size.size() == 1) return size[0] == height;
    return (size[0] == height && size[1] == width) || (!moving_ai && size[0] == width && size[1] == height);
  };
  const bool has_rooms = !moving_ai && rows % 2 == 1 && cols % 2 == 1;
  if (fits(rows, cols) || fits(rows, characters) || (has_rooms && fits(rows / 2, cols / 2))) return;
  layout.refuse_at(size_at, "the size is given as {} but the grid has {} rows of {} tiles; is the file cut off?",
                   size.size() == 1 ? std::to_string(size[0]) : fmt::format("{} x {}", size[0], size[1]), rows, cols);
}

}  // namespace puzzles::maze
