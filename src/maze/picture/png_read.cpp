#include <charconv>
#include <utility>
#include <vector>

#include "maze/picture/decode.hpp"
#include "maze/picture/lattice.hpp"
#include "puzzles/maze/picture.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

Ink parse_ink(std::string_view wall) {
  if (wall.empty() || wall == "dark" || wall == "black") return Ink::dark;
  if (wall == "light" || wall == "white") return Ink::light;
  refuse("the walls of a picture are --wall dark or --wall light, not {}", quote(wall));
}

bool has_walls(const Bitmap& pixels, u64 wanted = 1) {
  u64 count = 0;
  for (u32 row = 0; row < pixels.rows() && count < wanted; ++row) count += count_walls(pixels, row);
  return count >= wanted;
}

std::vector<u32> numbers_in(std::string_view text) {
  std::vector<u32> numbers;
  for (; !text.empty(); text = trim(text)) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), numbers.emplace_back());
    if (error != std::errc()) return {};
    text.remove_prefix(end - text.data());
  }
  return numbers;
}

/// The maze as write_png recorded it, unless the picture has since changed its size.
std::optional<Picture> as_recorded(Pixels& pixels) {
  const std::vector<u32> numbers = numbers_in(pixels.layout);
  if (numbers.size() < 3 || numbers.size() % 2 == 0 || numbers[1] == 0 || numbers[2] == 0) return std::nullopt;
  const Walls walls = numbers[0] == 1 ? Walls::thin : Walls::tiles;
  const Scale scale{numbers[1], numbers[2]};
  std::optional<Bitmap> tiles = scale.pixels(2) == 2 ? std::move(pixels.floor) : sample(pixels.floor, scale);
  if (!tiles) return std::nullopt;
  Picture picture{Grid(std::move(*tiles), walls)};
  if (numbers.size() >= 7) picture.ends = Ends{{numbers[3], numbers[4]}, {}};
  for (std::size_t at = 5; at < numbers.size(); at += 2) picture.ends->goals.push_back({numbers[at], numbers[at + 1]});
  return picture;
}

/// A light frame with one or two dark gaps, round a picture that is well filled: white walls on black.
bool looks_inverted(const Bitmap& pixels) {
  const Rim rim = rim_of(pixels);
  return std::min(pixels.rows(), pixels.cols()) >= 5 && (rim.stretches == 1 || rim.stretches == 2) &&
         8 * rim.walls <= rim.length && has_walls(pixels, u64{pixels.rows()} * pixels.cols() / 4);
}

}  // namespace

bool supports_png() { return true; }

Picture read_png(std::string_view bytes, std::string_view name, std::string_view wall) {
  const Ink ink = parse_ink(wall);
  Pixels pixels = decode_png(bytes, name, ink);
  if (std::optional<Picture> picture = as_recorded(pixels)) return std::move(*picture);
  const bool is_guess = wall.empty();
  if (ink == Ink::light && !has_walls(pixels.floor)) pixels = decode_png(bytes, name, Ink::bright);
  if (is_guess && !has_walls(pixels.floor)) {
    pixels = decode_png(bytes, name, Ink::coloured);
    if (!has_walls(pixels.floor)) {
      refuse("{} shows no walls; give --wall dark if it is all floor, or --wall light for light walls", name);
    }
  }

  Bitmap maze = without_margin(std::move(pixels.floor));
  if (is_guess && looks_inverted(maze)) {
    refuse("{} has a light frame with dark gaps, so its walls may be light; give --wall light or --wall dark", name);
  }
  std::optional<Grid> grid = find_tiles(maze);
  // A route would otherwise stroll through the margin, from corner to corner.
  if (is_guess && rim_of(grid ? grid->floor() : maze).walls == 0) {
    refuse(
        "{} shows no rectangular maze inside its margin; crop it to the outer wall, or give --wall dark to walk on "
        "all that is light",
        name);
  }
  if (grid) return {std::move(*grid)};
  if (is_guess && pixels.has_grey) {
    refuse(
        "{} has grey pixels that may be wall or floor; save it in black and white, or give --wall dark to make "
        "walls of those below half brightness",
        name);
  }
  return {Grid(std::move(maze))};
}

}  // namespace puzzles::maze
