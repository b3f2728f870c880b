// Tells the trail of an earlier search from obstacles that happen to use its symbols.
#include <algorithm>

#include "maze/read/legend.hpp"
#include "puzzles/maze/search.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

constexpr u32 distance(u32 one, u32 other) { return one > other ? one - other : other - one; }

}  // namespace

// A trail's tiles touch one another or an end, which scattered traps or treasure do not. The first few are evidence
// enough.
bool Legend::hangs_together(char symbol) const {
  const u32 reach = setting_.thin ? 2 : 1;
  const auto touches_another = [&](Cell tile) {
    const auto is_beside = [&](Cell other) {
      return other != tile && distance(other.row, tile.row) <= reach && distance(other.col, tile.col) <= reach;
    };
    return std::ranges::any_of(left_, [&](char other) { return std::ranges::any_of(seen_[other].tiles, is_beside); });
  };
  const Sightings& seen = seen_[symbol];
  const auto checked = static_cast<std::ptrdiff_t>(std::min<u64>(seen.count, 16));
  const auto alone = checked - std::count_if(seen.tiles.begin(), seen.tiles.begin() + checked, touches_another);
  // The neighbour of an end may be among the tiles that were not recorded.
  return alone <= (seen.count > most_recorded ? 2 : 0);
}

// A search abandons a tile only when it has tried all the floor beside it.
bool Legend::is_exhausted(char symbol) const {
  const auto is_untried = [&](Cell tile) {
    return floor_.contains(tile) && floor_.test(tile) && std::ranges::none_of(left_, [&](char other) {
             const Sightings& seen = seen_[other];
             return seen.map.empty() ? std::ranges::binary_search(seen.tiles, tile) : seen.map.test(tile);
           });
  };
  return std::ranges::none_of(seen_[symbol].tiles, [&](Cell tile) {
    return std::ranges::any_of(tutorial_order, [&](Direction way) { return is_untried(neighbour(tile, way)); });
  });
}

// In a grid with no known wall, only a line that joins two ends is sure not to be the wall itself.
bool Legend::may_be_walls(char symbol) const {
  if (!setting_.walls.empty() || setting_.thin) return false;
  if (count("SsAa") != 0) return !is_one_of(symbol, "2o");
  const auto covers = [&](Cell tile) { return std::ranges::binary_search(seen_[symbol].tiles, tile); };
  const bool surrounds = covers({0, floor_.cols() - 1}) && covers({1, 0}) && floor_.cols() > 1;
  return !is_one_of(symbol, "2o") || !covers({0, 0}) || surrounds;
}

void Legend::take_trail(Findings& marks) {
  if (count(left_) <= 2) return;
  const auto commonest = [this](std::string_view list, std::string_view but) {
    return std::ranges::max(symbols_.codes(list), {},
                            [&](char c) { return is_one_of(c, but) ? 0 : seen_[c].count + 1; });
  };
  // Between thin walls nothing else can be a wall, and a floor of such a symbol may itself be the trail.
  const bool any_shape = setting_.thin || is_one_of(setting_.floor, "*o+@");
  const auto is_trail = [&](char symbol) {
    return seen_[symbol].count != 0 && ((any_shape && seen_[symbol].count > 2) || hangs_together(symbol));
  };
  const bool lone_two = seen_['2'].count == 1 && count(goal_letters) + count("Bb") == 0;
  const char path = commonest(path_symbols, lone_two ? "2" : "");
  const bool has_path = is_trail(path) && !may_be_walls(path);
  const char tried = commonest(tried_symbols, has_path && path != '2' ? "3" : "");
  const bool has_tried = (any_shape ? is_trail(tried) || seen_[tried].count > most_recorded
                                    : seen_[tried].count != 0 && is_exhausted(tried)) &&
                         (!setting_.walls.empty() || setting_.thin || has_path);
  if (has_path) old_trail_ += path;
  if (has_tried) old_trail_ += tried;
  for (const char symbol : old_trail_) std::erase(left_, symbol);

  if (!has_path || any_shape || setting_.rest_is_floor) return;
  marks.trail = std::move(seen_[path].map);
  marks.trail_doubt = fmt::format("{}: {} is no trail between the ends; if it is a wall, give --wall {}", place(path),
                                  quote(symbols_.text(path)), quote(text_of(setting_.walls + path)));
}

}  // namespace puzzles::maze
