// Plain backtracking can spend years in a room whose door it has just closed. So, as in Johnson's search for cycles
// (1975), a cell that led to no goal stays blocked until the route backs out of a cell beside it that did. Whatever is
// freed then leads through that cell to a goal, so no cell fails twice between two routes.
#include <algorithm>
#include <string>
#include <vector>

#include "maze/routes/passages.hpp"
#include "support/fail.hpp"
#include "support/threads.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {
namespace {

/// A cell is `entered` while it is on the route or blocked, and `finished` while it is blocked.
class RouteLister {
 public:
  RouteLister(const Grid& grid, const Ends& ends, const ListOptions& options)
      : passages_(grid, ends, options.routes), limit_(options.limit.value_or(~u64{0})) {
    if (!std::ranges::is_permutation(options.order, tutorial_order)) {
      refuse("an order needs each straight direction once");
    }
    std::ranges::transform(options.order, order_.begin(), std::to_underlying<Direction>);
  }

  /// Calls visit(letters, goal) for each route, and now and then pause(routes so far).
  u64 run(auto visit, auto pause) {
    u32 cell = passages_.start();
    if (limit_ == 0) return 0;
    if (passages_.is(cell, Passages::goal)) {
      visit("", passages_.place_of(cell));
      return 1;
    }
    passages_.set(cell, Passages::entered);
    u64 routes = 0;
    std::size_t fruitful = 0;  // So many of the route's first cells have led to a goal
    for (u32 turn = 0, work = 0; turn < order_.size() || !turns_.empty(); ++turn) {
      if (++work % (1 << 22) == 0) pause(routes);
      if (turn == order_.size()) {
        if (turns_.size() < fruitful) {
          fruitful = turns_.size();
          free_from(cell);
        } else {
          passages_.set(cell, Passages::finished);
        }
        turn = turns_.back();
        cell = passages_.next(cell, Passages::back(order_[turn]));
        turns_.pop_back();
        letters_.pop_back();
        continue;
      }
      const unsigned way = order_[turn];
      const u32 next = passages_.next(cell, way);
      if (!has_bit(passages_.ways(cell), way) || passages_.is(next, Passages::entered)) continue;
      letters_.push_back(way_letters[way]);
      if (passages_.is(next, Passages::goal)) {
        visit(letters_, passages_.place_of(next));
        if (++routes == limit_) break;
        fruitful = letters_.size();
        letters_.pop_back();
      } else {
        turns_.push_back(static_cast<u8>(std::exchange(turn, -1U)));
        passages_.set(cell = next, Passages::entered);
      }
    }
    return routes;
  }

 private:
  /// Frees a cell of the route, and all the blocked cells that are joined to it.
  void free_from(u32 cell) {
    for (;; cell = freed_.back(), freed_.pop_back()) {
      passages_.clear(cell, Passages::entered);
      for (const unsigned way : Bits(passages_.ways(cell))) {
        const u32 next = passages_.next(cell, way);
        if (!passages_.is(next, Passages::finished)) continue;
        passages_.clear(next, Passages::finished);
        freed_.push_back(next);
      }
      if (freed_.empty()) return;
    }
  }

  Passages passages_;
  u64 limit_;
  std::array<u8, 4> order_{};
  std::vector<u8> turns_;  // For each move of the route, its place in the order
  std::string letters_;
  std::vector<u32> freed_;
};

void report_routes(const Execution& execution, u64 routes) {
  report(execution, {-1, static_cast<double>(routes), "routes"});
}

}  // namespace

u64 each_route(const Grid& grid, const Ends& ends, const ListOptions& options,
               const std::function<void(const Moves&)>& visit, const Execution& execution) {
  const auto pass_on = [&](std::string_view letters, Cell /*goal*/) {
    Moves moves;
    moves.reserve(letters.size());
    for (const char letter : letters) moves.push_back(static_cast<Direction>(way_letters.find(letter)));
    visit(moves);
  };
  return RouteLister(grid, ends, options).run(pass_on, [&](u64 routes) { report_routes(execution, routes); });
}

u64 write_routes(const Grid& grid, const Ends& ends, const ListOptions& options, const Style& style, const Sink& sink,
                 const Execution& execution) {
  require_format(style.format, {Format::text, Format::moves, Format::steps, Format::json});
  Writer out(sink);
  const auto put_route = [&, base = style.base.value_or(0)](std::string_view letters, Cell goal) {
    if (style.format == Format::json) {
      out.print(R"({{"goal":[{},{}],"steps":{},"moves":"{}"}})", goal.row + base, goal.col + base, letters.size(),
                letters);
    } else {
      style.format == Format::steps ? out.put_number(letters.size()) : out.put(letters);
    }
    out.put('\n');
  };
  const u64 count = RouteLister(grid, ends, options).run(put_route, [&](u64 routes) {
    out.flush();
    report_routes(execution, routes);
  });
  out.flush();
  return count;
}

}  // namespace puzzles::maze
