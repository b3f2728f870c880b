// Drawings whose walls lie between the cells. The corners of the cells, or posts, form a lattice in the text:
//
//   +---+---+      ┌───┬─┐       _____       ┌───┬─┐
//   |       |      │   │ │      |_  | |      │ ╶─┘ │
//   +---+   +      │ ──┘ │      |_____|      └─────┘
//      lines        lines     underscores    compact
#include <algorithm>
#include <numeric>

#include "maze/read/bytes.hpp"
#include "maze/read/drawing.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

constexpr u8 standing = stroke::down | stroke::junction;

class Lattice : public Geometry {
 public:
  std::size_t left = npos;  // The columns of the first and last posts
  std::size_t right = 0;
  std::size_t width = 0;   // From one post to the next, in columns
  std::size_t height = 0;  // And in lines
  bool underscores = false;
  bool has_posts = false;
  BySymbol<char> underlined;  // What the marks become on top of an underscore

  [[nodiscard]] u64 cols() const { return (right - left) / width; }
  [[nodiscard]] bool is_compact() const { return height == 1 && !underscores; }

  /// Without posts, a line that crosses no wall is blank.
  [[nodiscard]] bool is_row(std::string_view symbols) const override {
    return !(has_posts || underscores) || !is_blank_row(symbols);
  }

  [[nodiscard]] u32 tile_row(u64 line) const {
    if (underscores) return static_cast<u32>(line == 0 ? 0 : (line - 1) / height * 2 + 1);
    return static_cast<u32>(line / height * 2 + (line % height != 0 ? 1 : 0));
  }

  [[nodiscard]] u32 tile_col(std::size_t column) const {
    const std::size_t offset = std::clamp(column, left, right) - left;
    return static_cast<u32>(offset / width * 2 + (offset % width != 0 ? 1 : 0));
  }

  void draw(std::string& symbols, u64 line, const Route& route, const Pen& pen) const override {
    const std::size_t phase = line % height;
    if (underscores ? line == 0 || phase != 1 % height : phase != 0 && phase != height / 2) return;
    symbols.resize(std::max(symbols.size(), right + 1), ' ');
    char* const first = symbols.data() + left;
    const std::size_t pitch = width;
    for (const auto& [bitmap, mark] : {std::pair{&route.abandoned, pen.tried}, {&route.path, pen.path}}) {
      const auto put = [mark, low = underlined[mark], dot = !is_one_of('.', pen.kept)](char& symbol) {
        symbol = symbol == ' ' || (dot && symbol == '.') ? mark : symbol == '_' ? low : symbol;
      };
      for (u64 col = 0; !bitmap->empty() && col < bitmap->cols(); col += 64) {
        const u64 bits = bitmap->run({tile_row(line), static_cast<u32>(col)});
        for (const unsigned at : Bits(bits & even_bits)) put(first[(col + at) / 2 * pitch]);
        for (const unsigned at : Bits(bits & ~even_bits)) {
          char* const post = first + (col + at) / 2 * pitch;
          put(post[pitch / 2]);
          if (pitch % 2 == 1) put(post[pitch / 2 + 1]);
        }
      }
    }
  }
};

u8 strokes_in(std::string_view row, const Symbols& symbols) {
  u8 all = 0;
  for (const char symbol : row) all |= symbols.strokes(symbol);
  return all;
}

// Leaves out lines above and below that hold no wall, such as an arrow over the entrance.
void trim_to_walls(Drawing& drawing) {
  Layout& layout = drawing.frame.layout;
  Rows rows(layout, drawing.symbols);
  const auto holds_wall = [&](std::string_view line) {
    return (strokes_in(rows.row_of(trim(line)).symbols, drawing.symbols) & stroke::any) != 0;
  };
  std::string_view& body = layout.body;
  for (std::size_t end = 0; (end = body.find(layout.line_end)) != npos && !holds_wall(body.substr(0, end));) {
    body.remove_prefix(end + 1);
  }
  for (std::size_t end = 0; (end = body.rfind(layout.line_end)) != npos && !holds_wall(body.substr(end + 1));) {
    body = body.substr(0, end);
  }
}

void measure(Lattice& lattice, Drawing& drawing) {
  const Layout& layout = drawing.frame.layout;
  const Symbols& symbols = drawing.symbols;
  Rows rows(layout, drawing.symbols);
  u64 line = 0;
  std::size_t first_post = npos;
  for (Row row; rows.next(row);) {
    const u8 strokes = strokes_in(row.symbols, symbols);
    char post = 0;  // The "o" of "o---o"
    if (line == 0 && strokes != 0) {
      const char corner = row.symbols[row.symbols.find_first_not_of(' ')];
      lattice.underscores = (strokes & stroke::any) == stroke::low;
      if (symbols.strokes(corner) == stroke::text && count_of(row.symbols, corner) > 1) post = corner;
      lattice.has_posts = post != 0 || (strokes & stroke::junction) != 0;
    }
    if (!lattice.is_row(row.symbols)) continue;
    if ((strokes & (lattice.underscores ? stroke::low : stroke::across | stroke::junction)) != 0) {
      lattice.height = std::gcd(lattice.height, line);
    }
    for (std::size_t column = 0; column < row.symbols.size(); ++column) {
      if ((symbols.strokes(row.symbols[column]) & standing) == 0 && row.symbols[column] != post) continue;
      if (first_post == npos) first_post = column;
      lattice.left = std::min(lattice.left, column);
      lattice.right = std::max(lattice.right, column);
      lattice.width = std::gcd(lattice.width, std::max(column, first_post) - std::min(column, first_post));
      if (lattice.width == 1) {
        layout.refuse_at(rows.locate(row.text, column),
                         "this wall is out of line with the others; align it, or read each character as a tile with "
                         "--wall '+-|'");
      }
    }
    // The top of a large drawing is evidence enough; the rest is checked against it.
    const bool enough = ++line >= 8 && row.text.data() - layout.body.data() >= 1 << 16;
    if (enough && lattice.width <= 4 && lattice.height != 0 && lattice.height <= 2) break;
  }
  if (lattice.underscores && lattice.width == 2) lattice.height = 1;
  if (lattice.width == 0 || lattice.height == 0 || lattice.width > 12 || lattice.height > 6) {
    layout.refuse_at(layout.body.data(), "the walls do not show how large a cell is; put a + at each cell's corners");
  }
}

class ThinReader {
 public:
  ThinReader(const Lattice& lattice, Drawing& drawing, Legend& legend, Bitmap& floor)
      : lattice_(lattice), drawing_(drawing), legend_(legend), floor_(floor) {
    for (std::size_t bit = 0; bit < 64; bit += lattice.width) posts_ |= u64{1} << bit;
  }

  void read() {
    Rows rows(drawing_.frame.layout, drawing_.symbols);
    u64 line = 0;
    for (Row row; rows.next(row);) {
      if (!lattice_.is_row(row.symbols)) continue;
      simplify(row.symbols);
      const std::size_t phase = line % lattice_.height;
      const auto above = static_cast<u32>(line / lattice_.height * 2);
      if (phase == 0) read_walls(above, "-_", ~even_bits);
      if (lattice_.is_compact()) {
        if (above + 1 < floor_.rows()) read_walls(above + 1, "|", even_bits);
      } else if (line != 0 && phase == 1 % lattice_.height) {
        read_walls(lattice_.tile_row(line), "|+", even_bits);
      }
      read_others(row, rows, line);
      legend_.add_labels(row, {lattice_.tile_row(line), 0}, {lattice_.tile_row(line), floor_.cols() - 1});
      ++line;
    }
  }

 private:
  // Redraws a line in ASCII, and picks from it the one character that stands for each tile.
  void simplify(std::string_view symbols) {
    const Symbols& table = drawing_.symbols;
    ascii_ = symbols;
    if (!is_ascii(symbols)) {
      for (char& symbol : ascii_) symbol = table.in_ascii(symbol);
    }
    ascii_.resize(std::max(ascii_.size(), lattice_.right + 1), ' ');
    const char* const first = ascii_.data() + lattice_.left;
    const std::size_t width = lattice_.width;
    tiles_ = {first, floor_.cols()};
    if (width == 2) return;
    picked_.resize(floor_.cols());
    tiles_ = picked_;
    if (width % 2 == 0) return gather(first, width / 2, picked_);
    char* const to = picked_.data();
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) to[tile] = first[tile * width / 2];
  }

  // Walls that run across are at a row's odd tiles, and those that run down are at its even ones.
  void read_walls(u32 tile_row, std::string_view walls, u64 places) {
    for (std::size_t col = 0; col < tiles_.size(); col += 64) {
      const u64 cells = tile_row % 2 == 1 ? ~even_bits : 0;
      floor_.set_run({tile_row, static_cast<u32>(col)}, (places & ~bits_of(tiles_.substr(col), walls)) | cells);
    }
  }

  // Those of the 64 columns from this one that hold a post.
  [[nodiscard]] u64 posts_from(std::size_t column) const {
    if (column > lattice_.right) return 0;
    const std::size_t width = lattice_.width;
    const std::size_t skipped =
        column <= lattice_.left ? lattice_.left - column : (width - (column - lattice_.left) % width) % width;
    return skipped >= 64 ? 0
                         : posts_ << skipped &
                               low_bits(static_cast<unsigned>(std::min<std::size_t>(lattice_.right + 1 - column, 64)));
  }

  // Finds the marks, and any wall that is off the lattice.
  void read_others(const Row& row, Rows& rows, u64 line) {
    Symbols& symbols = drawing_.symbols;
    const bool between_cells = line % lattice_.height == 0;
    const bool any_post = between_cells && (!lattice_.underscores || line == 0);
    for (std::size_t from = 0; from < row.symbols.size(); from += 64) {
      const std::string_view run = row.symbols.substr(from);
      // An underlined mark is a wall too, so it is sought in the line as it was written.
      const std::string_view plain = lattice_.underscores ? run : std::string_view(ascii_).substr(from);
      const u64 expected = bits_of(plain, between_cells ? " -_" : " ") |
                           (posts_from(from) & (any_post ? ~u64{0} : bits_of(plain, "|+")));
      for (const unsigned offset : Bits(bits_within(run) & ~expected)) {
        const char symbol = run[offset];
        const std::size_t column = from + offset;
        if ((symbols.strokes(symbol) & stroke::text) == 0) {
          drawing_.frame.layout.refuse_at(rows.locate(row.text, column),
                                          "this wall is out of line with the others; align it");
        }
        const bool is_underlined = (symbols.strokes(symbol) & stroke::low) != 0;
        legend_.add(is_underlined ? symbols.not_underlined(symbol) : symbol,
                    {lattice_.tile_row(line), lattice_.tile_col(column)}, row, column);
      }
    }
  }

  const Lattice& lattice_;
  Drawing& drawing_;
  Legend& legend_;
  Bitmap& floor_;
  u64 posts_ = 0;  // A bit in every `width`
  std::string ascii_;
  std::string picked_;
  std::string_view tiles_;
};

u64 count_cell_rows(const Lattice& lattice, Drawing& drawing) {
  Rows rows(drawing.frame.layout, drawing.symbols);
  u64 lines = 0;
  std::string_view last;
  for (std::string_view text; rows.next_text(text); last = text) {
    // Splitting a line is slow, and its first symbol nearly always shows that it is not blank.
    const bool surely_row = text.substr(0, lattice.left + 1).find_first_of("+|\xe2") != npos;
    lines += surely_row || lattice.is_row(rows.row_of(text).symbols) ? 1 : 0;
  }
  if ((lines - 1) % lattice.height != 0) {
    drawing.frame.layout.refuse_at(last.data(), "the drawing has no bottom wall; is the file cut off?");
  }
  return (lines - 1) / lattice.height;
}

}  // namespace

bool has_thin_walls(Drawing& drawing) {
  Layout top = drawing.frame.layout;
  if (top.separator != 0 || drawing.frame.moving_ai) return false;
  Rows rows(top, drawing.symbols);
  const std::string filler = drawing.symbols.codes(path_symbols) + drawing.symbols.codes(tried_symbols) + ". ";
  u8 all = 0;
  std::ptrdiff_t lead = 0;  // Of the strokes over other symbols
  Row row;
  for (int line = 0; line < 8 && rows.next(row); ++line) {
    for (const char symbol : row.symbols.substr(0, 1024)) {
      const u8 strokes = drawing.symbols.strokes(symbol);
      all |= strokes;
      lead += (strokes & stroke::any) != 0 ? 1 : is_one_of(symbol, filler) ? 0 : -1;
    }
  }
  return lead > 0 && (all & standing) != 0 && (all & (stroke::across | stroke::low)) != 0;
}

Maze read_thin_walls(Drawing& drawing) {
  if (drawing.frame.layout.cut == Cut::lines) trim_to_walls(drawing);
  auto lattice = std::make_unique<Lattice>();
  measure(*lattice, drawing);
  Bitmap floor(2 * count_cell_rows(*lattice, drawing) + 1, 2 * lattice->cols() + 1);
  Legend legend(drawing.frame.layout, drawing.symbols, {.thin = true}, floor);
  ThinReader(*lattice, drawing, legend, floor).read();
  drawing.frame.check_size(floor.rows(), floor.cols(), lattice->right - lattice->left + 1);
  drawing.frame.layout.wide_twice = drawing.symbols.any_wide(legend.unexplained());
  Findings marks = legend.explain();
  Grid grid(std::move(floor), Walls::thin);

  // A mark in the outer wall belongs to the cell inside it.
  const auto to_cell = [&](Cell& tile) {
    tile = {std::min(tile.row / 2, grid.rows() - 1), std::min(tile.col / 2, grid.cols() - 1)};
  };
  if (marks.start) to_cell(*marks.start);
  std::ranges::for_each(marks.goals, to_cell);

  Pen& pen = drawing.pen = legend.pen();
  for (const char mark : {pen.path, pen.tried}) lattice->underlined[mark] = drawing.symbols.underlined(mark);
  drawing.geometry = std::move(lattice);
  drawing.findings = std::move(marks);
  return {std::move(grid), drawing.findings};
}

}  // namespace puzzles::maze
