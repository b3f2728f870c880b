#include "maze/picture/image/tone.hpp"

#include <span>

namespace puzzles::maze::picture {
namespace {

std::span<u8> bytes_of(Image& image) { return {reinterpret_cast<u8*>(image.values.data()), image.size() * 4}; }

/// Gives each byte the extreme of those within `radius` strides of it. The window doubles on each pass.
template <class Pick>
void slide(std::span<u8> bytes, std::size_t stride, int radius, std::vector<u8>& padded, u8 neutral, Pick pick) {
  const std::size_t margin = stride * radius;
  padded.assign(bytes.size() + 2 * margin, neutral);
  u8* const data = padded.data();
  std::ranges::copy(bytes, data + margin);
  for (int window = 1; window < 2 * radius + 1;) {
    const int more = std::min(window, 2 * radius + 1 - window);
    const std::size_t shift = more * stride;
    const std::size_t count = padded.size() - shift;
    const u8* const ahead = data + shift;
    for (std::size_t at = 0; at < count; ++at) data[at] = pick(data[at], ahead[at]);
    window += more;
  }
  std::copy_n(data, bytes.size(), bytes.data());
}

template <class Pick>
void spread(Image& image, int radius, u8 neutral, Pick pick) {
  const std::size_t row_bytes = std::size_t{4} * image.cols;
  std::vector<u8> padded;
  for (int row = 0; row < image.rows; ++row)
    slide(bytes_of(image).subspan(row * row_bytes, row_bytes), 4, radius, padded, neutral, pick);
  slide(bytes_of(image), row_bytes, std::min(radius, image.rows), padded, neutral, pick);
}

}  // namespace

int otsu_threshold(const Histogram& counts) {
  double count = 0;
  double sum = 0;
  for (int value = 0; value < 256; ++value) {
    count += static_cast<double>(counts[value]);
    sum += static_cast<double>(counts[value] * value);
  }
  double count_below = 0;
  double sum_below = 0;
  double best = 0;
  int first = 128;
  int last = 128;
  for (int value = 1; value < 256; ++value) {
    count_below += static_cast<double>(counts[value - 1]);
    sum_below += static_cast<double>(counts[value - 1] * (value - 1));
    if (count_below == 0 || count_below == count) continue;
    const double gap = (sum - sum_below) / (count - count_below) - sum_below / count_below;
    const double variance = count_below * (count - count_below) * gap * gap;
    if (variance > best) first = value;
    if (variance >= best) last = value;
    best = std::max(best, variance);
  }
  return (first + last) / 2;
}

void make_opaque(Image& image) {
  if (std::ranges::all_of(image.values, [](Rgba pixel) { return pixel[3] == 255; })) return;
  const auto dark =
      std::ranges::count_if(image.values, [](Rgba pixel) { return pixel[3] >= 64 && darkest(pixel) < 192; });
  const auto light = std::ranges::count_if(image.values, [](Rgba pixel) { return pixel[3] >= 64; }) - dark;
  const auto clear = std::ssize(image.values) - dark - light;
  const int backdrop = 20 * dark < light && 4 * clear > light ? 0 : 255;
  for (Rgba& pixel : image.values) {
    for (int channel = 0; channel < 3; ++channel)
      pixel[channel] = (pixel[channel] * pixel[3] + backdrop * (255 - pixel[3])) / 255;
    pixel[3] = 255;
  }
}

Image inverted(Image image) {
  for (Rgba& pixel : image.values) {
    for (int channel = 0; channel < 3; ++channel) pixel[channel] = 255 - pixel[channel];
  }
  return image;
}

Image closed(Image image, int radius) {
  spread(image, radius, 0, [](u8 a, u8 b) { return a > b ? a : b; });
  spread(image, radius, 255, [](u8 a, u8 b) { return a < b ? a : b; });
  return image;
}

}  // namespace puzzles::maze::picture
