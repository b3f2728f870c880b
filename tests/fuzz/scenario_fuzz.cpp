#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "maze/sample_mazes.hpp"
#include "puzzles/error.hpp"
#include "puzzles/maze/pathfinder.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzles;
  static const maze::Grid grid = maze::samples::scatter(21, 1);
  static const maze::Pathfinder pathfinder(grid);
  try {
    const maze::Scenario scenario = read_scenario(Source::text({reinterpret_cast<const char*>(data), size}), grid);
    if (scenario.stated.size() != scenario.queries.size()) std::abort();
    for (const auto& [start, goal] : scenario.queries) {
      if (!grid.contains(start) || !grid.contains(goal)) std::abort();
    }
    write_json(scenario, pathfinder.lengths(scenario.queries, {.threads = 1}), [](std::string_view) {});
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) std::abort();
  }
  return 0;
}
