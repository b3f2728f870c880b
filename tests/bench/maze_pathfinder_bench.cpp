#include <algorithm>
#include <cmath>
#include <memory>
#include <sstream>

#include "bench.hpp"
#include "maze/pathfinder/plain_dijkstra.hpp"
#include "maze/sample_mazes.hpp"

namespace puzzles::bench {
namespace {

using namespace maze;

/// Rooms of 7 by 7 tiles with a door to each neighbour.
Grid rooms(u32 side, u64 seed) {
  return samples::walled(side, [&](Cell tile) {
    const u64 door = 1 + Random(seed + tile.row / 8 * side + tile.col / 8).below(7);
    return std::min(tile.row % 8, tile.col % 8) != 0 || std::max(tile.row % 8, tile.col % 8) == door;
  });
}

/// A maze whose corridors are 31 tiles wide.
Grid halls(u32 side, u64 seed) {
  const Grid plan = generate({side / 32, side / 32}, seed);
  const auto shrink = [](u32 at) { return at / 32 * 2 + (at % 32 != 0 ? 1 : 0); };
  return samples::walled(side, [&](Cell tile) { return plan.is_floor({shrink(tile.row), shrink(tile.col)}); });
}

Grid tenth_blocked(u32 side, u64 seed) {
  Random random(seed);
  return samples::walled(side, [&](Cell) { return random.below(10) != 0; });
}

std::string map_text(const Grid& grid) {
  std::string text = fmt::format("type octile\nheight {}\nwidth {}\nmap\n", grid.rows(), grid.cols());
  for (u32 row = 0; row < grid.rows(); ++row, text += '\n') {
    for (u32 col = 0; col < grid.cols(); ++col) text += grid.is_floor({row, col}) ? '.' : '@';
  }
  return text;
}

Cell any_floor(const Grid& grid, Random& random) {
  while (true) {
    const Cell cell{static_cast<u32>(random.below(grid.rows())), static_cast<u32>(random.below(grid.cols()))};
    if (grid.is_floor(cell)) return cell;
  }
}

Check has_lengths(std::vector<Length> expected) {
  return [expected = std::move(expected)](std::string_view answer) {
    std::istringstream lines{std::string(answer)};
    std::string line;
    const auto is_next = [&](Length length) {
      return lines >> line &&
             (length && line != "none" ? std::abs(std::stod(line) - *length) < 1e-5 : !length && line == "none");
    };
    return std::ranges::all_of(expected, is_next) && !(lines >> line);
  };
}

Trial scenario_trial(const Setup& setup, const std::shared_ptr<const Grid>& grid, u32 count, unsigned threads) {
  // The queries share a few starts, so that plain searches can check them all.
  constexpr u32 starts = 20;
  Random random(setup.seed);
  std::vector<Query> queries(count);
  std::vector<Length> expected(count);
  for (u32 first = 0; first < starts; ++first) {
    const Cell start = any_floor(*grid, random);
    const auto lengths = plain::dijkstra(*grid, start);
    for (u32 index = first; index < count; index += starts) {
      const Cell goal = any_floor(*grid, random);
      queries[index] = {start, goal};
      expected[index] = lengths[goal.row][goal.col];
    }
  }
  std::string text = "version 1\n";
  for (u32 index = 0; index < count; ++index) {
    const auto [start, goal] = queries[index];
    text += fmt::format("0\ta.map\t{}\t{}\t{}\t{}\t{}\t{}\t{:g}\n", grid->cols(), grid->rows(), start.col, start.row,
                        goal.col, goal.row, expected[index].value_or(-1));
  }
  return {.arguments = {"maze", setup.file("a.map", map_text(*grid)), "--scenario", setup.file("a.scen", text), "-t",
                        std::to_string(threads)},
          .library =
              [=](const Sink& sink) {
                write_lengths(Pathfinder(*grid, {.threads = threads}).lengths(queries, {.threads = threads}), sink);
              },
          .check = has_lengths(expected)};
}

const Suite suite([] {
  // These follow the Moving AI maps maze512-1-0, maze512-32-9, 8room_000 and random512-10-0.
  for (const auto& [kind, count] : {std::pair{samples::Kind{"corridors", samples::corridors}, 12'000U},
                                    {{"halls", halls}, 7'500},
                                    {{"rooms", rooms}, 2'000},
                                    {{"random", tenth_blocked}, 1'700}}) {
    for (const auto& [side, threads] : {std::pair{65U, 1U}, {513, 1}, {513, 2}}) {
      add(fmt::format("maze/scenario/{}/side={}/threads={}", kind.name, side, threads), [=](const Setup& setup) {
        return scenario_trial(setup, std::make_shared<Grid>(kind.make(side, setup.seed)), count, threads);
      });
    }
  }
  for (const samples::Kind& kind : samples::kinds) {
    for (const u32 side : {101, 2001}) {
      add(fmt::format("maze/diagonal/{}/side={}", kind.name, side), [=](const Setup& setup) {
        const Grid grid = kind.make(side, setup.seed);
        return Trial{.arguments = words("maze --diagonal --start 1,1 --goal {0},{0} --format steps", side - 2),
                     .input = map_text(grid),
                     .check = has_lengths({plain::dijkstra(grid, {1, 1})[side - 2][side - 2]})};
      });
    }
  }
});

}  // namespace
}  // namespace puzzles::bench
