#include <algorithm>
#include <optional>

#include "bench.hpp"
#include "puzzles/queens.hpp"
#include "support/bits.hpp"
#include "support/text.hpp"

namespace puzzles::bench {
namespace {

using namespace queens;

/// The answer is that many solutions of the board, no two alike.
Check holds_solutions(const Board& board, u64 expected) {
  return [=](std::string_view answer) {
    const CheckResult result = check(Source::text(answer), board);
    std::vector<std::string_view> lines;
    while (!answer.empty()) lines.push_back(take_line(answer));
    std::ranges::sort(lines);
    return result.passed() && result.boards == expected && std::ranges::adjacent_find(lines) == lines.end();
  };
}

void add_list(const std::string& name, const Board& board, Format format, const ListOptions& options,
              const std::string& flags, const Words& yardstick = {}) {
  add(fmt::format("queens/list/{}/n={}", name, board.size), [=](const Setup&) {
    const u64 expected =
        options.limit ? *options.limit : static_cast<u64>(count(board, {.unique = options.unique}).solutions);
    return Trial{.arguments = words("queens -n {} --list{}", board.size, flags),
                 .library = [=](const Sink& sink) { write_list(board, format, sink, options); },
                 .check = holds_solutions(board, expected),
                 .yardstick = yardstick};
  });
}

void add_drawn_list(const std::string& name, Format format) {
  add(fmt::format("queens/list/{}/n=11", name), [=](const Setup&) {
    std::string expected;
    write_list({11}, format, [&](std::string_view piece) { expected += piece; }, {}, {1, Kernel::portable});
    return Trial{.arguments = words("queens -n 11 --list --format {}", name),
                 .library = [=](const Sink& sink) { write_list({11}, format, sink); },
                 .check = equals(expected)};
  });
}

void add_one(u32 size, bool random, const Words& yardstick = {}) {
  add(fmt::format("queens/one/{}/n={}", random ? "random" : "formula", size), [=](const Setup& setup) {
    const FindOptions options{random ? std::optional(setup.seed) : std::nullopt};
    return Trial{.arguments = words("queens -n {} --one{}", size, random ? fmt::format(" --seed {}", setup.seed) : ""),
                 .library = [=](const Sink& sink) { write_one({size}, Format::text, sink, options); },
                 .check = holds_solutions({size}, 1),
                 .yardstick = yardstick};
  });
}

const Suite suite([] {
  for (const u32 size : {8, 12, 14, 15, 16})
    add_list("text", {size}, Format::text, {}, "", words("queens_list {}", size));
  add_list("json", {14}, Format::json, {}, " --format json");
  add_list("unique", {15}, Format::text, {.unique = true}, " --unique");
  add_list("constrained", {16, {{8, 5}}, {{2, 2}}}, Format::text, {}, " --place 8,5 --block 2,2");
  for (const u32 size : {20, 26, 30}) add_list("first-1000", {size}, Format::text, {.limit = 1000}, " --limit 1000");
  add_list("first", {33}, Format::text, {.limit = 1}, " --limit 1");
  add_drawn_list("board", Format::board);
  add_drawn_list("svg", Format::svg);

  for (const u32 size : {8, 1'000'000, 30'000'000}) add_one(size, false);
  for (const u32 size : {8, 1000, 1'000'000}) add_one(size, true);
  add_one(10'000'000, true, words("queens_list 15"));
});

}  // namespace
}  // namespace puzzles::bench
