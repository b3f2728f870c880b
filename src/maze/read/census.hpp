// The first pass over a grid of tiles: its extent, its symbols, and which of them are wall and floor.
#pragma once

#include <limits>
#include <string>
#include <string_view>

#include "maze/read/legend.hpp"

namespace puzzles::maze {

/// Blanks at either end of a row are left out of everything here but `narrowest`.
struct Census {
  static constexpr std::size_t unset = std::numeric_limits<std::size_t>::max();

  BySymbol<u64> counts;
  std::string used;
  u64 rows = 0;
  u64 blank_rows = 0;
  u64 rows_before_gap = 0;  ///< Above the first blank row within the grid, and where the rows go on.
  const char* after_gap = nullptr;
  std::size_t left = unset;  ///< The least indentation, and how many rows have it.
  u64 rows_at_left = 0;
  std::size_t right = 0;
  u64 rows_at_right = 0;
  std::size_t first_length = 0;
  bool even = true;      ///< Every row has the first one's length.
  bool verbatim = true;  ///< Every row's text is its symbols.
  std::size_t narrowest = unset;

  [[nodiscard]] u64 count(std::string_view symbols) const;
};

Census take_census(const Layout& layout, Symbols& symbols);

/// `wall` is the user's list, or empty.
Setting choose_symbols(const Census& census, const Layout& layout, Symbols& symbols, std::string_view wall);

}  // namespace puzzles::maze
