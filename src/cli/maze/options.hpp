// What the files of `puzzles maze` share.
#pragma once

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "puzzles/maze/solve.hpp"

namespace puzzles::cli::mazes {

namespace option {

inline constexpr Option shortest{"--shortest", "", "Find a shortest path"};
inline constexpr Option start{"--start", "ROW,COL", "Start here, from 0 or --base, or at any 'exit'; repeats",
                              Arity::repeated};
inline constexpr Option goal{"--goal", "ROW,COL", "End here, or at any 'exit'; repeats", Arity::repeated};
inline constexpr Option legend{"--legend", "ROLE=SYMBOLS,...", "Say which symbols are wall, floor, start and goal"};
inline constexpr Option start_pixel{"--start-pixel", "ROW,COL", "Start at this pixel of a picture"};
inline constexpr Option goal_pixel{"--goal-pixel", "ROW,COL", "End at this pixel of a picture"};
inline constexpr Option order{"--order", "DRUL", "Search depth first in this order of directions, or compare 'all'"};
inline constexpr Option all{"--all", "", "List every route, or with --shortest every shortest one"};
inline constexpr Option count{"--count", "", "Count those routes"};
inline constexpr Option limit{"--limit", "K", "Stop after K routes, or K steps of a trace"};
inline constexpr Option check{"--check", "FILE", "Check a program's route: moves, cells or a marked map"};
inline constexpr Option generate{"--generate", "ROWSxCOLS", "Make a new maze of this many rooms"};
inline constexpr Option seed{"--seed", "S", "Make the same maze each time"};
inline constexpr Option style{"--style", "digits|blocks|lines", "Draw the new maze's walls this way"};
inline constexpr Option loops{"--loops", "PERCENT", "Knock through this share of its inner walls"};

}  // namespace option

Source source_of(const Arguments& arguments);
maze::ReadOptions read_options(const Arguments& arguments);
maze::Maze read(const Arguments& arguments);
/// For a job that needs every cell to be right. `purpose` names it in the refusal of a picture that shows none.
maze::Maze read_cells(const Arguments& arguments, std::string_view purpose);
maze::SolveOptions solve_options(const Arguments& arguments, const maze::Maze& maze);
/// What was read, the ends, and the steps or why there may be no path.
std::string summary_of(const maze::Solution& solution, std::string_view after_steps);

bool asks_for_every_order(const Arguments& arguments);
/// For --all, --count and --order all.
Exit answer_about_routes(const Arguments& arguments, Format format, Output& output);

/// For --check. Refuses any of the command's options but those that state the problem.
Exit check_route(const Arguments& arguments, Format format, std::initializer_list<Option> problem);

Exit print_new_maze(const Arguments& arguments, Format format, Output& output);

}  // namespace puzzles::cli::mazes
