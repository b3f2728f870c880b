// What the readers and writers of a Reply share.
#pragma once

#include "maze/original.hpp"
#include "puzzles/maze/ask.hpp"

namespace puzzles::maze {

/// A grid of numbers. Its text is not kept: the costs and their separator can write it again.
class CostSheet final : public Original {
 public:
  bool write(const Grid& /*grid*/, const Ends& /*ends*/, const Route& /*route*/, const Style& /*style*/,
             const Sink& /*sink*/) const override {
    return false;
  }

  std::string separator;
};

/// Null for a maze that was not a grid of numbers.
inline const CostSheet* sheet_of(const Maze& maze) { return dynamic_cast<const CostSheet*>(maze.original.get()); }

/// The grid that the question was answered on.
const Grid& ground_of(const Reply& reply);

/// The walk as the writers of maps take it. Its moves are left out unless each goes to a neighbour.
Route route_of(const Reply& reply);

/// A row a line, or for JSON the rows of an array of arrays, without its outer brackets.
void write_table(const Field& field, Format format, const Sink& sink, const Execution& execution);

/// As svg or png.
void write_picture(const Reply& reply, Format format, const Sink& sink);

}  // namespace puzzles::maze
