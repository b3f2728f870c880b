// A frame as lines of text. Each is replayed from the first, which is quick, and lets a player jump about.
#include <algorithm>
#include <map>

#include "support/fail.hpp"
#include "support/scene.hpp"
#include "support/text.hpp"

namespace puzzles {
namespace {

/// The part of the picture that is in view, along one axis.
struct Viewport {
  u32 length;
  u32 whole = 0;
  u32 first = 0;

  [[nodiscard]] bool holds(u32 from, u32 size) const { return from >= first && from + size <= first + length; }

  // Jumps only when the action nears an edge, so that the picture mostly stands still.
  void follow(u32 from, u32 size) {
    const u32 margin = length / 8;
    if (whole <= length || (from >= first + margin && holds(from, size + margin))) return;
    const u32 middle = from + size / 2;
    first = std::min(middle - std::min(middle, length / 2), whole - length);
  }
};

std::string text_of(const Scene::Spot& spot, const Scene::Look& look) {
  return fmt::format(fmt::runtime(look.text), spot.label);
}

u32 columns_of(std::string_view text) { return static_cast<u32>(display_width(text)); }

std::string cut_to(std::string_view text, u32 columns) {
  std::string_view rest = text;
  std::size_t kept = 0;
  for (u32 used = 0; !rest.empty(); kept = text.size() - rest.size()) {
    used += columns_of(take_grapheme(rest));
    if (used > columns) break;
  }
  return std::string(text.substr(0, kept));
}

std::vector<u8> looks_in(const Scene& scene, std::size_t frame) {
  std::vector<u8> looks;
  looks.reserve(scene.spots.size());
  for (const Scene::Spot& spot : scene.spots) looks.push_back(spot.look);
  for (const Scene::Change& change : scene.changes) {
    if (change.frame > frame) break;
    looks[change.spot] = change.look;
  }
  return looks;
}

}  // namespace

std::vector<std::string> draw_frame(const Animation& animation, std::size_t frame, const Screen& screen) {
  if (frame > animation.steps) refuse("there is no frame {}; the frames are 0 to {}", frame, animation.steps);
  const Scene& scene = *animation.scene;
  constexpr u32 caption_rows = 2, look_columns = 2;  // No look adds more than that to a label.
  const auto room_for = [](const Scene::Spot& spot) { return columns_of(spot.label) + look_columns; };

  Viewport down{screen.rows - std::min(screen.rows, caption_rows)}, across{screen.cols};
  for (const Scene::Spot& spot : scene.spots) {
    down.whole = std::max(down.whole, spot.row + 1);
    across.whole = std::max(across.whole, spot.col + room_for(spot));
  }
  for (std::size_t earlier = 0; earlier <= frame; ++earlier) {
    const Scene::Spot& focus = scene.spots[scene.frames[earlier].focus];
    down.follow(focus.row, 1);
    across.follow(focus.col, room_for(focus));
  }

  std::map<std::pair<u32, u32>, std::size_t> in_view;
  for (std::size_t index = 0; const Scene::Spot& spot : scene.spots) {
    if (down.holds(spot.row, 1) && across.holds(spot.col, room_for(spot))) in_view[{spot.row, spot.col}] = index;
    ++index;
  }

  const std::vector<u8> looks = looks_in(scene, frame);
  std::vector<std::string> lines(std::min(down.length, down.whole));
  std::vector<u32> filled(lines.size(), across.first);
  for (const auto& [place, index] : in_view) {
    const u32 row = place.first - down.first, col = std::max(place.second, filled[row]);
    const Scene::Look& look = scene.looks[looks[index]];
    const std::string text = text_of(scene.spots[index], look);
    lines[row].append(col - filled[row], ' ');
    lines[row] += screen.colour && !look.ansi.empty() ? fmt::format("\x1b[{}m{}\x1b[m", look.ansi, text) : text;
    filled[row] = col + columns_of(text);
  }
  if (screen.rows >= caption_rows) lines.emplace_back();
  lines.push_back(cut_to(scene.frames[frame].caption, screen.cols));
  return lines;
}

}  // namespace puzzles
