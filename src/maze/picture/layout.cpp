#include "maze/picture/layout.hpp"

#include <charconv>

#include "support/format.hpp"

namespace puzzles::maze {
namespace {

u32 hash_of(const Bitmap& tiles) {
  u64 hash = u64{tiles.rows()} << 32 | tiles.cols();
  for (u32 row = 0; row < tiles.rows(); ++row) {
    for (u32 col = 0; col < tiles.cols(); col += 64)
      hash = (std::rotl(hash, 29) ^ tiles.run({row, col})) * 0x9e3779b97f4a7c15;
  }
  return hash >> 32;
}

/// The number after each single character, or none if anything else is there.
std::vector<u32> numbers_in_layout(std::string_view text) {
  std::vector<u32> numbers;
  while (!text.empty()) {
    const auto [end, error] = std::from_chars(text.data() + 1, text.data() + text.size(), numbers.emplace_back());
    if (error != std::errc()) return {};
    text.remove_prefix(end - text.data());
  }
  return numbers;
}

}  // namespace

std::string layout_text(const Grid& grid, Scale scale, const Ends* ends) {
  std::string text = fmt::format("#{} {} {} {}", hash_of(grid.floor()), grid.pitch() - 1, scale.even, scale.odd);
  if (ends == nullptr) return text;
  text += fmt::format(" {} {}", ends->start.row, ends->start.col);
  for (const Cell goal : ends->goals) text += fmt::format(" {} {}", goal.row, goal.col);
  return text;
}

std::optional<Recorded> as_recorded(std::string_view layout, Bitmap& pixels) {
  const std::vector<u32> numbers = numbers_in_layout(layout);
  if (numbers.size() < 4 || numbers.size() % 2 != 0 || numbers[2] == 0 || numbers[3] == 0) return std::nullopt;
  const Scale scale{numbers[2], numbers[3]};
  const bool is_enlarged = scale.pixels(2) != 2;
  std::optional<Bitmap> tiles = is_enlarged ? sample(pixels, scale) : std::nullopt;
  if ((is_enlarged && !tiles) || hash_of(tiles ? *tiles : pixels) != numbers[0]) return std::nullopt;
  const Axis axis{(scale.even - 1) / 2.0, static_cast<double>(scale.pixels(2)) / 2};
  Grid grid(std::move(tiles ? *tiles : pixels), numbers[1] == 1 ? Walls::thin : Walls::tiles);
  Recorded recorded{{std::move(grid), axis, axis, static_cast<double>(scale.odd)}, {}};
  if (numbers.size() >= 8) recorded.ends = Ends{{numbers[4], numbers[5]}, {}};
  for (std::size_t at = 6; recorded.ends && at < numbers.size(); at += 2)
    recorded.ends->goals.push_back({numbers[at], numbers[at + 1]});
  return recorded;
}

}  // namespace puzzles::maze
