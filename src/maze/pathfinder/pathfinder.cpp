#include "puzzles/maze/pathfinder.hpp"

#include <algorithm>
#include <mutex>

#include "maze/pathfinder/directions.hpp"
#include "maze/pathfinder/query.hpp"
#include "support/fail.hpp"
#include "support/numbering.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {

class Pathfinder::State {
 public:
  State(const Grid& grid, const Execution& execution)
      : map_(grid.floor(), execution),
        rows_(grid.rows()),
        cols_(grid.cols()),
        pitch_(grid.pitch()),
        execution_{execution.threads, execution.kernel} {
    if (grid.water() != nullptr) water_ = *grid.water();
  }

  /// Calls `use` with a search that no other thread holds.
  template <class Use>
  void with_search(Use use) {
    std::unique_ptr<QuerySearch> search;
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
      search = std::move(idle_.back());
      idle_.pop_back();
    }
    if (!search) search = std::make_unique<QuerySearch>(map_);
    use(*search);
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(search));
  }

  Length length(QuerySearch& search, Query query) const {
    const Cell start = tile_of(query.start);
    const Cell goal = tile_of(query.goal);
    if (starts_on_water(query)) return prepared_water().length(query);
    if (!map_.subgoals.is_floor(start) || !map_.subgoals.is_floor(goal)) return std::nullopt;
    const Cost cost = search.run(start, goal);
    return cost == unreached ? Length() : length_of(cost / pitch_);
  }

  std::optional<Moves> moves(QuerySearch& search, Query query) const {
    if (starts_on_water(query)) return prepared_water().moves(query);
    if (!length(search, query)) return std::nullopt;
    const std::vector<Cell> waypoints = search.waypoints(tile_of(query.start), tile_of(query.goal));
    Moves moves;
    for (std::size_t next = 1; next < waypoints.size(); ++next) add_leg(waypoints[next - 1], waypoints[next], moves);
    return moves;
  }

 private:
  [[nodiscard]] bool starts_on_water(Query query) const { return water_ && water_->is_floor(query.start); }

  // Few queries start on water, so it is prepared for the first that does.
  [[nodiscard]] const Pathfinder& prepared_water() const {
    std::call_once(water_prepared_, [this] { on_water_.emplace(*water_, execution_); });
    return *on_water_;
  }

  [[nodiscard]] Cell tile_of(Cell cell) const {
    if (cell.row >= rows_ || cell.col >= cols_) {
      refuse("{} is off the grid, which runs from {} to {}", shown(cell), shown({}), shown({rows_ - 1, cols_ - 1}));
    }
    return {(cell.row + 1) * pitch_ - 1, (cell.col + 1) * pitch_ - 1};
  }

  void add_leg(Cell from, Cell to, Moves& moves) const {
    const Direction vertical = from.row < to.row ? Direction::down : Direction::up;
    const Direction horizontal = from.col < to.col ? Direction::right : Direction::left;
    const u32 rows = gap(from.row, to.row) / pitch_;
    const u32 cols = gap(from.col, to.col) / pitch_;
    const auto repeat = [&](Direction direction, u32 times) {
      for (; times != 0; --times) moves.push_back(direction);
    };
    // The leg may have been found from its other end, and then its diagonals come last.
    const u32 early = map_.subgoals.is_direct(from, to) ? std::min(rows, cols) : 0;
    repeat(between(vertical, horizontal), early);
    repeat(rows > cols ? vertical : horizontal, gap(rows, cols));
    repeat(between(vertical, horizontal), std::min(rows, cols) - early);
  }

  PreparedMap map_;
  u32 rows_;
  u32 cols_;
  u32 pitch_;
  Execution execution_;
  std::optional<Grid> water_;
  mutable std::optional<Pathfinder> on_water_;
  mutable std::once_flag water_prepared_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<QuerySearch>> idle_;
};

Pathfinder::Pathfinder(const Grid& grid, const Execution& execution) {
  const Bitmap& floor = grid.floor();
  if (u64{floor.rows()} * floor.cols() > max_tiles) {
    refuse({Remedy("shortest_diagonal", "", "for each query")},
           "a map of {} x {} tiles is too large to prepare: the limit is {} tiles", floor.rows(), floor.cols(),
           max_tiles);
  }
  state_ = std::make_unique<State>(grid, execution);
}

Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

Length Pathfinder::length(Query query) const {
  Length length;
  state_->with_search([&](QuerySearch& search) { length = state_->length(search, query); });
  return length;
}

std::optional<Moves> Pathfinder::moves(Query query) const {
  std::optional<Moves> moves;
  state_->with_search([&](QuerySearch& search) { moves = state_->moves(search, query); });
  return moves;
}

std::vector<Length> Pathfinder::lengths(std::span<const Query> queries, const Execution& execution) const {
  constexpr std::size_t batch = 64;
  std::vector<Length> lengths(queries.size());
  parallel_for(ceil_div(queries.size(), batch), thread_count(execution), [&](std::size_t job, unsigned worker) {
    const std::size_t end = std::min(queries.size(), (job + 1) * batch);
    state_->with_search([&](QuerySearch& search) {
      for (std::size_t index = job * batch; index < end; ++index)
        lengths[index] = state_->length(search, queries[index]);
    });
    const auto done = static_cast<double>(end);
    if (worker == 0) report(execution, {done / static_cast<double>(queries.size()), done, "queries"});
  });
  return lengths;
}

}  // namespace puzzles::maze
