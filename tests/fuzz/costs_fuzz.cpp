#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "maze/field/plain_field.hpp"
#include "puzzles/maze/ask.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzles;
  try {
    const auto [sheet, costs] = maze::read_costs(Source::text({reinterpret_cast<const char*>(data), size}));
    const maze::Rule rule{static_cast<maze::MoveSet>(size % 3), costs};
    const maze::Reply reply = maze::ask(sheet, {.rule = rule}, {.threads = 1});
    const u64 cost = reply.found() ? std::get<maze::Walk>(reply.value).cost : maze::plain::out_of_reach;
    if (cost != maze::plain::dijkstra(sheet.grid, reply.question.starts.cells, rule).back()) std::abort();
    for (const Format format : {Format::text, Format::json, Format::svg}) write(reply, format, [](std::string_view) {});
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
