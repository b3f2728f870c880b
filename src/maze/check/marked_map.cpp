// A drawing of the maze with a route marked on it. The marks have no order, so a walk through all of them is sought.
#include <algorithm>
#include <map>
#include <optional>

#include "maze/check/claim.hpp"
#include "puzzles/maze/search.hpp"
#include "support/fail.hpp"
#include "support/numbering.hpp"
#include "support/text.hpp"
#include "support/titles.hpp"

namespace puzzles::maze {
namespace {

using MapRow = std::u32string;

constexpr char32_t any_arrow = U'→';
constexpr char32_t long_field = U'?';

// A symbol for each field, if the line has one for each column.
std::optional<MapRow> row_of_fields(std::string_view line, u32 cols) {
  const std::string_view gaps = cols > 2 ? " \t,;|[]{}'\"" : " \t";  // Two with a comma are a cell.
  MapRow row;
  for (std::size_t at = line.find_first_not_of(gaps); at != line.npos; at = line.find_first_not_of(gaps, at)) {
    std::string_view field = line.substr(at, line.find_first_of(gaps, at) - at);
    at += field.size();
    const char32_t symbol = take_character(field);
    row += field.empty() ? symbol : long_field;
  }
  return row.size() == cols ? std::optional(row) : std::nullopt;
}

MapRow characters_of(std::string_view line) {
  if (const std::size_t open = line.find_first_of("\"'"); open != line.npos) {
    line = line.substr(open + 1, line.rfind(line[open]) - open - 1);
  }
  MapRow row;
  while (!line.empty()) {
    std::string_view grapheme = take_grapheme(line);
    row += take_character(grapheme);
  }
  return row.erase(row.find_last_not_of(U' ') + 1);
}

// A symbol for each cell, from lines in which a cell takes a fixed number of characters.
std::vector<MapRow> rows_of_characters(std::span<const std::string> lines, const Grid& grid) {
  const std::size_t border = grid.pitch() - 1;
  std::vector<MapRow> text;
  std::size_t width = 0;
  for (const std::string& line : lines) width = std::max(width, text.emplace_back(characters_of(line)).size());
  const std::size_t span = ceil_div(width - std::min(width, border), grid.cols());
  if (span <= border || (width != span * grid.cols() + border && width + 1 != 2 * std::size_t{grid.cols()})) return {};
  std::vector<MapRow> rows(grid.rows());
  for (u32 row = 0; row < grid.rows(); ++row) {
    MapRow& line = text[grid.tile_of({row, 0}).row];
    if (border == 0 && line.size() != width && line.find_first_of(U"0123456789") != line.npos) return {};
    line.resize(span * grid.cols() + border, U' ');
    for (u32 col = 0; col < grid.cols(); ++col) {
      const auto cell = std::u32string_view(line).substr(col * span + border, span - border);
      const std::size_t first = cell.find_first_not_of(U' ');
      if (first == cell.npos && !grid.is_floor({row, col})) return {};
      rows[row] += first == cell.npos ? U' ' : cell[first];
    }
  }
  return rows;
}

std::vector<MapRow> rows_of_map(std::span<const std::string> lines, const Grid& grid) {
  const auto may_be_row = [&](const std::string& line) {
    const bool is_rule = line.find_first_not_of("=`") == line.npos ||
                         (line.find_first_not_of('-') == line.npos && line.size() != grid.cols());
    const bool is_cell = line.contains('(') || (std::ranges::count(line, ',') == 1 && !line.ends_with(','));
    return !is_rule && !is_cell && !holds_word(line, "abefgopstvwx");
  };
  if (!std::ranges::all_of(lines, may_be_row)) return {};
  std::vector<MapRow> rows;
  for (const std::string& line : lines) {
    const std::optional<MapRow> row = grid.walls() == Walls::tiles ? row_of_fields(line, grid.cols()) : std::nullopt;
    if (!row) return rows.empty() || !line.contains(',') ? rows_of_characters(lines, grid) : std::vector<MapRow>();
    rows.push_back(*row);
  }
  return rows;
}

class MarkedMap {
 public:
  MarkedMap(std::vector<MapRow> rows, u32 line, const Grid& grid, const Ends& ends)
      : rows_(std::move(rows)), line_(line), grid_(grid), ends_(ends), marks_(grid.rows(), grid.cols()) {
    each_cell([&](Cell cell) {
      char32_t& symbol = rows_[cell.row][cell.col];
      if (std::u32string_view(U"<>^v←↑↓").contains(symbol)) symbol = any_arrow;
      if (cell != ends.start && !is_goal(cell)) ++(grid.is_floor(cell) ? on_floor_ : on_walls_)[symbol];
    });
  }

  /// Nothing if the map is unmarked, as when a program shows it before the search.
  std::optional<Claim> claim() {
    const std::optional<char32_t> mark = route_symbol();
    if (!mark) return on_floor_.contains(U'3') ? std::optional(Claim{Claim::Form::no_route, line_}) : std::nullopt;
    each_cell([&](Cell cell) {
      if (rows_[cell.row][cell.col] != *mark && cell != ends_.start) return;
      marks_.set(cell);
      count_ += is_goal(cell) ? 0 : 1;
    });
    if (std::optional<Claim> wrong = plain_fault()) return wrong;
    // A depth-first search always takes the first marked way in its order, so its route needs no backtracking.
    Order order = tutorial_order;
    do {
      if (thread(order, 0)) return Claim{Claim::Form::map, line_, std::move(walk_)};
    } while (std::ranges::next_permutation(order).found);
    constexpr u64 patience = 5'000'000;
    if (thread(order, patience)) return Claim{Claim::Form::map, line_, std::move(walk_)};
    if (walk_.empty()) return fault(ends_.start, "no one route from {} passes all the marks and ends at the goal");
    refuse("the marks of the map on line {} touch too often to show their order; print moves or cells", line_);
  }

 private:
  void each_cell(const auto& visit) const {
    for (u32 row = 0; row < grid_.rows(); ++row) {
      for (u32 col = 0; col < grid_.cols(); ++col) visit(Cell{row, col});
    }
  }

  [[nodiscard]] bool is_goal(Cell cell) const { return std::ranges::contains(ends_.goals, cell); }
  [[nodiscard]] u32 line_of(Cell cell) const { return line_ + grid_.tile_of(cell).row; }

  [[nodiscard]] Claim fault(Cell cell, fmt::format_string<std::string> words) const {
    return {Claim::Form::map, line_of(cell), {}, fmt::format(words, shown(cell))};
  }

  [[nodiscard]] std::optional<char32_t> route_symbol() const {
    const auto commonest = std::ranges::max_element(on_walls_, {}, [](const auto& entry) { return entry.second; });
    const char32_t wall = on_walls_.empty() ? 0 : commonest->first;
    // The last few also serve as floor, so they mark only beside a plainer floor.
    for (const char32_t symbol : std::u32string_view(U"2*→🟩•●+@xpo.·")) {
      const bool has_other_floor = on_floor_.contains(U' ') || on_floor_.contains(U'0');
      const bool is_floor =
          (symbol == U'.' || symbol == U'·') ? !has_other_floor : symbol == U'o' && on_floor_.size() == 1;
      const bool is_shown =
          on_floor_.contains(symbol) || on_walls_.contains(symbol) ||
          (symbol == U'2' && rows_[ends_.start.row][ends_.start.col] == symbol && on_floor_.size() < 2 &&
           std::ranges::any_of(ends_.goals, [&](Cell goal) { return are_joined(grid_, ends_.start, goal); }));
      const bool is_wall = symbol == wall || (symbol == U'+' && !on_floor_.contains(symbol));
      if (is_shown && !is_wall && !is_floor) return symbol;
    }
    // A matrix of its own, with 1 on the route and 0 on all else, walls too.
    const bool is_matrix = wall != U'1' && on_floor_.contains(U'0') && on_floor_.contains(U'1');
    return is_matrix ? std::optional(U'1') : std::nullopt;
  }

  // A mark on a wall, a gap, a stray mark or a dead end.
  [[nodiscard]] std::optional<Claim> plain_fault() const {
    Bitmap reached(grid_.rows(), grid_.cols());
    reached.set(ends_.start);
    std::vector<Cell> queue{ends_.start};
    std::optional<Cell> dead_end;
    bool has_goal = false;
    for (std::size_t index = 0; index < queue.size(); ++index) {
      const Cell cell = queue[index];
      has_goal = has_goal || is_goal(cell);
      unsigned ways = 0;
      for (const Direction way : tutorial_order) {
        const Cell next = neighbour(cell, way);
        if (!are_joined(grid_, cell, next) || !(marks_.test(next) || is_goal(next))) continue;
        ++ways;
        if (!reached.test(next)) queue.push_back(next);
        reached.set(next);
      }
      if (ways == 1 && index != 0 && !is_goal(cell) && !dead_end) dead_end = cell;
    }
    std::optional<Cell> on_wall, stray;
    each_cell([&](Cell cell) {
      std::optional<Cell>& first = grid_.is_floor(cell) ? stray : on_wall;
      if (marks_.test(cell) && !reached.test(cell) && !first) first = cell;
    });
    if (on_wall) return fault(*on_wall, "the mark at {} is on a wall");
    if (!has_goal) return fault(queue.back(), "the marks break off at {}");
    if (stray) return fault(*stray, "the mark at {} is not on the route");
    if (dead_end) return fault(*dead_end, "the mark at {} is a dead end");
    return {};
  }

  // Seeks a walk through every mark to a goal. It leaves walk_ empty if there is none, and not if it gave up.
  bool thread(const Order& order, u64 retreats) {
    Bitmap left = marks_;
    left.reset(ends_.start);
    walk_ = {{ends_.start, line_of(ends_.start)}};
    if (is_goal(ends_.start)) return true;
    for (std::vector<u8> tried{0}; !tried.empty();) {
      const Cell cell = walk_.back().cell;
      if (tried.back() == order.size()) {
        if (retreats-- == 0) return false;
        left.set(cell);
        walk_.pop_back();
        tried.pop_back();
        continue;
      }
      const Cell next = neighbour(cell, order[tried.back()++]);
      if (!are_joined(grid_, cell, next) || !(is_goal(next) ? walk_.size() == count_ : left.test(next))) continue;
      walk_.push_back({next, line_of(next)});
      if (is_goal(next)) return true;
      left.reset(next);
      tried.push_back(0);
    }
    return false;
  }

  std::vector<MapRow> rows_;
  u32 line_;
  const Grid& grid_;
  const Ends& ends_;
  std::map<char32_t, u64> on_floor_, on_walls_;  // How often each symbol stands there, apart from the ends
  Bitmap marks_;
  u64 count_ = 0;  // Of the marks, with the start and without goals
  std::vector<Footprint> walk_;
};

}  // namespace

std::size_t read_marked_map(std::span<const std::string> lines, u32 first_line, const Grid& grid, const Ends& ends,
                            std::vector<Claim>& claims) {
  const std::size_t height = grid.floor().rows();
  if (lines.size() < height || (grid.cols() > 8 && lines[0].size() < grid.cols() && count_numbers(lines[0]) != 0))
    return 0;
  std::vector<MapRow> rows = rows_of_map(lines.first(height), grid);
  if (rows.empty()) return 0;
  if (std::optional<Claim> claim = MarkedMap(std::move(rows), first_line, grid, ends).claim()) {
    claims.push_back(std::move(*claim));
  }
  return height;
}

}  // namespace puzzles::maze
