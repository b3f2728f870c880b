#include <algorithm>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "maze/search/flood.hpp"
#include "maze/search/patches.hpp"
#include "maze/search/terrain.hpp"
#include "maze/search/tile_moves.hpp"
#include "maze/search/trace.hpp"
#include "puzzles/maze/search.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {
namespace {

// A sprint must be long beside starting a thread, and short beside the whole search, since the last one is done twice.
constexpr u64 shortest_sprint = 1 << 14;
constexpr u64 longest_sprint = 1 << 17;

/// A tile of a shortest route.
struct Meeting {
  Cell tile;
  u64 steps_before = 0;
  u64 steps_after = 0;
  u64 shared = 0;  // The tiles of its patch that both sides have seen
};

template <class Map>
class ShortestSearch {
 public:
  ShortestSearch(const Bitmap& floor, Ends ends, const Execution& execution)
      : execution_(execution),
        threads_(thread_count(execution)),
        ends_(std::move(ends)),
        heading_(Heading::between(ends_.start, ends_.goals.front())),
        map_(floor, threads_),
        forward_(map_, Side::start, ends_.start, heading_),
        backward_(map_, Side::goal, ends_.goals.front(), heading_.reversed()) {}

  std::optional<Moves> run() {
    const bool one_goal = ends_.goals.size() == 1;
    // The flood from a goal is only worth starting once it is clear that every route has a detour.
    std::optional<Meeting> meeting = flood_to_goals(one_goal ? 1 : std::numeric_limits<u64>::max());
    if (!meeting && one_goal) meeting = flood_from_both_ends();
    if (!meeting) return std::nullopt;
    return trace(*meeting);
  }

 private:
  [[nodiscard]] u64 visits() const { return forward_.visits() + backward_.visits(); }
  [[nodiscard]] bool exhausted() const { return forward_.exhausted() || backward_.exhausted(); }

  void report_progress() {
    if (visits() < next_report_) return;
    next_report_ = visits() + longest_sprint;
    report(execution_, {-1, static_cast<double>(visits()), "patches"});
  }

  /// The nearest goal within so many levels of the start.
  std::optional<Meeting> flood_to_goals(u64 levels) {
    // The goals pose as tiles that the other side has seen, so that advance() stops at them.
    std::int64_t fewest_steps = std::numeric_limits<std::int64_t>::max();
    for (const Cell goal : ends_.goals) {
      const Tiles tile = map_.find(goal, Side::goal);
      tile.patch->unseen &= ~tile.bits;
      fewest_steps = std::min(fewest_steps, heading_.steps(ends_.start, goal, 0));
    }
    std::optional<Meeting> best;
    const auto can_improve = [&] {
      return !best || std::cmp_less(fewest_steps + 2 * static_cast<std::int64_t>(forward_.level()), best->steps_before);
    };
    while (forward_.level() < levels && !forward_.exhausted() && can_improve()) {
      report_progress();
      const std::optional<Tiles> met = forward_.advance();
      for (const unsigned bit : Bits(met ? met->bits : 0)) {
        const Cell goal = map_.locate({met->patch, u64{1} << bit});
        const auto steps = static_cast<u64>(heading_.steps(ends_.start, goal, forward_.level()));
        if (!best || steps < best->steps_before) best = Meeting{goal, steps};
      }
    }
    for (const Cell goal : ends_.goals) {
      const Tiles tile = map_.find(goal, Side::goal);
      tile.patch->unseen |= tile.bits;
    }
    return best;
  }

  /// How the work is divided depends only on counts of visits, so the route does not depend on the threads.
  std::optional<Meeting> flood_from_both_ends() {
    u64 turns = shortest_sprint;
    while (!exhausted()) {
      if (const std::optional<Meeting> meeting = take_turns(turns)) return meeting;
      turns = sprint_together();
    }
    return std::nullopt;
  }

  /// Advances the sides a level at a time. While they share no tile, every route has more detours than their complete
  /// levels together, so the first tile that they do share lies on a shortest one.
  std::optional<Meeting> take_turns(u64 budget) {
    for (const u64 before = visits(); visits() - before < budget && !exhausted();) {
      report_progress();
      const bool forwards = forward_.visits() < backward_.visits();
      if (const std::optional<Tiles> met = (forwards ? forward_ : backward_).advance()) {
        const Cell tile = map_.locate(*met);
        return Meeting{tile, static_cast<u64>(heading_.steps(ends_.start, tile, forward_.level() - !forwards)),
                       static_cast<u64>(heading_.steps(tile, ends_.goals.front(), backward_.level() - forwards)),
                       met->bits};
      }
    }
    return std::nullopt;
  }

  /// Runs both sides at once until a sprint has to be undone, and returns for how many visits they must take turns.
  u64 sprint_together() {
    const Tiles goal = map_.find(ends_.goals.front(), Side::start);
    while (!exhausted()) {
      report_progress();
      const u64 length = std::clamp(visits() / 32, shortest_sprint, longest_sprint);
      std::array<bool, 2> complete{};
      parallel_for(2, threads_, [&](std::size_t side, unsigned) {
        complete[side] = (side == 0 ? forward_ : backward_).sprint(length);
      });
      const bool too_wide = !complete[0] || !complete[1];
      // If the sides overlap, a shortest route either leaves the forward side inside the other, or never leaves it.
      if (too_wide || forward_.sprint_touches_other_side() || (goal.patch->unseen & goal.bits) == 0) {
        forward_.undo_sprint();
        backward_.undo_sprint();
        return too_wide ? 16 * length : std::numeric_limits<u64>::max();
      }
      forward_.keep_sprint();
      backward_.keep_sprint();
    }
    return 0;
  }

  [[nodiscard]] Moves trace(const Meeting& meeting) const {
    const u64 steps = meeting.steps_before + meeting.steps_after;
    std::vector<u64> words(ceil_div(steps, 32));
    const bool both_long = std::min(meeting.steps_before, meeting.steps_after) > shortest_sprint;
    parallel_for(2, both_long ? threads_ : 1, [&](std::size_t job, unsigned) {
      const bool first = job == 0;
      const Side side = first ? Side::start : Side::goal;
      const Tiles tile = map_.find(meeting.tile, side);
      Trace(map_, side, first ? heading_ : heading_.reversed(), {tile.patch, meeting.shared})
          .write(tile, first ? meeting.steps_before : meeting.steps_after, meeting.steps_before, words);
    });
    return {std::move(words), steps};
  }

  const Execution& execution_;
  unsigned threads_;
  Ends ends_;  // At the map's scale
  Heading heading_;
  Map map_;
  Flood<Map> forward_;
  Flood<Map> backward_;
  u64 next_report_ = 0;
};

template <class Map>
std::optional<Moves> search_on(const Grid& grid, Ends ends, const Execution& execution) {
  const auto rescale = [&](Cell& cell) {
    const Cell tile = grid.tile_of(cell);
    cell = Map::grain == Grain::rooms ? Cell{tile.row / 2, tile.col / 2} : tile;
  };
  rescale(ends.start);
  std::ranges::for_each(ends.goals, rescale);
  return ShortestSearch<Map>(grid.floor(), std::move(ends), execution).run();
}

Route shortest_on(const Grid& grid, const Ends& ends, const Execution& execution) {
  const auto over_tiles = [&](std::optional<Moves> moves) {
    return route_over_tiles(grid, Search::shortest, ends.start, std::move(moves));
  };
  constexpr u32 slender = 24;
  if (grid.floor().rows() < slender) return over_tiles(search_on<Patches<64>>(grid, ends, execution));
  if (grid.floor().cols() < slender) return over_tiles(search_on<Patches<1>>(grid, ends, execution));
  if (!has_rooms(grid, ends)) return over_tiles(search_on<Patches<8>>(grid, ends, execution));
  return route_over_rooms(grid, Search::shortest, ends.start,
                          search_on<Patches<8, Grain::rooms>>(grid, ends, execution));
}

}  // namespace

Route shortest(const Grid& grid, const Ends& ends, const Execution& execution) {
  return search_terrain(grid, ends, Search::shortest, [&](const Grid& terrain, const Ends& within) {
    return shortest_on(terrain, within, execution);
  });
}

}  // namespace puzzles::maze
