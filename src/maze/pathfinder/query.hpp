#pragma once

#include <vector>

#include "maze/pathfinder/bucket_queue.hpp"
#include "maze/pathfinder/graph.hpp"
#include "maze/pathfinder/landmarks.hpp"
#include "maze/pathfinder/subgoals.hpp"

namespace puzzles::maze {

/// All that is worked out once for a map.
struct PreparedMap {
  PreparedMap(const Bitmap& floor, const Execution& execution)
      : subgoals(floor), graph(subgoals.graph(), subgoals.cells()), landmarks(graph, execution) {}

  Subgoals subgoals;
  Hierarchy graph;
  Landmarks landmarks;
};

/// One thread's means of searching a prepared map, reused from query to query. Both ends climb the hierarchy, and A*
/// then crosses the core.
class alignas(64) QuerySearch {
 public:
  explicit QuerySearch(const PreparedMap& map) : map_(map), forward_(map.graph.size()), backward_(map.graph.size()) {}

  /// The distance between two floor tiles, or `unreached`.
  Cost run(Cell start, Cell goal);
  /// The corners of the path just found, with its ends. Of each two that follow each other, one is direct to the other.
  [[nodiscard]] std::vector<Cell> waypoints(Cell start, Cell goal) const;

 private:
  /// What is known from one end.
  struct Side {
    explicit Side(Node nodes) : distances(nodes, unreached), parents(nodes) {}
    void clear();
    bool improve(Node node, Cost distance, Node parent);

    std::vector<Cost> distances;
    std::vector<Node> parents;
    std::vector<Node> reached;
    std::vector<Edge> gates;  ///< The core's nodes that the climb arrived at.
  };

  void climb(Cell from, Side& side);
  void cross_core(Cell goal);
  void try_meeting(Node node);

  const PreparedMap& map_;
  Side forward_;
  Side backward_;
  std::vector<Edge> links_;
  std::vector<Node> pending_;
  BucketQueue queue_;
  Cost best_ = unreached;
  Node meeting_ = no_node;
};

}  // namespace puzzles::maze
