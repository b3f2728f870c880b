#pragma once

#include <cstddef>

#include "support/bits.hpp"
#include "support/pages.hpp"

namespace puzzles {

/// At least `bytes`, for a block that will be touched all over. Linux aligns a block to huge pages only if it is a
/// whole number of them, and one huge page is cheaper to fault in than a quarter of that in small ones.
inline Pages whole_pages(std::size_t bytes) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  return Pages(bytes < huge_page / 4 ? bytes : ceil_div(bytes, huge_page) * huge_page);
}

}  // namespace puzzles
