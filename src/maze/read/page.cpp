#include "maze/read/page.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

#include "maze/read/bytes.hpp"
#include "puzzles/maze/grid.hpp"
#include "support/characters.hpp"

namespace puzzles::maze {
namespace {

constexpr std::size_t tab_stop = 8;

// Whether there is no tab and no byte that is not ASCII.
bool is_plain(std::string_view text) {
  u8 unusual = 0;
#pragma GCC unroll 4
  for (const char byte : text) unusual |= static_cast<u8>(static_cast<signed char>(byte) < ' ');
  return unusual == 0;
}

// The length of the label that starts a range of tokens, blanks before it included, or 0.
template <class Iterator>
std::size_t label_length(const Iterator& first, const Iterator& last) {
  constexpr std::ptrdiff_t longest = 40;
  const auto is_letter = [](char token) {
    return token > 0 && class_of(static_cast<char32_t>(token)) == CharacterClass::letter;
  };
  const Iterator from = std::find_if(first, last, [](char token) { return token != ' '; });
  const Iterator limit = from + std::min(last - from, longest);
  Iterator to = std::find_if(
      from, limit, [&](char token) { return !is_letter(token) && !std::string_view(" <>-").contains(token); });
  if (to == limit || to - from < 2) return 0;
  while (to[-1] == ' ') --to;
  const std::string label(from, to);
  const bool is_arrow = label.contains('-') && label.find_first_of("<>") != npos;
  u32 letters = 0;  // Less X and O, of which mazes are drawn
  for (const char token : label)
    letters |= is_letter(token) && (token | 32) != 'x' && (token | 32) != 'o' ? 1U << (token & 31) : 0;
  return is_arrow || (bit_count(letters) >= 3 && !label.contains('-')) ? static_cast<std::size_t>(to - first) : 0;
}

class Scanner {
 public:
  explicit Scanner(Page& page) : page_(page), block_(page.block), sheet_(page.sheet) {}

  void scan() {
    Rows rows(page_.document, block_);
    std::string_view above;
    u64 gap = 0;
    const char* after_gap = nullptr;
    for (std::string_view row; rows.next(row); above = row) {
      // In a walled maze an empty line is a slip, unless walls lie on both sides of it.
      if (rows.follows_gap()) {
        const bool closes = is_solid(above, block_.separator) && is_solid(row, block_.separator);
        after_gap = sheet_.rows >= gap + 2 && (closes || !block_.walled) ? row.data() : nullptr;
        gap = sheet_.rows;
      } else if (page_.second_maze == nullptr) {
        page_.second_maze = after_gap;
      }
      std::string_view tokens = split(row);
      if (block_.labelled) tokens = without_labels(tokens, row);
      if (block_.packed && sheet_.rows != 0 && tokens.size() != sheet_.cols) {
        page_.document.refuse_at(
            page_.locate({static_cast<u32>(sheet_.rows), static_cast<u32>(std::min(tokens.size(), sheet_.cols))}),
            "this row has {} tiles but the first has {}; make the rows equally long", tokens.size(), sheet_.cols);
      }
      page_.narrowest = std::min(page_.narrowest, tokens.size());
      page_.verbatim = page_.verbatim && tokens.data() == row.data();
      append(tokens, tokens.data() == row.data());
    }
    if (sheet_.rows == 0 || sheet_.cols == 0) refuse("{} holds no maze: its rows are empty", page_.document.name);
    if (tab_ != nullptr && page_.narrowest != sheet_.cols) {
      page_.document.refuse_at(tab_, "a tab may stand for any number of tiles; replace it with spaces");
    }
  }

 private:
  struct Character {
    u32 bytes = 0;
    std::array<char, 2> codes = {};
    u64 advance = 0;  // Its columns, plus its bytes times 2^32; or 0 if it must be read the plain way
  };

  std::string_view split(std::string_view row) {
    if (block_.separator != 0) {
      if (find_pitch(row, block_.separator, tokens_).step != 0) return tokens_;
    } else if (is_plain(row.substr(0, 64)) && is_plain(row)) {
      return row;
    } else if (const std::optional<std::string_view> tokens = decode(row)) {
      return *tokens;
    } else {
      note_tab(row);
    }
    if (!is_ascii(row)) check_utf8(row);
    page_.spelt = false;
    tokens_.clear();
    each_token(row, block_, [&](std::string_view text, std::size_t count) {
      const char code = text == "\t" ? ' ' : page_.symbols.code(text);
      for (; count != 0; --count) tokens_.push_back(code);
    });
    return tokens_;
  }

  void check_utf8(std::string_view rest) const {
    while (!rest.empty()) {
      const char* const at = rest.data();
      if (take_character(rest) == invalid_utf8)
        page_.document.refuse_at(at, "this is not UTF-8; save the file as UTF-8");
    }
  }

  // Tabs that indent every row alike, or end one, are harmless.
  void note_tab(std::string_view row) {
    const std::size_t indent = row.find_first_not_of('\t');
    if (sheet_.rows == 0) indent_ = indent;
    if (tab_ != nullptr || !row.contains('\t')) return;
    if (const std::size_t inner = trim(row).find('\t'); inner != npos) tab_ = trim(row).data() + inner;
    if (indent != indent_) tab_ = row.data();
  }

  // The quick way through characters that stand alone. Finding where they all start at once spares the loop from
  // waiting for each length in turn.
  std::optional<std::string_view> decode(std::string_view row) {
    static constexpr std::array<u32, 16> masks{0xff, 0xff, 0xff, 0xff, 0xff,   0xff,   0xff,     0xff,
                                               0xff, 0xff, 0xff, 0xff, 0xffff, 0xffff, 0xffffff, 0xffffffff};
    tokens_.resize(std::max(tokens_.size(), row.size() + 2));
    known_.resize(1024);
    Character* const known = known_.data();
    char* to = tokens_.data();
    std::size_t size = 0;
    for (std::size_t from = 0; from < row.size(); from += 64) {
      const char* const run = row.data() + from;
      u64 advance = 0;
      for (const unsigned at : Bits(bits_where(row.substr(from), [](auto bytes) { return bytes >= -64; }))) {
        u32 bytes = 0;
        std::memcpy(&bytes, run + at, sizeof bytes);
        bytes &= masks[bytes >> 4 & 15];
        Character* const entry = known + (bytes * 0x9e3779b1 >> 22);
        if (entry->bytes != bytes) [[unlikely]]
          *entry = learn(bytes, run + at);
        std::memcpy(to + static_cast<u32>(advance), entry->codes.data(), 2);
        advance += entry->advance;
      }
      to += static_cast<u32>(advance);
      size += advance >> 32;
    }
    if (size != row.size()) return std::nullopt;
    return std::string_view(tokens_.data(), to);
  }

  [[gnu::cold]] Character learn(u32 bytes, const char* at) {
    std::string_view rest(at, sizeof bytes);
    const char32_t code = take_character(rest);
    const std::string_view text(at, rest.data());
    if (text == emoji_selector) return {bytes, {}, text.size() << 32};
    const CharacterClass kind = class_of(code);
    if (code != ' ' && kind != CharacterClass::symbol && kind != CharacterClass::letter &&
        kind != CharacterClass::digit)
      return {bytes};
    const char symbol = page_.symbols.code(text);
    if (code > 0x7f && std::string_view(rest.data(), emoji_selector.size()) == emoji_selector)
      page_.symbols.select(symbol);
    return {bytes, {symbol, symbol}, text.size() << 32 | (block_.by_columns && display_width(code) == 2 ? 2 : 1)};
  }

  std::string_view without_labels(std::string_view tokens, std::string_view row) {
    const std::size_t left = label_length(tokens.begin(), tokens.end());
    const std::size_t right = tokens.size() - label_length(tokens.rbegin(), tokens.rend());
    if ((left == 0 && right == tokens.size()) || page_.labels.size() > 8) return tokens;
    const auto line = static_cast<u32>(sheet_.rows);
    if (left != 0) page_.labels.push_back({trim(row.substr(0, left)), {line, static_cast<u32>(left - 1)}, true});
    if (right != tokens.size())
      page_.labels.push_back(
          {trim(row.substr(row.size() - (tokens.size() - right))), {line, static_cast<u32>(right)}, false});
    page_.spelt = false;
    return tokens_ = std::string(left, ' ').append(tokens.substr(left, right - left));
  }

  void append(std::string_view tokens, bool in_text) {
    if (in_text && !sheet_.memory && (sheet_.rows == 0 || tokens.size() == sheet_.cols)) {
      if (sheet_.rows == 0) sheet_ = {tokens.data(), 0, 0, tokens.size()};
      if (sheet_.rows == 1) sheet_.stride = static_cast<std::size_t>(tokens.data() - sheet_.data);
      if (tokens.data() == sheet_.row(sheet_.rows).data()) return void(++sheet_.rows);
    }
    // A few long lines among many short ones must not make a huge rectangle of a small file.
    const u64 area = (sheet_.rows + 1) * std::max(sheet_.cols, tokens.size());
    if (area > 16 * block_.body.size() + (1 << 24) || area > 4 * max_tiles) {
      refuse("{} has rows of too different lengths to be a maze; make them equally long", page_.document.name);
    }
    if (!sheet_.memory || tokens.size() > sheet_.stride)
      move_rows(sheet_.memory ? tokens.size() * 9 / 8 : std::max(sheet_.cols, tokens.size()));
    Pages& memory = *sheet_.memory;
    if (const std::size_t needed = (sheet_.rows + 1) * sheet_.stride; needed > memory.size()) memory.resize(2 * needed);
    sheet_.data = memory.data();
    write_row(tokens, sheet_, sheet_.rows++);
    sheet_.cols = std::max(sheet_.cols, tokens.size());
  }

  void move_rows(std::size_t stride) {
    const auto memory = std::make_shared<Pages>(whole_pages(std::max(block_.body.size() + 1, sheet_.rows * stride)));
    const Sheet moved{memory->data(), stride, sheet_.rows, sheet_.cols, memory};
    for (u64 row = 0; row < sheet_.rows; ++row) write_row(sheet_.row(row), moved, row);
    sheet_ = moved;
  }

  static void write_row(std::string_view tokens, const Sheet& sheet, u64 row) {
    char* const to = sheet.memory->data() + row * sheet.stride;
    std::fill(to + tokens.copy(to, tokens.size()), to + sheet.stride, ' ');
  }

  Page& page_;
  const Block& block_;
  Sheet& sheet_;
  std::string tokens_;
  std::vector<Character> known_;
  std::size_t indent_ = 0;
  const char* tab_ = nullptr;
};

}  // namespace

void each_token(std::string_view row, const Block& block,
                const std::function<void(std::string_view, std::size_t)>& visit) {
  for (std::size_t column = 0; !row.empty();) {
    if (block.separator != 0) {
      visit(take_token(row, block.separator), 1);
      continue;
    }
    std::string_view text = row.substr(0, 1);
    const bool stands_alone = ((row[0] | row.data()[1]) & 0x80) == 0;
    stands_alone ? row.remove_prefix(1) : void(text = take_grapheme(row));
    const std::size_t width = stands_alone ? 1 : display_width(text);
    const std::size_t count =
        text == "\t" ? tab_stop - column % tab_stop : std::min<std::size_t>(width, block.by_columns ? 2 : 1);
    visit(text, count);
    column += count;
  }
}

Pitch find_pitch(std::string_view row, char separator, std::string& tokens) {
  std::string_view rest = row;
  const std::string_view first = take_token(rest, separator);
  const std::string_view second = take_token(rest, separator);
  const bool is_whole =
      first.size() > 1 && is_digit(first[0]) && first[1] == '.' && first.find_first_not_of("0eE+-", 2) == npos;
  if (first.size() != second.size() || (first.size() != 1 && !is_whole)) return {};

  const auto step = static_cast<std::size_t>(second.data() - first.data());
  const std::string_view text(first.data(), row.data() + row.size());
  if (step > text.size()) return {};
  tokens.resize(ceil_div(text.size(), step));
  gather(text.data(), step, tokens);
  const std::string_view found = tokens;
  const std::size_t odd = count_where(found.size(), [found, separator](auto at) {
    const auto token = static_cast<signed char>(found[at]);
    return (token <= '"') | (token == '\'') | (token == separator);
  });
  // The text differs from itself a field later only where the tokens do.
  const std::size_t changes = count_where(text.size() - step, [=](auto at) { return text[at] != text[at + step]; });
  if (odd != 0 || changes != count_where(found.size() - 1, [=](auto at) { return found[at] != found[at + 1]; }))
    return {};
  return {static_cast<std::size_t>(text.data() - row.data()), step};
}

void Page::scan() { Scanner(*this).scan(); }

const char* Page::locate(Cell token) const {
  Rows rows(document, block);
  std::string_view row = block.body;
  for (u64 index = 0; index <= token.row && rows.next(row);) ++index;
  const char* found = row.data() + row.size();
  std::size_t column = 0;
  each_token(row, block, [&](std::string_view text, std::size_t count) {
    if (column <= token.col && token.col < column + count) found = text.data();
    column += count;
  });
  return found;
}

}  // namespace puzzles::maze
