#include "maze/read/rows.hpp"

#include <algorithm>

#include "maze/read/bytes.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

// "1.0", "1,00" and "1.0e+00" are all their first digit.
std::string_view without_zero_fraction(std::string_view field) {
  if (field.size() < 2 || !is_digit(field[0]) || !is_one_of(field[1], ".,eE")) return field;
  return field.find_first_not_of("0eE+-f", 2) == npos ? field.substr(0, 1) : field;
}

char code_of_field(std::string_view field, Symbols& symbols) {
  if (field.size() > 3) {
    if (field == "true" || field == "True" || field == "TRUE") return '1';
    if (field == "false" || field == "False" || field == "FALSE") return '0';
    if (field.ends_with("\ufe0f")) field.remove_suffix(3);
  }
  return symbols.code(field);
}

// Finding where every character starts at once spares a loop from waiting for each length in turn.
u64 first_bytes(std::string_view text) {
  return bits_where(text, [](auto bytes) { return bytes >= -64; });
}

// Whether there is no tab and no byte that is not ASCII.
bool is_plain(std::string_view text) {
  const auto is_plain_piece = [](std::string_view piece) {
    u8 unusual = 0;
#pragma GCC unroll 4
    for (const char byte : piece) unusual |= static_cast<u8>(static_cast<signed char>(byte) < ' ');
    return unusual == 0;
  };
  constexpr std::size_t head = 64;  // Usually enough to tell that it is not
  return is_plain_piece(text.substr(0, head)) && (text.size() <= head || is_plain_piece(text.substr(head)));
}

// A maze may be one row, of which the writer should not make another copy.
void put_in_pieces(Writer& out, std::string_view text) {
  constexpr std::size_t piece = 1 << 16;
  for (std::size_t at = 0; at < text.size(); at += piece) out.put(text.substr(at, piece));
}

// The length of the label that starts a range of symbols, blanks included, or 0.
template <class Iterator>
std::size_t label_length(const Iterator& first, const Iterator& last) {
  constexpr std::ptrdiff_t longest = 40;
  const Iterator from = std::find_if(first, last, [](char symbol) { return symbol != ' '; });
  const Iterator limit = from + std::min(last - from, longest);
  const Iterator to =
      std::find_if(from, limit, [](char symbol) { return !is_letter(symbol) && !is_one_of(symbol, " <>-"); });
  if (to == limit || to - from < 2) return 0;
  const std::string label(from, to);
  const bool arrow = is_one_of('-', label) && label.find_first_of("<>") != npos;
  return arrow || has_word(label) ? static_cast<std::size_t>(to - first) : 0;
}

}  // namespace

std::string Layout::place(const char* at) const {
  const std::string_view before(file.data(), at);
  const std::string_view line = before.substr(before.rfind(line_end) + 1);
  const auto column = std::ranges::count_if(line, [](char byte) { return (byte & 0xc0) != 0x80; });
  return fmt::format("{}, line {}, column {}", name, count_of(before, line_end) + 1, column + 1);
}

std::string_view skip_filler(std::string_view text) {
  for (;;) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    if (text.starts_with("/*")) {
      text.remove_prefix(std::min(text.find("*/", 2), text.size() - 2) + 2);
    } else if (text.starts_with("//") || text.starts_with('#')) {
      take_line(text);
    } else {
      return text;
    }
  }
}

std::string_view skip_constructor(std::string_view text) {
  const std::string_view head = text.substr(0, 32);
  const bool is_new = head.starts_with("new") && is_one_of('{', head);
  const auto* const end = std::ranges::find_if(
      head, [=](char symbol) { return is_new ? symbol == '{' : !is_letter(symbol) && !is_one_of(symbol, "_.!"); });
  const std::string_view rest = text.substr(static_cast<std::size_t>(end - head.begin()));
  return starts_with_opener(rest) ? rest : text;
}

std::string_view take_field(std::string_view& rest, char separator) {
  const auto is_padding = [separator](char symbol) {
    return is_blank(symbol) && (symbol != '\t' || separator != '\t');
  };
  const char* at = rest.data();
  const char* const end = at + rest.size();
  at = std::find_if_not(at, end, is_padding);
  const char* const first = at;
  const bool quoted = at != end && (*at == '"' || *at == '\'');
  if (quoted) at = std::find(at + 1, end, *at);
  at = std::find_if(at, end, [=](char symbol) { return separator == ' ' ? is_blank(symbol) : symbol == separator; });
  std::string_view field(first, at);
  rest = {std::find_if_not(at == end ? at : at + 1, end, is_padding), end};

  while (!field.empty() && is_blank(field.back())) field.remove_suffix(1);
  if (quoted && field.size() >= 2 && field.back() == field.front()) field = field.substr(1, field.size() - 2);
  return without_zero_fraction(field);
}

bool Rows::next_text(std::string_view& text) {
  if (layout_.cut == Cut::brackets || layout_.cut == Cut::strings) return next_in_literal(text);
  if (rest_.empty()) return false;
  text = rest_.substr(0, layout_.cut == Cut::lines ? rest_.find(layout_.line_end) : rest_.find_first_of(";\n"));
  rest_.remove_prefix(std::min(text.size() + 1, rest_.size()));
  while (text.ends_with('\r')) text.remove_suffix(1);
  if (layout_.index_field) take_field(text, layout_.separator);
  // A row of a C array whose braces were left behind may still end the statement.
  if (layout_.separator == ',' && text.ends_with(';')) text.remove_suffix(1);
  return true;
}

bool Rows::next_in_literal(std::string_view& text) {
  while (!(rest_ = skip_filler(rest_)).empty()) {
    const char* const at = rest_.data();
    rest_.remove_prefix(1);
    const std::size_t bracket = openers.find(*at);
    const bool starts_row = layout_.cut == Cut::strings
                                ? is_one_of(*at, quotes)
                                : bracket != npos && !starts_with_opener(skip_constructor(skip_filler(rest_)));
    if (starts_row) {
      const std::size_t end = rest_.find(bracket == npos ? *at : closers[bracket]);
      if (end == npos) layout_.refuse_at(at, "this row is never closed; is the file cut off?");
      text = rest_.substr(0, end);
      rest_.remove_prefix(end + 1);
      if (text.ends_with("\\n")) text.remove_suffix(2);
      if (!text.empty()) return true;
    } else if (bracket != npos) {
      ++depth_;
    } else if (depth_ == 0 && !is_one_of(*at, ",;+")) {
      layout_.refuse_at(at, "expected another row like the first; remove this text");
    } else if (is_one_of(*at, closers) && --depth_ == 0) {
      rest_ = {};
    }
  }
  if (depth_ != 0) layout_.refuse_at(layout_.body.data(), "this bracket is never closed; is the file cut off?");
  return false;
}

// Calls visit(symbol, its text, how many symbols it counts as).
template <class Visit>
void Rows::each_symbol(std::string_view text, Visit visit) {
  if (layout_.separator == 0) return each_character(text, visit);
  while (!text.empty()) {
    const std::string_view field = take_field(text, layout_.separator);
    visit(code_of_field(field, symbols_), field, 1U);
  }
}

template <class Visit>
void Rows::each_character(std::string_view text, Visit visit) {
  const unsigned most_columns = layout_.wide_twice ? 2 : 1;
  const char* expected = text.data();
  for (std::size_t from = 0; from < text.size(); from += 64) {
    for (const unsigned offset : Bits(first_bytes(text.substr(from)))) {
      const char* const at = text.data() + from + offset;
      if (at != expected) break;
      const Symbols::Character character = symbols_.character(at);
      expected = at + character.size;
      visit(character.code, std::string_view(at, character.size), std::min<unsigned>(character.columns, most_columns));
    }
  }
  if (expected != text.data() + text.size()) layout_.refuse_at(expected, "this is not UTF-8; save the file as UTF-8");
}

// The quick way for fields of one shape, such as `0 1 1` or `"0", "1", "1"`: the text repeats but for the symbols.
bool Rows::split_evenly(Row& row) {
  constexpr std::size_t shortest_worthwhile = 32;
  if (row.text.size() < shortest_worthwhile) return false;
  std::string_view rest = row.text;
  const std::string_view first = take_field(rest, layout_.separator);
  const std::string_view second = take_field(rest, layout_.separator);
  if (first.size() != 1 || second.size() != 1) return false;

  const auto pitch = static_cast<std::size_t>(second.data() - first.data());
  const std::string_view text(first.data(), row.text.data() + row.text.size());
  split_.resize(ceil_div(text.size(), pitch));
  gather(text.data(), pitch, split_);
  const std::string_view symbols = split_;
  const std::size_t changes = count_where(text.size() - pitch, [=](auto at) { return text[at] != text[at + pitch]; });
  const std::size_t odd = count_where(symbols.size(), [symbols, separator = layout_.separator](auto at) {
    const auto symbol = static_cast<signed char>(symbols[at]);
    return (symbol <= '"') | (symbol == '\'') | (symbol == separator);
  });
  if (odd != 0 || changes != count_where(symbols.size() - 1, [=](auto at) { return symbols[at] != symbols[at + 1]; })) {
    return false;
  }
  row = {row.text, symbols, static_cast<std::size_t>(text.data() - row.text.data()), pitch};
  return true;
}

void Rows::split(Row& row) {
  split_.resize(std::max(split_.size(), row.text.size() + Phrasebook::slack));
  if (const auto symbols = layout_.separator == 0 ? phrasebook_.decode(row.text, split_.data()) : std::nullopt) {
    row.symbols = *symbols;
    row.spellable = true;
    return;
  }
  char* const first = split_.data();
  char* to = first;
  each_symbol(row.text, [&](char symbol, std::string_view bytes, unsigned count) {
    if (count == 0 && to != first && bytes == underline) to[-1] = symbols_.underlined(to[-1]);
    to[0] = to[1] = symbol;
    to += count;
  });
  row.symbols = {first, to};
}

void Rows::blank_labels(Row& row) {
  const std::size_t left = label_length(row.symbols.begin(), row.symbols.end());
  const std::size_t right = label_length(row.symbols.rbegin(), row.symbols.rend());
  if (left + right == 0) return;
  const std::size_t size = row.symbols.size();
  const char* const end = row.text.data() + row.text.size();
  row.left_label = trim({row.text.data(), locate(row.text, left)});
  row.right_label = trim({locate(row.text, size - right), end});
  split_ = std::string(left, ' ').append(row.symbols.substr(left, size - left - right)).append(right, ' ');
  row.symbols = split_;
  row.pitch = 0;
  row.spellable = false;
}

Row Rows::row_of(std::string_view text) {
  if (layout_.verbatim) return {text, text, 0, 1};
  Row row{text, {}};
  if (layout_.separator != 0) {
    if (!split_evenly(row)) split(row);
    return row;
  }
  if (is_plain(text)) {
    row = {text, text, 0, 1};
  } else {
    split(row);
  }
  if (layout_.labels) blank_labels(row);
  return row;
}

const char* Rows::locate(std::string_view text, std::size_t index) {
  const char* found = text.data() + text.size();
  std::size_t next = 0;
  each_symbol(text, [&](char, std::string_view bytes, unsigned count) {
    if (next <= index && index < next + count) found = bytes.data();
    next += count;
  });
  return found;
}

// The quick ways, which serve all but labelled, coloured and uneven rows.
bool Rows::splice_whole(const Row& row, std::string_view changed, Writer& out) {
  if (changed == row.symbols) {
    put_in_pieces(out, row.text);
  } else if (row.pitch == 1 && is_ascii(changed)) {
    put_in_pieces(out, changed);
  } else if (row.pitch > 1 && changed.size() == row.symbols.size() && is_ascii(changed)) {
    spliced_ = row.text;
    char* const to = spliced_.data() + row.first;
    std::size_t at = 0;
    // Storing the separator again leaves no holes, so that the loop can use vectors.
    if (row.pitch == 2) {
      for (const char separator = to[1]; at + 1 < changed.size(); ++at) {
        to[2 * at] = changed[at];
        to[2 * at + 1] = separator;
      }
    }
    for (const std::size_t pitch = row.pitch; at < changed.size(); ++at) to[at * pitch] = changed[at];
    put_in_pieces(out, spliced_);
  } else if (row.spellable || row.pitch == 1) {
    put_in_pieces(out, symbols_.spell(changed, layout_.wide_twice, spliced_));
  } else {
    return false;
  }
  return true;
}

void Rows::splice(const Row& row, std::string_view changed, const BySymbol<std::string_view>* colours, Writer& out) {
  if (colours == nullptr && splice_whole(row, changed, out)) return;
  spliced_.clear();
  bool half_written = false;  // The last symbol was an emoji, which fills this column too
  const auto put = [&](char symbol) {
    if (std::exchange(half_written, false)) return;
    half_written = symbols_.is_wide(symbol) && layout_.wide_twice && layout_.separator == 0;
    const std::string_view colour = colours != nullptr ? (*colours)[symbol] : "";
    if (!colour.empty()) {
      spliced_ += fmt::format("\x1b[{}m{}\x1b[0m", colour, printable(symbols_.text(symbol)));
    } else if (static_cast<u8>(symbol) < 0x80) {
      spliced_ += symbol;
    } else {
      spliced_ += symbols_.text(symbol);
    }
  };
  const char* copied = row.text.data();
  std::size_t index = 0;
  bool replaced = false;  // An accent goes with the character before it
  each_symbol(row.text, [&](char, std::string_view bytes, unsigned count) {
    if (count != 0) {
      replaced = changed[index] != row.symbols[index] || (colours != nullptr && !(*colours)[changed[index]].empty());
    }
    if (replaced) {
      spliced_.append(copied, bytes.data());
      copied = bytes.data() + bytes.size();
      for (const char symbol : changed.substr(index, count)) put(symbol);
    }
    index += count;
  });
  spliced_.append(copied, row.text.data() + row.text.size());
  for (const char symbol : changed.substr(index)) {
    const bool separated =
        layout_.separator == 0 || (index++ == row.symbols.size() &&
                                   row.text.substr(0, row.text.find_last_not_of(' ') + 1).ends_with(layout_.separator));
    if (!separated) spliced_ += layout_.separator;
    put(symbol);
  }
  put_in_pieces(out, spliced_);
}

}  // namespace puzzles::maze
