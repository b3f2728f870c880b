// Each image operation against its definition.
#include "maze/picture/image/distance.hpp"
#include "maze/picture/image/pieces.hpp"
#include "maze/picture/image/resample.hpp"
#include "maze/picture/image/tone.hpp"
#include "support/random.hpp"
#include "testing.hpp"

namespace puzzles::maze::picture {
namespace {

Image speckled(u64 seed) {
  Random random(seed);
  Image image(static_cast<int>(1 + random.below(20)), static_cast<int>(1 + random.below(20)));
  for (Rgba& pixel : image.values) pixel = rgba_of(static_cast<u32>(random.next()));
  return image;
}

template <class T>
std::vector<Spot> spots_of(const Plane<T>& plane) {
  std::vector<Spot> spots(plane.size());
  for (int at = 0; at < plane.rows * plane.cols; ++at) spots[at] = {at / plane.cols, at % plane.cols};
  return spots;
}

TEST_CASE("a closing is the least of the greatest in each square") {
  const int seed = GENERATE(range(0, 12));
  const int radius = 1 + seed % 5;
  const Image image = speckled(seed);
  const auto extreme = [&](const Image& from, auto pick) {
    Image to = from;
    for (const Spot at : spots_of(from)) {
      for (const Spot other : spots_of(from)) {
        if (std::abs(at.row - other.row) > radius || std::abs(at.col - other.col) > radius) continue;
        for (int channel = 0; channel < 4; ++channel) to[at][channel] = pick(to[at][channel], from[other][channel]);
      }
    }
    return to;
  };
  CHECK(closed(image, radius).values == extreme(extreme(image, std::ranges::max), std::ranges::min).values);
}

TEST_CASE("distances are those of the cheapest steps") {
  Mask mask = where(speckled(GENERATE(range(0, 20))), [](Rgba pixel) { return pixel[0] < 9; });
  mask.values[mask.size() / 2] = 1;
  Distances wanted(mask.rows, mask.cols, 9999);
  for (const Spot at : spots_of(mask)) {
    for (const Spot set : spots_of(mask)) {
      const auto [slant, all] = std::minmax({std::abs(at.row - set.row), std::abs(at.col - set.col)});
      if (mask[set] != 0) wanted[at] = std::min<int>(wanted[at], slant * diagonal_step + (all - slant) * straight_step);
    }
  }
  CHECK(distances_from(mask).values == wanted.values);
}

TEST_CASE("pieces are what a flood reaches") {
  const Mask mask = where(speckled(GENERATE(range(0, 30))), [](Rgba pixel) { return pixel[0] < 120; });
  const Touch touch = GENERATE(Touch::sides, Touch::corners);
  const Pieces pieces = find_pieces(mask, touch);
  Mask left = mask;
  int count = 0;
  for (const Spot seed : spots_of(mask)) {
    if (left[seed] == 0) continue;
    left[seed] = 0;
    std::vector<Spot> found{seed};
    int perimeter = 0;
    for (std::size_t done = 0; done < found.size(); ++done) {
      for (int way = 0; way < (touch == Touch::sides ? 4 : 8); ++way) {
        const Spot next = found[done] + steps[way];
        perimeter += way < 4 && (!mask.contains(next) || mask[next] == 0) ? 1 : 0;
        if (mask.contains(next) && std::exchange(left[next], 0) != 0) found.push_back(next);
      }
    }
    REQUIRE(count < std::ssize(pieces.list));
    CHECK(pieces.list[count].area == std::ssize(found));
    CHECK(pieces.list[count++].perimeter == perimeter);
  }
  CHECK(count == std::ssize(pieces.list));
}

TEST_CASE("each EXIF orientation puts the first stored row where the standard says") {
  Image stored(2, 3);
  for (u8 index = 0; index < 6; ++index) stored.values[index][0] = 'a' + index;
  const std::array shown{"abcdef", "cbafed", "fedcba", "defabc", "adbecf", "daebfc", "fcebda", "cfbead"};
  for (int orientation = 1; orientation <= 8; ++orientation) {
    std::string letters;
    for (const Rgba pixel : upright(stored, orientation).values) letters += static_cast<char>(pixel[0]);
    CHECK(letters == shown[orientation - 1]);
  }
}

TEST_CASE("shrinking takes means, and Otsu's threshold lies midway between two tones") {
  Image image(3, 3, {0, 0, 0, 255});
  image[{0, 0}][0] = 200;
  image[{2, 2}][0] = 90;
  CHECK(shrunk(image, 2).values == std::vector<Rgba>{{50, 0, 0, 255}, {0, 0, 0, 255}, {0, 0, 0, 255}, {90, 0, 0, 255}});
  Histogram counts{};
  counts[20] = 900;
  counts[200] = 100;
  CHECK(otsu_threshold(counts) == 110);
}

}  // namespace
}  // namespace puzzles::maze::picture
