#pragma once

#include <string>
#include <vector>

#include "puzzles/queens/board.hpp"
#include "support/format.hpp"

namespace puzzles::queens {

/// The members that state the problem in a JSON object, without the braces.
inline std::string board_members(const Board& board) {
  const auto items = [](const std::vector<Cell>& cells) {
    std::string text;
    for (const Cell& cell : cells) text += fmt::format("{}[{},{}]", text.empty() ? "" : ",", cell.row, cell.col);
    return text;
  };
  return fmt::format(R"("n":{},"placed":[{}],"blocked":[{}])", board.size, items(board.placed), items(board.blocked));
}

}  // namespace puzzles::queens
