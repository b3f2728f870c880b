#include <algorithm>

#include "bench.hpp"
#include "puzzles/maze.hpp"

namespace puzzles::bench {
namespace {

using namespace maze;

std::string open_square(unsigned side) {
  std::string text;
  for (unsigned row = 0; row < side; ++row) text += std::string(side, '0') + '\n';
  return text;
}

const Suite suite([] {
  // OEIS A007764
  for (const auto& [side, routes] :
       {std::pair{12U, "182413291514248049241470885236\n"}, {14U, "69450664761521361664274701548907358996488\n"}}) {
    add(fmt::format("maze/routes/count/open/side={}", side), [=](const Setup&) {
      return Trial{.arguments = words("maze --count"), .input = open_square(side), .check = equals(routes)};
    });
  }
  add("maze/routes/count/loops/rooms=1000x1000", [](const Setup& setup) {
    const Worksheet sheet = make_worksheet({.rooms = {1000, 1000}, .seed = setup.seed, .loops = 0.02});
    const RouteCount backwards = count_routes(sheet.grid, {sheet.ends.goals[0], {sheet.ends.start}});
    std::string text;
    write(sheet, Format::text, [&](std::string_view piece) { text += piece; });
    return Trial{.arguments = words("maze --count"), .input = text, .check = equals(backwards.decimal + '\n')};
  });
  add("maze/routes/list/open/side=6", [](const Setup&) {
    return Trial{.arguments = words("maze --all"), .input = open_square(6), .check = [](std::string_view answer) {
                   return std::ranges::count(answer, '\n') == 1262816;
                 }};
  });
});

}  // namespace
}  // namespace puzzles::bench
