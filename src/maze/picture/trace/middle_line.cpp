#include "maze/picture/trace/middle_line.hpp"

#include <utility>

namespace puzzles::maze::picture {
namespace {

/// Visits the pixels round the seeds in order of their steps from them, up to `reach`. `enter` says whether a pixel may
/// be entered, and returns true at most once for each.
template <class Enter>
void flood(std::vector<Spot> front, int reach, Enter enter) {
  for (std::vector<Spot> next; reach > 0 && !front.empty(); --reach, front = std::exchange(next, {})) {
    for (const Spot from : front) {
      for (int way = 0; way < 4; ++way) {
        if (enter(from + steps[way])) next.push_back(from + steps[way]);
      }
    }
  }
}

/// Keeps the points that the line needs to stay within `slack` of them all, by the method of Douglas and Peucker.
Line simplified(const Line& line, double slack) {
  // Bounding a piece's length bounds the time, which could otherwise be quadratic.
  constexpr std::size_t longest_piece = 1024;
  Line kept{line.front()};
  std::vector<std::size_t> pending;
  for (std::size_t from = 0; from + 1 < line.size();) {
    if (pending.empty()) pending.push_back(std::min(from + longest_piece, line.size() - 1));
    const std::size_t to = pending.back();
    std::size_t farthest = to;
    double most = slack;
    for (std::size_t at = from + 1; at < to; ++at) {
      const double away = distance_to_segment(line[at], line[from], line[to]);
      if (away > most) farthest = at;
      most = std::max(most, away);
    }
    if (farthest == to) {
      kept.push_back(line[from = to]);
      pending.pop_back();
    } else {
      pending.push_back(farthest);
    }
  }
  return kept;
}

}  // namespace

std::optional<Spot> nearest_floor(const Plan& plan, const Mask& floor, Point place, double reach) {
  const Spot wanted = spot_at(place);
  const Spot first{std::clamp(wanted.row, 0, floor.rows - 1), std::clamp(wanted.col, 0, floor.cols - 1)};
  if (floor[first] != 0) return first;
  // Shrinking thickens the walls, so a place just inside one may step out, but only to the nearer side.
  Spot free = first;
  for (const Spot step : steps) {
    const Spot beside = first + step;
    if (plan.walls[first] != 0 && floor.contains(beside) && plan.walls[beside] == 0 &&
        (free == first || distance(point_at(beside), place) < distance(point_at(free), place)))
      free = beside;
  }
  if (plan.walls[free] != 0) return std::nullopt;
  std::optional<Spot> found;
  Mask closed = plan.walls;
  flood({free}, static_cast<int>(reach), [&](Spot at) {
    if (found || !closed.contains(at) || std::exchange(closed[at], 1) != 0) return false;
    if (floor[at] != 0) found = at;
    return true;
  });
  return floor[free] != 0 ? free : found;
}

std::optional<Spot> floor_past_ring(const Plan& plan, const Mask& floor, Point mark) {
  const int reach = static_cast<int>(plan.corridor) + 2;
  std::vector<Spot> near;
  for (int row = -reach; row <= reach; ++row) {
    for (int col = -reach; col <= reach; ++col) {
      const Spot at = spot_at(mark) + Spot{row, col};
      if (floor.contains(at) && floor[at] != 0) near.push_back(at);
    }
  }
  if (near.empty()) return std::nullopt;
  const auto away = [&](Spot at) { return distance(point_at(at), mark); };
  const Spot nearest = std::ranges::min(near, {}, away);
  const Mask corridor = lane_along({nearest}, floor, 3 * reach);
  const auto is_rival = [&](Spot at) { return away(at) < away(nearest) + 0.2 * reach && corridor[at] == 0; };
  return std::ranges::none_of(near, is_rival) ? std::optional(nearest) : std::nullopt;
}

std::vector<Spot> middle_walk(const Plan& plan, const Mask& floor, Spot from, Spot to) {
  // Tolls are small whole numbers, so a ring of buckets can be the queue.
  constexpr int least_toll = 4;
  constexpr int most_toll = 72;
  constexpr u32 ring = 512;
  static_assert(most_toll * diagonal_step < ring);
  std::array<u8, 256> tolls{};
  for (int clearance = 1; clearance < 256; ++clearance) {
    const double nearness = (plan.corridor + 1) / 2 * straight_step / clearance;
    tolls[clearance] = static_cast<u8>(std::min<double>(least_toll + 10 * nearness * nearness, most_toll));
  }
  std::array<int, 8> offsets{};
  std::ranges::transform(steps, offsets.begin(), [&](Spot step) { return step.row * floor.cols + step.col; });
  const u8* const open = floor.values.data();  // Never at the plan's edge
  const int goal = to.row * floor.cols + to.col;
  std::vector<u32> costs(floor.size(), ~u32{0});
  std::vector<u8> ways(floor.size());
  std::vector<std::vector<int>> buckets(ring);
  buckets[0].push_back(from.row * floor.cols + from.col);
  costs[buckets[0][0]] = 0;
  for (u32 cost = 0, last = 0; cost <= last && cost < costs[goal]; buckets[cost++ % ring].clear()) {
    for (const int at : buckets[cost % ring]) {
      if (costs[at] != cost) continue;
      const u32 toll = tolls[std::min<int>(plan.clearance.values[at], 255)];
      for (int way = 0; way < 8; ++way) {
        const int next = at + offsets[way];
        const u32 total = cost + toll * (way < 4 ? straight_step : diagonal_step);
        if (total >= costs[next] || open[next] == 0) continue;
        if (way >= 4 && (open[at + steps[way].col] == 0 || open[next - steps[way].col] == 0)) continue;
        costs[next] = total;
        ways[next] = way;
        buckets[total % ring].push_back(next);
        last = std::max(last, total);
      }
    }
  }
  if (costs[goal] == ~u32{0}) return {};
  std::vector<Spot> walk{to};
  for (int at = goal; walk.back() != from; walk.push_back({at / floor.cols, at % floor.cols})) at -= offsets[ways[at]];
  std::ranges::reverse(walk);
  return walk;
}

Line smoothed(const std::vector<Spot>& walk, const Distances& clearance) {
  Line line;
  const int count = static_cast<int>(walk.size());
  for (int index = 0; index < count; ++index) {
    // The mean of so few neighbours lies well within the clearance.
    const int reach = std::min({clearance[walk[index]] / straight_step - 1, index, count - 1 - index, 12});
    Point sum;
    for (int other = index - reach; other <= index + reach; ++other) sum = sum + point_at(walk[other]);
    line.push_back(sum * (1.0 / (2 * reach + 1)));
  }
  return simplified(line, 0.2);
}

Mask lane_along(const std::vector<Spot>& walk, const Mask& floor, int reach) {
  Mask lane(floor.rows, floor.cols);
  for (const Spot at : walk) lane[at] = 1;
  flood(walk, reach, [&](Spot at) { return floor[at] != 0 && std::exchange(lane[at], 1) == 0; });
  return lane;
}

}  // namespace puzzles::maze::picture
