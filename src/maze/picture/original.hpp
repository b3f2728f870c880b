#pragma once

#include "maze/original.hpp"
#include "maze/picture/exact.hpp"
#include "puzzles/maze/solve.hpp"

namespace puzzles::maze::picture {

/// The picture that a maze was read from, and where the maze lies on it.
class Picture : public Original {
 public:
  bool write(const Grid& grid, const Ends& ends, const Route& route, const Style& style,
             const Sink& sink) const override;

  /// Refuses any ends on a traced picture, so that choose_ends() leads no search onto its grid.
  void check(const Ends& ends) const override;

  /// The route in pixels of the picture. Empty if there is none.
  [[nodiscard]] Line line_of(const Grid& grid, const Route& route) const;

  /// Writes the picture as a PNG, with the walls red, what is not part of the maze grey, and the likely ends blue.
  void show_walls(const Grid& grid, const Sink& sink) const;

  /// Says what the ends are, where choose_ends() knew only that they were marked.
  void name_origins(ChosenEnds& chosen) const;

  std::string name;
  Bitmap light;  ///< Stands in for the image, if that is in black and white.
  Image image;
  int reduction = 1;  ///< How many of the picture's pixels go to the side of one in the image.
  Axis rows;          ///< Where the grid's tiles lie.
  Axis cols;
  double corridor = 1;  ///< In pixels of the picture.
  std::optional<EndPair> ends;

  std::optional<Trace> traced;  ///< Unless the picture was read exactly.
  std::optional<Grid> lane;     ///< The corridors of the traced route. Only they are known to have whole walls.
  std::optional<Maze> as_map;   ///< For a traced picture that may also be a map: every pixel as a tile.

 private:
  [[nodiscard]] Image canvas() const;
};

/// Null unless the maze was read from a picture.
inline const Picture* picture_of(const Maze& maze) { return dynamic_cast<const Picture*>(maze.original.get()); }

/// A traced picture has no cells, and its walls are known to be whole only along its route. So every job but finding
/// that route starts here. If the picture may be a map, this makes a cell of each pixel and forgets the ends that were
/// traced. Otherwise it refuses, with a `purpose` such as "to count routes on", and any `remedies` of the caller's.
void prepare_for_cells(Maze& maze, std::string_view purpose, std::vector<Remedy> remedies = {});

/// What a picture adds to the answer in JSON, each member after a comma. Empty for a text.
std::string json_members(const Maze& maze, const Route& route);

}  // namespace puzzles::maze::picture
