// Tells ink from paper, and coloured marks from walls.
#pragma once

#include <vector>

#include "maze/picture/image/pieces.hpp"

namespace puzzles::maze::picture {

enum class Shade { dark, light };
/// A drawing has one colour of paper. In a photo it changes from place to place.
enum class Lighting { even, uneven };

/// A dot, square or arrow in another colour than the walls.
struct Blot {
  Bounds bounds;
  Rgba colour;
  int tint;  ///< How strongly it differs, from 0 to 255.
};

struct Ink {
  Plane<u8> depth;    ///< How far each pixel is from the paper there, from 0 to 255. Blots are wiped out.
  Plane<u8> paper;    ///< The brightness of the paper.
  int threshold = 0;  ///< The depth that divides ink from paper best.
  std::vector<Blot> blots;
  Mask streaks;  ///< Long stretches of another colour than most walls: a route that is drawn in, or more walls.
  int streak_area = 0;
};

/// `walls` says whether they are darker or lighter than the paper.
Ink find_ink(const Image& image, Shade walls, Lighting lighting);

/// The share of light pixels where the picture is busy. Walls are seldom wider than corridors, so it tells their shade.
double light_share(const Image& image);

Lighting lighting_of(const Image& image, Shade walls);

}  // namespace puzzles::maze::picture
