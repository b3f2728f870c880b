#include <algorithm>
#include <memory>

#include "bench.hpp"
#include "maze/field/plain_field.hpp"
#include "maze/sample_mazes.hpp"
#include "puzzles/maze/ask.hpp"
#include "puzzles/maze/write.hpp"

namespace puzzles::bench {
namespace {

using namespace maze;

constexpr u32 field_side = 4001;

/// The yardstick for distances: breadth first over plain arrays, from 1,1 inside a closed wall. -1 is out of reach.
std::vector<int> array_distances(const std::vector<u8>& floor, int side) {
  std::vector<int> distance(floor.size(), -1);
  const auto queue = std::make_unique_for_overwrite<int[]>(floor.size());
  std::size_t end = 0;
  distance[queue[end++] = side + 1] = 0;
  for (std::size_t next = 0; next < end; ++next) {
    const int from = queue[next];
    for (const int to : {from + side, from + 1, from - side, from - 1}) {
      if (floor[to] != 0 && distance[to] < 0) distance[queue[end++] = to] = distance[from] + 1;
    }
  }
  return distance;
}

std::vector<u8> floor_bytes(const Grid& grid) {
  std::vector<u8> floor(std::size_t{grid.rows()} * grid.cols());
  for (u32 index = 0; index < floor.size(); ++index)
    floor[index] = grid.is_floor({index / grid.cols(), index % grid.cols()}) ? 1 : 0;
  return floor;
}

std::string file_of_digits(const Setup& setup, const Grid& grid) {
  std::string text;
  write_digits(grid, [&](std::string_view piece) { text += piece; });
  return setup.file("maze.txt", text);
}

template <class Token>
std::string table_of(u32 side, Token token) {
  std::string text;
  for (u32 index = 0; index < side * side; ++index) text += token(index) + ((index + 1) % side == 0 ? '\n' : ' ');
  return text;
}

std::string line_of(u64 number) { return std::to_string(number) + '\n'; }

void add_distances(const samples::Kind& kind, u32 side) {
  const auto name = [&](std::string_view way) {
    return fmt::format("maze/distances/{}/{}/side={}", way, kind.name, side);
  };
  // These two send the distance of the far corner.
  for (const bool ours : {true, false}) {
    add(name(ours ? "find" : "array-bfs"), [=](const Setup& setup) {
      const Grid grid = kind.make(side, setup.seed);
      const Cell corner{side - 2, side - 2};
      const auto by_array = [=, floor = floor_bytes(grid)] {
        return line_of(array_distances(floor, static_cast<int>(side))[corner.row * side + corner.col]);
      };
      return Trial{
          .library =
              [=](const Sink& sink) { sink(ours ? line_of(*distances(grid, {{{1, 1}}}).at(corner)) : by_array()); },
          .check = equals(line_of(shortest(grid, samples::inner_corners(grid)).moves.size()))};
    });
  }
  if (side != field_side) return;
  add(name("print"), [=](const Setup& setup) {
    const Grid grid = kind.make(side, setup.seed);
    const std::vector<u8> floor = floor_bytes(grid);
    const std::vector<int> expected = array_distances(floor, static_cast<int>(side));
    return Trial{.arguments = words("maze {} --distances", file_of_digits(setup, grid)),
                 .library = [=](const Sink& sink) { write(ask({grid}, {Wanted::distances}), Format::text, sink); },
                 .check = equals(table_of(side, [&](u32 index) {
                   return floor[index] == 0 ? "#" : expected[index] < 0 ? "-" : std::to_string(expected[index]);
                 }))};
  });
}

void add_regions(const samples::Kind& kind, MoveSet moves) {
  add(fmt::format("maze/regions/{}/{}/side={}", name(moves), kind.name, field_side), [=](const Setup& setup) {
    const Grid grid = kind.make(field_side, setup.seed);
    return Trial{.arguments = words("maze {} --regions --moves {}", file_of_digits(setup, grid), name(moves)),
                 .library = [=](const Sink& sink) { sink(line_of(regions(grid, moves).sizes.size())); },
                 .check = equals(line_of(std::ranges::max(plain::fill_regions(grid, moves))))};
  });
}

void add_costs(u64 most) {
  add(fmt::format("maze/costs/most={}/side={}", most, field_side), [=](const Setup& setup) {
    const Grid grid(samples::bitmap_of(field_side, field_side, [](Cell) { return true; }));
    Random random(setup.seed);
    const Rule rule{.costs = plain::random_costs(grid, 1, most, random)};
    const std::vector<Cell> start{{0, 0}};
    const std::vector<Cell> goal{{field_side - 1, field_side - 1}};
    const std::string text = table_of(
        field_side, [&](u32 index) { return std::to_string(rule.costs.at({index / field_side, index % field_side})); });
    return Trial{.arguments = words("maze {} --costs --format steps", setup.file("costs.txt", text)),
                 .library = [=](const Sink& sink) { sink(line_of(cheapest(grid, start, goal, rule).cost)); },
                 .check = equals(line_of(plain::dijkstra(grid, start, rule).back()))};
  });
}

const Suite suite([] {
  for (const samples::Kind& kind : samples::kinds) {
    add_distances(kind, field_side);
    if (kind.name == "scatter") add_distances(kind, 12'651);  // Ten times the cells
    for (const MoveSet moves : {MoveSet::straight, MoveSet::king}) add_regions(kind, moves);
  }
  for (const u64 most : {u64{9}, u64{255}, u64{max_cost}}) add_costs(most);
});

}  // namespace
}  // namespace puzzles::bench
