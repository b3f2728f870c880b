#include <map>

#include "bench.hpp"
#include "puzzles/queens.hpp"
#include "support/random.hpp"

namespace puzzles::bench {
namespace {

using namespace puzzles::queens;

// OEIS A000170.
const std::map<u32, std::string> published{{8, "92"},          {12, "14200"},      {14, "365596"},
                                           {16, "14772512"},   {17, "95815104"},   {18, "666090624"},
                                           {19, "4968057848"}, {20, "39029188884"}};

std::function<void(const Sink&)> counting(const Board& board, CountOptions options, const Execution& execution = {}) {
  return [=](const Sink& sink) { sink(to_string(count(board, options, execution).solutions) + '\n'); };
}

void add_empty_board(std::string_view method_name, Method method, u32 size) {
  add(fmt::format("queens/count/{}/n={}", method_name, size), [=](const Setup&) {
    return Trial{.arguments = words("queens -n {} --method {}", size, method_name),
                 .library = counting({size}, {method}),
                 .check = equals(published.at(size) + '\n'),
                 .yardstick = method == Method::automatic ? words("queens_split {} 2", size) : Words()};
  });
}

// Backtracking takes too long to check these, but a board and its transpose have the same count.
void add_blocked_board(u32 size, u32 squares) {
  add(fmt::format("queens/count/blocked={}/n={}", squares, size), [=](const Setup& setup) {
    Random random(setup.seed);
    Board board{size};
    Board transposed{size};
    Words arguments = words("queens -n {}", size);
    while (board.blocked.size() < squares) {
      const Cell square{static_cast<u32>(random.below(size)), static_cast<u32>(random.below(size))};
      board.blocked.push_back(square);
      transposed.blocked.push_back({square.col, square.row});
      arguments.push_back(fmt::format("--block={},{}", square.row, square.col));
    }
    return Trial{.arguments = arguments,
                 .library = counting(board, {}),
                 .check = equals(to_string(count(transposed).solutions) + '\n')};
  });
}

const Suite suite([] {
  for (const auto& [size, total] : published) add_empty_board("auto", Method::automatic, size);
  for (const u32 size : {8U, 12U, 14U}) {
    add_empty_board("split", Method::split, size);
    add_empty_board("bitmask", Method::bitmask, size);
  }
  for (const u32 size : {8U, 12U}) add_empty_board("classic", Method::classic, size);
  add_blocked_board(17, 10);
  add_blocked_board(18, 200);
  add("queens/count/unique/n=18", [](const Setup&) {
    return Trial{.arguments = words("queens -n 18 --unique"),
                 .library = counting({18}, {.unique = true}),
                 .check = equals("83263591\n")};
  });
  for (const Kernel kernel : available_kernels()) {
    add(fmt::format("queens/count/one-thread/{}/n=18", name(kernel)), [=](const Setup&) {
      return Trial{.arguments = words("queens -n 18 -t 1 --kernel {}", name(kernel)),
                   .library = counting({18}, {}, {1, kernel}),
                   .check = equals(published.at(18) + '\n'),
                   .yardstick = words("queens_split 18 1")};
    });
  }
});

}  // namespace
}  // namespace puzzles::bench
