// Tells the pieces of ink that make up the maze from titles, arrows, drawings and frames.
#pragma once

#include "maze/picture/image/pieces.hpp"

namespace puzzles::maze::picture {

/// 1 or 0 for each piece.
using Group = std::vector<u8>;

/// Pieces that may be the maze.
struct Candidate {
  double corridor = 0;        ///< A first estimate of its width, in pixels.
  std::vector<Group> groups;  ///< Those that surely belong together, and perhaps a wider choice.
};

/// The likeliest first. Each starts from a piece with a long edge, and adds those that share long corridors with it.
std::vector<Candidate> find_candidates(const Pieces& pieces, Spot size);

}  // namespace puzzles::maze::picture
