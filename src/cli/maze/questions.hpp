// Distances, regions, costs, other moves, and ends that are more than one cell.
#pragma once

#include "cli/maze/options.hpp"

namespace puzzles::cli::mazes {

Group question_options();

/// Whether one of those options is given. If so, refuses all others of the command but `--shortest`, the ends and
/// `allowed`.
bool asks_a_question(const Arguments& arguments, std::initializer_list<Option> allowed);
Exit answer_question(const Arguments& arguments, std::optional<Format> asked, Output& output);

/// Whether a route needs maze::ask() for the sake of its ends.
bool has_many_ends(const Arguments& arguments, const maze::Maze& maze);
Exit answer_between_many_ends(const Arguments& arguments, maze::Maze maze, std::optional<Format> asked, Output& output);

/// For the searches that have one start. They refuse several, and `exit` stands for its cells.
std::optional<Cell> only_start(const Arguments& arguments);
std::vector<Cell> goal_cells(const Arguments& arguments, const maze::Maze& maze);

}  // namespace puzzles::cli::mazes
