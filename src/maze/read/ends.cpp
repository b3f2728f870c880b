#include <algorithm>

#include "maze/read/drawing.hpp"
#include "puzzles/maze/read.hpp"
#include "puzzles/maze/search.hpp"
#include "puzzles/maze/write.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"

namespace puzzles::maze {
namespace {

constexpr std::size_t most_listed = 6;
constexpr std::string_view ones_are_floor = "--wall 0 if 1 means floor";

std::string text_of(Cell cell) { return fmt::format("{},{}", cell.row, cell.col); }

std::string list_of(std::span<const Cell> cells) {
  std::string list;
  for (const Cell cell : cells.first(std::min(cells.size(), most_listed)))
    list += fmt::format("{}{}", list.empty() ? "" : " ", text_of(cell));
  return cells.size() > most_listed ? list + " ..." : list;
}

// The first cell inside each gap in the outer wall, in reading order; it stops when there are too many to list.
// Up to `widest` open tiles side by side are one gap.
std::vector<Cell> find_gaps(const Grid& grid, u32 widest) {
  const Bitmap& floor = grid.floor();
  const u32 bottom = floor.rows() - 1;
  const u32 right = floor.cols() - 1;
  const auto open_before = [&](Cell tile, Direction back) {
    u32 count = 0;
    for (tile = neighbour(tile, back); floor.contains(tile) && floor.test(tile); tile = neighbour(tile, back)) ++count;
    return count;
  };
  std::vector<Cell> gaps;
  for (u32 row = 0; row <= bottom; ++row) {
    const u64 step = row == 0 || row == bottom ? 1 : std::max(right, 1U);
    for (u64 col = 0; col <= right && gaps.size() <= most_listed; col += step) {
      const Cell tile{row, static_cast<u32>(col)};
      if (!floor.test(tile)) continue;
      const bool along_row = (row == 0 || row == bottom) && col != 0;
      if (widest > 1 && open_before(tile, along_row ? Direction::left : Direction::up) % widest != 0) continue;
      const Cell cell{std::min(row / grid.pitch(), grid.rows() - 1),
                      std::min(tile.col / grid.pitch(), grid.cols() - 1)};
      if (std::ranges::count(gaps, cell) == 0) gaps.push_back(cell);
    }
  }
  return gaps;
}

struct Inferred {
  Cell start;
  Cell goal;
  Origin origin;
};

const Findings& findings_of(const Maze& maze) {
  static const Findings none;
  const auto* drawing = dynamic_cast<const Drawing*>(maze.original.get());
  return drawing != nullptr ? drawing->findings : none;
}

// The option that swaps wall and floor, if both corners suggest that it is needed.
std::string_view inverse_option(const Maze& maze) {
  const Grid& grid = maze.grid;
  if (grid.is_floor({0, 0}) || grid.is_floor({grid.rows() - 1, grid.cols() - 1})) return "";
  return findings_of(maze).ones_are_walls ? ones_are_floor : "";
}

[[noreturn]] void ask_for_ends(const Maze& maze, const std::string& problem) {
  if (maze.original && !maze.original->if_no_ends.empty()) refuse(maze.original->if_no_ends, "{}", problem);
  const std::string_view inverse = inverse_option(maze);
  refuse("{}; give --start ROW,COL and --goal ROW,COL{}{}", problem, inverse.empty() ? "" : ", or ", inverse);
}

bool covers(const Bitmap& trail, Cell tile) { return trail.contains(tile) && trail.test(tile); }

// Where a path from the start stops, if only one tile can be that. It shows a goal whose mark the path has covered.
std::optional<Cell> far_end(const Bitmap& trail, Cell start) {
  if (!covers(trail, start)) return std::nullopt;
  std::vector<Cell> tips;
  for (u32 row = 0; row < trail.rows() && tips.size() < 2; ++row) {
    trail.each_run({row, 0}, trail.cols(), [&](u32 col, u64 bits) {
      for (const unsigned bit : Bits(bits)) {
        const Cell tile{row, col + bit};
        const auto links =
            std::ranges::count_if(tutorial_order, [&](Direction way) { return covers(trail, neighbour(tile, way)); });
        if (links <= 1 && tile != start && tips.size() < 2) tips.push_back(tile);
      }
    });
  }
  return tips.size() == 1 ? std::optional(tips[0]) : std::nullopt;
}

// A trail covers an end that has no mark, and comes next to one that has.
bool reaches(const Bitmap& trail, Cell end, Origin origin) {
  if (origin != Origin::mark) return origin == Origin::given || trail.test(end);
  for (const u32 row : {end.row - 1, end.row, end.row + 1}) {
    for (const u32 col : {end.col - 1, end.col, end.col + 1}) {
      if (covers(trail, {row, col})) return true;
    }
  }
  return false;
}

// Symbols that only look like a trail are more likely obstacles, and must not be walked through.
void check_trail(const Maze& maze, const ChosenEnds& chosen) {
  const Bitmap& trail = findings_of(maze).trail;
  const auto is_reached = [&](Cell goal) { return reaches(trail, goal, chosen.goal_origin); };
  if (trail.empty() ||
      (reaches(trail, chosen.ends.start, chosen.start_origin) && std::ranges::any_of(chosen.ends.goals, is_reached)))
    return;
  refuse("{}, or else --start ROW,COL and --goal ROW,COL", findings_of(maze).trail_doubt);
}

Inferred infer(const Maze& maze) {
  const Grid& grid = maze.grid;
  const bool thin = grid.walls() == Walls::thin;
  const Cell last{grid.rows() - 1, grid.cols() - 1};
  // Among digits a wide gap is as likely a wall, in a file where 1 means floor.
  const std::vector<Cell> gaps =
      find_gaps(grid, findings_of(maze).ones_are_walls ? 1 : std::min({grid.rows() / 4, grid.cols() / 4, 256U}));
  if (gaps.empty()) {
    if (thin) return {{0, 0}, last, Origin::inner_corner};
    if (last.row < 2 || last.col < 2) ask_for_ends(maze, "the maze is all wall");
    return {{1, 1}, {last.row - 1, last.col - 1}, Origin::inner_corner};
  }
  if (!thin && grid.is_floor({0, 0}) && grid.is_floor(last)) return {{0, 0}, last, Origin::corner};
  if (gaps.size() == 2) return {gaps[0], gaps[1], Origin::gap};
  ask_for_ends(maze, fmt::format("cannot tell the ends: the outer wall has {} ({})",
                                 gaps.size() == 1 ? "only one gap" : "more than two gaps", list_of(gaps)));
}

std::string_view name(Origin origin) {
  constexpr std::array<std::string_view, 5> names{"given", "marked", "inner corner", "corner", "gap in the wall"};
  return names[static_cast<std::size_t>(origin)];
}

}  // namespace

ChosenEnds choose_ends(const Maze& maze, std::optional<Cell> start, std::span<const Cell> goals) {
  ChosenEnds chosen{{{}, {goals.begin(), goals.end()}},
                    start ? Origin::given : Origin::mark,
                    goals.empty() ? Origin::mark : Origin::given};
  Ends& ends = chosen.ends;
  if (!start) start = maze.marks.start;
  if (goals.empty()) ends.goals = maze.marks.goals;

  if (!start || ends.goals.empty()) {
    if (maze.original && !maze.original->doubt.empty()) ask_for_ends(maze, maze.original->doubt);
    Inferred inferred = infer(maze);
    // Whoever enters by the second gap leaves by the first.
    const bool reversed = start == inferred.goal || std::ranges::count(ends.goals, inferred.start) != 0;
    if (inferred.origin == Origin::gap && reversed) std::swap(inferred.start, inferred.goal);
    const auto adopt = [&](std::string_view end, Cell cell, Origin& origin) {
      origin = inferred.origin;
      if (maze.grid.is_floor(cell)) return cell;
      ask_for_ends(maze, fmt::format("the {} would be the {} {}, which is a wall", end, name(origin), text_of(cell)));
    };
    if (!start) start = adopt("start", inferred.start, chosen.start_origin);
    if (ends.goals.empty() && chosen.start_origin != Origin::given) {
      const std::optional<Cell> tip = far_end(findings_of(maze).trail, *start);
      if (tip && tip != inferred.goal) ends.goals = {*tip};
    }
    if (ends.goals.empty()) ends.goals = {adopt("goal", inferred.goal, chosen.goal_origin)};
    if (chosen.start_origin != Origin::given && chosen.goal_origin != Origin::given && *start == ends.goals[0]) {
      ask_for_ends(maze, fmt::format("the start and the goal would both be {}", text_of(*start)));
    }
  }
  ends.start = *start;
  check_ends(maze.grid, ends);
  check_trail(maze, chosen);
  return chosen;
}

std::string summary(const ChosenEnds& chosen, const Route& route) {
  const std::vector<Cell>& goals = chosen.ends.goals;
  std::string line = fmt::format("start {} ({}), ", text_of(chosen.ends.start), name(chosen.start_origin));
  if (!route.found()) {
    return line + fmt::format("goal{} {} ({}): no path", goals.size() > 1 ? "s" : "", list_of(goals),
                              name(chosen.goal_origin));
  }
  line += fmt::format("goal {} ({}{}): ", text_of(*route.goal), name(chosen.goal_origin),
                      goals.size() > 1 ? fmt::format(", one of {}", goals.size()) : "");
  if (route.search == Search::diagonal) return line + "length " + steps_text(route);
  return line + steps_text(route) + (route.moves.size() == 1 ? " step" : " steps");
}

}  // namespace puzzles::maze
