// Finds the maze in any picture, and a route through it that can be trusted. docs/maze-pictures.md gives the method.
#pragma once

#include "maze/picture/trace/ends.hpp"
#include "maze/picture/trace/plan.hpp"

namespace puzzles::maze::picture {

struct TraceOptions {
  std::optional<Shade> walls = {};
  std::optional<Point> start = {};  ///< In pixels of the picture, like the goal.
  std::optional<Point> goal = {};
};

/// One reading of a picture.
struct Trace {
  /// How far it came.
  enum class Stage { nothing, walls, ends, route, trusted };

  Stage stage = Stage::nothing;
  std::string doubt = "cannot find a maze";  ///< Why it came no farther.
  Shade shade = Shade::dark;
  Plan plan = {};
  Placement placement = {};  ///< Of the plan on the picture.
  Clues clues = {};
  EndPair ends = {};
  Mask floor = {};
  std::vector<Spot> walk = {};   ///< On the plan, from the start to the goal.
  bool has_faint_walls = false;  ///< Whether its cells depend on the threshold, although its route does not.

  [[nodiscard]] bool is_trusted() const { return stage == Stage::trusted; }
};

/// `scale` is how many of the picture's pixels go to the side of one in the image.
Trace trace(const Image& image, double scale, const TraceOptions& options);

}  // namespace puzzles::maze::picture
