#include "puzzles/queens/board_file.hpp"

#include "puzzles/queens/complete.hpp"
#include "queens/boards/readers.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

std::string counted(std::size_t count, std::string_view thing) {
  return count == 0 ? fmt::format("no {}s", thing) : fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

}  // namespace

BoardFile read_board(const Source& source) {
  const std::string text = read_text(source, max_board_file_bytes);
  try {
    BoardFile file = is_csplib(text) ? BoardFile{read_csplib(text), BoardFile::Format::csplib}
                                     : BoardFile{read_grid(text), BoardFile::Format::grid};
    validate(file.board, max_complete_size);
    return file;
  } catch (const Error& error) {
    throw Error(error.kind(), fmt::format("{}: {}", source.name, error.cause()), error.remedies());
  }
}

std::string describe(const BoardFile& file) {
  const Board& board = file.board;
  return fmt::format("a {0} {1}x{1} board with {2} and {3}",
                     file.format == BoardFile::Format::grid ? "drawn" : "CSPLib", board.size,
                     counted(board.placed.size(), "placed queen"), counted(board.blocked.size(), "blocked square"));
}

}  // namespace puzzles::queens
