// What the symbols other than wall and floor mean: the ends, or the trail of an earlier search.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/read/rows.hpp"
#include "puzzles/maze/read.hpp"

namespace puzzles::maze {

struct Findings : Marks {
  std::string doubt = {};
  bool ones_are_walls = false;
  Bitmap trail = {};
  std::string trail_doubt = {};
};

/// The symbols that write_map() puts in and takes out.
struct Pen {
  char path = 0;
  char tried = 0;
  char floor = ' ';
  std::string old_trail = {};  ///< Becomes floor again.
  std::string kept = {};       ///< The marks of the ends, which show through the path.
};

/// What a reader has settled before the other symbols are explained.
struct Setting {
  std::string walls = {};
  char floor = ' ';
  bool digits = false;
  bool thin = false;
  bool pacman = false;
  bool rest_is_floor = false;  ///< The walls are known for certain, so any symbol without a meaning is floor.
};

class Legend {
 public:
  /// `floor` is the reader's, which must be complete before explain().
  Legend(const Layout& layout, Symbols& symbols, Setting setting, const Bitmap& floor)
      : layout_(layout), symbols_(symbols), setting_(std::move(setting)), floor_(floor) {}

  /// Notes a symbol that is neither wall nor floor. `index` is its place among the row's symbols.
  void add(char symbol, Cell tile, const Row& row, std::size_t index);
  void add_labels(const Row& row, Cell left, Cell right);

  [[nodiscard]] std::string_view unexplained() const { return left_; }
  /// Explains every symbol noted, or refuses. The marks are in tiles.
  Findings explain();
  /// Call after explain().
  Pen pen();

 private:
  static constexpr std::size_t most_recorded = 256;

  struct Sightings {
    u64 count = 0;
    std::vector<Cell> tiles;  // Only the first few, unless the symbol may be a goal
    Bitmap map;               // All of them, if the symbol may be a trail among tiles
    std::string_view first_row;
    std::size_t first_index = 0;
  };
  struct Label {
    std::string_view text;
    Cell tile;
  };

  [[nodiscard]] u64 count(std::string_view symbols) const;
  [[nodiscard]] std::string place(char symbol) const;
  [[nodiscard]] std::string text_of(std::string_view symbols) const;
  [[nodiscard]] bool hangs_together(char symbol) const;
  [[nodiscard]] bool is_exhausted(char symbol) const;
  [[nodiscard]] bool may_be_walls(char symbol) const;
  [[nodiscard]] bool may_be_thin_wall(char symbol) const;
  std::vector<Cell> take(std::string_view symbols);
  void take_trail(Findings& marks);
  void take_letters(Findings& marks);
  void take_leftovers(Findings& marks);
  void take_labels(Findings& marks) const;
  char choose_mark(std::string_view candidates);

  const Layout& layout_;
  Symbols& symbols_;
  Setting setting_;
  const Bitmap& floor_;
  BySymbol<Sightings> seen_;
  std::string left_;  // The symbols not yet explained, in reading order
  std::vector<Label> labels_;
  std::string old_trail_;
  std::string kept_;
};

}  // namespace puzzles::maze
