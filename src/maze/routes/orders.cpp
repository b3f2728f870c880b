#include <algorithm>
#include <string>

#include "maze/routes/passages.hpp"
#include "support/fail.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {

EveryOrder try_every_order(const Grid& grid, const Ends& ends, const Execution& execution) {
  Execution unreported = execution;
  unreported.progress = {};
  EveryOrder orders{};
  Order order = tutorial_order;
  for (double done = 0; OrderSteps& result : orders) {
    const Route route = depth_first(grid, ends, order, unreported);
    result = {order, route.found() ? std::optional(route.moves.size()) : std::nullopt};
    std::ranges::next_permutation(order);
    ++done;
    report(execution, {done / orders.size(), done, "orders"});
  }
  return orders;
}

void write(const EveryOrder& orders, const Style& style, const Sink& sink) {
  require_format(style.format, {Format::text, Format::steps, Format::json});
  std::string text;
  for (const auto& [order, steps] : orders) {
    std::string letters;
    for (const Direction direction : order) letters += way_letters.at(std::to_underlying(direction));
    text += style.format == Format::json
                ? fmt::format("{{\"order\":\"{}\",\"steps\":{}}}\n", letters, steps ? std::to_string(*steps) : "null")
                : fmt::format("{} {}\n", letters, steps ? std::to_string(*steps) : "none");
  }
  sink(text);
}

}  // namespace puzzles::maze
