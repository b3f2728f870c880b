#include <cstdlib>

#include "puzzles/error.hpp"
#include "puzzles/queens/board_file.hpp"
#include "puzzles/queens/check.hpp"
#include "puzzles/queens/complete.hpp"
#include "support/lines.hpp"

// A title changes nothing, and a completion solves the board.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace puzzles::queens;
  try {
    const Board board = read_board(puzzles::Source::text({data, size})).board;
    if (board.size > 16) return 0;
    const Board again =
        read_board(puzzles::Source::text("A title\r\n" + std::string(puzzles::without_byte_order_mark({data, size}))))
            .board;
    if (again.size != board.size || again.placed != board.placed || again.blocked != board.blocked) std::abort();
    const auto columns = complete(board, {}, {.threads = 1});
    if (columns && find_fault(*columns, board)) std::abort();
  } catch (const puzzles::Error& error) {
    if (error.kind() != puzzles::Error::Kind::input) std::abort();
  }
  return 0;
}
