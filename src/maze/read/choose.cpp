#include "maze/read/choose.hpp"

#include <algorithm>

#include "puzzles/maze/search.hpp"
#include "support/characters.hpp"
#include "support/numbering.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

class Chooser {
 public:
  Chooser(OriginalText& text, const Legend& legend, const Statements& statements, const WallRemedy& remedy)
      : text_(text),
        board_(text.board),
        symbols_(text.page.symbols),
        legend_(legend),
        statements_(statements),
        remedy_(remedy) {}

  Maze choose() {
    const Reading reading = is_thin() ? read_between_walls() : decide();
    Maze maze = maze_of(reading);
    // Beside a P, an S may be anything.
    const auto may_start = [&](char symbol) {
      return symbols_.is_among(symbol, lone_starts) && count({&symbol, 1}) == 1;
    };
    if (legend_.start.empty() && std::ranges::any_of(reading.unexplained, may_start)) maze.marks.start.reset();
    text_.wide_gaps = reading.walls != "1" || legend_.wall;
    if (!reading.unexplained.empty() && (is_thin() || has_stray_mark(reading)) &&
        (!maze.marks.start || maze.marks.goals.empty())) {
      text_.doubt = no_rule_for(reading.unexplained[0]);
    }
    apply_statements(statements_, maze, text_);
    offer_inverse(reading, maze);
    if (reading.path != 0 && !is_thin() && !legend_.wall) follow_trail(reading, maze);
    choose_pen(reading);
    for (const auto& [role, symbols] : {std::pair{"wall", &reading.walls},
                                        {"floor", &reading.floors},
                                        {"start", &reading.start},
                                        {"goal", &reading.goal},
                                        {"old trail", &text_.pen.old_trail}}) {
      if (!symbols->empty()) text_.description += fmt::format(", {} {}", role, quoted(*symbols));
    }
    return maze;
  }

 private:
  [[nodiscard]] bool is_thin() const { return board_.is_thin(); }
  [[nodiscard]] u64 count(std::string_view symbols) const { return board_.census.count(symbols); }
  [[nodiscard]] std::string quoted(std::string_view symbols) const { return quote(symbols_.named(symbols)); }
  [[nodiscard]] bool framed(const Reading& reading) const {
    return is_framed(board_, reading.walls, reading.start + reading.goal);
  }
  [[nodiscard]] std::string place_of(char symbol) const {
    return text_.page.document.place(text_.page.locate(board_.census.entries[symbol].first_token));
  }
  [[nodiscard]] std::string no_rule_for(char symbol) const {
    return fmt::format("{}: no rule explains {}", place_of(symbol), quoted({&symbol, 1}));
  }

  [[nodiscard]] bool has_stray_mark(const Reading& reading) const {
    return legend_.has_marks && std::ranges::any_of(reading.unexplained, [&](char symbol) {
             return count({&symbol, 1}) == 1 && !is_digit(symbols_.text(symbol).back());
           });
  }

  // Whatever stands in a cell is floor, unless it could be a wall.
  Reading read_between_walls() {
    const Reading reading = *explain(board_, symbols_, dialects.back(), legend_);
    for (const char symbol : reading.unexplained) {
      const auto is_between = [&](Cell tile) { return tile.row % 2 != tile.col % 2 && !board_.on_rim(tile); };
      const bool is_solid =
          symbols_.is_among(symbol, solid_symbols) || (symbols_.is_among(symbol, "Xx*:") && count({&symbol, 1}) > 2);
      // A letter or two between cells are things that lie in a passage.
      const bool is_letter = class_of(static_cast<u8>(symbol)) == CharacterClass::letter && (symbol & 0x80) == 0;
      if (!is_solid && std::ranges::count_if(board_.tiles_of(symbol), is_between) <= (is_letter ? 2 : 0)) continue;
      std::string walls{symbol};
      for (u64 row = 0; row < text_.page.sheet.rows; ++row) {
        for (const char token : text_.page.sheet.row(row)) {
          if (token != ' ' && board_.census.count(token) == 0 && !walls.contains(token)) walls += token;
        }
      }
      refuse({remedy_(walls, "if it is a wall and each character a tile")}, "{}", no_rule_for(symbol));
    }
    return reading;
  }

  // Keeps the readings that explain every tile, one for each choice of walls.
  void propose() {
    for (const Dialect& dialect : dialects) {
      if (legend_.wall && dialect.start.empty() && &dialect != &dialects.back()) continue;
      // Once a wall has a frame, nothing else can have one.
      if (!readings_.empty() && (legend_.wall || (dialect.needs_frame && framed(readings_[0])))) continue;
      std::optional<Reading> reading = explain(board_, symbols_, dialect, legend_);
      if (!reading || (dialect.needs_frame && !legend_.wall && !legend_.floor && !framed(*reading))) continue;
      if (std::ranges::contains(readings_, reading->walls, &Reading::walls)) continue;
      if (reading->unexplained.empty() || (legend_.wall && !legend_.floor)) {
        readings_.push_back(*reading);
      } else if ((dialect.is_convention || legend_.wall) &&
                 (!nearest_ || count(reading->unexplained) < count(nearest_->unexplained))) {
        nearest_ = reading;
      }
    }
  }

  Reading decide() {
    propose();
    std::vector<Reading> usual = readings_;
    std::erase_if(usual, [&](const Reading& reading) {
      return !reading.dialect->is_convention && !legend_.wall && !legend_.floor;
    });
    if (usual.size() > 1 && !legend_.floor) refuse_rivals(usual[0], usual[1]);
    if (!usual.empty() && (legend_.wall || legend_.floor)) return usual[0];
    for (const Reading& rival : readings_) {
      if (rival.dialect->is_convention) continue;
      if (usual.empty() ? stands_alone(rival) : overrides(rival, usual[0])) return rival;
    }
    if (usual.empty()) refuse_unexplained();
    return usual[0];
  }

  // Here and in overrides(), structure alone picks the reading. Whether the ends are joined can only turn that choice
  // into a refusal, since "no path" is an answer.
  [[nodiscard]] bool stands_alone(const Reading& rival) const {
    const auto is_usual_floor = [&](char symbol) { return symbols_.is_among(symbol, usual_floors); };
    const bool is_backwards =
        std::ranges::any_of(rival.walls, is_usual_floor) && std::ranges::none_of(rival.floors, is_usual_floor);
    return fills_frame(rival) && joins_ends(rival) && !(is_backwards && may_be_inside_out(rival));
  }

  // Whether a reading that is no convention replaces the usual one. It refuses if both stay possible.
  [[nodiscard]] bool overrides(const Reading& rival, const Reading& usual) const {
    // A start in a corner shows that the rim is no outer wall.
    if (framed(usual) && !has_corner_mark(rival)) return false;
    const bool is_stated = !rival.marks.start && statements_.give_ends();
    const auto fits_statements = [&](const Reading& one) { return !statements_.ends_in(maze_of(one).grid).empty(); };
    if (is_stated && !fits_statements(rival)) return false;
    if (is_stated && !fits_statements(usual)) {
      if (!joins_ends(rival)) refuse_rivals(usual, rival);
      return true;
    }

    // A field of floor with obstacles in it has a frame too, so a small one stays in doubt.
    const bool is_marked = rival.marks.start || is_stated;
    if (fills_frame(rival) && (is_marked || inside() >= 36)) {
      const bool is_maze = !has_corner_mark(rival) && has_corridors(board_, rival.walls);
      const bool is_joined = joins_ends(rival);
      if (is_maze && is_marked && inside() >= 25 && is_joined && !may_be_inside_out(rival)) return true;
      if (is_maze || is_joined) refuse_rivals(usual, rival);
    }
    // "No path" must not rest on a convention alone.
    constexpr u64 most_hand_made = 1 << 20;
    if (is_marked && inside() <= most_hand_made && !joins_ends(usual) && joins_ends(rival)) refuse_rivals(usual, rival);
    return false;
  }

  [[nodiscard]] u64 inside() const { return u64{board_.last().row - 1} * (board_.last().col - 1); }

  [[nodiscard]] bool fills_frame(const Reading& reading) const {
    return framed(reading) && inside() >= 9 && 3 * (count(board_.census.used) - count(reading.walls)) >= inside();
  }

  // The frame may be a margin of floor round the true outer wall, or the path may run along a wall that parts the ends.
  [[nodiscard]] bool may_be_inside_out(const Reading& reading) const {
    Reading inverse = reading;
    std::swap(inverse.walls, inverse.floors);
    return (is_framed(board_, inverse.walls, reading.start + reading.goal, 1) && !has_corner_mark(reading, 1)) ||
           ((reading.marks.start || statements_.give_ends()) && !joins_ends(inverse));
  }

  [[nodiscard]] bool has_corner_mark(const Reading& reading, u32 inset = 0) const {
    const Cell last{board_.last().row - inset, board_.last().col - inset};
    const auto is_corner = [=](Cell tile) {
      return (tile.row == inset || tile.row == last.row) && (tile.col == inset || tile.col == last.col);
    };
    return reading.marks.start && is_corner(*reading.marks.start);
  }

  [[nodiscard]] bool joins_ends(const Reading& reading) const {
    Maze maze = maze_of(reading);
    OriginalText unused;
    apply_statements(statements_, maze, unused);
    const auto chosen = own_ends(maze, true);
    return unused.doubt.empty() && chosen && shortest(maze.grid, chosen->ends, {.threads = 1}).found();
  }

  [[noreturn]] void refuse_rivals(const Reading& one, const Reading& other) const {
    if (one.walls.empty() || other.walls.empty())
      refuse({remedy_(one.walls + other.walls, "if it is a wall")}, "{}", no_rule_for((one.walls + other.walls)[0]));
    refuse({remedy_(one.walls, "for the first"), remedy_(other.walls, "for the second")},
           "{}: either {} or {} could be the wall", text_.page.document.name, quoted(one.walls), quoted(other.walls));
  }

  [[noreturn]] void refuse_unexplained() const {
    const std::string& used = board_.census.used;
    std::string bulk = used;
    std::erase_if(bulk, [&](char symbol) { return 10 * count({&symbol, 1}) < count(used); });
    std::vector<Remedy> remedies;
    const std::string strange = nearest_ ? nearest_->unexplained : used;
    if (strange.contains(' ') && nearest_ && !legend_.floor && !nearest_->floors.empty() &&
        (text_.page.block.packed || 4 * count(" ") < count(nearest_->floors))) {
      refuse("{}: a tile is missing here; fill it in, and make the rows equally long", place_of(' '));
    }
    if (nearest_ && !nearest_->walls.empty() && 3 * count(strange) <= count(used)) {
      remedies = {remedy_(nearest_->walls, fmt::format("if {} is floor", quoted(strange))),
                  remedy_(nearest_->walls + strange, "if it is wall")};
    } else if (bulk.size() <= 3 && 5 * count(bulk) >= 4 * count(used) && board_.last().row != 0) {
      for (const char symbol : bulk)
        remedies.push_back(remedy_({&symbol, 1}, fmt::format("if {} is the only wall", quoted({&symbol, 1}))));
    } else if (nearest_ && 3 * count(strange) <= count(used)) {
      remedies = {remedy_(strange, "if it is wall")};
    }
    if (nearest_ && nearest_->walls.empty() && bulk.size() == 1 && !strange.contains(bulk[0]))
      remedies = {remedy_(strange, "if it is wall")};
    if (used.contains(Symbols::overflow)) remedies.clear();
    const bool may_be_title =
        std::ranges::all_of(board_.tiles.row(0), [&](char symbol) { return count({&symbol, 1}) <= 2; });
    refuse(remedies, "{}{}", no_rule_for(strange[0]),
           may_be_title ? " (if this line is a title, leave an empty one below it)" : "");
  }

  [[nodiscard]] Maze maze_of(const Reading& reading) const {
    Maze maze{is_thin() ? Grid(board_.thin, Walls::thin) : Grid(board_.bitmap_of(reading.walls, true)), reading.marks};
    Marks& marks = maze.marks;
    const std::vector<Label>& labels = text_.page.labels;
    const auto names_start = [](const Label& label) { return end_named(label.text) == End::start; };
    if (!marks.start && marks.goals.empty() && labels.size() == 2 && names_start(labels[0]) != names_start(labels[1])) {
      for (const Label& label : labels) {
        const Cell tile{board_.tile_row(label.token.row), label.on_left ? 0 : maze.grid.floor().cols() - 1};
        names_start(label) ? void(marks.start = tile) : marks.goals.push_back(tile);
      }
    }
    // A mark in a thin outer wall belongs to the cell inside it.
    const auto to_cell = [&grid = maze.grid](Cell& tile) {
      tile = {std::min(tile.row / grid.pitch(), grid.rows() - 1), std::min(tile.col / grid.pitch(), grid.cols() - 1)};
    };
    if (marks.start) to_cell(*marks.start);
    std::ranges::for_each(marks.goals, to_cell);
    std::ranges::for_each(marks.starts, to_cell);
    return maze;
  }

  // Many files mean the opposite by 0 and 1.
  void offer_inverse(const Reading& reading, const Maze& maze) {
    if (legend_.wall || legend_.floor || reading.walls != "1" || reading.floors != "0") return;
    const Remedy inverse = remedy_("0", "if 1 means floor");
    const bool corners_are_walls = !maze.grid.is_floor({}) && !maze.grid.is_floor(board_.last());
    if (corners_are_walls || maze.marks.start) text_.if_no_path = {inverse};
    if (corners_are_walls && text_.doubt.empty()) text_.if_no_ends = {give_both_ends(), inverse};
  }

  // A path that does not join the maze's own ends may yet join those that the caller gives.
  void follow_trail(const Reading& reading, Maze& maze) {
    const std::string marks = reading.start + reading.goal;
    const auto is_reached = [&](Cell end) { return reaches(board_.tiles, reading.path, end, marks); };
    const auto chosen = own_ends(maze, text_.wide_gaps);
    if (chosen && is_reached(chosen->ends.start)) {
      // The path covers a lone 2.
      const std::optional<Cell> tip =
          reading.path == '2' && marks.empty() ? far_end(board_, '2', chosen->ends.start) : std::nullopt;
      if (tip && tip != chosen->ends.goals[0]) return maze.marks.goals.push_back(*tip);
      if (std::ranges::any_of(chosen->ends.goals, is_reached)) return;
    }
    std::vector<Remedy> remedies{remedy_(reading.walls + reading.path, "if it is wall")};
    if (!reading.walls.empty()) remedies.push_back(remedy_(reading.walls, "if it is floor"));
    text_.unproven_trail =
        Error(Error::Kind::input,
              fmt::format("{}: {} is no trail between the ends", place_of(reading.path), quoted({&reading.path, 1})),
              remedies);
    if (!chosen) text_.if_no_ends.insert_range(text_.if_no_ends.begin(), std::span(remedies).first(1));
    if (!chosen && text_.if_no_ends.size() == 1) text_.if_no_ends.push_back(give_both_ends());
  }

  void choose_pen(const Reading& reading) {
    Pen& pen = text_.pen;
    pen.old_trail = {reading.path, reading.tried};
    std::erase(pen.old_trail, '\0');
    pen.kept = reading.start + reading.goal;
    const bool had_digits = reading.path == '2' || reading.tried == '3';
    const std::string floors = reading.floors + legend_.floor.value_or("");
    pen.floor = !floors.empty() && !is_thin() ? floors[0] : !had_digits ? ' ' : reading.walls == "0" ? '1' : '0';
    const bool in_digits =
        is_digit(pen.floor) && (reading.walls.empty() || is_digit(symbols_.text(reading.walls[0]).back()));
    if (in_digits && pen.kept == "2") pen.kept.clear();
    const auto pick = [&](std::string_view list) {
      const std::string candidates = text_.page.symbols.codes(list);
      const auto found = std::ranges::find_if(candidates, [&](char symbol) {
        const bool is_free = board_.census.count(symbol) == 0 || pen.old_trail.contains(symbol) ||
                             (reading.goal == "2" && symbol == '2' && pen.kept.empty());
        const bool would_be_wall = symbol == '*' && reading.walls.empty() && !is_thin() && legend_.has_marks;
        return is_free && !would_be_wall &&
               (is_digit(symbol) ? in_digits : symbols_.is_wide(symbol) == symbols_.is_wide(pen.floor));
      });
      return found != candidates.end() ? *found : candidates.back();
    };
    pen.path = pick(path_symbols);
    pen.tried = pick(tried_symbols.substr(pen.path == '2' ? 0 : 1));
  }

  OriginalText& text_;
  const Board& board_;
  const Symbols& symbols_;
  const Legend& legend_;
  const Statements& statements_;
  const WallRemedy& remedy_;
  std::vector<Reading> readings_;
  std::optional<Reading> nearest_;  // Of those that leave something unexplained
};

}  // namespace

Maze choose_reading(OriginalText& text, const Legend& legend, const Statements& statements, const WallRemedy& remedy) {
  return Chooser(text, legend, statements, remedy).choose();
}

void apply_statements(const Statements& statements, Maze& maze, Original& original) {
  Marks& marks = maze.marks;
  if (!statements.give_ends() || (marks.start && !marks.goals.empty())) return;
  const std::vector<Marks> ways = statements.ends_in(maze.grid);
  if (ways.size() == 1) {
    if (!marks.start) marks.start = ways[0].start;
    if (marks.goals.empty()) marks.goals = ways[0].goals;
    return;
  }
  original.doubt = statements.doubt(ways.size());
  for (const Marks& way : ways) {
    std::vector<Setting> settings;
    if (way.start) settings.push_back({"start", shown(*way.start)});
    for (const Cell goal : way.goals) settings.push_back({"goal", shown(goal)});
    if (way.start && !way.goals.empty()) original.if_no_ends.emplace_back(settings);
  }
}

void OriginalText::check(const Ends& ends) const {
  const auto is_reached = [&](Cell end) { return reaches(board.tiles, pen.old_trail[0], end, pen.kept); };
  if (unproven_trail && !(is_reached(ends.start) && std::ranges::any_of(ends.goals, is_reached)))
    throw Error(*unproven_trail);
}

}  // namespace puzzles::maze
