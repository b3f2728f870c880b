#include <algorithm>

#include "bench.hpp"
#include "puzzles/queens/check.hpp"
#include "puzzles/queens/complete.hpp"
#include "queens/boards/random_boards.hpp"

namespace puzzles::bench {
namespace {

using queens::Board;
using namespace queens::samples;

std::string csplib_text(const Board& board) {
  std::string text = fmt::format("letting n = {}\nletting init = [", board.size);
  for (const Cell queen : board.placed) text += fmt::format("[{},{}],", queen.row, queen.col);
  text += "]\nletting blocks = [";
  for (const Cell square : board.blocked) text += fmt::format("[{},{}],\n", square.row + 1, square.col + 1);
  return text + "]\n";
}

// A variable for each free square, a clause for each row and column, and a clause for each pair that attacks.
std::string plain_encoding(const Board& board) {
  const Board open =
      board_blocked_where(board.size, [&](Cell square) { return !std::ranges::binary_search(board.blocked, square); });
  const std::vector<Cell>& free = open.blocked;
  std::vector<std::string> clauses(2 * std::size_t{board.size});
  for (std::size_t one = 0; one < free.size(); ++one) {
    for (const u32 line : {free[one].row, board.size + free[one].col}) clauses[line] += fmt::format("{} ", one + 1);
    for (std::size_t other = 0; other < one; ++other) {
      if (attack(free[one], free[other])) clauses.push_back(fmt::format("-{} -{} ", one + 1, other + 1));
    }
  }
  return fmt::format("p cnf {} {}\n{}0\n", free.size(), clauses.size(), joined(clauses, "0\n"));
}

std::string line_of(const std::vector<u32>& columns) { return fmt::format("{}\n", joined(columns, " ")); }

// "No solution" passes only if a second search, in another order, agrees.
Trial completion(const Setup& setup, const Board& board) {
  return {.arguments = {"queens", "--one", "-q", "--board", setup.file("board.param", csplib_text(board))},
          .library =
              [board](const Sink& sink) {
                if (const auto columns = queens::complete(board)) sink(line_of(*columns));
              },
          .check =
              [board](std::string_view answer) {
                if (answer.empty()) return !queens::complete(board, {.seed = 1});
                return queens::check(Source::text(answer), board).passed();
              }};
}

void add_completions() {
  for (const u32 size : {28U, 48U, 56U}) {
    add(fmt::format("queens/complete/blocked/n={}", size), [size](const Setup& setup) {
      Random random(setup.seed);
      const Board board = sparse_board(size, 7, random);
      Trial trial = completion(setup, board);
      trial.yardstick = {"cadical", "-q", setup.file("board.cnf", plain_encoding(board))};
      return trial;
    });
  }
  for (const auto& sizes : {std::pair{8U, 2U}, {1000, 100}, {1000, 900}, {1'000'000, 1000}}) {
    add(fmt::format("queens/complete/n={}/placed={}", sizes.first, sizes.second), [sizes](const Setup& setup) {
      Random random(setup.seed);
      Board board{sizes.first};
      place_queens(board, sizes.second, random);
      return completion(setup, board);
    });
  }
}

void add_checks() {
  for (const u32 size : {1000U, 10'000'000U, 100'000'000U}) {
    add(fmt::format("queens/check/n={}", size), [size](const Setup& setup) {
      // Odd columns and then even ones solve any board whose size leaves 4 when divided by 6.
      std::vector<u32> columns(size);
      for (u32 row = 0; row < size; ++row) columns[row] = (2 * row + 1) % (size + 1);
      return Trial{.arguments = {"queens", "--check", setup.file("board.txt", line_of(columns))},
                   .check = equals("the board is a solution\n")};
    });
  }
  add("queens/check/json/n=10000000", [](const Setup& setup) {
    const std::vector<u32> columns = queens::complete({10'000'000}).value();
    const std::string text = fmt::format(R"({{"n":{},"solution":[{}]}})", columns.size(), joined(columns, ","));
    return Trial{.arguments = {"queens", "--check", setup.file("board.json", text)},
                 .check = equals("the board is a solution\n")};
  });
}

void add_pictures() {
  const auto holds = [](std::ptrdiff_t count, char symbol) {
    return [=](std::string_view answer) { return std::ranges::count(answer, symbol) == count; };
  };
  add("queens/draw/board/n=1000", [=](const Setup&) {
    return Trial{.arguments = words("queens -n 1000 --one --format board"), .check = holds(1000, 'Q')};
  });
  add("queens/draw/board/list/n=12", [=](const Setup&) {
    return Trial{.arguments = words("queens -n 12 --list --format board"), .check = holds(14200 * 12, 'Q')};
  });
  add("queens/draw/svg/list/n=12", [](const Setup&) {
    return Trial{.arguments = words("queens -n 12 --list --format svg"), .check = [](std::string_view answer) {
                   return answer.find(">14200</text>") != std::string_view::npos && answer.ends_with("</svg>\n");
                 }};
  });
}

const Suite suite([] {
  add_completions();
  add_checks();
  add_pictures();
});

}  // namespace
}  // namespace puzzles::bench
