#include "maze/pathfinder/query.hpp"

#include <algorithm>
#include <functional>

namespace puzzles::maze {

void QuerySearch::Side::clear() {
  for (const Node node : reached) distances[node] = unreached;
  reached.clear();
  gates.clear();
}

inline bool QuerySearch::Side::improve(Node node, Cost distance, Node parent) {
  if (distance >= distances[node]) return false;
  if (distances[node] == unreached) reached.push_back(node);
  distances[node] = distance;
  parents[node] = parent;
  return true;
}

Cost QuerySearch::run(Cell start, Cell goal) {
  meeting_ = no_node;
  if (map_.subgoals.is_direct(start, goal)) return octile(start, goal);
  best_ = unreached;
  climb(start, forward_);
  climb(goal, backward_);
  for (const Node node : forward_.reached) try_meeting(node);
  if (!forward_.gates.empty() && !backward_.gates.empty() &&
      map_.landmarks.are_connected(forward_.gates.front().to, backward_.gates.front().to)) {
    cross_core(goal);
  }
  return best_;
}

inline void QuerySearch::try_meeting(Node node) {
  const Cost length = forward_.distances[node] + backward_.distances[node];
  if (length >= best_) return;
  best_ = length;
  meeting_ = node;
}

void QuerySearch::climb(Cell from, Side& side) {
  const Hierarchy& graph = map_.graph;
  side.clear();
  pending_.clear();
  const auto reach = [&](Node node, Cost distance, Node parent) {
    if (side.distances[node] == unreached && node < graph.first_in_core()) {
      pending_.push_back(node);
      std::ranges::push_heap(pending_, std::greater());
    }
    side.improve(node, distance, parent);
  };
  map_.subgoals.link(from, links_);
  for (const Edge& link : links_) reach(graph.rank(link.to), link.cost, no_node);
  // Edges only rise, so the lowest pending node already has its final distance.
  while (!pending_.empty()) {
    std::ranges::pop_heap(pending_, std::greater());
    const Node node = pending_.back();
    pending_.pop_back();
    for (const Edge& edge : graph.edges(node)) reach(edge.to, side.distances[node] + edge.cost, node);
  }
  for (const Node node : side.reached) {
    if (node >= graph.first_in_core()) side.gates.push_back({side.distances[node], node});
  }
}

void QuerySearch::cross_core(Cell goal) {
  const Landmarks::Target target = map_.landmarks.target(backward_.gates);
  const auto estimate = [&](Node node, Cost distance) {
    return distance + std::max(octile(map_.graph.cell(node), goal), map_.landmarks.lower_bound(node, target));
  };
  Cost least = unreached;
  for (const Edge& gate : forward_.gates) least = std::min(least, estimate(gate.to, gate.cost));
  queue_.reset(least);
  for (const Edge& gate : forward_.gates) queue_.push({estimate(gate.to, gate.cost), gate.cost, gate.to});

  while (const auto item = queue_.pop_below(best_)) {
    if (item->distance != forward_.distances[item->node]) continue;
    try_meeting(item->node);
    for (const Edge& edge : map_.graph.edges(item->node)) {
      const Cost distance = item->distance + edge.cost;
      if (forward_.improve(edge.to, distance, item->node))
        queue_.push({estimate(edge.to, distance), distance, edge.to});
    }
  }
}

std::vector<Cell> QuerySearch::waypoints(Cell start, Cell goal) const {
  std::vector<Cell> cells;
  const auto descend = [&](const Side& side, Cell end) {
    for (Node node = meeting_; node != no_node && side.parents[node] != no_node; node = side.parents[node]) {
      map_.graph.unpack(node, side.parents[node], cells);
    }
    cells.push_back(end);
  };
  descend(forward_, start);
  std::ranges::reverse(cells);
  if (meeting_ != no_node) cells.push_back(map_.graph.cell(meeting_));
  descend(backward_, goal);
  return cells;
}

}  // namespace puzzles::maze
