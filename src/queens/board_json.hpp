#pragma once

#include <string>
#include <vector>

#include "puzzles/queens/board.hpp"
#include "support/format.hpp"
#include "support/numbering.hpp"

namespace puzzles::queens {

/// The members that state the problem in a JSON object, without the braces, under the thread's Numbering.
inline std::string board_members(const Board& board) {
  const auto items = [](const std::vector<Cell>& cells) {
    std::string text;
    for (const Cell& cell : cells) text += fmt::format("{}[{}]", text.empty() ? "" : ",", shown(cell));
    return text;
  };
  return fmt::format(R"("n":{},"placed":[{}],"blocked":[{}])", board.size, items(board.placed), items(board.blocked));
}

}  // namespace puzzles::queens
