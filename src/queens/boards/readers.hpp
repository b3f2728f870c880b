#pragma once

#include <string>
#include <string_view>

#include "puzzles/queens/board.hpp"

namespace puzzles::queens {

// Their messages name the place within the text, and read_board adds the file.

Board read_grid(std::string_view text);

/// Whether some line starts with the word `letting`.
bool is_csplib(std::string_view text);
Board read_csplib(std::string_view text);

/// The reverse of board_members(). The size is 0 if none is stated, and other members are ignored.
Board read_json_members(std::string members);

}  // namespace puzzles::queens
