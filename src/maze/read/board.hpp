// The third step: where the tiles are among a page's tokens. There is a syntax for each way of laying out a maze.
#pragma once

#include <functional>
#include <optional>

#include "maze/read/page.hpp"
#include "puzzles/maze/read.hpp"

namespace puzzles::maze {

/// How often each symbol occurs, and where.
struct Census {
  static constexpr u64 most_recorded = 16;

  struct Entry {
    u64 count = 0;
    Cell first_token;         ///< In the page's sheet.
    std::vector<Cell> tiles;  ///< The first few, in reading order.
  };

  std::string used;  ///< In the order first met.
  BySymbol<Entry> entries;

  void add(char symbol, Cell tile, Cell token, bool record_all = false);
  [[nodiscard]] u64 count(char symbol) const { return entries[symbol].count; }
  [[nodiscard]] u64 count(std::string_view symbols) const;
};

/// The symbols with which a route is drawn.
struct Pen {
  char path = '*';
  char tried = ':';
  char floor = ' ';
  std::string old_trail = {};  ///< These turn back into floor.
  std::string kept = {};       ///< These are never covered.
};

struct Board {
  Sheet tiles = {};            ///< Where walls fill tiles: a symbol for each.
  Bitmap thin = {};            ///< Otherwise the floor, which the syntax has found.
  Census census = {};          ///< Of the tiles, or of what stands between thin walls.
  std::size_t characters = 0;  ///< The width in the text, which a size line may give.
  std::function<u32(u32)> tile_row = [](u32 row) { return row; };  ///< For a row of the page's sheet.
  /// Draws the route into the tokens of a row of the page's sheet, which have 128 bytes to spare.
  std::function<void(char* tokens, u32 row, const Route&, const Pen&)> draw = {};

  [[nodiscard]] bool is_thin() const { return tiles.rows == 0; }
  [[nodiscard]] Cell last() const;
  [[nodiscard]] bool on_rim(Cell tile) const {
    return tile.row == 0 || tile.col == 0 || tile.row == last().row || tile.col == last().col;
  }
  /// In reading order.
  [[nodiscard]] std::vector<Cell> tiles_of(char symbol) const;
  /// A 1 for each tile that is one of the symbols, or with `others`, for each that is not.
  [[nodiscard]] Bitmap bitmap_of(std::string_view symbols, bool others = false) const;
};

/// A symbol is a tile, or two side by side are.
Board read_tiles(const Page& page);
/// Strokes are the walls between cells; or nothing, if they are tiles.
std::optional<Board> read_drawing(Page& page);

/// These give each cell's walls, and nothing if the text is not of their kind.
std::optional<Maze> read_json_cells(const Document& document, Block& block);
std::optional<Grid> read_hex_cells(const Page& page);
std::optional<Grid> read_wall_matrices(const Page& page);

}  // namespace puzzles::maze
