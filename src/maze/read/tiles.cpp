// Grids in which a wall fills a tile.
#include <algorithm>

#include "maze/read/board.hpp"
#include "maze/read/bytes.hpp"
#include "support/characters.hpp"

namespace puzzles::maze {
namespace {

// Blanks beyond a wall are a margin. Where there is no wall along the side, they are part of the field.
Sheet without_margins(const Page& page) {
  Sheet sheet = page.sheet;
  if (page.block.packed) return sheet;
  std::size_t left = npos;
  std::size_t right = 0;
  u64 at_left = 0;
  u64 at_right = 0;
  for (u64 row = 0; row < sheet.rows; ++row) {
    const std::size_t from = sheet.row(row).find_first_not_of(' ');
    const std::size_t to = sheet.row(row).find_last_not_of(' ') + 1;
    if (from <= left) at_left = std::exchange(left, from) == from ? at_left + 1 : 1;
    if (to >= right) at_right = std::exchange(right, to) == to ? at_right + 1 : 1;
  }
  if (right == 0) refuse("{} holds no maze: its rows are empty", page.document.name);
  if (2 * at_left < sheet.rows) left = 0;
  if (2 * at_right < sheet.rows) right = std::max(right, page.narrowest);
  for (const Label& label : page.labels) {
    if (label.token.col < left || label.token.col >= right) continue;
    page.document.refuse_at(label.text.data(), "this word could be a label or tiles; move it outside the grid");
  }
  sheet.data += left;
  sheet.cols = right - left;
  return sheet;
}

bool is_spaced(const Sheet& sheet) {
  for (u64 row = 0; row < sheet.rows; ++row) {
    const char* const tokens = sheet.row(row).data();
    if (count_where(sheet.cols / 2, [=](std::size_t at) { return tokens[2 * at + 1] != ' '; }) != 0) return false;
  }
  return sheet.cols >= 5;
}

// Whether the tokens come in pairs, but for a few marks beside a blank. A small grid can fall into pairs by chance.
bool is_paired(const Sheet& sheet, bool has_emoji) {
  std::string marks;
  u64 edges = 0;
  bool has_blanks = false;
  for (u64 row = 0; row < sheet.rows; ++row) {
    const std::string_view tokens = sheet.row(row);
    const auto differ = [tokens](std::size_t at) { return tokens[2 * at] != tokens[2 * at + 1]; };
    const bool is_even = count_where(sheet.cols / 2, differ) == 0;
    if (is_even && edges >= 8 && sheet.cols % 2 == 0) continue;
    for (std::size_t at = 0; at < sheet.cols; at += 2) {
      const char second = at + 1 < sheet.cols ? tokens[at + 1] : ' ';
      has_blanks = has_blanks || tokens[at] == ' ';
      edges += at != 0 && tokens[at] != tokens[at - 1] ? 1 : 0;
      if (tokens[at] == second) continue;
      const auto is_filler = [](char token) { return token == ' ' || token == '.'; };
      const char mark = is_filler(second) ? tokens[at] : second;
      if ((!is_filler(tokens[at]) && !is_filler(second)) || marks.contains(mark) ||
          sheet.row(0).contains(std::string(2, mark)))
        return false;
      marks += mark;
    }
  }
  return has_emoji || (edges >= (has_blanks ? 2 : 8) + 2 * marks.size() && !is_digit(sheet.data[0]));
}

// Of a tile's two tokens, keeps the one that says more.
Sheet narrowed(const Sheet& wide) {
  const std::size_t cols = ceil_div(wide.cols, 2);
  const auto memory = std::make_shared<Pages>(whole_pages(wide.rows * cols));
  for (u64 row = 0; row < wide.rows; ++row) {
    const char* const from = wide.row(row).data();
    char* const to = memory->data() + row * cols;
    for (std::size_t at = 0, pairs = wide.cols / 2; at < pairs; ++at) {
      const char first = from[2 * at];
      const char second = from[2 * at + 1];
      to[at] = (((first == ' ') | (first == '.')) & (second != ' ')) != 0 ? second : first;
    }
    if (wide.cols % 2 == 1) to[cols - 1] = from[wide.cols - 1];
  }
  return {memory->data(), cols, wide.rows, cols, memory};
}

// Nearly every row holds only a few symbols, and counting each with vectors beats a histogram.
void take_census(Board& board, std::size_t left, std::size_t width) {
  constexpr std::size_t most_passes = 6;
  constexpr std::size_t piece = 1 << 14;
  Census& census = board.census;
  std::string common;
  const auto count_piece = [&](std::string_view tiles, u32 row, std::size_t first) {
    std::size_t rest = tiles.size();
    for (std::size_t pass = 0; pass < common.size() && rest != 0; ++pass) {
      const std::size_t count = count_of(tiles, common[pass]);
      census.entries[common[pass]].count += count;
      rest -= count;
    }
    if (rest == 0) return;
    for (std::size_t from = 0; from < tiles.size(); from += 64) {
      const std::string_view run = tiles.substr(from);
      for (const unsigned at : Bits(bits_within(run) & ~bits_of(run, common))) {
        const std::size_t col = first + from + at;
        census.add(run[at], {row, static_cast<u32>(col)}, {row, static_cast<u32>(left + col * width)});
      }
    }
    for (const char symbol : census.used) {
      if (census.count(symbol) > Census::most_recorded && common.size() < most_passes && !common.contains(symbol))
        common += symbol;
    }
  };
  for (u32 row = 0; row < board.tiles.rows; ++row) {
    for (std::size_t col = 0; col < board.tiles.cols; col += piece)
      count_piece(board.tiles.row(row).substr(col, piece), row, col);
  }
}

void draw_run(char* tokens, u64 bits, char mark, const Pen& pen, std::size_t width, bool spaced) {
  if (width == 1) return paint(tokens, bits & ~bits_of({tokens, 64}, pen.kept), mark);
  for (const unsigned tile : Bits(bits)) {
    char* const pair = tokens + 2 * tile;
    if (!std::ranges::contains(pen.kept, pair[0]) && !std::ranges::contains(pen.kept, pair[1]))
      std::fill_n(pair, spaced ? 1 : 2, mark);
  }
}

}  // namespace

void Census::add(char symbol, Cell tile, Cell token, bool record_all) {
  Entry& entry = entries[symbol];
  if (entry.count++ == 0) {
    used += symbol;
    entry.first_token = token;
  }
  if (entry.count <= most_recorded || record_all) entry.tiles.push_back(tile);
}

u64 Census::count(std::string_view symbols) const {
  u64 total = 0;
  for (const char symbol : symbols) total += count(symbol);
  return total;
}

Cell Board::last() const {
  if (!is_thin()) return {static_cast<u32>(tiles.rows - 1), static_cast<u32>(tiles.cols - 1)};
  return {thin.rows() - 1, thin.cols() - 1};
}

std::vector<Cell> Board::tiles_of(char symbol) const {
  if (census.count(symbol) <= Census::most_recorded || is_thin()) return census.entries[symbol].tiles;
  std::vector<Cell> found;
  for (u32 row = 0; row < tiles.rows; ++row) {
    for (std::size_t col = 0; (col = tiles.row(row).find(symbol, col)) != npos; ++col)
      found.push_back({row, static_cast<u32>(col)});
  }
  return found;
}

Bitmap Board::bitmap_of(std::string_view symbols, bool others) const {
  Bitmap bitmap(last().row + u64{1}, last().col + u64{1});
  for (const char symbol : is_thin() ? symbols : "") {
    for (const Cell tile : tiles_of(symbol)) bitmap.set(tile);
  }
  const u64 flip = others ? ~u64{0} : 0;
  for (u32 row = 0; row < tiles.rows; ++row) {
    const std::string_view line = tiles.row(row);
    std::size_t col = 0;
    if (bitmap.stride() % 64 == 0 && symbols.size() == 1) {
      u64* words = bitmap.words() + bitmap.index({row, 0}) / 64;
      for (const char symbol = symbols[0]; col + 64 <= line.size(); col += 64)
        *words++ = bits_of({&line[col], 64}, {&symbol, 1}) ^ flip;
    }
    for (; col < line.size(); col += 64)
      bitmap.set_run({row, static_cast<u32>(col)}, bits_of(line.substr(col), symbols) ^ flip);
  }
  return bitmap;
}

Board read_tiles(const Page& page) {
  Board board{without_margins(page)};
  if (u128{board.tiles.rows} * board.tiles.cols > u128{2} * max_tiles)
    refuse("{} has more than the limit of {} tiles", page.document.name, max_tiles);
  const auto left = static_cast<std::size_t>(board.tiles.data - page.sheet.data);
  board.characters = board.tiles.cols;
  const bool are_characters = page.block.separator == 0 && !page.block.moving_ai;
  const bool has_emoji = page.block.by_columns && !page.block.drawing;
  const bool spaced = are_characters && is_spaced(board.tiles);
  const std::size_t width = spaced || (are_characters && is_paired(board.tiles, has_emoji)) ? 2 : 1;
  if (width == 2) board.tiles = narrowed(board.tiles);
  take_census(board, left, width);
  board.draw = [=](char* tokens, u32 row, const Route& route, const Pen& pen) {
    for (const auto& [bitmap, mark] : {std::pair{&route.abandoned, pen.tried}, {&route.path, pen.path}}) {
      if (bitmap->empty()) continue;
      bitmap->each_run({row, 0}, bitmap->cols(), [&](u64 col, u64 bits) {
        draw_run(tokens + left + col * width, bits, mark, pen, width, spaced);
      });
    }
  };
  return board;
}

}  // namespace puzzles::maze
