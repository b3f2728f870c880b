#pragma once

#include <optional>
#include <span>
#include <string>

#include "puzzles/queens/board.hpp"
#include "queens/boards/square_set.hpp"
#include "support/pages.hpp"

namespace puzzles::queens {

/// Judges many answers to one problem, reusing its memory.
class Checker {
 public:
  /// The board must outlive the checker.
  explicit Checker(const Board& board);

  /// Judges an answer of `size` queens. If `columns` holds only the first of them, two of those must attack.
  std::optional<std::string> find_fault(std::span<const u32> columns, std::size_t size);

 private:
  std::size_t first_misfit(std::span<const u32> columns);

  const Board& board_;
  SquareSet blocked_;
  Pages lines_;
};

}  // namespace puzzles::queens
