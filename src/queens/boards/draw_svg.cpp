#include "queens/boards/draw_svg.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "queens/boards/square_set.hpp"
#include "support/numbering.hpp"

namespace puzzles::queens {
namespace {

constexpr std::string_view light = "#f3e9d2";
constexpr std::string_view dark = "#d3b68c";
constexpr std::string_view ink = "#22252b";
constexpr std::string_view faint_ink = "#5f6570";
constexpr std::string_view placed_blue = "#1f66c1";
constexpr std::string_view blocked_grey = "#858b96";

// A crown in a square of side 1.
constexpr std::string_view crown =
    R"(<path d="M.27 .7L.15 .33L.31 .52L.32 .25L.44 .49L.5 .2L.56 .49L.68 .25L.69 .52L.85 .33L.73 .7z)"
    R"(M.26 .74h.48l.02 .09h-.52z"/>)"
    R"(<path d="M.15 .32h.001M.32 .24h.001M.5 .19h.001M.68 .24h.001M.85 .32h.001" stroke-width=".1")"
    R"( stroke-linecap="round"/>)";

// In pixels.
constexpr u32 margin = 28;
constexpr u32 legend_height = 30;
constexpr u32 legend_entry_width = 130;
constexpr double least_detailed_square = 9;
constexpr double least_numbered_square = 16;

class SvgSheet {
 public:
  SvgSheet(const Board& board, std::span<const u32> columns, Writer& out)
      : board_(board),
        columns_(columns),
        out_(out),
        placed_(board.size, board.placed),
        size_(board.size),
        count_(static_cast<u32>(columns.size() / size_)),
        across_(count_ <= 4 ? std::max(count_, 1U) : static_cast<u32>(std::ceil(std::sqrt(count_)))),
        side_(count_ <= 1 ? std::min(48 * size_, 960U) : std::min(24 * size_, 480U)),
        square_(static_cast<double>(side_) / size_) {}

  void draw() {
    const u32 pitch = side_ + margin;
    const u32 entries = (board_.placed.empty() ? 0 : 1) + (board_.blocked.empty() ? 0 : 1);
    const u32 bottom = margin + static_cast<u32>(ceil_div(std::max(count_, 1U), across_)) * pitch;
    const u32 width = margin + std::max(across_ * pitch, entries * legend_entry_width);
    out_.print(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
               R"( width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="sans-serif" font-size="12">)"
               "\n",
               width, bottom + (entries == 0 ? 0 : legend_height));
    out_.print("<title>{} queens: {} solution{}</title>\n", size_, count_, count_ == 1 ? "" : "s");
    define_parts();
    out_.put(R"(<rect width="100%" height="100%" fill="#fff"/>)"
             "\n");
    for (u32 index = 0; index < std::max(count_, 1U); ++index) {
      out_.print("<g transform=\"translate({} {})\">\n", margin + index % across_ * pitch,
                 margin + index / across_ * pitch);
      draw_board(count_ == 0 ? columns_ : columns_.subspan(std::size_t{index} * size_, size_));
      if (count_ > 1) label(0, -6, "start", index + 1);
      if (count_ <= 1 && square_ >= least_numbered_square) number_lines();
      out_.put("</g>\n");
    }
    if (!board_.placed.empty()) legend_entry(margin, bottom, "placed", "placed queen");
    if (!board_.blocked.empty())
      legend_entry(margin + (entries - 1) * legend_entry_width, bottom, "blocked", "blocked square");
    out_.put("</svg>\n");
  }

 private:
  [[nodiscard]] bool detailed() const { return square_ >= least_detailed_square; }

  // Parts are drawn in squares, not pixels. All that the boards share is written once.
  void define_parts() {
    out_.put("<defs>\n");
    out_.print("<g id=\"queen\" fill=\"{0}\" stroke=\"{0}\" stroke-width=\"0\">{1}</g>\n", ink, crown);
    out_.print(R"(<g id="placed" fill="#fff" stroke="#fff" stroke-width="0"><path d="M0 0h1v1h-1z" fill="{}"/>{}</g>)"
               "\n",
               placed_blue, crown);
    out_.print(R"(<g id="blocked"><path d="M0 0h1v1h-1z" fill="{}" shape-rendering="crispEdges"/>)"
               R"(<path d="M.35 .35l.3 .3m0 -.3l-.3 .3" stroke="#e4e6ea" stroke-width=".06"/></g>)"
               "\n",
               blocked_grey);
    out_.print("<g id=\"board\">\n<path d=\"M0 0h{0}v{0}h-{0}z\" fill=\"{1}\"/>\n", size_, light);
    if (detailed()) {
      draw_dark_squares();
      for (const Cell square : board_.blocked) use("blocked", square);
    } else {
      draw_blocked_runs();
    }
    for (const Cell queen : board_.placed) draw_queen(queen, "placed", placed_blue);
    out_.print("<path d=\"M0 0h{0}v{0}h-{0}z\" fill=\"none\" stroke=\"{1}\" stroke-width=\"{2:.4f}\"/>\n", size_,
               faint_ink, 1 / square_);
    out_.put("</g>\n</defs>\n");
  }

  // Each row is one dashed line.
  void draw_dark_squares() {
    out_.put("<path d=\"");
    for (u32 row = 0; row < size_; ++row) out_.print("M{} {}.5H{}", 1 - row % 2, row, size_);
    out_.print("\" stroke=\"{}\" stroke-dasharray=\"1\"/>\n", dark);
  }

  void draw_blocked_runs() {
    std::vector<Cell> squares = board_.blocked;
    std::ranges::sort(squares);
    for (auto next = squares.begin(); next != squares.end();) {
      const u32 row = next->row;
      out_.put("<path d=\"");
      while (next != squares.end() && next->row == row) {
        const u32 start = next->col;
        u32 end = start;
        for (; next != squares.end() && next->row == row && next->col <= end; ++next) end = next->col + 1;
        out_.print("M{} {}.5H{}", start, row, end);
      }
      out_.print("\" stroke=\"{}\"/>\n", blocked_grey);
    }
  }

  void draw_board(std::span<const u32> columns) {
    out_.print("<g transform=\"scale({:.6g})\">\n<use xlink:href=\"#board\"/>\n", square_);
    for (u32 row = 0; row < columns.size(); ++row) {
      if (const Cell queen{row, columns[row]}; !placed_.contains(queen)) draw_queen(queen, "queen", ink);
    }
    out_.put("</g>\n");
  }

  // Where a crown would be too small to see, a dot of at least a few pixels stands for it.
  void draw_queen(Cell square, std::string_view part, std::string_view colour) {
    if (detailed()) {
      use(part, square);
    } else {
      out_.print("<circle cx=\"{}.5\" cy=\"{}.5\" r=\"{:.3g}\" fill=\"{}\"/>\n", square.col, square.row,
                 std::max(0.5, (part == "placed" ? 4 : 2) / square_), colour);
    }
  }

  void use(std::string_view part, Cell square) {
    out_.put("<use xlink:href=\"#");
    out_.put(part);
    out_.put("\" x=\"");
    out_.put_number(square.col);
    out_.put("\" y=\"");
    out_.put_number(square.row);
    out_.put("\"/>\n");
  }

  void number_lines() {
    for (u32 line = 0; line < size_; ++line) {
      const double middle = (line + 0.5) * square_;
      label(middle, -7, "middle", shown_index(line));
      label(-7, middle + 4, "end", shown_index(line));
    }
  }

  void legend_entry(u32 x, u32 y, std::string_view part, std::string_view meaning) {
    out_.print("<use xlink:href=\"#{}\" transform=\"translate({} {}) scale(20)\"/>\n", part, x, y - 10);
    label(x + 27, y + 4, "start", meaning);
  }

  void label(double x, double y, std::string_view anchor, const auto& text) {
    out_.print("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\" fill=\"{}\">{}</text>\n", x, y, anchor, faint_ink,
               text);
  }

  const Board& board_;
  std::span<const u32> columns_;
  Writer& out_;
  SquareSet placed_;
  u32 size_;
  u32 count_;
  u32 across_;     // Boards in a row of the sheet.
  u32 side_;       // Of a board, in pixels.
  double square_;  // Of a square, in pixels.
};

}  // namespace

void draw_svg(const Board& board, std::span<const u32> columns, Writer& out) { SvgSheet(board, columns, out).draw(); }

}  // namespace puzzles::queens
