#include "maze/picture/image/resample.hpp"

namespace puzzles::maze::picture {

Image shrunk(const Image& image, int factor) {
  Image small((image.rows + factor - 1) / factor, (image.cols + factor - 1) / factor);
  std::vector<std::array<u32, 4>> sums(image.cols);
  for (int row = 0; row < small.rows; ++row) {
    const int height = std::min(factor, image.rows - row * factor);
    std::ranges::fill(sums, std::array<u32, 4>{});
    for (int down = 0; down < height; ++down) {
      const Rgba* pixels = image.row(row * factor + down);
      for (std::size_t col = 0; col < sums.size(); ++col) {
        for (int channel = 0; channel < 4; ++channel) sums[col][channel] += pixels[col][channel];
      }
    }
    for (int col = 0; col < small.cols; ++col) {
      const int width = std::min(factor, image.cols - col * factor);
      std::array<u32, 4> sum{};
      for (int across = 0; across < width; ++across) {
        for (int channel = 0; channel < 4; ++channel) sum[channel] += sums[col * factor + across][channel];
      }
      const float share = 1.0F / static_cast<float>(width * height);
      for (int channel = 0; channel < 4; ++channel)
        small[{row, col}][channel] = static_cast<u8>(static_cast<float>(sum[channel]) * share + 0.01F);
    }
  }
  return small;
}

Image doubled(const Image& image) {
  Image large(2 * image.rows, 2 * image.cols);
  const auto second_nearest = [](int at, int count) { return std::clamp(at / 2 + at % 2 * 2 - 1, 0, count - 1); };
  for (int row = 0; row < large.rows; ++row) {
    const Rgba* near = image.row(row / 2);
    const Rgba* far = image.row(second_nearest(row, image.rows));
    for (int col = 0; col < large.cols; ++col) {
      const int other = second_nearest(col, image.cols);
      for (int channel = 0; channel < 4; ++channel) {
        const int beside = near[other][channel] + far[col / 2][channel];
        large[{row, col}][channel] = (9 * near[col / 2][channel] + 3 * beside + far[other][channel]) / 16;
      }
    }
  }
  return large;
}

Image without_border(const Image& image, int width) {
  Image bare(image.rows, image.cols);
  const auto inside = [&](int at, int count) {
    return count > 2 * width ? std::clamp(at, width, count - 1 - width) : at;
  };
  for (int row = 0; row < image.rows; ++row) {
    for (int col = 0; col < image.cols; ++col)
      bare[{row, col}] = image[{inside(row, image.rows), inside(col, image.cols)}];
  }
  return bare;
}

Image upright(Image image, int orientation) {
  if (orientation == 1) return image;
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image shown(transposed ? image.cols : image.rows, transposed ? image.rows : image.cols);
  for (int row = 0; row < image.rows; ++row) {
    for (int col = 0; col < image.cols; ++col) {
      const Spot stored{from_bottom ? image.rows - 1 - row : row, from_right ? image.cols - 1 - col : col};
      shown[transposed ? Spot{col, row} : Spot{row, col}] = image[stored];
    }
  }
  return shown;
}

}  // namespace puzzles::maze::picture
