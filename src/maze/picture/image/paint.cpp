#include "maze/picture/image/paint.hpp"

namespace puzzles::maze::picture {

void blend(Rgba& pixel, Rgba colour, double share) {
  for (int channel = 0; channel < 3; ++channel)
    pixel[channel] = static_cast<u8>(pixel[channel] + (colour[channel] - pixel[channel]) * share);
}

void stroke(Image& image, const Line& line, double width, Rgba colour) {
  constexpr int shades = 4;  // So few that a drawing still fits a palette
  const double reach = width / 2 + 0.5;
  std::vector<Rgba*> touched;
  const auto dab = [&](Point from, Point to) {
    const Spot first = spot_at({std::min(from.row, to.row) - reach, std::min(from.col, to.col) - reach});
    const Spot last = spot_at({std::max(from.row, to.row) + reach, std::max(from.col, to.col) + reach});
    for (int row = std::max(first.row, 0); row <= std::min(last.row, image.rows - 1); ++row) {
      for (int col = std::max(first.col, 0); col <= std::min(last.col, image.cols - 1); ++col) {
        // The opacity holds how much of the pixel is yet uncovered, so that the joints are not painted twice.
        Rgba& pixel = image[{row, col}];
        const double cover = std::min(reach - distance_to_segment(point_at({row, col}), from, to), 1.0);
        if (cover <= 0) continue;
        if (pixel[3] == 255) touched.push_back(&pixel);
        pixel[3] = std::min<int>(pixel[3], shades - static_cast<int>(cover * shades + 0.25));
      }
    }
  };
  for (std::size_t index = 0; index < line.size(); ++index) {
    // Short dabs keep the rectangle round a slanting piece small.
    const Point from = line[index == 0 ? 0 : index - 1];
    const int count = 1 + static_cast<int>(distance(from, line[index]) / (8 * reach));
    const Point step = (line[index] - from) * (1.0 / count);
    for (int done = 0; done < count; ++done) dab(from + step * done, from + step * (done + 1));
  }
  for (Rgba* const pixel : touched) {
    blend(*pixel, colour, 1 - static_cast<double>((*pixel)[3]) / shades);
    (*pixel)[3] = 255;
  }
}

}  // namespace puzzles::maze::picture
