#include <algorithm>

#include "maze/routes/count_table.hpp"
#include "maze/routes/sweep.hpp"
#include "support/fail.hpp"
#include "support/machine.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {
namespace {

Remedy count_the_shortest() { return {"shortest", "", "to count only the shortest routes"}; }

[[noreturn]] void fail_for_memory(u64 room, unsigned width) {
  throw Error(Error::Kind::system,
              fmt::format("the maze is too wide to count in {} MiB, which is half of the memory: a sweep crosses {} "
                          "passages at once",
                          room >> 20, width),
              std::array{count_the_shortest()});
}

Natural count_all(const Passages& passages, u64 room, const Execution& execution) {
  const std::optional<std::vector<RouteBlock>> blocks = blocks_between_ends(passages);
  if (!blocks) return {};
  std::vector<SweepPlan> plans;
  unsigned width = 0;
  for (const RouteBlock& block : *blocks) {
    std::optional<SweepPlan> plan = plan_sweep(block);
    if (!plan) {
      refuse({count_the_shortest()}, "the maze is too wide to count: a sweep would cross more than {} passages at once",
             widest_frontier);
    }
    // A forecast on the low side spares the wait for a table that is sure to fill.
    const double fewest_states = 3 * likely_states(plan->lasting_width);
    constexpr double bytes_in_both_tables = 64;
    if (fewest_states * bytes_in_both_tables > static_cast<double>(room)) fail_for_memory(room, plan->width);
    width = std::max(width, plan->width);
    plans.push_back(std::move(*plan));
  }
  try {
    return product(sweep_blocks(plans, room, execution));
  } catch (const TableFull&) {
    fail_for_memory(room, width);
  }
}

// Each cell passes its count to those a step nearer the goals, a layer at a time.
Natural count_shortest(const Passages& passages, u64 room, const Execution& execution) try {
  CountTable<u64> layer(room / 2);
  CountTable<u64> nearer(room / 2);
  Natural total;
  layer.begin_with(passages.start());
  for (u64 cells = 0; layer.size() != 0; std::swap(layer, nearer)) {
    nearer.clear_for_sums_of(layer);
    for (u32 entry = 0; entry < layer.size(); ++entry) {
      const auto cell = static_cast<u32>(layer.key(entry));
      if (passages.is(cell, Passages::goal)) total += layer.count(entry);
      for (const unsigned way : Bits(passages.ways(cell))) nearer.add(passages.next(cell, way), layer.count(entry));
      if (++cells % (1 << 16) == 0) report(execution, {-1, static_cast<double>(cells), "cells"});
    }
    nearer.finish();
  }
  return total;
} catch (const TableFull&) {
  throw Error(Error::Kind::system,
              fmt::format("the shortest routes cannot be counted in {} MiB, which is half of the memory", room >> 20));
}

}  // namespace

RouteCount count_routes(const Grid& grid, const Ends& ends, Routes routes, const Execution& execution) {
  const Passages passages(grid, ends, routes);
  const auto count = routes == Routes::all ? count_all : count_shortest;
  return {routes, count(passages, usable_memory() / 2, execution).decimal()};
}

void write(const RouteCount& count, const Style& style, const Sink& sink) {
  require_format(style.format, {Format::text, Format::json});
  if (style.format == Format::text) return sink(count.decimal + '\n');
  sink(fmt::format("{{\"routes\":\"{}\",\"count\":\"{}\"}}\n", count.routes == Routes::all ? "all" : "shortest",
                   count.decimal));
}

}  // namespace puzzles::maze
