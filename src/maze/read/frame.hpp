// Finds the grid among whatever surrounds it, and decides how it divides into rows and symbols.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/read/rows.hpp"

namespace puzzles::maze {

struct Frame {
  Layout layout;
  bool moving_ai = false;
  std::vector<u64> size = {};  ///< The one or two numbers of a size line.
  const char* size_at = nullptr;
  const char* coordinates_at = nullptr;  ///< A header that gives ends, in an order that it does not state.

  /// Refuses a grid whose size is not the stated one. Thin walls and rooms count in tiles here.
  void check_size(u64 rows, u64 cols, u64 characters) const;
};

Frame find_frame(std::string name, std::string_view file);

/// Sets the separator, and steps over the row and column numbers of a data frame.
void find_fields(Layout& layout);

/// Whether a line is a title or a comment, as opposed to a row of a grid.
bool is_prose(std::string_view line);

}  // namespace puzzles::maze
