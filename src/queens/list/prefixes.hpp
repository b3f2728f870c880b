#pragma once

#include <array>
#include <span>

#include "puzzles/queens/list.hpp"
#include "support/bits.hpp"

namespace puzzles::queens {

/// The column of each row.
using Columns = std::array<u8, max_list_size>;

/// What the queens above leave for the next row: the unused columns, and the squares attacked along each diagonal.
struct Attacks {
  u64 unused = 0;
  u64 rightward = 0;
  u64 leftward = 0;

  [[nodiscard]] u64 safe(u32 rows_down = 0) const { return unused & ~(rightward << rows_down | leftward >> rows_down); }
  [[nodiscard]] Attacks after(u64 queen) const {
    return {unused ^ queen, (rightward | queen) << 1, (leftward | queen) >> 1};
  }
};

/// Queens on the first rows of a board.
struct Prefix {
  Columns columns{};
  Attacks attacks;
};

/// Walks through the ways to fill the first `length` rows, in increasing order. It skips those that leave a row or a
/// column with no safe square.
class Prefixes {
 public:
  /// `open` has the usable columns of each row, and must outlive the walk.
  Prefixes(std::span<const u64> open, u32 length);

  /// The next prefix, valid until the next call, or null after the last.
  const Prefix* next();

 private:
  [[nodiscard]] bool is_viable(u32 row) const;

  std::span<const u64> open_;
  u32 length_;
  u32 row_ = 0;
  Prefix current_;
  std::array<Attacks, max_list_size + 1> attacks_{};
  std::array<u64, max_list_size + 1> untried_{};
};

}  // namespace puzzles::queens
