#include "maze/picture/trace/trace.hpp"

#include "maze/picture/image/resample.hpp"
#include "maze/picture/trace/cells.hpp"
#include "maze/picture/trace/middle_line.hpp"
#include "support/format.hpp"

namespace puzzles::maze::picture {
namespace {

using Stage = Trace::Stage;

/// What stays the same while the threshold moves.
struct Sheet {
  const Ink& ink;
  const TraceOptions& options;
  Shade shade;
  double scale;
  bool wipes_streaks;
};

/// The ink at a threshold, less the rings and fringes round coloured marks.
Pieces pieces_at(const Sheet& sheet, int threshold) {
  Mask mask = where(sheet.ink.depth, [&](u8 depth) { return depth >= threshold; });
  if (sheet.wipes_streaks)
    std::ranges::transform(mask.values, sheet.ink.streaks.values, mask.values.begin(), std::greater());
  Pieces pieces = find_pieces(mask, Touch::corners);
  constexpr std::size_t most_ringed = 20;
  if (sheet.ink.blots.size() > most_ringed) return pieces;
  std::erase_if(pieces.runs, [&](const Run& run) {
    return std::ranges::any_of(sheet.ink.blots, [&](const Blot& blot) {
      return blot.bounds.grown(blot.bounds.length() / 3 + 2).contains(pieces.list[run.piece].bounds);
    });
  });
  return pieces;
}

Clues clues_of(const Sheet& sheet, const Trace& trace) {
  const Plan& plan = trace.plan;
  Clues clues{sheet.options.start, sheet.options.goal};
  clues.corridor = plan.corridor * trace.placement.scale;
  for (const Spot opening : plan.floor.openings) clues.openings.push_back(trace.placement.outward(point_at(opening)));
  for (const End& mark : marks_of(sheet.ink.blots, {{}, sheet.scale}, clues.corridor)) {
    const Spot at = spot_at(trace.placement.inward(mark.at));
    (plan.outside.contains(at) && plan.outside[at] == 0 ? clues.marks : clues.pointers).push_back(mark);
  }
  // A second opening that is half shut may be the real goal.
  if (clues.openings.size() == 1 && floor_of(plan, narrow_gap).openings.size() == 1) {
    if (const std::optional<Spot> centre = centre_of(plan)) clues.centre = trace.placement.outward(point_at(*centre));
  }
  return clues;
}

std::vector<Spot> walk_over(const Trace& trace, const Mask& floor) {
  const Plan& plan = trace.plan;
  const auto on_floor = [&](const End& end) {
    const Point place = trace.placement.inward(end.at);
    const bool is_outside = !floor.contains(spot_at(place)) || plan.outside[spot_at(place)] != 0;
    const std::optional<Spot> spot = nearest_floor(plan, floor, place, (is_outside ? 8 : 2) * plan.corridor + 2);
    return spot || end.origin != Origin::mark ? spot : floor_past_ring(plan, floor, place);
  };
  const std::optional<Spot> from = on_floor(trace.ends.start);
  const std::optional<Spot> to = on_floor(trace.ends.goal);
  return from && to ? middle_walk(plan, floor, *from, *to) : std::vector<Spot>();
}

/// Whether the walk runs along the streaks that were wiped out, which shows that they were a route and not walls.
bool follows_streaks(const Sheet& sheet, const Trace& trace) {
  const Plan& plan = trace.plan;
  Mask walk(plan.walls.rows, plan.walls.cols);
  for (const Spot at : trace.walk) walk[at] = 1;
  const Distances from_walk = distances_from(walk);
  int along = 0;
  int astray = 0;
  for (const Run& run : find_pieces(sheet.ink.streaks, Touch::sides).runs) {
    for (int col = run.first; col < run.end; ++col) {
      const Spot at = spot_at(plan.placement.inward(point_at({run.row, col})));
      if (!walk.contains(at)) continue;
      ++(from_walk[at] <= (0.7 * plan.corridor + 1) * straight_step ? along : astray);
    }
  }
  return along >= 4 * astray;
}

/// The length of the walk divided by the distance between its ends. Strides smooth out the pixels' staircase.
double detour_of(const Trace& trace) {
  const std::vector<Spot>& walk = trace.walk;
  const auto stride = static_cast<std::size_t>(std::max(4.0, trace.plan.corridor / 2));
  double length = 0;
  for (std::size_t index = 0; index < walk.size(); index += stride)
    length += distance(point_at(walk[index]), point_at(walk[std::min(index + stride, walk.size() - 1)]));
  return length / std::max(1.0, distance(point_at(walk.front()), point_at(walk.back())));
}

/// Whether the walk is too short or too straight for anyone to have set it as a puzzle.
bool is_trivial(const Trace& trace) {
  const auto length = static_cast<double>(trace.walk.size());
  const auto [first, last] = std::pair(trace.ends.start.origin, trace.ends.goal.origin);
  if (first == Origin::given || last == Origin::given) return false;
  const auto is_in_line = [&](Spot at) {
    return distance_to_segment(point_at(at), point_at(trace.walk.front()), point_at(trace.walk.back())) <
           0.6 * trace.plan.corridor;
  };
  // Even a staircase from corner to corner, with its steps rounded, makes more of a detour. Walls that keep
  // to a lattice are a maze however easy it is.
  constexpr double least_detour = 1.15;
  return length < 3 * trace.plan.corridor || (detour_of(trace) < least_detour && !cells_of(trace)) ||
         (first == Origin::mark && last == Origin::mark && std::ranges::all_of(trace.walk, is_in_line));
}

Trace read_at(const Sheet& sheet, int threshold) {
  Trace trace{.shade = sheet.shade};
  const Pieces pieces = pieces_at(sheet, threshold);
  const std::vector<Candidate> candidates = find_candidates(pieces, {sheet.ink.depth.rows, sheet.ink.depth.cols});
  if (candidates.empty()) return trace;
  const Plan& plan = trace.plan = draw_plan(pieces, candidates, sheet.ink);
  if (plan.corridor == 0) return trace;
  trace.placement = {plan.placement.corner * sheet.scale, plan.placement.scale * sheet.scale};
  trace.stage = Stage::walls;
  trace.clues = clues_of(sheet, trace);
  const auto ends = pick_ends(trace.clues);
  if (!ends) {
    trace.doubt = ends.error();
    return trace;
  }
  trace.ends = *ends;
  const bool is_by_outline = ends->start.origin == Origin::gap || ends->goal.origin == Origin::gap;
  if (is_by_outline && plan.floor.connected_share < 0.4) {
    trace.doubt = "the walls do not make one maze";
    return trace;
  }
  trace.stage = Stage::ends;
  trace.walk = walk_over(trace, trace.floor = plan.floor.mask);
  if (trace.walk.empty()) trace.walk = walk_over(trace, trace.floor = floor_of(plan, narrow_gap).mask);
  const std::string way = fmt::format("from {} to {}", text_of(ends->start.at), text_of(ends->goal.at));
  if (trace.walk.empty()) {
    trace.doubt = fmt::format("cannot find a way {}: there is none, or ink or shadow blocks it", way);
  } else if (is_trivial(trace)) {
    trace.doubt = fmt::format("the way {} is too plain to be the one meant", way);
  } else if (sheet.wipes_streaks && !follows_streaks(sheet, trace)) {
    trace.doubt = "cannot tell whether the coloured lines are walls";
  } else {
    trace.stage = Stage::route;
    trace.doubt = fmt::format("the way {} depends on whether faint lines are walls", way);
  }
  return trace;
}

bool have_same_ends(const Trace& one, const Trace& other) {
  const auto is_same = [&](const End& a, const End& b) { return distance(a.at, b.at) <= 2 * one.clues.corridor; };
  return (is_same(one.ends.start, other.ends.start) && is_same(one.ends.goal, other.ends.goal)) ||
         (is_same(one.ends.start, other.ends.goal) && is_same(one.ends.goal, other.ends.start));
}

bool take_same_way(const Trace& one, const Trace& other) {
  Mask walk(one.floor.rows, one.floor.cols);
  for (const Spot at : one.walk) walk[at] = 1;
  const Distances from_walk = distances_from(walk);
  return std::ranges::all_of(other.walk, [&](Spot spot) {
    const Spot at = spot_at(one.placement.inward(other.placement.outward(point_at(spot))));
    return !walk.contains(at) || from_walk[at] <= (1.2 * one.plan.corridor + 2) * straight_step;
  });
}

/// Whether both readings show cells, with other walls between them.
bool differ_in_cells(const Trace& one, const Trace& other) {
  const std::optional<Lattice> first = cells_of(one);
  const std::optional<Lattice> second = first ? cells_of(other) : std::nullopt;
  if (!second) return false;
  const Bitmap& floor = first->grid.floor();
  const Bitmap& other_floor = second->grid.floor();
  if (floor.rows() != other_floor.rows() || floor.cols() != other_floor.cols()) return true;
  for (Cell tile; tile.row < floor.rows(); ++tile.row) {
    for (tile.col = 0; tile.col < floor.cols(); tile.col += 64) {
      if (floor.run(tile) != other_floor.run(tile)) return true;
    }
  }
  return false;
}

/// Keeps the reading that came farthest. Of two that came as far, one with a whole outer wall has the better message.
void keep_better(Trace& best, Trace other) {
  const auto rank = [](const Trace& trace) { return std::pair(trace.stage, trace.plan.is_closed()); };
  if (rank(other) > rank(best)) best = std::move(other);
}

/// Raises the threshold from where the faintest line is a wall, until two in a row agree on a route.
Trace read_sheet(const Sheet& sheet) {
  constexpr std::array shares{0.35, 0.55, 0.75, 1.0, 1.25};
  Trace best;
  Trace last;
  bool was_blocked = false;
  for (const double share : shares) {
    Trace trace = read_at(sheet, std::clamp(static_cast<int>(share * sheet.ink.threshold), 1, 250));
    if (last.stage == Stage::route && trace.stage == Stage::route && have_same_ends(last, trace)) {
      // The later reading has fewer specks to steer round.
      const bool is_same_way = take_same_way(trace, last);
      Trace& chosen = is_same_way ? trace : last;
      // A route that crosses not even the faintest ink is right, whatever short cuts open later.
      if (is_same_way || !was_blocked) chosen.stage = Stage::trusted;
      chosen.has_faint_walls = chosen.is_trusted() && differ_in_cells(last, trace);
      return std::move(chosen);
    }
    was_blocked = share != shares[0];
    keep_better(best, std::exchange(last, std::move(trace)));
  }
  keep_better(best, std::move(last));
  return best;
}

Trace read_in_shade(const Image& image, double scale, const TraceOptions& options, Shade shade) {
  Trace best;
  const Lighting likely = lighting_of(image, shade);
  for (const Lighting lighting : {likely, likely == Lighting::even ? Lighting::uneven : Lighting::even}) {
    const Ink ink = find_ink(image, shade, lighting);
    // A route that is drawn in is at least as long as the picture is wide.
    const bool may_be_solved = ink.streak_area > std::min(image.rows, image.cols);
    for (const bool wipes_streaks : {may_be_solved, !may_be_solved}) {
      if (wipes_streaks && ink.streak_area == 0) continue;
      keep_better(best, read_sheet({ink, options, shade, scale, wipes_streaks}));
      if (best.is_trusted()) return best;
    }
    // A drawing whose outer wall was found gains nothing from being taken for a photo.
    if (likely == Lighting::even && best.stage >= Stage::walls && best.plan.is_closed()) break;
  }
  return best;
}

Trace read_in_either_shade(const Image& image, double scale, const TraceOptions& options) {
  if (options.walls) return read_in_shade(image, scale, options, *options.walls);
  const double share = light_share(image);
  const bool is_dark_likely = share > 0.36;
  Trace best = read_in_shade(image, scale, options, is_dark_likely ? Shade::dark : Shade::light);
  // Walls can be walked along like corridors, so the other shade gets no turn once this one has shown a maze.
  const bool shows_maze =
      best.stage >= Stage::walls && best.plan.floor.connected_share > 0.8 && best.plan.floor_share > 0.5;
  if (best.is_trusted() || shows_maze || share > 0.6) return best;
  keep_better(best, read_in_shade(image, scale, options, is_dark_likely ? Shade::light : Shade::dark));
  return best;
}

}  // namespace

Trace trace(const Image& image, double scale, const TraceOptions& options) {
  Trace best = read_in_either_shade(image, scale, options);
  if (best.stage != Stage::walls || best.clues.openings.size() >= 2 || scale != 1) return best;
  // A screenshot may have a hairline round it, which shuts the openings.
  Trace bare = read_in_shade(without_border(image, 2), scale, options, best.shade);
  return bare.is_trusted() && bare.clues.openings.size() == 2 ? bare : best;
}

}  // namespace puzzles::maze::picture
