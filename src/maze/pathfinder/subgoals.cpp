#include "maze/pathfinder/subgoals.hpp"

#include <algorithm>

namespace puzzles::maze {
namespace {

constexpr u32 no_limit = ~u32{0};

}  // namespace

Subgoals::Subgoals(const Bitmap& floor)
    : rows_(floor.rows()),
      stride_(Index{floor.cols()} + 2),
      steps_{stride_, 1, -stride_, -1},
      tiles_((rows_ + 2) * stride_) {
  for (u32 row = 0; row < rows_; ++row) {
    for (u32 col = 0; col < floor.cols(); col += 64) {
      for (const unsigned bit : Bits(floor.run({row, col}))) tiles_[index_of({row, col + bit})].node = plain;
    }
  }
  find_subgoals();
  measure_runs();
}

void Subgoals::find_subgoals() {
  for (u32 row = 0; row < rows_; ++row) {
    // Three columns of three tiles, with a bit for each wall: the column to the left is lowest, and its top first.
    const auto column = [&](Index at) {
      return u32{tiles_[at - stride_].node == wall} | u32{tiles_[at].node == wall} << 1 |
             u32{tiles_[at + stride_].node == wall} << 2;
    };
    Index at = index_of({row, 0});
    u32 walls = 0b111 << 3 | column(at) << 6;
    for (u32 col = 0; col < stride_ - 2; ++col, ++at) {
      walls = walls >> 3 | column(at + 1) << 6;
      const auto is_corner = [&](u32 square, u32 corner) { return (walls & square) == corner; };
      if (is_corner(0b000'011'011, 0b000'000'001) || is_corner(0b000'110'110, 0b000'000'100) ||
          is_corner(0b011'011'000, 0b001'000'000) || is_corner(0b110'110'000, 0b100'000'000)) {
        tiles_[at].node = static_cast<Node>(cells_.size());
        cells_.push_back({row, col});
      }
    }
  }
}

void Subgoals::measure_runs() {
  const auto measure = [tiles = tiles_.data(), steps = steps_](Index at, Heading heading) {
    const Tile& next = tiles[at + steps[heading]];
    tiles[at].run[heading] = next.node == plain ? std::min<u8>(next.run[heading], long_run - 1) + 1 : 0;
  };
  const Index first = stride_;
  const Index last = std::ssize(tiles_) - stride_ - 1;
  for (Index at = first; at <= last; ++at) {
    measure(at, up);
    measure(at, left);
  }
  for (Index at = last; at >= first; --at) {
    measure(at, down);
    measure(at, right);
  }
}

u32 Subgoals::run(Index from, Heading heading) const {
  u32 total = 0;
  for (; tiles_[from].run[heading] == long_run; from += long_run * steps_[heading]) total += long_run;
  return total + tiles_[from].run[heading];
}

inline bool Subgoals::can_go_diagonally(Index from, Heading a, Heading b) const {
  // On open ground the runs answer, which saves loading the neighbours.
  const auto is_open = [&](Heading side) {
    return tiles_[from].run[side] != 0 || tiles_[from + steps_[side]].node != wall;
  };
  return is_open(a) && is_open(b) && tiles_[from + steps_[a] + steps_[b]].node != wall;
}

/// Links the subgoal that ends a run, if the run is shorter than `limit`. Returns the lesser of the two.
inline u32 Subgoals::look(Index from, Heading heading, u32 limit, Cost so_far, std::vector<Edge>& links) const {
  if (tiles_[from].run[heading] >= limit) return limit;
  const u32 length = run(from, heading);
  if (length >= limit) return limit;
  const Node end = tiles_[from + (length + 1) * steps_[heading]].node;
  if (end != wall) links.push_back({so_far + (length + 1) * straight_cost, end});
  return length;
}

/// Links the subgoals strictly between two headings, by walking the diagonal and looking to both sides. Whatever ends
/// one look hides all that lies further out from the later ones.
void Subgoals::sweep(Index from, std::array<Heading, 2> sides, std::vector<Edge>& links) const {
  const auto [a, b] = sides;
  u32 limit_a = run(from, a);
  u32 limit_b = run(from, b);
  for (Cost so_far = diagonal_cost; can_go_diagonally(from, a, b); so_far += diagonal_cost) {
    from += steps_[a] + steps_[b];
    if (const Node node = tiles_[from].node; node != plain) {
      links.push_back({so_far, node});
      return;
    }
    limit_a = look(from, a, limit_a, so_far, links);
    limit_b = look(from, b, limit_b, so_far, links);
  }
}

Adjacency Subgoals::graph() const {
  Adjacency graph(cells_.size());
  std::vector<Edge> links;
  for (Node node = 0; node < cells_.size(); ++node) {
    // Each edge is found once, from its upper end.
    const Index at = index_of(cells_[node]);
    links.clear();
    look(at, right, no_limit, 0, links);
    look(at, down, no_limit, 0, links);
    sweep(at, {down, right}, links);
    sweep(at, {down, left}, links);
    graph[node].insert(graph[node].end(), links.begin(), links.end());
    for (const Edge& link : links) {
      constexpr std::size_t usual_degree = 8;
      graph[link.to].reserve(usual_degree);
      graph[link.to].push_back({link.cost, node});
    }
  }
  return graph;
}

void Subgoals::link(Cell cell, std::vector<Edge>& links) const {
  links.clear();
  const Index at = index_of(cell);
  if (tiles_[at].node != plain) {
    links.push_back({0, tiles_[at].node});
    return;
  }
  for (const Heading heading : {down, right, up, left}) look(at, heading, no_limit, 0, links);
  for (const Heading vertical : {down, up}) {
    for (const Heading horizontal : {right, left}) sweep(at, {vertical, horizontal}, links);
  }
}

bool Subgoals::is_direct(Cell from, Cell to) const {
  const Heading vertical = from.row < to.row ? down : up;
  const Heading horizontal = from.col < to.col ? right : left;
  const u32 rows = gap(from.row, to.row);
  const u32 cols = gap(from.col, to.col);
  Index at = index_of(from);
  for (u32 step = std::min(rows, cols); step != 0; --step) {
    if (!can_go_diagonally(at, vertical, horizontal)) return false;
    at += steps_[vertical] + steps_[horizontal];
    if (tiles_[at].node != plain) return at == index_of(to);
  }
  return run(at, rows > cols ? vertical : horizontal) + 1 >= gap(rows, cols);
}

}  // namespace puzzles::maze
