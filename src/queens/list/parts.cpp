#include "queens/list/parts.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "puzzles/queens/complete.hpp"
#include "queens/list/prefixes.hpp"
#include "queens/open_squares.hpp"

namespace puzzles::queens {
namespace {

/// With more rows than this to fill, a row-by-row search can spend ages below a choice that leads nowhere.
constexpr u32 max_unguided_rows = 20;
/// Up to this many, it is too quick to be worth asking first whether there is any solution.
constexpr u32 max_unchecked_rows = 13;

using Solution = std::vector<u32>;

/// Fixes the queens of the first rows, and enters only branches where complete() finds a solution.
class Guide {
 public:
  Guide(Board board, const Execution& execution, const std::function<bool(const Board&)>& visit)
      : board_(std::move(board)), execution_(execution), visit_(visit) {}

  /// `known` is a solution of the board as it stands, if one is at hand. Returns false once the visitor has.
  bool descend(u32 row, const Solution* known) {
    std::optional<Solution> found;
    if (known == nullptr && board_.size - row > max_unchecked_rows) {
      found = complete(board_, {}, execution_);
      if (!found) return true;
      known = &*found;
    }
    if (board_.size - row <= max_unguided_rows) return visit_(board_);
    if (std::ranges::count(board_.placed, row, &Cell::row) != 0) return descend(row + 1, known);
    for (const u32 column : Bits(open_squares(board_)[row])) {
      board_.placed.push_back({row, column});
      if (!descend(row + 1, (*known)[row] == column ? known : nullptr)) return false;
      board_.placed.pop_back();
    }
    return true;
  }

 private:
  Board board_;
  const Execution& execution_;
  const std::function<bool(const Board&)>& visit_;
};

/// Any queen on an edge can be turned into the first, so in a least image none is nearer to a corner than the first is.
Board with_first_queen_nearest_corner(u32 size, u32 first) {
  Board board{size, {{0, first}}};
  const u32 last = size - 1;
  for (u32 near = 0; near < first; ++near) {
    for (const u32 along : {near, last - near}) {
      board.blocked.insert(board.blocked.end(), {{along, 0}, {along, last}, {last, along}});
    }
  }
  return board;
}

/// Whether `image`, read backwards or mirrored or both, comes before `columns`.
bool any_flip_precedes(const u8* image, const u8* columns, u32 size) {
  const u32 last = size - 1;
  for (const bool backwards : {false, true}) {
    for (const bool mirrored : {false, true}) {
      for (u32 row = 0; row < size; ++row) {
        const u32 source = image[backwards ? last - row : row];
        const u32 column = mirrored ? last - source : source;
        if (column < columns[row]) return true;
        if (column > columns[row]) break;
      }
    }
  }
  return false;
}

}  // namespace

void for_each_part(const Board& board, bool unique, const Execution& execution,
                   const std::function<bool(const Board&)>& visit) {
  if (!unique) {
    Guide(board, execution, visit).descend(0, nullptr);
    return;
  }
  for (u32 first = 0; 2 * first < board.size; ++first) {
    if (!Guide(with_first_queen_nearest_corner(board.size, first), execution, visit).descend(0, nullptr)) return;
  }
}

void keep_least_images(std::vector<u8>& solutions, u32 size) {
  std::size_t kept = 0;
  Columns transposed{};
  for (std::size_t at = 0; at < solutions.size(); at += size) {
    const u8* columns = &solutions[at];
    for (u32 row = 0; row < size; ++row) transposed[columns[row]] = static_cast<u8>(row);
    if (any_flip_precedes(columns, columns, size) || any_flip_precedes(transposed.data(), columns, size)) continue;
    if (kept != at) std::copy_n(columns, size, &solutions[kept]);
    kept += size;
  }
  solutions.resize(kept);
}

}  // namespace puzzles::queens
