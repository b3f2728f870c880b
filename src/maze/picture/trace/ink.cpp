#include "maze/picture/trace/ink.hpp"

#include <utility>

#include "maze/picture/image/tone.hpp"
#include "maze/picture/style.hpp"

namespace puzzles::maze::picture {
namespace {

// Tints run from 0 to 255. A blot reaches the strong one somewhere, and takes in all that reaches the weak one.
constexpr int weak_tint = 42;
constexpr int strong_tint = 68;
constexpr int vivid_tint = 120;

struct Paper {
  Rgba colour;
  double share;  ///< Of the lighter pixels, those that have just this colour.
};

/// The commonest colour among the lighter pixels, from a sample of them.
Paper commonest_paper(const Image& image, Shade walls) {
  Image sample(1, 0);
  for (std::size_t at = 0, step = image.size() / 20'000 | 1; at < image.size(); at += step)
    sample.values.push_back(image.values[at]);
  if (walls == Shade::light) sample = inverted(std::move(sample));
  const auto level = [](Rgba pixel) { return (pixel[0] + pixel[1] + pixel[2]) / 3; };
  Histogram levels{};
  for (const Rgba pixel : sample.values) ++levels[level(pixel)];
  const int threshold = std::min(otsu_threshold(levels), level(std::ranges::max(sample.values, {}, level)));
  std::erase_if(sample.values, [&](Rgba pixel) { return level(pixel) < threshold; });
  const int commonest = static_cast<int>(std::max_element(levels.begin() + threshold, levels.end()) - levels.begin());
  const Rgba colour = *std::ranges::find(sample.values, commonest, level);
  const auto alike =
      std::ranges::count_if(sample.values, [&](Rgba pixel) { return std::abs(level(pixel) - commonest) <= 3; });
  return {colour, static_cast<double>(alike) / static_cast<double>(sample.size())};
}

/// Dims each channel that stands out more than it does in the usual paper, or a bright line would tint the paper
/// nearby.
Image toned_down(Image image, Rgba usual) {
  const int usual_sum = std::max(usual[0] + usual[1] + usual[2], 1);
  const std::array most{300 * usual[0] / usual_sum, 300 * usual[1] / usual_sum, 300 * usual[2] / usual_sum};
  for (Rgba& pixel : image.values) {
    const int sum = pixel[0] + pixel[1] + pixel[2];
    for (int channel = 0; channel < 3; ++channel)
      pixel[channel] = std::min<int>(pixel[channel], sum * most[channel] >> 8);
  }
  return image;
}

/// Replaces each pixel by how much it lacks of the paper in each channel, as a share of the paper's brightness.
void subtract_from_paper(Image& image, const Image& paper, Ink& ink, int least_brightness) {
  std::array<u32, 256> gains{};
  for (int level = 0; level < 256; ++level) gains[level] = (255 << 16) / std::max({level, least_brightness, 1});
  const std::size_t paper_step = paper.size() == 1 ? 0 : 1;
  const Rgba* under = paper.values.data();
  u8* depth = ink.depth.values.data();
  u8* brightness = ink.paper.values.data();
  for (Rgba& pixel : image.values) {
    const Rgba sheet = *under;
    const u32 gain = gains[brightest(sheet)];
    const auto lack = [&](int channel) {
      return static_cast<u8>(std::max(sheet[channel] - pixel[channel], 0) * gain >> 16);
    };
    const Rgba lacks{lack(0), lack(1), lack(2), 0};
    pixel = lacks;
    *depth++ = brightest(lacks);
    *brightness++ = brightest(sheet);
    under += paper_step;
  }
}

using Hue = std::array<float, 3>;

float product(const Hue& a, const Hue& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

/// The commonest direction of the lack along the edges of ink, where a large patch counts for little. Its length is 1.
Hue hue_of_walls(const Image& lacks, const Ink& ink) {
  struct Bin {
    int count = 0;
    Hue sum{};
  };
  std::array<Bin, 27> bins{};
  for (std::size_t at = 2; at < lacks.size(); ++at) {
    const int depth = ink.depth.values[at];
    if (depth < ink.threshold || ink.depth.values[at - 2] >= ink.threshold) continue;
    const Rgba lack = lacks.values[at];
    const auto third = [&](int channel) { return lack[channel] * 3 / (depth + 1); };
    Bin& bin = bins[9 * third(0) + 3 * third(1) + third(2)];
    ++bin.count;
    for (int channel = 0; channel < 3; ++channel) bin.sum[channel] += static_cast<float>(lack[channel]);
  }
  for (Bin& bin : bins) {
    const float length = std::max(std::sqrt(product(bin.sum, bin.sum)), 1.0F);
    for (float& channel : bin.sum) channel /= length;
  }
  // One colour may straddle several bins.
  const auto support = [&](const Bin& bin) {
    int count = bin.count;
    for (const Bin& other : bins) count += product(bin.sum, other.sum) > 0.95 ? other.count : 0;
    return count;
  };
  return std::ranges::max(bins, {}, support).sum;
}

/// How far a pixel is both from grey and from every blend of paper and wall.
u8 tint_of(Rgba lack, const Hue& walls) {
  const int chroma = brightest(lack) - darkest(lack);
  if (chroma < weak_tint) return 0;
  const Hue own{static_cast<float>(lack[0]), static_cast<float>(lack[1]), static_cast<float>(lack[2])};
  const float along = product(own, walls);
  const auto [least, most] =
      std::minmax({own[0] - along * walls[0], own[1] - along * walls[1], own[2] - along * walls[2]});
  return std::min(chroma, static_cast<int>(most - least));
}

bool is_paint(Rgba pixel, Paint paint) { return std::bit_cast<u32>(pixel) == std::bit_cast<u32>(rgba_of(paint)); }

bool is_bluish(Rgba pixel) { return pixel[2] >= 96 && pixel[2] > pixel[1] && pixel[1] > pixel[0]; }

/// Wipes out a route that we drew, with its soft edges.
void wipe_own_route(const Image& image, Image& lacks, Ink& ink) {
  for (std::size_t at = 0; at < image.size(); ++at) {
    if (!is_paint(image.values[at], Paint::path) && !is_paint(image.values[at], Paint::abandoned)) continue;
    const Spot middle{static_cast<int>(at / image.cols), static_cast<int>(at % image.cols)};
    const auto wipe = [&](Spot spot) {
      lacks[spot] = {};
      ink.depth[spot] = 0;
    };
    wipe(middle);
    for (const Spot step : steps) {
      const Spot beside = middle + step;
      const bool is_edge = image.contains(beside) && is_bluish(image[beside]);
      if (is_edge) wipe(beside);
    }
  }
}

bool is_compact(const Piece& piece, const Image& image) {
  const Bounds& bounds = piece.bounds;
  return bounds.length() <= 3 * bounds.breadth() && piece.area >= 0.3 * bounds.area() &&
         5 * bounds.length() <= std::max({image.rows, image.cols, 5}) &&
         piece.perimeter <= 3 * (bounds.rows() + bounds.cols());
}

void sort_into_blots_and_streaks(const Plane<u8>& tints, const Image& image, Ink& ink) {
  const Pieces pieces = find_pieces(where(tints, [](u8 tint) { return tint >= weak_tint; }), Touch::corners);
  std::vector<Spot> peaks(pieces.list.size(), {-1, -1});
  for (const Run& run : pieces.runs) {
    Spot& peak = peaks[run.piece];
    for (Spot at{run.row, run.first}; at.col < run.end; ++at.col) {
      if (peak.row < 0 || tints[at] > tints[peak]) peak = at;
    }
  }
  const auto is_strong = [&](int index) { return tints[peaks[index]] >= strong_tint; };
  // Compression leaves dull flecks of colour on the walls.
  const auto is_fleck = [&](int index) {
    const int area = pieces.list[index].area;
    return tints[peaks[index]] < vivid_tint && (area < 6 || (area < 40 && brightest(image[peaks[index]]) < 128));
  };
  const auto is_dot = [&](int index) { return is_compact(pieces.list[index], image); };
  const auto is_blot = [&](int index) { return is_strong(index) && is_dot(index) && !is_fleck(index); };
  const auto is_streak = [&](int index) { return is_strong(index) && !is_dot(index) && !is_fleck(index); };
  for (int index = 0; index < std::ssize(pieces.list); ++index) {
    if (is_blot(index)) ink.blots.push_back({pieces.list[index].bounds, image[peaks[index]], tints[peaks[index]]});
    if (is_streak(index)) ink.streak_area += pieces.list[index].area;
  }
  pieces.paint(ink.depth, 0, is_blot);
  pieces.paint(ink.streaks, 1, is_streak);
}

void find_colours(const Image& image, const Image& lacks, Ink& ink) {
  const Hue walls = hue_of_walls(lacks, ink);
  Plane<u8> tints = where(lacks, [&](Rgba lack) { return tint_of(lack, walls); });
  // The ends that we drew are marks, however like the walls they are.
  std::ranges::transform(image.values, tints.values, tints.values.begin(), [](Rgba pixel, u8 tint) -> u8 {
    if (is_paint(pixel, Paint::start) || is_paint(pixel, Paint::goal)) return 255;
    // Black is no colour, even where the paper beside it is.
    return tint == 0 || 2 * (brightest(pixel) - darkest(pixel)) < weak_tint ? 0 : tint;
  });
  sort_into_blots_and_streaks(tints, image, ink);
}

}  // namespace

double light_share(const Image& image) {
  constexpr int least_contrast = 3 * 24;
  const int side = std::max(image.rows, image.cols) / 10 + 1;
  const int row_step = side / 16 + 1;
  double light = 0;
  double all = 0;
  std::vector<int> levels;
  for (Spot corner; corner.row < image.rows; corner.row += side) {
    for (corner.col = 0; corner.col < image.cols; corner.col += side) {
      levels.clear();
      for (Spot at = corner; at.row < std::min(corner.row + side, image.rows); at.row += row_step) {
        for (at.col = corner.col; at.col < std::min(corner.col + side, image.cols); ++at.col)
          levels.push_back(image[at][0] + image[at][1] + image[at][2]);
      }
      const auto [least, most] = std::ranges::minmax(levels);
      if (most - least < least_contrast) continue;
      double lighter = 0;
      double crossings = 0;
      for (bool was_light = false; const int level : levels) {
        const bool is_light = 2 * level > least + most;
        lighter += is_light ? 1 : 0;
        crossings += std::exchange(was_light, is_light) != is_light ? most - least : 0;
      }
      light += crossings * lighter / static_cast<double>(levels.size());
      all += crossings;
    }
  }
  return all == 0 ? 1 : light / all;
}

Lighting lighting_of(const Image& image, Shade walls) {
  return commonest_paper(image, walls).share > 0.55 ? Lighting::even : Lighting::uneven;
}

Ink find_ink(const Image& image, Shade walls, Lighting lighting) {
  const Mask blank(image.rows, image.cols);
  Ink ink{.depth = blank, .paper = blank, .blots = {}, .streaks = blank};
  Image lacks = walls == Shade::light ? inverted(image) : image;
  const Rgba usual = commonest_paper(image, walls).colour;
  const int thickest_wall = std::max(image.rows, image.cols) / 14;
  const Image paper =
      lighting == Lighting::even ? Image(1, 1, usual) : closed(toned_down(lacks, usual), thickest_wall / 2 + 2);
  // On a dark table, dividing by the brightness would make ink of the noise.
  subtract_from_paper(lacks, paper, ink, brightest(usual) / 2);
  wipe_own_route(image, lacks, ink);
  Histogram depths{};
  for (const u8 depth : ink.depth.values) ++depths[depth];
  ink.threshold = otsu_threshold(depths);
  find_colours(image, lacks, ink);
  return ink;
}

}  // namespace puzzles::maze::picture
