#include "maze/picture/trace/ends.hpp"

#include "support/format.hpp"

namespace puzzles::maze::picture {
namespace {

bool is_green(const End& end) { return end.colour[1] > end.colour[0] + 30 && end.colour[1] > end.colour[2]; }
bool is_red(const End& end) { return end.colour[0] > 1.6 * std::max(end.colour[1], end.colour[2]); }

/// Green is the start; else an opening is; else the first in reading order.
EndPair in_order(const End& one, const End& other) {
  const auto rank = [](const End& end) { return std::tuple(!is_green(end), end.origin != Origin::gap, end.at); };
  return rank(one) < rank(other) ? EndPair{one, other} : EndPair{other, one};
}

std::string counted(const std::vector<End>& ends, std::string_view noun) {
  constexpr std::size_t most_listed = 6;
  if (ends.empty()) return fmt::format("no {}", noun);
  std::vector<std::string> places;
  for (std::size_t index = 0; index < std::min(ends.size(), most_listed); ++index)
    places.push_back(text_of(ends[index].at));
  if (ends.size() > most_listed) places.emplace_back("...");
  return fmt::format("{} {}{} (at {})", ends.size(), noun, ends.size() == 1 ? "" : "s", joined(places, " "));
}

std::vector<End> openings_in(const Clues& clues) {
  std::vector<End> openings;
  openings.reserve(clues.openings.size());
  for (const Point at : clues.openings) openings.push_back({at, Origin::gap});
  return openings;
}

/// The places that could be ends. There are two unless the picture is in doubt.
std::vector<End> likely_ends(const Clues& clues) {
  std::vector<End> ends = clues.marks;
  std::vector<End> openings = openings_in(clues);
  if (ends.size() != 3 && std::ranges::count_if(ends, is_green) == 1 && std::ranges::count_if(ends, is_red) == 1)
    return {*std::ranges::find_if(ends, is_green), *std::ranges::find_if(ends, is_red)};
  // In a picture that is full of colour, any two specks could pass for the ends.
  constexpr std::size_t most_pointers = 4;
  if (ends.size() == 2) return clues.pointers.size() <= most_pointers ? ends : std::vector<End>();
  // So many marks are things to collect, or ornaments.
  if (ends.size() > 2) return openings.size() == 2 ? openings : ends;

  const auto nearest_opening = [&](const End& mark, double reach) {
    const auto away = [&](const End& opening) { return distance(opening.at, mark.at); };
    const auto nearest = std::ranges::min_element(openings, {}, away);
    return nearest != openings.end() && away(*nearest) <= reach * clues.corridor ? nearest : openings.end();
  };
  if (!ends.empty()) {
    if (const auto same = nearest_opening(ends[0], 2); same != openings.end()) openings.erase(same);
  }
  for (const End& pointer : clues.pointers) {
    if (const auto opening = nearest_opening(pointer, 3); opening != openings.end()) opening->colour = pointer.colour;
  }
  const auto is_bare = [](const End& opening) { return opening.colour == Rgba{}; };
  const std::size_t marked = ends.size() + openings.size() - std::ranges::count_if(openings, is_bare);
  if (marked == 2 && (ends.empty() || clues.pointers.size() == 1)) std::erase_if(openings, is_bare);
  ends.insert(ends.end(), openings.begin(), openings.end());
  return ends;
}

}  // namespace

std::string text_of(Point point) {
  return fmt::format("{},{}", std::max(0L, std::lround(point.row)), std::max(0L, std::lround(point.col)));
}

std::vector<End> marks_of(std::vector<Blot> blots, const Placement& placement, double corridor) {
  constexpr std::size_t most_marks = 200;
  std::ranges::sort(blots, std::greater(), [](const Blot& blot) { return blot.bounds.area(); });
  std::vector<Blot> kept;
  for (const Blot& blot : blots) {
    // A speck beside a real mark is noise.
    const bool is_speck = 16 * blot.bounds.area() < blots[0].bounds.area() &&
                          blot.bounds.length() <= std::max(2.0, corridor / 4 / placement.scale);
    if (is_speck || kept.size() == most_marks) break;
    if (2 * blot.tint < blots[0].tint && 2 * blot.bounds.area() < blots[0].bounds.area()) continue;
    const auto is_part = [&](const Blot& other) {
      return other.bounds.grown(other.bounds.length() / 3).contains(spot_at(blot.bounds.centre()));
    };
    if (std::ranges::none_of(kept, is_part)) kept.push_back(blot);
  }
  std::vector<End> marks;
  marks.reserve(kept.size());
  for (const Blot& blot : kept) marks.push_back({placement.outward(blot.bounds.centre()), Origin::mark, blot.colour});
  return marks;
}

std::expected<EndPair, std::string> pick_ends(const Clues& clues) {
  if (clues.start && clues.goal) return EndPair{{*clues.start}, {*clues.goal}};
  std::vector<End> ends = likely_ends(clues);
  const std::optional<Point> given = clues.start ? clues.start : clues.goal;
  const auto is_given = [&](const End& end) { return given && distance(end.at, *given) <= 2 * clues.corridor; };
  const bool is_way_in = ends.size() == 1 && clues.openings.size() == 1 && (!given || is_given(ends[0])) &&
                         distance(ends[0].at, clues.openings[0]) <= 2 * clues.corridor;
  if (clues.centre && is_way_in) {
    const End centre{*clues.centre, Origin::centre};
    if (!given) return EndPair{ends[0], centre};
    ends.push_back(centre);
  }
  if (given) {
    std::erase_if(ends, is_given);
    if (ends.size() == 2) ends = {clues.start ? in_order(ends[0], ends[1]).goal : in_order(ends[0], ends[1]).start};
    if (ends.size() == 1) return clues.start ? EndPair{{*given}, ends[0]} : EndPair{ends[0], {*given}};
  } else if (ends.size() == 2) {
    return in_order(ends[0], ends[1]);
  }
  return std::unexpected(fmt::format("cannot tell the ends: the maze has {} and {}",
                                     counted(openings_in(clues), "opening"), counted(clues.marks, "coloured mark")));
}

}  // namespace puzzles::maze::picture
