// --trace and --animate, for all three puzzles.
#pragma once

#include "cli/command.hpp"
#include "puzzles/josephus.hpp"
#include "puzzles/maze/solve.hpp"
#include "puzzles/queens/board.hpp"

namespace puzzles::cli::lesson {

inline constexpr Option trace{"--trace", "", "Print the tutorial's steps, a line each"};
inline constexpr Option animate{"--animate", "", "Play those steps on the terminal, or save them as SVG"};
inline constexpr Option speed{"--speed", "S", "Play S steps a second"};
/// For a command that has no --limit of its own.
inline constexpr Option limit{"--limit", "K", "Stop after K steps"};

inline Group group() { return {"Watch the search", {trace, animate, speed}}; }
inline Group group_with_limit() { return {"Watch the search", {trace, animate, speed, limit}}; }

/// Whether the steps are asked for. If so, refuses any option of the command that neither suits every trace nor is
/// among those that state the problem.
bool is_wanted(const Arguments& arguments, Command (*command)(), std::initializer_list<Option> problem);

Exit run(const Arguments& arguments, Format format, const queens::Board& board);
Exit run(const Arguments& arguments, Format format, const josephus::Problem& problem,
         const josephus::SolveOptions& options);
Exit run(const Arguments& arguments, Format format, const maze::Maze& maze, const maze::SolveOptions& options);

}  // namespace puzzles::cli::lesson
