#include "puzzles/queens/find.hpp"

#include <string>

#include "puzzles/queens/complete.hpp"
#include "puzzles/queens/draw.hpp"
#include "queens/board_json.hpp"
#include "queens/find/construction.hpp"
#include "queens/find/number_line.hpp"
#include "queens/find/random_search.hpp"
#include "support/fail.hpp"

namespace puzzles::queens {
namespace {

void require_findable(const Board& board, const FindOptions& options) {
  if (!board.constrained() && options.seed && board.size > max_random_size) {
    refuse("a random solution needs n of at most {}, not {}; drop the seed", max_random_size, board.size);
  }
  validate(board, board.constrained() ? max_complete_size : max_construct_size);
}

bool empty_board_has_solution(u32 size) { return size != 2 && size != 3; }

/// Writes columns or staircases as text or JSON. None mean that there is no solution.
void write_line(const Board& board, std::optional<u64> seed, const auto& solution, const Style& style, const Sink& sink,
                const Execution& execution) {
  const u32 base = style.base.value_or(0);
  const Numbering squares(base);
  const bool json = style.format == Format::json;
  if (json) {
    sink(fmt::format(R"({{{}{},"solution":{})", board_members(board), seed ? fmt::format(R"(,"seed":"{}")", *seed) : "",
                     solution.empty() ? "null}\n" : "["));
  }
  if (solution.empty()) return;
  NumberLine(board.size, json ? ',' : ' ', base, sink, execution).add(solution);
  sink(json ? "]}\n" : "\n");
}

bool is_line(Format format) { return format == Format::text || format == Format::json; }

}  // namespace

std::optional<std::vector<u32>> find_one(const Board& board, const FindOptions& options, const Execution& execution) {
  require_findable(board, options);
  if (board.constrained()) return complete(board, {.seed = options.seed}, execution);
  if (!empty_board_has_solution(board.size)) return {};
  if (!options.seed) return columns_of(construct(board.size));
  const Pages solution = random_solution(board.size, *options.seed, execution);
  return std::vector(solution.as<u32>().begin(), solution.as<u32>().end());
}

Solution solve(const Board& board, const FindOptions& options, const Execution& execution) {
  return {board, options.seed, find_one(board, options, execution).value_or(std::vector<u32>())};
}

void write(const Solution& solution, const Style& style, const Sink& sink) {
  if (is_line(style.format)) return write_line(solution.board, solution.seed, solution.columns, style, sink, {});
  Sheet sheet(solution.board, style, sink);
  if (solution.found()) sheet.add(solution.columns);
  sheet.finish();
}

bool write_one(const Board& board, const Style& style, const Sink& sink, const FindOptions& options,
               const Execution& execution) {
  require_findable(board, options);
  if (!is_line(style.format)) {
    const Sheet refuses_before_the_search(board, style, sink);
  } else if (!board.constrained() && empty_board_has_solution(board.size)) {
    const auto put = [&](const auto& solution) { write_line(board, options.seed, solution, style, sink, execution); };
    options.seed ? put(random_solution(board.size, *options.seed, execution).as<const u32>())
                 : put(construct(board.size));
    return true;
  }
  const Solution solution = solve(board, options, execution);
  write(solution, style, sink);
  return solution.found();
}

}  // namespace puzzles::queens
