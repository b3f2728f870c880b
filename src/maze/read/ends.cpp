#include <algorithm>

#include "maze/read/choose.hpp"
#include "puzzles/maze/read.hpp"
#include "puzzles/maze/search.hpp"
#include "puzzles/maze/write.hpp"
#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/numbering.hpp"

namespace puzzles::maze {
namespace {

constexpr std::size_t most_listed = 6;

std::string list_of(std::span<const Cell> cells) {
  std::string list;
  for (const Cell cell : cells.first(std::min(cells.size(), most_listed)))
    list += fmt::format("{}{}", list.empty() ? "" : " ", shown(cell));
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

// The ends that a maze's shape suggests.
struct Inferred {
  Cell start;
  std::vector<Cell> goals;
  Origin origin;
};

// `known` is the other end, if there is one, and `marked` names it if the file marks it; `alone` says that no other is
// needed.
std::expected<Inferred, std::string> infer(const Grid& grid, bool wide_gaps, std::span<const Cell> known, End marked,
                                           bool alone = false) {
  const bool thin = grid.walls() == Walls::thin;
  const Cell last{grid.rows() - 1, grid.cols() - 1};
  const std::vector<Cell> gaps = find_gaps(grid, wide_gaps ? std::min({grid.rows() / 4, grid.cols() / 4, 256U}) : 1);
  if (gaps.empty() && thin) return Inferred{{0, 0}, {last}, Origin::inner_corner};
  if (gaps.empty() && (last.row < 2 || last.col < 2)) return std::unexpected("the maze is all wall");
  if (gaps.empty()) return Inferred{{1, 1}, {{last.row - 1, last.col - 1}}, Origin::inner_corner};
  if (!thin && grid.is_floor({0, 0}) && grid.is_floor(last)) return Inferred{{0, 0}, {last}, Origin::corner};

  std::vector<Cell> others = gaps;
  std::erase_if(others, [&](Cell gap) { return std::ranges::contains(known, gap); });
  if (others.size() == 1 && (alone || !known.empty())) return Inferred{others[0], others, Origin::gap};
  if (others.size() == 2 && gaps.size() == 2 && marked == End::none) return Inferred{gaps[0], {gaps[1]}, Origin::gap};
  // From a start that is marked inside an outer wall, any gap is a way out.
  const bool is_walled = gaps.size() <= most_listed && 4 * gaps.size() <= u64{grid.rows()} + grid.cols();
  if (marked == End::start && others.size() == gaps.size() && is_walled) return Inferred{known[0], gaps, Origin::gap};
  return std::unexpected(fmt::format("cannot tell the ends: the outer wall has {} ({})",
                                     gaps.size() == 1   ? "only one gap"
                                     : gaps.size() == 2 ? "two gaps"
                                                        : "more than two gaps",
                                     list_of(gaps)));
}

std::string in_a_wall(std::string_view end, Origin origin, Cell cell) {
  return fmt::format("the {} would be the {} {}, which is a wall", end, name(origin), shown(cell));
}

std::expected<ChosenEnds, std::string> find_ends(const Maze& maze, bool wide_gaps, std::optional<Cell> start,
                                                 std::span<const Cell> goals) {
  ChosenEnds chosen{{{}, {goals.begin(), goals.end()}},
                    start ? Origin::given : Origin::mark,
                    goals.empty() ? Origin::mark : Origin::given};
  Ends& ends = chosen.ends;
  if (!start) start = maze.marks.start;
  if (goals.empty()) ends.goals = maze.marks.goals;
  ends.start = start.value_or(Cell{});
  if (start && !ends.goals.empty()) return chosen;

  if (maze.original && !maze.original->doubt.empty()) return std::unexpected(maze.original->doubt);
  const End marked = start && chosen.start_origin == Origin::mark     ? End::start
                     : !start && goals.empty() && !ends.goals.empty() ? End::goal
                                                                      : End::none;
  const auto inferred = infer(maze.grid, wide_gaps, start ? std::span<const Cell>(&*start, 1) : ends.goals, marked);
  if (!inferred) return std::unexpected(inferred.error());
  if (!start) {
    if (!maze.grid.is_floor(inferred->start))
      return std::unexpected(in_a_wall("start", inferred->origin, inferred->start));
    ends.start = inferred->start;
    chosen.start_origin = inferred->origin;
  }
  if (ends.goals.empty()) {
    if (!maze.grid.is_floor(inferred->goals[0]))
      return std::unexpected(in_a_wall("goal", inferred->origin, inferred->goals[0]));
    ends.goals = inferred->goals;
    chosen.goal_origin = inferred->origin;
  }
  if (chosen.start_origin != Origin::given && chosen.goal_origin != Origin::given && ends.start == ends.goals[0]) {
    return std::unexpected(fmt::format("the start and the goal would both be {}", shown(ends.start)));
  }
  return chosen;
}

[[noreturn]] void ask_for_ends(const Maze& maze, const std::string& cause, const Remedy& cells) {
  refuse(maze.original && !maze.original->if_no_ends.empty() ? maze.original->if_no_ends : std::vector{cells}, "{}",
         cause);
}

void refuse_several_starts(const Marks& marks) {
  if (marks.starts.empty()) return;
  refuse({Remedy("start", "ROW,COL", "to choose one"), Remedy("shortest", "", "to go from the nearest")},
         "{} starts are marked ({})", marks.starts.size(), list_of(marks.starts));
}

}  // namespace

std::string_view name(Origin origin) {
  constexpr auto names =
      std::to_array<std::string_view>({"given", "marked", "inner corner", "corner", "gap in the wall", "centre"});
  return names[std::to_underlying(origin)];
}

std::expected<ChosenEnds, std::string> own_ends(const Maze& maze, bool wide_gaps) {
  return find_ends(maze, wide_gaps, {}, {});
}

ChosenEnds choose_ends(const Maze& maze, std::optional<Cell> start, std::span<const Cell> goals) {
  if (!start) refuse_several_starts(maze.marks);
  const auto chosen = find_ends(maze, !maze.original || maze.original->wide_gaps, start, goals);
  if (!chosen) ask_for_ends(maze, chosen.error(), give_both_ends());
  check_ends(maze.grid, chosen->ends);
  if (maze.original) maze.original->check(chosen->ends);
  return *chosen;
}

std::pair<Cell, Origin> choose_start(const Maze& maze) {
  if (maze.marks.start) return {*maze.marks.start, Origin::mark};
  refuse_several_starts(maze.marks);
  const Remedy cell("start", "ROW,COL");
  if (maze.original && !maze.original->doubt.empty()) ask_for_ends(maze, maze.original->doubt, cell);
  const auto inferred = infer(maze.grid, !maze.original || maze.original->wide_gaps, maze.marks.goals,
                              maze.marks.goals.empty() ? End::none : End::goal, true);
  if (!inferred) ask_for_ends(maze, inferred.error(), cell);
  if (!maze.grid.is_floor(inferred->start))
    ask_for_ends(maze, in_a_wall("start", inferred->origin, inferred->start), cell);
  return {inferred->start, inferred->origin};
}

std::string summary(const ChosenEnds& chosen, const Route& route) {
  const std::vector<Cell>& goals = chosen.ends.goals;
  std::string line = fmt::format("start {} ({}), ", shown(chosen.ends.start), name(chosen.start_origin));
  if (!route.found()) {
    return line + fmt::format("goal{} {} ({}): no path", goals.size() > 1 ? "s" : "", list_of(goals),
                              name(chosen.goal_origin));
  }
  line += fmt::format("goal {} ({}{}): ", shown(*route.goal), name(chosen.goal_origin),
                      goals.size() > 1 ? fmt::format(", one of {}", goals.size()) : "");
  if (route.search == Search::diagonal) return line + "length " + steps_text(route);
  return line + steps_text(route) + (route.moves.size() == 1 ? " step" : " steps");
}

}  // namespace puzzles::maze
