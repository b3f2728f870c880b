#include "maze/pathfinder/graph.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace puzzles::maze {
namespace {

/// Takes nodes out of a graph and joins their neighbours by shortcuts, for as long as that adds no more edges than it
/// removes. Corridors, dead ends and most of a room vanish; open ground stays, and costs only a glance.
class Contraction {
 public:
  explicit Contraction(Adjacency& graph) : graph_(graph), is_neighbour_(graph.size()), changed_(graph.size()) {}

  /// The nodes taken out, in order. Each is left with the edges that it had at that moment.
  std::vector<Node> run() {
    std::vector<Node> order;
    std::vector<Node> candidates(graph_.size());
    std::iota(candidates.begin(), candidates.end(), 0);
    // No two neighbours go in one round, which keeps the climb from a corridor logarithmic in its length.
    for (unsigned round = 0; round < max_rounds && !candidates.empty(); ++round) {
      for (const Node node : candidates) {
        if (changed_[node] != 0 || !is_worth_removing(node)) continue;
        remove(node);
        order.push_back(node);
      }
      candidates = std::exchange(next_candidates_, {});
      std::ranges::sort(candidates);
      for (const Node node : candidates) changed_[node] = 0;
    }
    return order;
  }

 private:
  static constexpr std::size_t max_degree = 12;
  static constexpr unsigned max_rounds = 200;

  bool is_worth_removing(Node node) {
    const std::vector<Edge>& edges = graph_[node];
    const std::size_t degree = edges.size();
    if (degree <= 3) return true;
    if (degree > max_degree) return false;
    for (const Edge& edge : edges) is_neighbour_[edge.to] = 1;
    std::size_t missing_ends = 0;
    for (const Edge& edge : edges) {
      missing_ends += degree - 1;
      for (const Edge& onward : graph_[edge.to]) missing_ends -= is_neighbour_[onward.to];
      if (missing_ends > 2 * degree) break;
    }
    for (const Edge& edge : edges) is_neighbour_[edge.to] = 0;
    return missing_ends <= 2 * degree;
  }

  void remove(Node node) {
    for (const Edge& in : graph_[node]) {
      std::vector<Edge>& edges = graph_[in.to];
      *std::ranges::find(edges, node, &Edge::to) = edges.back();
      edges.pop_back();
      for (const Edge& out : graph_[node]) {
        if (out.to != in.to) add_or_shorten(edges, {in.cost + out.cost, out.to, node});
      }
      if (std::exchange(changed_[in.to], 1) == 0) next_candidates_.push_back(in.to);
    }
  }

  static void add_or_shorten(std::vector<Edge>& edges, const Edge& shortcut) {
    const auto known = std::ranges::find(edges, shortcut.to, &Edge::to);
    if (known == edges.end()) {
      edges.push_back(shortcut);
    } else if (shortcut.cost < known->cost) {
      *known = shortcut;
    }
  }

  Adjacency& graph_;
  std::vector<u8> is_neighbour_;
  std::vector<u8> changed_;  ///< Whether a neighbour has gone in this round.
  std::vector<Node> next_candidates_;
};

}  // namespace

Hierarchy::Hierarchy(Adjacency graph, std::span<const Cell> cells) : ranks_(graph.size(), no_node) {
  std::vector<Node> order = Contraction(graph).run();
  first_in_core_ = static_cast<Node>(order.size());
  for (Node rank = 0; rank < first_in_core_; ++rank) ranks_[order[rank]] = rank;
  std::size_t edge_count = 0;
  for (Node node = 0; node < graph.size(); ++node) {
    edge_count += graph[node].size();
    if (ranks_[node] != no_node) continue;
    ranks_[node] = static_cast<Node>(order.size());
    order.push_back(node);
  }

  edges_.reserve(edge_count);
  for (const Node node : order) {
    cells_.push_back(cells[node]);
    first_edge_.push_back(edges_.size());
    for (const Edge& edge : graph[node]) {
      edges_.push_back({edge.cost, ranks_[edge.to], edge.via == no_node ? no_node : ranks_[edge.via]});
    }
  }
  first_edge_.push_back(edges_.size());
}

void Hierarchy::unpack(Node from, Node to, std::vector<Cell>& cells) const {
  const Node via = std::ranges::find(edges(std::min(from, to)), std::max(from, to), &Edge::to)->via;
  if (via == no_node) {
    cells.push_back(cell(to));
    return;
  }
  // Each level goes back at least one round of contraction, so the depth is small.
  unpack(from, via, cells);
  unpack(via, to, cells);
}

}  // namespace puzzles::maze
