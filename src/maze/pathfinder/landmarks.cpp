#include "maze/pathfinder/landmarks.hpp"

#include <cmath>
#include <numbers>

#include "maze/pathfinder/bucket_queue.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {
namespace {

/// Dijkstra's search of the core. The result is indexed from the core's first node.
std::vector<Cost> distances_from(const Hierarchy& graph, Node source) {
  const Node first = graph.first_in_core();
  std::vector<Cost> distances(graph.size() - first, unreached);
  BucketQueue queue;
  distances[source - first] = 0;
  queue.push({0, 0, source});
  while (const auto item = queue.pop_below(unreached)) {
    if (item->distance != distances[item->node - first]) continue;
    for (const Edge& edge : graph.edges(item->node)) {
      const Cost distance = item->distance + edge.cost;
      if (distance >= distances[edge.to - first]) continue;
      distances[edge.to - first] = distance;
      queue.push({distance, distance, edge.to});
    }
  }
  return distances;
}

Node middle_of(const Hierarchy& graph, std::span<const Node> nodes) {
  u64 rows = 0;
  u64 cols = 0;
  for (const Node node : nodes) {
    rows += graph.cell(node).row;
    cols += graph.cell(node).col;
  }
  const Cell mean{static_cast<u32>(rows / nodes.size()), static_cast<u32>(cols / nodes.size())};
  return std::ranges::min(nodes, {}, [&](Node node) { return octile(graph.cell(node), mean); });
}

/// The direction from one cell to another, as a part of a whole turn.
double bearing(Cell from, Cell to) {
  const double angle = std::atan2(static_cast<double>(to.row) - from.row, static_cast<double>(to.col) - from.col);
  return angle / (2 * std::numbers::pi) + 0.5;
}

}  // namespace

Landmarks::Landmarks(const Hierarchy& graph, const Execution& execution)
    : first_(graph.first_in_core()), components_(graph.size() - first_, no_node), distances_(components_.size()) {
  const std::vector<Node> nodes = label_components(graph);
  if (nodes.empty()) return;

  // A landmark helps most when it lies behind the start or the goal, so take the remotest node in each direction.
  const Node middle = middle_of(graph, nodes);
  const std::vector<Cost> remoteness = distances_from(graph, middle);
  std::array<Node, count> landmarks{};
  landmarks.fill(middle);
  Cost radius = 0;
  for (const Node node : nodes) {
    Node& landmark = landmarks[std::lround(bearing(graph.cell(middle), graph.cell(node)) * count) % count];
    if (remoteness[node - first_] > remoteness[landmark - first_]) landmark = node;
    radius = std::max(radius, remoteness[node - first_]);
  }

  quantum_ = 2 * radius / max_quanta + 1;
  parallel_for(count, thread_count(execution), [&](std::size_t index, unsigned) {
    const std::vector<Cost> exact = distances_from(graph, landmarks[index]);
    for (const Node node : nodes) {
      distances_[node - first_][index] = static_cast<std::int16_t>(exact[node - first_] / quantum_);
    }
  });
}

/// Returns the nodes of the largest.
std::vector<Node> Landmarks::label_components(const Hierarchy& graph) {
  std::vector<Node> largest;
  for (Node root = first_; root < graph.size(); ++root) {
    if (components_[root - first_] != no_node) continue;
    components_[root - first_] = root;
    std::vector<Node> members{root};
    for (std::size_t next = 0; next < members.size(); ++next) {
      for (const Edge& edge : graph.edges(members[next])) {
        if (components_[edge.to - first_] != no_node) continue;
        components_[edge.to - first_] = root;
        members.push_back(edge.to);
      }
    }
    if (members.size() > largest.size()) largest = std::move(members);
  }
  std::ranges::sort(largest);
  return largest;
}

Landmarks::Target Landmarks::target(std::span<const Edge> exits) const {
  Target target{.ahead = {}, .behind = {}, .tail = std::ranges::min(exits, {}, &Edge::cost).cost};
  target.ahead.fill(2 * max_quanta);
  target.behind.fill(-max_quanta);
  for (const Edge& exit : exits) {
    const Distances& there = distances_[exit.to - first_];
    const auto rest = static_cast<std::int16_t>(std::min<Cost>((exit.cost - target.tail) / quantum_, max_quanta));
    for (unsigned i = 0; i < count; ++i) {
      target.ahead[i] = std::min(target.ahead[i], static_cast<std::int16_t>(there[i] + rest));
      target.behind[i] = std::max(target.behind[i], static_cast<std::int16_t>(there[i] - rest));
    }
  }
  return target;
}

}  // namespace puzzles::maze
