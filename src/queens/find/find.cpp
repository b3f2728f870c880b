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

/// Everything in the JSON object before the value of "solution".
std::string json_start(const Board& board, const FindOptions& options) {
  const std::string seed = options.seed ? fmt::format(R"(,"seed":"{}")", *options.seed) : "";
  return fmt::format(R"({{{}{},"solution":)", board_members(board), seed);
}

bool write_line(const Board& board, bool json, const Sink& sink, const FindOptions& options,
                const Execution& execution) {
  const auto write_solution = [&](const auto& solution) {
    if (json) sink(json_start(board, options) + "[");
    NumberLine line(board.size, json ? ',' : ' ', sink, execution);
    line.add(solution);
    sink(json ? "]}\n" : "\n");
    return true;
  };
  if (board.constrained()) {
    if (const auto columns = find_one(board, options, execution)) return write_solution(*columns);
  } else if (empty_board_has_solution(board.size)) {
    if (!options.seed) return write_solution(construct(board.size));
    return write_solution(random_solution(board.size, *options.seed, execution).as<const u32>());
  }
  if (json) sink(json_start(board, options) + "null}\n");
  return false;
}

}  // namespace

std::optional<std::vector<u32>> find_one(const Board& board, const FindOptions& options, const Execution& execution) {
  require_findable(board, options);
  if (board.constrained()) return complete(board, {.seed = options.seed}, execution);
  if (!empty_board_has_solution(board.size)) return {};
  if (!options.seed) return columns_of(construct(board.size));
  const Pages solution = random_solution(board.size, *options.seed, execution);
  return std::vector(solution.as<u32>().begin(), solution.as<u32>().end());
}

bool write_one(const Board& board, Format format, const Sink& sink, const FindOptions& options,
               const Execution& execution) {
  require_findable(board, options);
  if (format == Format::text || format == Format::json) {
    return write_line(board, format == Format::json, sink, options, execution);
  }
  Sheet sheet(board, format == Format::svg ? Picture::svg : Picture::text, sink);
  const auto columns = find_one(board, options, execution);
  if (columns) sheet.add(*columns);
  sheet.finish();
  return columns.has_value();
}

}  // namespace puzzles::queens
