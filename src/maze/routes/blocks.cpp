#include "maze/routes/blocks.hpp"

#include <algorithm>

namespace puzzles::maze {
namespace {

/// The junctions and the start, numbered from 1 in reading order, and the corridors between them. All of the goals
/// together are node 0, since a route ends at whichever it meets.
class Network {
 public:
  static constexpr u32 goals = 0;

  explicit Network(const Passages& passages) : passages_(passages) {
    constexpr u64 bytes_per_node = 128;  // Here, in the search for blocks, and in the plan
    u64 nodes = 1;
    for (u32 cell = 0; cell < passages.size(); ++cell) nodes += is_node(cell) ? 1 : 0;
    require_room_for_routes(passages.size() + nodes * bytes_per_node);

    std::vector<u32> goal_cells;
    for (u32 cell = 0; cell < passages.size(); ++cell) {
      if (is_node(cell)) (passages.is(cell, Passages::goal) ? goal_cells : cells_).push_back(cell);
    }
    links_.reserve(4 * nodes);
    for (const u32 cell : goal_cells) follow_corridors(cell);
    for (const u32 cell : cells_) {
      first_link_.push_back(links_.size());
      follow_corridors(cell);
    }
    first_link_.push_back(links_.size());
  }

  [[nodiscard]] std::size_t size() const { return cells_.size() + 1; }
  [[nodiscard]] u32 col_of(u32 node) const { return cells_[node - 1] % passages_.cols(); }
  [[nodiscard]] std::span<const u32> links(u32 node) const {
    return {links_.data() + first_link_[node], links_.data() + first_link_[node + 1]};
  }
  [[nodiscard]] u32 node_at(u32 cell) const {
    if (passages_.is(cell, Passages::goal)) return goals;
    return static_cast<u32>(std::ranges::upper_bound(cells_, cell) - cells_.begin());
  }

 private:
  [[nodiscard]] bool is_node(u32 cell) const {
    return passages_.way_count(cell) > 2 || cell == passages_.start() || passages_.is(cell, Passages::goal);
  }

  void follow_corridors(u32 from) {
    for (unsigned way : Bits(passages_.ways(from))) {
      u32 cell = passages_.next(from, way);
      for (; !is_node(cell); cell = passages_.next(cell, way)) {
        way = lowest_index(passages_.ways(cell) & ~(1U << Passages::back(way)));
      }
      if (cell != from) links_.push_back(node_at(cell));
    }
  }

  const Passages& passages_;
  std::vector<u32> cells_;
  std::vector<std::size_t> first_link_{0};
  std::vector<u32> links_;
};

RouteBlock block_of(const Network& network, std::span<u32> nodes, u32 entry, u32 far_end) {
  std::ranges::sort(nodes);
  const auto number_of = [&](u32 node) {
    return static_cast<u32>(std::ranges::lower_bound(nodes, node) - nodes.begin());
  };
  RouteBlock block{.junctions = {}, .entry = number_of(entry)};
  block.junctions.reserve(nodes.size());
  for (const u32 node : nodes) {
    Junction& junction = block.junctions.emplace_back(Junction{.col = network.col_of(node)});
    for (const u32 other : network.links(node)) {
      if (other == far_end) ++junction.exits;
      if (const u32 number = number_of(other); number < nodes.size() && nodes[number] == other) {
        junction.linked[junction.link_count++] = number;
      }
    }
  }
  return block;
}

}  // namespace

// Hopcroft and Tarjan's search for biconnected components. From the goals, it completes the start's block first.
std::optional<std::vector<RouteBlock>> blocks_between_ends(const Passages& passages) {
  struct Visit {
    u32 node;
    u32 earliest;  // The first arrival among the nodes linked to this one, or to one found from it
    u32 links_tried = 0;
  };
  const Network network(passages);
  std::vector<u32> arrival(network.size());
  std::vector<u32> unplaced;  // In order of arrival
  std::vector<Visit> visits;
  u32 time = 0;
  const auto arrive = [&](u32 node) {
    visits.push_back({node, arrival[node] = ++time});
    unplaced.push_back(node);
  };

  std::vector<RouteBlock> blocks;
  u32 entry = network.node_at(passages.start());
  for (arrive(Network::goals); entry != Network::goals;) {
    Visit& visit = visits.back();
    if (const auto links = network.links(visit.node); visit.links_tried < links.size()) {
      const u32 other = links[visit.links_tried++];
      if (arrival[other] == 0) {
        arrive(other);
      } else {
        visit.earliest = std::min(visit.earliest, arrival[other]);
      }
      continue;
    }
    const Visit done = visit;
    visits.pop_back();
    if (visits.empty()) return std::nullopt;
    Visit& parent = visits.back();
    parent.earliest = std::min(parent.earliest, done.earliest);
    if (done.earliest < arrival[parent.node]) continue;

    // Nothing found from here leads past the parent.
    const auto first = std::find(unplaced.rbegin(), unplaced.rend(), done.node).base() - 1;
    if (arrival[entry] >= arrival[done.node]) {
      RouteBlock block = block_of(network, {first, unplaced.end()}, entry, parent.node);
      if (block.junctions.size() > 1 || block.junctions[0].exits > 1) blocks.push_back(std::move(block));
      entry = parent.node;
    }
    unplaced.erase(first, unplaced.end());
  }
  return blocks;
}

}  // namespace puzzles::maze
