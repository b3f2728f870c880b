#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "maze/pathfinder/cost.hpp"

namespace puzzles::maze {

using Node = u32;
constexpr Node no_node = ~Node{0};

struct Edge {
  Cost cost = 0;
  Node to = no_node;
  Node via = no_node;  ///< For a shortcut, the node that it bypasses.
};

/// The edges at each node. Every edge is listed at both ends.
using Adjacency = std::vector<std::vector<Edge>>;

/// A graph whose thin parts are ranked below a core. Some shortest path between any two nodes climbs through rising
/// numbers, may cross the core, and descends, so a node below the core keeps only its edges to higher ones.
class Hierarchy {
 public:
  /// `cells` says where each node of the graph lies.
  Hierarchy(Adjacency graph, std::span<const Cell> cells);

  [[nodiscard]] Node size() const { return static_cast<Node>(cells_.size()); }
  /// The nodes from this one up are the core.
  [[nodiscard]] Node first_in_core() const { return first_in_core_; }
  /// The number here of a node of the original graph.
  [[nodiscard]] Node rank(Node original) const { return ranks_[original]; }
  [[nodiscard]] Cell cell(Node node) const { return cells_[node]; }
  [[nodiscard]] std::span<const Edge> edges(Node node) const {
    return {edges_.data() + first_edge_[node], edges_.data() + first_edge_[node + 1]};
  }

  /// Appends the cells of the nodes that an edge passes, without `from` and with `to`.
  void unpack(Node from, Node to, std::vector<Cell>& cells) const;

 private:
  std::vector<Node> ranks_;
  std::vector<Cell> cells_;
  std::vector<std::size_t> first_edge_;
  std::vector<Edge> edges_;
  Node first_in_core_ = 0;
};

}  // namespace puzzles::maze
