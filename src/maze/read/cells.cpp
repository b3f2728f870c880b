// Files that list each cell's walls. The evidence for them is that neighbours agree about the wall between them.
#include <algorithm>
#include <charconv>
#include <map>

#include "maze/read/board.hpp"
#include "maze/read/statements.hpp"
#include "support/characters.hpp"
#include "support/fields.hpp"
#include "support/json.hpp"
#include "support/numbering.hpp"

namespace puzzles::maze {
namespace {

namespace side {
constexpr u8 north = 1;
constexpr u8 east = 2;
constexpr u8 south = 4;
constexpr u8 west = 8;
constexpr u8 all = 15;
}  // namespace side

struct CellWalls {
  u64 rows = 0;
  u64 cols = 0;
  std::vector<u8> walls = {};

  [[nodiscard]] u8 at(u64 row, u64 col) const { return walls[row * cols + col]; }

  // The cells that disagree with the one above or on the left, up to `most`.
  [[nodiscard]] std::vector<Cell> disputes(std::size_t most) const {
    std::vector<Cell> found;
    for (u32 row = 0; row < rows; ++row) {
      for (u32 col = 0; col < cols && found.size() < most; ++col) {
        const bool above = row != 0 && ((at(row, col) & side::north) == 0) != ((at(row - 1, col) & side::south) == 0);
        const bool left = col != 0 && ((at(row, col) & side::west) == 0) != ((at(row, col - 1) & side::east) == 0);
        if (above || left) found.push_back({row, col});
      }
    }
    return found;
  }

  [[nodiscard]] Grid grid() const {
    Bitmap floor(2 * rows + 1, 2 * cols + 1);
    for (u32 row = 0; row < rows; ++row) {
      for (u32 col = 0; col < cols; ++col) {
        const Cell tile{2 * row + 1, 2 * col + 1};
        floor.set(tile);
        using enum Direction;
        for (const auto& [wall, way] :
             {std::pair{side::north, up}, {side::east, right}, {side::south, down}, {side::west, left}}) {
          if ((at(row, col) & wall) == 0) floor.set(neighbour(tile, way));
        }
      }
    }
    return Grid(std::move(floor), Walls::thin);
  }
};

u8 side_named(std::string_view key) {
  static const std::map<std::string, u8, std::less<>> sides{
      {"north", side::north}, {"n", side::north},    {"top", side::north},    {"up", side::north},
      {"east", side::east},   {"e", side::east},     {"right", side::east},   {"south", side::south},
      {"s", side::south},     {"down", side::south}, {"bottom", side::south}, {"west", side::west},
      {"w", side::west},      {"left", side::west}};
  const auto found = sides.find(key);
  return found == sides.end() ? 0 : found->second;
}

// Gathers the cells of a JSON document: objects in an array that give all four sides, at any depth within them.
class CellGatherer {
 public:
  void add(const JsonEvent& event) {
    const bool nests = event.kind == JsonKind::array || event.kind == JsonKind::object;
    if (event.ends) return close(event);
    const std::string key = folded(event.key);
    if (nests) {
      const bool is_element = event.kind == JsonKind::object && !open_.empty() && open_.back().is_array;
      if (is_element) cell_ = {.depth = event.depth, .offset = event.offset};
      return open_.push_back({key, event.kind == JsonKind::array});
    }
    if (const auto number = number_in<u32>(event.text); number && cell_.depth != 0) {
      if (key == "row" || key == "y") cell_.row = number;
      if (key == "col" || key == "column" || key == "x") cell_.col = number;
    } else if (number && (key == "width" || key == "cols" || key == "columns")) {
      row_length_ = *number;
    }
    if (event.kind != JsonKind::boolean || cell_.depth == 0) return;
    Container& parent = open_.back();
    const bool lists_passages = parent.key.starts_with("neighbo");
    const bool lists_sides = parent.is_array && (lists_passages || parent.key == "walls") && parent.size < 4;
    const u8 wall = lists_sides ? static_cast<u8>(1 << parent.size++) : side_named(key);
    cell_.given |= wall;
    if ((event.text == "true") != lists_passages) cell_.walls |= wall;
    if (event.text == "true")
      cell_.end =
          std::max(cell_.end, end_named(key.starts_with("is") ? key.substr(key.starts_with("is_") ? 3 : 2) : key));
  }

  [[nodiscard]] std::optional<Maze> maze(const Document& document, Block& block) const {
    if (cells_.empty()) return std::nullopt;
    block.body = document.text.substr(cells_.front().offset, end_ - cells_.front().offset);
    const auto place_of = [&](std::size_t index) {
      const Found& cell = cells_[index];
      const std::size_t length =
          std::max<std::size_t>(nested_length_ < cells_.size() || row_length_ == 0 ? nested_length_ : row_length_, 1);
      return cell.row && cell.col ? Cell{*cell.row, *cell.col}
                                  : Cell{static_cast<u32>(index / length), static_cast<u32>(index % length)};
    };
    CellWalls cells{place_of(cells_.size() - 1).row + u64{1}, place_of(cells_.size() - 1).col + u64{1}};
    cells.walls.assign(cells_.size(), 0xff);
    Marks marks;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      const Cell cell = place_of(index);
      if (cells.rows * cells.cols != cells_.size() || cell.row >= cells.rows || cell.col >= cells.cols ||
          cells.at(cell.row, cell.col) != 0xff) {
        document.refuse_at(&document.text[cells_[index].offset],
                           "the {} cells do not fill a rectangle, each place once", cells_.size());
      }
      cells.walls[cell.row * cells.cols + cell.col] = cells_[index].walls;
      if (cells_[index].end == End::start) marks.start = cell;
      if (cells_[index].end == End::goal) marks.goals.push_back(cell);
    }
    for (const Cell cell : cells.disputes(1)) {
      refuse("{}: the cell {} and its neighbour disagree about the wall between them", document.name, shown(cell));
    }
    // The inverse agrees just as well, but has no outer wall.
    if ((cells.walls.front() & (side::north | side::west)) == 0 &&
        (cells.walls.back() & (side::south | side::east)) == 0) {
      for (u8& walls : cells.walls) walls ^= side::all;
    }
    return Maze{cells.grid(), marks};
  }

 private:
  struct Container {
    std::string key;
    bool is_array;
    unsigned size = 0;
  };
  struct Found {
    unsigned depth = 0;  // 0 outside a cell
    std::size_t offset = 0;
    u8 given = 0;
    u8 walls = 0;
    End end = End::none;
    std::optional<u32> row = {};
    std::optional<u32> col = {};
  };

  void close(const JsonEvent& event) {
    open_.pop_back();
    if (cell_.depth == 0 && nested_length_ == 0) nested_length_ = cells_.size();
    if (cell_.depth == 0 || event.depth != cell_.depth) return;
    if (cell_.given == side::all) {
      cells_.push_back(cell_);
      end_ = event.offset;
    }
    cell_ = {};
  }

  std::vector<Container> open_;
  Found cell_;
  std::vector<Found> cells_;
  std::size_t nested_length_ = 0;  // Of the first array of cells
  std::size_t row_length_ = 0;     // As the document states it
  std::size_t end_ = 0;
};

}  // namespace

std::optional<Maze> read_json_cells(const Document& document, Block& block) {
  const std::string_view head = trim(document.text.substr(0, head_bytes));
  const std::string_view object = head.substr(std::min(head.find('{', head.find('[')), head.size()));
  const bool may_have_cells = !object.empty() && trim(object.substr(1)).starts_with('"') &&
                              (object.contains("true") || object.contains("false"));
  const bool is_too_deep = std::ranges::count(head.substr(0, head.find('}')), '{') > max_json_depth;
  if (!(head.starts_with('{') || head.starts_with('[')) || !(may_have_cells || is_too_deep)) return std::nullopt;
  CellGatherer gatherer;
  try {
    read_json_events(document.text, [&](const JsonEvent& event) { gatherer.add(event); });
  } catch (const Error& error) {
    refuse("{}, {}", document.name, error.cause());
  }
  return gatherer.maze(document, block);
}

std::optional<Grid> read_hex_cells(const Page& page) {
  const Sheet& sheet = page.sheet;
  if (sheet.rows * sheet.cols < 4 || !std::string_view("9BDFbdf").contains(sheet.at({}))) return std::nullopt;
  CellWalls cells{sheet.rows, sheet.cols};
  for (u64 row = 0; row < sheet.rows; ++row) {
    for (const char& digit : sheet.row(row)) {
      if (std::from_chars(&digit, &digit + 1, cells.walls.emplace_back(), 16).ec != std::errc()) return std::nullopt;
    }
  }
  const std::size_t many = cells.walls.size() / 8 + 1;
  const std::vector<Cell> disputes = cells.disputes(many);
  if (disputes.empty()) return cells.grid();
  if (disputes.size() == many) return std::nullopt;
  page.document.refuse_at(page.locate(disputes[0]), "this cell and its neighbour disagree about the wall between them");
}

std::optional<Grid> read_wall_matrices(const Page& page) {
  const Sheet& sheet = page.sheet;
  if (page.block.number_lines.size() != 1 || sheet.rows % 2 != 0) return std::nullopt;
  CellWalls cells{sheet.rows / 2, sheet.cols};
  if (numbers_of(page.block.number_lines[0]) != std::vector{cells.rows, cells.cols}) return std::nullopt;
  for (u32 row = 0; row < cells.rows; ++row) {
    for (u32 col = 0; col < cells.cols; ++col) {
      const char right = sheet.at({row, col});
      const char bottom = sheet.at({static_cast<u32>(cells.rows) + row, col});
      const bool is_closed = (right == '1' || col + 1 < cells.cols) && (bottom == '1' || row + 1 < cells.rows);
      if ((right | 1) != '1' || (bottom | 1) != '1' || !is_closed) return std::nullopt;
      // A neighbour has opened the other two sides already, if they are open.
      cells.walls.push_back(static_cast<u8>(side::north | side::west | (right == '1' ? side::east : 0) |
                                            (bottom == '1' ? side::south : 0)));
    }
  }
  return cells.grid();
}

}  // namespace puzzles::maze
