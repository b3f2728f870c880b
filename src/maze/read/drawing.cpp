// Drawings whose walls lie between the cells. The corners of the cells, or posts, form a lattice in the text:
//
//   +---+---+      ┌───┬─┐       _____       ┌───┬─┐
//   |       |      │   │ │      |_  | |      │ ╶─┘ │
//   +---+   +      │ ──┘ │      |_____|      └─────┘
//      lines        lines     underscores    compact
#include <algorithm>
#include <numeric>

#include "maze/read/board.hpp"
#include "maze/read/bytes.hpp"
#include "support/characters.hpp"

namespace puzzles::maze {
namespace {

// The one of "-_|+" that draws the same wall, where | is all from which a wall leads down; or a blank, or else ?.
char in_ascii(std::string_view text) {
  if (text.ends_with(underline)) return '_';
  if (text.size() == 1) return std::string_view(" -_|+").contains(text) ? text[0] : '?';
  if (std::string_view("─━┄┅┈┉╌╍═╴╶╸╺╼╾").contains(text)) return '-';
  if (std::string_view("└┕┖┗┘┙┚┛┴┵┶┷┸┹┺┻╘╙╚╛╜╝╧╨╩╯╰╵╹").contains(text)) return '+';
  return is_stroke(take_character(text)) ? '|' : '?';
}

struct Lattice {
  std::size_t left = npos;  // The columns of the first and last posts
  std::size_t right = 0;
  std::size_t width = 0;   // From one post to the next, in columns
  std::size_t height = 0;  // And in lines
  bool underscores = false;

  [[nodiscard]] u32 tile_row(u64 line) const {
    if (underscores) return static_cast<u32>(line == 0 ? 0 : (line - 1) / height * 2 + 1);
    return static_cast<u32>(line / height * 2 + (line % height != 0 ? 1 : 0));
  }

  [[nodiscard]] u32 tile_col(std::size_t column) const {
    const std::size_t offset = std::clamp(column, left, right) - left;
    return static_cast<u32>(offset / width * 2 + (offset % width != 0 ? 1 : 0));
  }

  void draw(char* tokens, u64 line, const Bitmap& marked, char mark, char underlined, bool over_dots) const {
    const std::size_t phase = line % height;
    if (marked.empty() || (underscores ? line == 0 || phase != 1 % height : phase != 0 && phase != height / 2)) return;
    const auto put = [=](char& token) {
      token = token == ' ' || (over_dots && token == '.') ? mark : token == '_' ? underlined : token;
    };
    marked.each_run({tile_row(line), 0}, marked.cols(), [&, first = tokens + left, pitch = width](u64 col, u64 bits) {
      for (const unsigned at : Bits(bits & even_bits)) put(first[(col + at) / 2 * pitch]);
      for (const unsigned at : Bits(bits & ~even_bits)) {
        char* const post = first + (col + at) / 2 * pitch;
        put(post[pitch / 2]);
        if (pitch % 2 == 1) put(post[pitch / 2 + 1]);
      }
    });
  }
};

class DrawingReader {
 public:
  explicit DrawingReader(Page& page) : page_(page), sheet_(page.sheet) {
    for (int code = 0; code < 256; ++code)
      ascii_[static_cast<char>(code)] = in_ascii(page.symbols.text(static_cast<char>(code)));
  }

  std::optional<Board> read() {
    if (!measure()) return std::nullopt;
    for (std::size_t bit = 0; bit < 64; bit += lattice.width) posts_ |= u64{1} << bit;
    if ((sheet_.rows - 1) % lattice.height != 0) {
      page_.document.refuse_at(page_.locate({static_cast<u32>(sheet_.rows - 1), 0}),
                               "the drawing has no bottom wall; is the file cut off?");
    }
    board_.thin =
        Bitmap((sheet_.rows - 1) / lattice.height * 2 + 1, (lattice.right - lattice.left) / lattice.width * 2 + 1);
    board_.characters = lattice.right - lattice.left + 1;
    const bool is_compact = lattice.height == 1 && !lattice.underscores;
    for (u32 line = 0; line < sheet_.rows; ++line) {
      const std::string_view strokes = strokes_of(line);
      const std::string_view tiles = pick_tiles(strokes);
      const std::size_t phase = line % lattice.height;
      const auto above = static_cast<u32>(line / lattice.height * 2);
      if (phase == 0) read_walls(tiles, above, "-_", ~even_bits);
      if (is_compact && above + 1 < board_.thin.rows()) read_walls(tiles, above + 1, "|", even_bits);
      if (!is_compact && line != 0 && phase == 1 % lattice.height)
        read_walls(tiles, lattice.tile_row(line), "|+", even_bits);
      read_others(strokes, line);
    }
    return std::move(board_);
  }

  Lattice lattice;

 private:
  [[noreturn]] void refuse_stroke(Cell token, std::string_view cause) const {
    std::string strokes;
    for (u64 line = 0; line < sheet_.rows; ++line) {
      for (const char symbol : sheet_.row(line)) {
        if (ascii_[symbol] != ' ' && ascii_[symbol] != '?' && !strokes.contains(symbol)) strokes += symbol;
      }
    }
    refuse({Remedy("wall", page_.symbols.named(strokes), "to read each character as a tile, with all others floor")},
           "{}: {}", page_.document.place(page_.locate(token)), cause);
  }

  std::string_view strokes_of(u64 line) {
    if (page_.verbatim) return sheet_.row(line);
    strokes_.resize(sheet_.cols);
    char* to = strokes_.data();
#pragma GCC unroll 8
    for (const char token : sheet_.row(line)) *to++ = ascii_[token];
    return strokes_;
  }

  // False if the strokes are tiles: the top is one plain line, and the rest forms no lattice or has solid walls.
  bool measure() {
    const std::string_view top = sheet_.row(0);
    const char corner = top[std::min(top.find_first_not_of(' '), top.size() - 1)];
    const char post = ascii_[corner] == '?' && count_of(top, corner) > 1 ? corner : '+';  // The "o" of "o---o"
    lattice.underscores = strokes_of(0).find_first_of("-|+") == npos;
    const std::string_view lid = trim(top).size() < 2 ? "" : trim(top).substr(1, trim(top).size() - 2);
    const bool is_plain = lid.size() > 2 && count_of(lid, '-') + 2 >= lid.size() && !lid.contains('+');
    std::size_t first_post = npos;
    for (u32 line = 0; line < sheet_.rows; ++line) {
      const std::string_view strokes = strokes_of(line);
      if (strokes.find_first_of(lattice.underscores ? "_" : "-+") != npos)
        lattice.height = std::gcd(lattice.height, line);
      if (is_plain && sheet_.row(line).contains('#')) return false;
      for (std::size_t column = 0; column < strokes.size(); ++column) {
        if (strokes[column] != '|' && strokes[column] != '+' &&
            (sheet_.row(line)[column] != post || (line % 2 == 1 && !lattice.underscores)))
          continue;
        if (first_post == npos) first_post = column;
        lattice.left = std::min(lattice.left, column);
        lattice.right = std::max(lattice.right, column);
        lattice.width = std::gcd(lattice.width, std::max(column, first_post) - std::min(column, first_post));
        if (lattice.width == 1 && is_plain) return false;
        if (lattice.width == 1)
          refuse_stroke({line, static_cast<u32>(column)}, "this wall is out of line with the others");
      }
      // The top of a large drawing is evidence enough; the rest is checked against it.
      if (line >= 8 && line * sheet_.cols >= head_bytes && lattice.width <= 4 && lattice.height != 0 &&
          lattice.height <= 2)
        break;
    }
    if (!lattice.underscores) heed_missing_posts(strokes_of(0));
    if (lattice.underscores && lattice.width % 2 == 0 && top.contains("_ _ _")) lattice.width = 2;
    if (lattice.underscores && lattice.width == 2) lattice.height = 1;
    if (lattice.width == 0 || lattice.height == 0 || lattice.width > 12 || lattice.height > 6) {
      refuse_stroke({}, "the walls do not show how large a cell is");
    }
    return true;
  }

  // With no posts, and no wall down the inside, only the breaks in the top wall show the cells.
  void heed_missing_posts(std::string_view top) {
    if (lattice.left >= top.size() || top[lattice.left] != ' ') return;
    std::size_t width = lattice.width;
    for (std::size_t at = top.find("- -", lattice.left); at != npos; at = top.find("- -", at + 1)) {
      width = std::gcd(width, at + 1 - lattice.left);
    }
    if (width > 1) lattice.width = width;
  }

  // The one character that stands for each tile.
  std::string_view pick_tiles(std::string_view strokes) {
    const char* const first = strokes.data() + lattice.left;
    const std::size_t width = lattice.width;
    const std::size_t count = board_.thin.cols();
    if (width == 2) return {first, count};
    picked_.resize(count);
    if (width % 2 == 0) gather(first, width / 2, picked_);
    char* const to = picked_.data();
    for (std::size_t tile = 0; width % 2 == 1 && tile < count; ++tile) to[tile] = first[tile * width / 2];
    return picked_;
  }

  // Walls that run across are at a row's odd tiles, and those that run down are at its even ones.
  void read_walls(std::string_view tiles, u32 row, std::string_view walls, u64 places) {
    const u64 cells = row % 2 == 1 ? ~even_bits : 0;
    for (std::size_t col = 0; col < tiles.size(); col += 64) {
      board_.thin.set_run({row, static_cast<u32>(col)}, (places & ~bits_of(tiles.substr(col), walls)) | cells);
    }
  }

  // Those of the 64 columns from this one that hold a post.
  [[nodiscard]] u64 posts_from(std::size_t column) const {
    const std::size_t width = lattice.width;
    const std::size_t skipped =
        column <= lattice.left ? lattice.left - column : (width - (column - lattice.left) % width) % width;
    if (column > lattice.right || skipped >= 64) return 0;
    return posts_ << skipped & low_bits(static_cast<unsigned>(std::min<std::size_t>(lattice.right + 1 - column, 64)));
  }

  // Counts what is not a wall, and refuses a wall that is off the lattice.
  void read_others(std::string_view strokes, u32 line) {
    const bool between_cells = line % lattice.height == 0;
    const bool any_post = between_cells && (!lattice.underscores || line == 0);
    for (std::size_t from = 0; from < strokes.size(); from += 64) {
      // An underlined mark is a wall too, so it is sought in the line as it was written.
      const std::string_view run = (lattice.underscores ? sheet_.row(line) : strokes).substr(from);
      const u64 expected =
          bits_of(run, between_cells ? " -_" : " ") | (posts_from(from) & (any_post ? ~u64{0} : bits_of(run, "|+")));
      for (const unsigned at : Bits(bits_within(run) & ~expected)) {
        const Cell token{line, static_cast<u32>(from + at)};
        char symbol = sheet_.at(token);
        if (const std::string_view text = page_.symbols.text(symbol); text.ends_with(underline)) {
          symbol = page_.symbols.code(text.substr(0, text.size() - underline.size()));
        } else if (ascii_[symbol] != '?') {
          refuse_stroke(token, "this wall is out of line with the others");
        }
        const Cell tile{lattice.tile_row(line), lattice.tile_col(token.col)};
        const std::vector<Cell>& tiles = board_.census.entries[symbol].tiles;
        if (tiles.empty() || tiles.back() != tile)
          board_.census.add(symbol, tile, token,
                            !std::string_view("*:.").contains(symbol) || sheet_.rows * sheet_.cols < 1 << 20);
      }
    }
  }

  Page& page_;
  const Sheet& sheet_;
  Board board_;
  BySymbol<char> ascii_;
  u64 posts_ = 0;  // A bit in every `width`
  std::string strokes_;
  std::string picked_;
};

}  // namespace

std::optional<Board> read_drawing(Page& page) {
  DrawingReader reader(page);
  std::optional<Board> board = reader.read();
  if (!board) return board;
  const Lattice lattice = reader.lattice;
  BySymbol<char> underlined;
  for (const char mark : std::string_view(lattice.underscores ? "*o+@:~^" : "")) {
    underlined[mark] = page.symbols.code(std::string(1, mark).append(underline));
  }
  board->tile_row = [lattice](u32 line) { return lattice.tile_row(line); };
  board->draw = [=, cols = page.sheet.cols](char* tokens, u32 line, const Route& route, const Pen& pen) {
    for (const char old : lattice.underscores ? pen.old_trail : "")
      std::replace(tokens, tokens + cols, underlined[old], '_');
    for (const auto& [marked, mark] : {std::pair{&route.abandoned, pen.tried}, {&route.path, pen.path}}) {
      lattice.draw(tokens, line, *marked, mark, underlined[mark] != 0 ? underlined[mark] : '_',
                   !pen.kept.contains('.'));
    }
  };
  return board;
}

}  // namespace puzzles::maze
