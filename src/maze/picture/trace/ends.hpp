// Chooses the start and the goal from what a picture shows. Places are pixels of the picture.
#pragma once

#include <expected>
#include <optional>
#include <string>

#include "maze/picture/trace/ink.hpp"
#include "puzzles/maze/read.hpp"

namespace puzzles::maze::picture {

struct End {
  Point at;
  Origin origin = Origin::given;
  Rgba colour = {};  ///< Of a mark.
};

struct EndPair {
  End start;
  End goal;
};

struct Clues {
  std::optional<Point> start = {};  ///< As given, like the goal.
  std::optional<Point> goal = {};
  std::vector<End> marks = {};     ///< Inside the maze.
  std::vector<End> pointers = {};  ///< Marks outside it.
  std::vector<Point> openings = {};
  std::optional<Point> centre = {};
  double corridor = 1;
};

/// A mark for each blot, or for several that touch. `placement` is that of their image on the picture.
std::vector<End> marks_of(std::vector<Blot> blots, const Placement& placement, double corridor);

/// The ends, or why they are in doubt.
std::expected<EndPair, std::string> pick_ends(const Clues& clues);

/// "ROW,COL".
std::string text_of(Point point);

}  // namespace puzzles::maze::picture
