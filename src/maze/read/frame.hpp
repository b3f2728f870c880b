// Finds the grid among whatever surrounds it, and decides how it divides into rows and symbols.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/read/rows.hpp"

namespace puzzles::maze {

/// Titles and declarations are sought only this far into a file or a line, so that a huge one costs nothing more.
inline constexpr std::size_t head_bytes = 4096;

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

/// Narrows the body to an array literal, if there is one.
bool find_array(Layout& layout);
/// Recognises the rows of an array without its outer brackets.
void find_bare_rows(Layout& layout);

/// Sets the separator, and steps over the row and column numbers of a data frame.
void find_fields(Layout& layout);

/// Whether a line is a title or a comment, as opposed to a row of a grid.
bool is_prose(std::string_view line);

/// How many pieces the blanks, commas and semicolons cut the text into.
std::size_t count_words(std::string_view text);

}  // namespace puzzles::maze
