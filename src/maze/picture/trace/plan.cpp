#include "maze/picture/trace/plan.hpp"

#include <numbers>

namespace puzzles::maze::picture {
namespace {

constexpr double pixels_a_corridor = 9;

Bounds bounds_of(const Pieces& pieces, const Group& group) {
  Bounds bounds;
  for (std::size_t index = 0; index < group.size(); ++index) {
    if (group[index] != 0) bounds.add(pieces.list[index].bounds);
  }
  return bounds;
}

/// Calls `use(piece, row, first, end)` with the pixels of the plan that each run touches. So no wall can get lost.
template <class Use>
void for_each_run_on(const Plan& plan, const Pieces& pieces, Use use) {
  const Spot corner = spot_at(plan.placement.corner);
  const int scale = static_cast<int>(plan.placement.scale);
  for (const Run& run : pieces.runs) {
    const int row = (run.row - corner.row) / scale;
    const int first = std::max(run.first - corner.col, 0) / scale;
    const int end = std::min((run.end - corner.col + scale - 1) / scale, plan.walls.cols);
    if (run.row >= corner.row && row < plan.walls.rows && first < end) use(run.piece, row, first, end);
  }
}

void add_walls(Plan& plan, const Pieces& pieces, const Group& group) {
  for_each_run_on(plan, pieces, [&](int piece, int row, int first, int end) {
    if (group[piece] != 0) std::fill(plan.walls.row(row) + first, plan.walls.row(row) + end, 1);
  });
}

/// All that a disc covers as it rolls round the walls. It covers a little more, so that it leaves no way past them.
Mask outside_of(const Mask& walls, double radius) {
  const int reach = static_cast<int>(radius * straight_step);
  Mask centres = where(distances_from(walls), [&](u16 distance) { return distance > reach; });
  const Pieces rooms = find_pieces(centres, Touch::sides);
  rooms.paint(centres, 0, [](int room) { return room != 0; });
  return where(distances_from(centres), [&](u16 distance) { return distance <= reach + straight_step; });
}

/// The pieces that lie mostly inside the outline.
Group pieces_inside(const Plan& plan, const Pieces& pieces) {
  std::vector<int> balance(pieces.list.size());
  for_each_run_on(plan, pieces, [&](int piece, int row, int first, int end) {
    for (int col = first; col < end; ++col) balance[piece] += plan.outside[{row, col}] != 0 ? -3 : 1;
  });
  Group inside(balance.size());
  std::ranges::transform(balance, inside.begin(), [](int each) { return each > 0; });
  return inside;
}

/// Where a photo shows the table and not the sheet, there is no floor, although there is no ink either.
void wall_off_the_table(Plan& plan, const Ink& ink) {
  const auto paper_at = [&](Spot spot) {
    const Spot at = spot_at(plan.placement.outward(point_at(spot)));
    return ink.paper[{std::clamp(at.row, 0, ink.paper.rows - 1), std::clamp(at.col, 0, ink.paper.cols - 1)}];
  };
  const auto [darkest_paper, lightest_paper] = std::ranges::minmax(ink.paper.values);
  if (3 * darkest_paper >= lightest_paper) return;
  std::vector<std::pair<Spot, u8>> inside;
  u64 sum = 0;
  for (Spot at; at.row < plan.walls.rows; ++at.row) {
    for (at.col = 0; at.col < plan.walls.cols; ++at.col) {
      if (plan.outside[at] == 0) sum += inside.emplace_back(at, paper_at(at)).second;
    }
  }
  for (const auto& [at, paper] : inside) {
    if (3 * inside.size() * paper < sum) plan.walls[at] = 1;
  }
}

/// Measures the corridors along their middle lines, where the clearance is greater than on either side.
void measure(Plan& plan) {
  plan.clearance = distances_from(plan.walls);
  std::vector<u16> ridge;
  u64 inside = 0;
  u64 floor = 0;
  const int cols = plan.walls.cols;
  for (int row = 1; row + 1 < plan.walls.rows; ++row) {
    const u16* here = plan.clearance.row(row) + 1;
    const u8* const outside = plan.outside.row(row);
    for (int col = 1; col + 1 < cols; ++col, ++here) {
      if (outside[col] != 0) continue;
      ++inside;
      if (*here == 0) continue;
      ++floor;
      if (*here > here[-1] && *here >= here[1]) ridge.push_back(*here);
      if (*here > here[-cols] && *here >= here[cols]) ridge.push_back(*here);
    }
  }
  if (ridge.empty()) return;
  const auto typical = ridge.begin() + std::ssize(ridge) / 2;
  std::ranges::nth_element(ridge, typical);
  plan.corridor = 2.0 * *typical / straight_step - 0.5;
  plan.floor_share = static_cast<double>(floor) / static_cast<double>(inside);
  plan.floor = floor_of(plan, wide_gap);
}

/// A plan with no walls yet, that holds the bounds and a margin.
Plan blank_plan(const Bounds& bounds, double corridor, double margin) {
  const int scale = std::max(1, static_cast<int>(corridor / pixels_a_corridor));
  const Bounds all = bounds.grown((static_cast<int>(margin * corridor) / scale + 4) * scale);
  Plan plan;
  plan.placement = {point_at(all.first), static_cast<double>(scale)};
  plan.walls = Mask(all.rows() / scale + 1, all.cols() / scale + 1);
  return plan;
}

/// `radius` is that of the disc that finds the outline, in corridors.
Plan outlined_plan(const Pieces& pieces, const Group& group, double corridor, double radius, const Ink& ink) {
  const Bounds bounds = bounds_of(pieces, group);
  radius = std::min(radius, bounds.length() / corridor);
  Plan plan = blank_plan(bounds, corridor, radius);
  add_walls(plan, pieces, group);
  plan.outside = outside_of(plan.walls, radius * corridor / plan.placement.scale + 1);
  add_walls(plan, pieces, pieces_inside(plan, pieces));
  wall_off_the_table(plan, ink);
  measure(plan);
  return plan;
}

/// For a maze whose only outer wall is the edge of the picture.
Plan frameless_plan(const Pieces& pieces, const Bounds& whole, double corridor, const Ink& ink) {
  Plan plan = blank_plan(whole, corridor, 0);
  for (Spot at; at.row < plan.walls.rows; ++at.row) {
    for (at.col = 0; at.col < plan.walls.cols; ++at.col)
      plan.walls[at] = whole.contains(spot_at(plan.placement.outward(point_at(at)))) ? 0 : 1;
  }
  plan.outside = plan.walls;
  add_walls(plan, pieces, Group(pieces.list.size(), 1));
  wall_off_the_table(plan, ink);
  measure(plan);
  return plan;
}

/// How many of the picture's sides a wall runs into, as opposed to along.
int sides_met(const Ink& ink) {
  const Plane<u8>& depth = ink.depth;
  const auto meets = [&](Spot at, Spot step) {
    int inked = 0;
    int length = 0;
    for (; depth.contains(at); at = at + step, ++length) inked += depth[at] >= ink.threshold ? 1 : 0;
    return inked > 0 && 3 * inked < 2 * length ? 1 : 0;
  };
  return meets({0, 0}, {0, 1}) + meets({0, 0}, {1, 0}) + meets({depth.rows - 1, 0}, {0, 1}) +
         meets({0, depth.cols - 1}, {1, 0});
}

/// The middle of each stretch along which the floor meets the outside.
std::vector<Spot> openings_of(const Plan& plan, const Mask& floor) {
  Mask edge(floor.rows, floor.cols);
  const u8* const outside = plan.outside.values.data();
  const u8* const inside = floor.values.data();
  const u8* const walls = plan.walls.values.data();
  u8* const meets = edge.values.data();
  for (std::size_t at = floor.cols, cols = floor.cols, end = floor.size() - cols; at < end; ++at) {
    const auto is_open = [&](std::size_t index) { return outside[index] & ~walls[index]; };
    meets[at] = inside[at] & (is_open(at - 1) | is_open(at + 1) | is_open(at - cols) | is_open(at + cols));
  }
  const Pieces stretches = find_pieces(edge, Touch::corners);
  std::vector<Spot> openings(stretches.list.size(), {-1, -1});
  for (const Run& run : stretches.runs) {
    Spot& widest = openings[run.piece];
    for (Spot at{run.row, run.first}; at.col < run.end; ++at.col) {
      if (widest.row < 0 || plan.clearance[at] > plan.clearance[widest]) widest = at;
    }
  }
  std::ranges::sort(openings);
  return openings;
}

/// How many openings and marks a closed maze has, up to 2. -1 if it is not closed.
int signs_of_ends(const Plan& plan, const Ink& ink) {
  if (!plan.is_closed()) return -1;
  const auto marks = std::ranges::count_if(ink.blots, [&](const Blot& blot) {
    const Spot at = spot_at(plan.placement.inward(blot.bounds.centre()));
    return plan.floor.mask.contains(at) && plan.floor.mask[at] != 0;
  });
  const auto openings = std::ssize(plan.floor.openings);
  return static_cast<int>(std::min(marks == 1 ? 1 + openings / 2 : std::max(marks, openings), 2Z));
}

Plan plan_of(const Candidate& candidate, const Pieces& pieces, const Ink& ink) {
  const auto merit = [&](const Plan& plan) {
    return std::pair(plan.is_closed() && plan.floor.connected_share > 0.7, signs_of_ends(plan, ink));
  };
  const Group& core = candidate.groups.front();
  const Group& loose = candidate.groups.back();
  // The small disc follows a hollow in the outline, and the large one bridges a wide opening.
  std::optional<Plan> best;
  for (const double radius : {1.5, 4.0}) {
    Plan plan = outlined_plan(pieces, core, candidate.corridor, radius, ink);
    // Part of a small maze can pass for a whole one.
    const bool may_be_part = bounds_of(pieces, loose).area() > 1.3 * bounds_of(pieces, core).area();
    if (loose != core && (may_be_part || merit(plan) < std::pair(true, 2))) {
      Plan wider = outlined_plan(pieces, loose, candidate.corridor, radius, ink);
      if (merit(wider) > merit(plan) || (may_be_part && merit(wider) == merit(plan))) plan = std::move(wider);
    }
    if (!best || merit(plan) > merit(*best)) best = std::move(plan);
    if (best->is_closed() || sides_met(ink) >= 3) break;
  }
  return std::move(*best);
}

}  // namespace

Floor floor_of(const Plan& plan, double least_gap) {
  const int least_clearance = std::max(1, static_cast<int>(std::ceil(least_gap * plan.corridor / 2 * straight_step)));
  Floor floor;
  floor.mask = where(plan.clearance, [&](u16 clearance) { return clearance >= least_clearance; });
  std::ranges::transform(floor.mask.values, plan.outside.values, floor.mask.values.begin(), std::greater());
  const Pieces parts = find_pieces(floor.mask, Touch::sides);
  double total = 1;
  int largest = 0;
  for (const Piece& part : parts.list) {
    total += part.area;
    largest = std::max(largest, part.area);
  }
  floor.connected_share = largest / total;
  parts.paint(floor.mask, 0, [&](int part) { return 4 * parts.list[part].area < largest; });
  floor.openings = openings_of(plan, floor.mask);
  return floor;
}

Plan draw_plan(const Pieces& pieces, const std::vector<Candidate>& candidates, const Ink& ink) {
  std::optional<Plan> best;
  for (const Candidate& candidate : candidates) {
    Plan plan = plan_of(candidate, pieces, ink);
    const bool is_one_maze = plan.is_closed() && plan.floor.connected_share > 0.8;
    if (is_one_maze && signs_of_ends(plan, ink) > 0) return plan;
    if (!best) best = std::move(plan);
  }
  if (!best->is_closed() && sides_met(ink) >= 3)
    return frameless_plan(pieces, {{0, 0}, {ink.depth.rows - 1, ink.depth.cols - 1}}, candidates[0].corridor, ink);
  if (best->is_closed()) return std::move(*best);
  // With the outline in doubt, so is whatever it left out.
  add_walls(*best, pieces, Group(pieces.list.size(), 1));
  measure(*best);
  return std::move(*best);
}

std::optional<Spot> centre_of(const Plan& plan) {
  const Pieces inside = find_pieces(where(plan.outside, std::logical_not()), Touch::corners);
  Point sum;
  double area = 0;
  for (const Run& run : inside.runs) {
    sum = sum + Point{static_cast<double>(run.row), (run.first + run.end - 1) / 2.0} * (run.end - run.first);
    area += run.end - run.first;
  }
  if (area == 0) return std::nullopt;
  const Point middle = sum * (1 / area);
  double radius = 0;
  u16 most_room = 0;
  std::optional<Spot> roomiest;
  for (const Run& run : inside.runs) {
    for (Spot at{run.row, run.first}; at.col < run.end; ++at.col) {
      const double away = distance(point_at(at), middle);
      radius = std::max(radius, away);
      most_room = std::max(most_room, plan.clearance[at]);
      // The room must reach the middle, give or take the perspective.
      const bool reaches = away <= 1.0 * plan.clearance[at] / straight_step + 0.04 * std::sqrt(area);
      if (plan.floor.mask[at] != 0 && reaches && (!roomiest || plan.clearance[at] > plan.clearance[*roomiest]))
        roomiest = at;
    }
  }
  if (!roomiest) return std::nullopt;
  // A square fills 0.64 of the circle round it, and a hexagon 0.83. A crossing is 1.4 corridors wide.
  const bool is_round = area > 0.75 * std::numbers::pi * radius * radius;
  const double width = 2.0 * plan.clearance[*roomiest] / straight_step;
  const bool is_hall = width >= 2 * plan.corridor && plan.clearance[*roomiest] == most_room;
  return is_hall || (is_round && width >= 0.9 * plan.corridor) ? roomiest : std::nullopt;
}

}  // namespace puzzles::maze::picture
