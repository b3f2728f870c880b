#include "maze/read/reading.hpp"

#include <algorithm>

#include "support/characters.hpp"

namespace puzzles::maze {
namespace {

// A symbol used no more often than this may be the mark of an end.
constexpr u64 few = 2;

BySymbol<u64> count_rim(const Board& board, u32 inset = 0) {
  BySymbol<u64> counts;
  const Cell last{board.last().row - inset, board.last().col - inset};
  for (u32 row = inset; row <= last.row; ++row) {
    const u64 step = row == inset || row == last.row ? 1 : std::max(last.col - inset, 1U);
    for (u64 col = inset; col <= last.col; col += step) ++counts[board.tiles.row(row)[col]];
  }
  return counts;
}

// Gives roles to the symbols, and keeps those that have none yet in `unexplained`.
class Explainer {
 public:
  Explainer(const Board& board, const Symbols& symbols, const Dialect& dialect, const Legend& legend)
      : board_(board),
        symbols_(symbols),
        dialect_(dialect),
        legend_(legend),
        reading_{.dialect = &dialect, .unexplained = board.census.used} {}

  bool take_walls() {
    reading_.start = take(legend_.start);
    reading_.goal = take(legend_.goal);
    reading_.floors = take(legend_.floor.value_or(""));
    take(legend_.more_floor);
    if (legend_.wall || is_thin()) {
      reading_.walls = take(legend_.wall.value_or(""));
      return true;
    }
    if (dialect_.walls == any_symbol && !left().empty()) {
      const BySymbol<u64> rim = count_rim(board_);
      const char wall = std::ranges::max(left(), {}, [&](char symbol) { return rim[symbol]; });
      if (legend_.floor || !symbols_.is_among(wall, " ._·")) reading_.walls = take({&wall, 1});
    } else {
      reading_.walls = take(dialect_.mixes_walls ? among(dialect_.walls) : commonest(dialect_.walls));
      if (dialect_.mixes_walls && !reading_.walls.contains('|')) return false;
    }
    // In an open field, what is a wall elsewhere is no mark.
    return dialect_.walls.empty() ? among(solid_symbols).empty() && among("1XxWw*+").empty() : !reading_.walls.empty();
  }

  [[nodiscard]] std::string among(std::string_view characters) const {
    std::string found = left();
    std::erase_if(found, [&](char symbol) { return !symbols_.is_among(symbol, characters); });
    return found;
  }

  std::optional<Reading> finish(char path, char tried) && {
    reading_.path = path;
    reading_.tried = tried;
    const bool has_trail = !take(std::string{path, tried}).empty();
    if (!dialect_.start.empty() && !take_own_marks()) return std::nullopt;
    if (!legend_.floor) take_floors(has_trail);
    if (legend_.has_marks) take_marks();
    if (!legend_.floor && (reading_.floors.empty() || symbols_.is_among(reading_.floors[0], faint_floors)))
      reading_.floors += take(among(faint_floors));
    if (!is_thin() && !legend_.wall && reading_.walls.empty() && reading_.floors.empty() && !has_trail)
      return std::nullopt;
    if (has_trail && !is_trail(board_, reading_)) return std::nullopt;
    return std::move(reading_);
  }

 private:
  [[nodiscard]] bool is_thin() const { return board_.is_thin(); }
  [[nodiscard]] const std::string& left() const { return reading_.unexplained; }
  [[nodiscard]] u64 count(std::string_view symbols) const { return board_.census.count(symbols); }

  // Those of the symbols that were still unexplained.
  std::string take(std::string_view symbols) {
    std::string taken;
    for (const char symbol : std::string(symbols)) {
      if (std::erase(reading_.unexplained, symbol) != 0) taken += symbol;
    }
    return taken;
  }

  [[nodiscard]] std::string commonest(std::string_view characters) const {
    std::string found = characters == any_symbol ? left() : among(characters);
    if (found.empty()) return found;
    return {std::ranges::max(found, {}, [this](char symbol) { return board_.census.count(symbol); })};
  }

  [[nodiscard]] std::string first_of(std::string_view letters) const {
    const auto* const found = std::ranges::find_if(letters, [this](char letter) { return left().contains(letter); });
    return found == letters.end() ? "" : std::string{*found};
  }

  bool take_own_marks() {
    if (!reading_.start.empty() || count(among(dialect_.start)) != 1 || among(dialect_.goal).empty() ||
        !among("Ss").empty())
      return false;
    if (among(dialect_.floors).empty() && count(among(dialect_.goal)) > few) return false;
    reading_.start = take(among(dialect_.start));
    if (reading_.goal.empty()) reading_.goal = take(among(dialect_.goal));
    take(among(dialect_.scenery));
    return true;
  }

  void take_floors(bool has_trail) {
    std::string floor = commonest(is_thin() ? "." : legend_.wall ? usual_floors : dialect_.floors);
    if (floor.empty() && legend_.wall) floor = commonest(any_symbol);
    const bool is_known = !is_thin() && !floor.empty() &&
                          symbols_.is_among(floor[0], dialect_.floors == any_symbol ? usual_floors : dialect_.floors);
    // An unknown symbol that is scarce is more likely a mark, unless a trail has covered the rest of the floor.
    const bool is_rest =
        has_trail && !is_thin() && !among("SsEeGgFfTt").contains(floor) && (count(floor) == few || left().size() > 2);
    if (!is_known && count(floor) <= few && !is_rest) return;
    reading_.floors = take(floor);
    if (floor.empty() || !symbols_.is_among(floor[0], faint_floors)) return;
    for (const char other : among(faint_floors)) {
      if (other == ' ' || board_.census.count(other) > few) reading_.floors += take({&other, 1});
    }
  }

  void take_marks() {
    std::string& start = reading_.start;
    std::string& goal = reading_.goal;
    for (const MarkPair& pair : mark_pairs) {
      const bool has_both = !first_of(pair.start).empty() && !first_of(pair.goals).empty();
      const bool repeats = count(first_of(pair.start)) > 1 && &pair != mark_pairs.data();
      if (!start.empty() || !goal.empty() || !has_both || repeats) continue;
      start = take(first_of(pair.start));
      goal = take(first_of(pair.goals));
    }
    // A field such as "n/a" is damage, a blank is a hole, and a bar is a wall.
    const bool may_be_marks = std::ranges::all_of(left(), [this](char symbol) {
      return symbol != ' ' && symbol != '|' && symbol != Symbols::overflow &&
             (symbols_.is_character(symbol) || is_digit(symbols_.text(symbol).back()));
    });
    if (start.empty() && goal.empty() && may_be_marks && count(left()) == 2) take_two();
    if (start.empty()) start = take(first_of(count(first_of(lone_starts)) == 1 ? lone_starts : "Ss"));
    if (goal.empty() && !legend_.start.empty()) goal = take(first_of(mark_pairs[0].goals));
    if (may_be_marks && count(left()) == 1) {
      const bool is_goal = !start.empty() || symbols_.is_among(left()[0], lone_goals);
      if (goal.empty() && is_goal) {
        goal = take(left());
      } else if (start.empty() && (!goal.empty() || stands_in_frame(left()[0]))) {
        start = take(left());
      }
    }
    if (is_thin() && goal.empty()) goal = take(first_of("Gg"));
    Marks& marks = reading_.marks;
    if (marks.start) return;  // Two of a kind
    marks.starts = tiles_of(start);
    marks.goals = tiles_of(goal);
    if (marks.starts.size() == 1) marks.start = std::exchange(marks.starts, {})[0];
  }

  // Two single tiles of different kinds, or two of a kind that stand in the outer wall.
  void take_two() {
    std::string two = left();
    if (two.size() == 1 && stands_in_frame(two[0])) {
      const std::vector<Cell> tiles = tiles_of(reading_.start = take(two));
      reading_.marks = {tiles[0], {tiles[1]}};
    } else if (two.size() == 2) {
      if (start_first.find(two[1]) < start_first.find(two[0]) || symbols_.is_among(two[1], "🟢🟩"))
        std::swap(two[0], two[1]);
      reading_.start = take(two.substr(0, 1));
      reading_.goal = take(two.substr(1));
    }
  }

  [[nodiscard]] bool stands_in_frame(char symbol) const {
    return std::ranges::all_of(board_.tiles_of(symbol), [this](Cell tile) { return board_.on_rim(tile); }) &&
           !symbols_.is_among(symbol, "Xx#") && (is_thin() || is_framed(board_, reading_.walls, {&symbol, 1}));
  }

  [[nodiscard]] std::vector<Cell> tiles_of(std::string_view symbols) const {
    std::vector<Cell> tiles;
    for (const char symbol : symbols) tiles.append_range(board_.tiles_of(symbol));
    std::ranges::sort(tiles);
    return tiles;
  }

  const Board& board_;
  const Symbols& symbols_;
  const Dialect& dialect_;
  const Legend& legend_;
  Reading reading_;
};

}  // namespace

std::optional<Reading> explain(const Board& board, const Symbols& symbols, const Dialect& dialect,
                               const Legend& legend) {
  Explainer explainer(board, symbols, dialect, legend);
  if (!explainer.take_walls()) return std::nullopt;
  std::optional<Reading> best;
  const auto unexplained = [&](const Reading& reading) { return board.census.count(reading.unexplained); };
  // The 0 comes first, so that a trail is assumed only where it explains more.
  for (const char path : '\0' + explainer.among(path_symbols)) {
    for (const char tried : '\0' + explainer.among(tried_symbols)) {
      std::optional<Reading> reading = Explainer(explainer).finish(path, tried);
      if (reading && (!best || unexplained(*reading) < unexplained(*best))) best = std::move(reading);
      if (best && best->unexplained.empty()) return best;
    }
  }
  return best;
}

bool is_framed(const Board& board, std::string_view walls, std::string_view marks, u32 inset) {
  const Cell last = board.last();
  if (std::min(last.row, last.col) < 2 + 2 * inset || walls.empty()) return false;
  const BySymbol<u64> rim = count_rim(board, inset);
  const u64 length = 2 * (u64{last.row} + last.col - 4 * u64{inset});
  u64 open = length;
  for (const char symbol : std::string(walls).append(marks)) open -= rim[symbol];
  return open <= std::max<u64>(2, length / 10);
}

bool has_corridors(const Board& board, std::string_view walls) {
  const Bitmap floor = board.bitmap_of(walls, true);
  u64 tiles = 0;
  u64 links = 0;
  for (Cell tile; tile.row < floor.rows(); ++tile.row) {
    for (tile.col = 0; tile.col < floor.cols(); ++tile.col) {
      if (!floor.test(tile)) continue;
      ++tiles;
      if (tile.row != 0 && floor.test({tile.row - 1, tile.col})) ++links;
      if (tile.col != 0 && floor.test({tile.row, tile.col - 1})) ++links;
    }
  }
  // Without loops, each piece has one more tile than links.
  return tiles <= links + 2 + tiles / 8;
}

}  // namespace puzzles::maze
