// Writes a route back into the text that was read.
#include <algorithm>
#include <cstring>

#include "maze/read/bytes.hpp"
#include "maze/read/choose.hpp"
#include "support/text.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {
namespace {

constexpr std::string_view end_colour = "1;31";
constexpr std::string_view path_colour = "1;32";
constexpr std::string_view tried_colour = "2;33";

bool has_tile(const Bitmap& bitmap, Cell tile) { return !bitmap.empty() && bitmap.test(tile); }

class Overlay {
 public:
  Overlay(const OriginalText& text, bool colour, Writer& out)
      : text_(text), page_(text.page), colour_(colour), out_(out) {
    for (int code = 0; code < 256; ++code) {
      const auto symbol = static_cast<char>(code);
      const std::string_view plain = page_.symbols.text(symbol);
      const std::string spelling = std::string(plain).append(page_.symbols.is_selected(symbol) ? emoji_selector : "");
      spellings_[symbol].back() = static_cast<char>(spelling.copy(spellings_[symbol].data(), 7));
      doubles_[symbol] = page_.block.by_columns && page_.symbols.is_wide(symbol);
      const auto is_drawn_with = [&](char mark) {
        return symbol == mark || (plain[0] == mark && plain.ends_with(underline));
      };
      if (colour)
        colours_[symbol] = text.pen.kept.contains(symbol)  ? end_colour
                           : is_drawn_with(text.pen.path)  ? path_colour
                           : is_drawn_with(text.pen.tried) ? tried_colour
                                                           : "";
      has_doubles_ =
          has_doubles_ || (doubles_[symbol] && (text.board.census.count(symbol) != 0 || symbol == text.pen.path));
    }
  }

  void write(const Route& route) {
    const std::string_view whole = page_.document.text;
    const char* copied = whole.data();
    std::string tokens(page_.sheet.cols + 128, ' ');
    Rows rows(page_.document, page_.block);
    std::string_view row;
    for (u32 index = 0; rows.next(row); ++index) {
      copy({copied, row.data()});
      copied = row.data() + row.size();
      const std::string_view before = page_.sheet.row(index);
      before.copy(tokens.data(), before.size());
      for (const char old : text_.pen.old_trail) std::ranges::replace(tokens, old, text_.pen.floor);
      text_.board.draw(tokens.data(), index, route, text_.pen);
      const std::string_view after(tokens.data(), before.size());
      if (!colour_ && after == before) {
        put(row);
      } else if (colour_ || !write_quickly(row, after)) {
        splice(row, before, after);
      }
    }
    copy({copied, whole.data() + whole.size()});
    if (!whole.ends_with('\n') && !whole.ends_with('\r')) out_.put('\n');
  }

 private:
  // A maze may be one row, of which the writer should not make another copy.
  void put(std::string_view text) {
    constexpr std::size_t piece = 1 << 15;
    for (std::size_t at = 0; at < text.size(); at += piece) out_.put(text.substr(at, piece));
  }

  // On a terminal, a title must not smuggle in control codes.
  void copy(std::string_view text) {
    if (!colour_) return out_.put(text);
    for (const char byte : text)
      out_.put(static_cast<u8>(byte) < ' ' && !std::string_view("\t\r\n").contains(byte) ? '?' : byte);
  }

  bool write_quickly(std::string_view row, std::string_view tokens) {
    const bool in_ascii =
        page_.verbatim ? ((text_.pen.path | text_.pen.tried) & 0x80) == 0 && (!page_.block.drawing || is_ascii(tokens))
                       : is_ascii(tokens);
    if (page_.block.separator != 0) return in_ascii && write_pitched(row, tokens);
    if (!page_.spelt) return false;
    const std::string_view drawn = tokens.substr(0, tokens.find_last_not_of(' ') + 1);
    const std::string_view spelt = in_ascii ? drawn : spell(drawn);
    put(spelt);
    // Keeps the blanks that end the row, less any that the route now covers.
    const std::size_t blanks = row.size() - (row.find_last_not_of(' ') + 1);
    const std::size_t length = page_.verbatim ? row.size() : page_.narrowest;
    out_.put(tokens.substr(drawn.size(), std::min(blanks, length - std::min(length, drawn.size()))));
    return true;
  }

  bool write_pitched(std::string_view row, std::string_view tokens) {
    const auto [first, step] = find_pitch(row, page_.block.separator, buffer_);
    if (step == 0 || buffer_.size() != tokens.size()) return false;
    buffer_ = row;
    char* const to = buffer_.data() + first;
    std::size_t at = 0;
    // Storing the separator again leaves no holes, so that the loop can use vectors.
    for (const char separator = to[1]; step == 2 && at + 1 < tokens.size(); ++at) {
      to[2 * at] = tokens[at];
      to[2 * at + 1] = separator;
    }
    for (; at < tokens.size(); ++at) to[at * step] = tokens[at];
    put(buffer_);
    return true;
  }

  std::string_view spell(std::string_view tokens) {
    buffer_.resize(std::max(buffer_.size(), 7 * tokens.size() + 1));
    char* to = buffer_.data();
    const auto write = [&to, spellings = &spellings_](char token) {
      std::memcpy(to, (*spellings)[token].data(), 8);
      return static_cast<std::size_t>((*spellings)[token].back());
    };
    if (has_doubles_) {
      bool is_second = false;  // The second column of the emoji before
      for (const char token : tokens) {
        to += write(token) * static_cast<unsigned>(!is_second);
        is_second = doubles_[token] > is_second;
      }
    } else {
#pragma GCC unroll 4
      for (const char token : tokens) to += write(token);
    }
    return {buffer_.data(), to};
  }

  // The plain way: replaces the text of each token that has changed.
  void splice(std::string_view row, std::string_view before, std::string_view after) {
    const auto put_tokens = [&](std::string_view tokens) {
      for (std::size_t at = 0; at < tokens.size(); at += doubles_[tokens[at]] ? 2 : 1) {
        const std::string_view text = page_.symbols.text(tokens[at]);
        colours_[tokens[at]].empty() ? out_.put(text)
                                     : out_.print("\x1b[{}m{}\x1b[0m", colours_[tokens[at]], printable(text));
      }
    };
    const char* copied = row.data();
    std::size_t index = 0;
    const std::size_t end = after.find_last_not_of(' ') + 1;
    each_token(row, page_.block, [&](std::string_view text, std::size_t count) {
      const std::size_t first = std::exchange(index, index + count);
      if (first >= after.size() || count == 0) return;
      if (after[first] == before[first] && colours_[after[first]].empty() &&
          (count == 1 || after.substr(first, count) == before.substr(first, count)))
        return;
      copy({copied, text.data()});
      copied = text.data() + text.size();
      put_tokens(after.substr(first, count));
    });
    copy({copied, row.data() + row.size()});
    const char separator = page_.block.separator;
    for (bool parted = separator == 0 || row.ends_with(separator); index < end; parted = separator == 0) {
      if (!parted) out_.put(separator);
      put_tokens(after.substr(index++, 1));
    }
  }

  const OriginalText& text_;
  const Page& page_;
  bool colour_;
  Writer& out_;
  BySymbol<std::array<char, 8>> spellings_;  // The last byte is the length
  BySymbol<std::string_view> colours_;
  BySymbol<bool> doubles_;
  bool has_doubles_ = false;
  std::string buffer_;
};

// For a file that lists each cell's walls, and so has no room for a route.
void write_thin_walls(const Grid& grid, const Route& route, bool colour, Writer& out) {
  const Bitmap& floor = grid.floor();
  for (Cell tile; tile.row < floor.rows(); ++tile.row, out.put('\n')) {
    for (tile.col = 0; tile.col < floor.cols(); ++tile.col) {
      const bool is_wide = tile.col % 2 == 1;
      if (!floor.test(tile)) {
        out.put(is_wide ? "---" : tile.row % 2 == 1 ? "|" : "+");
        continue;
      }
      const auto [mark, tint] = tile == grid.tile_of(route.start)                 ? std::pair{'S', end_colour}
                                : route.goal && tile == grid.tile_of(*route.goal) ? std::pair{'E', end_colour}
                                : has_tile(route.path, tile)
                                    ? std::pair{'*', path_colour}
                                    : std::pair{has_tile(route.abandoned, tile) ? ':' : ' ', tried_colour};
      if (is_wide) out.put(' ');
      colour&& mark != ' ' ? out.print("\x1b[{}m{}\x1b[0m", tint, mark) : out.put(mark);
      if (is_wide) out.put(' ');
    }
  }
}

}  // namespace

bool OriginalText::write(const Grid& grid, const Ends& /*ends*/, const Route& route, const Style& style,
                         const Sink& sink) const {
  if (style.format != Format::text) return false;
  Writer out(sink);
  board.draw ? Overlay(*this, style.colour, out).write(route) : write_thin_walls(grid, route, style.colour, out);
  out.flush();
  return true;
}

void write_map(const Maze& maze, const Route& route, const Sink& sink, Colour colour) {
  const Bitmap& floor = maze.grid.floor();
  for (const Bitmap* marks : {&route.path, &route.abandoned}) {
    if (!marks->empty() && (marks->rows() != floor.rows() || marks->cols() != floor.cols()))
      refuse("this route was found in a maze of another size");
  }
  Style style(Format::text);
  style.colour = colour == Colour::ansi;
  if (maze.original && maze.original->write(maze.grid, {}, route, style, sink)) return;
  Writer out(sink);
  for (Cell tile; tile.row < floor.rows(); ++tile.row) {
    for (tile.col = 0; tile.col < floor.cols(); ++tile.col) {
      out.put(has_tile(route.path, tile) ? '2' : has_tile(route.abandoned, tile) ? '3' : floor.test(tile) ? '0' : '1');
      out.put(tile.col + 1 < floor.cols() ? ' ' : '\n');
    }
  }
  out.flush();
}

}  // namespace puzzles::maze
