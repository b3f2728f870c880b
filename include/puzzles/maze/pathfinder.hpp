// Shortest paths with diagonal moves. A diagonal has length sqrt(2) and cuts no corner: both cells that it passes
// between must be floor. Thin walls have a post at every corner, so they allow no diagonal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "puzzles/execution.hpp"
#include "puzzles/io.hpp"
#include "puzzles/maze/grid.hpp"
#include "puzzles/maze/route.hpp"

namespace puzzles::maze {

/// A shortest route to the nearest goal. It prepares nothing, and needs half a byte a cell.
Route shortest_diagonal(const Grid& grid, const Ends& ends, const Execution& execution = {});

struct Query {
  Cell start;
  Cell goal;
};

/// A shortest length, or none where there is no path.
using Length = std::optional<double>;

/// A map prepared for many queries. It keeps no reference to the grid, and any number of threads may query it at once.
/// An end off the grid is an Error; an end in a wall has no path, and neither have ends on different terrains.
class Pathfinder {
 public:
  static constexpr std::uint64_t max_tiles = std::uint64_t{1} << 28;

  explicit Pathfinder(const Grid& grid, const Execution& execution = {});
  Pathfinder(Pathfinder&& other) noexcept;
  Pathfinder& operator=(Pathfinder&& other) noexcept;
  ~Pathfinder();

  [[nodiscard]] Length length(Query query) const;
  /// The moves of a shortest path. make_route() turns them into a Route to draw.
  [[nodiscard]] std::optional<Moves> moves(Query query) const;
  /// The length for each query, shared among threads.
  [[nodiscard]] std::vector<Length> lengths(std::span<const Query> queries, const Execution& execution = {}) const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// A list of queries from the Moving AI benchmarks.
struct Scenario {
  static constexpr std::size_t max_bytes = std::size_t{1} << 28;

  /// The length that the file gives for a query.
  struct Stated {
    Length length;
    double tolerance = 0;  ///< How far rounding may have moved it.
  };

  std::vector<Query> queries;
  std::vector<Stated> stated;  ///< One for each query.
};

/// Reads a .scen file. Refuses a query that is off the grid or was made for a map of another size.
Scenario read_scenario(const Source& source, const Grid& grid);

/// How many of the lengths, one for each query, differ from the scenario's own.
std::size_t count_differences(const Scenario& scenario, std::span<const Length> lengths);

/// A length a line, or "none".
void write_lengths(std::span<const Length> lengths, const Sink& sink);
/// One object with each query, its length and the scenario's own.
void write_json(const Scenario& scenario, std::span<const Length> lengths, const Sink& sink);

}  // namespace puzzles::maze
