// The last step: the one place that decides among readings, or refuses.
#pragma once

#include <expected>

#include "maze/original.hpp"
#include "maze/read/reading.hpp"
#include "maze/read/statements.hpp"

namespace puzzles::maze {

/// A text, and all that is needed to draw a route back into it.
class OriginalText : public Original {
 public:
  bool write(const Grid& grid, const Ends& ends, const Route& route, const Style& style,
             const Sink& sink) const override;
  void check(const Ends& ends) const override;

  Pages bytes;
  Page page;
  Board board;  ///< It cannot draw if the file lists each cell's walls.
  Pen pen;
  /// If set, the pen's old trail has yet to be seen to join two ends, and this is the refusal if it does not.
  std::optional<Error> unproven_trail;
};

/// Words the remedy that names these walls.
using WallRemedy = std::function<Remedy(std::string_view walls, std::string when)>;

/// Chooses a reading of the text's board, and completes the text to match.
Maze choose_reading(OriginalText& text, const Legend& legend, const Statements& statements, const WallRemedy& remedy);

/// Gives the maze the stated ends that it lacks, or notes in `original` why it cannot.
void apply_statements(const Statements& statements, Maze& maze, Original& original);

inline Remedy give_both_ends() { return Remedy(std::vector<Setting>{{"start", "ROW,COL"}, {"goal", "ROW,COL"}}); }

/// As choose_ends() with no ends given, but it returns the cause in place of refusing.
std::expected<ChosenEnds, std::string> own_ends(const Maze& maze, bool wide_gaps);

}  // namespace puzzles::maze
