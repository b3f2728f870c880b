// Step 1: which keys to count, and with what weight. A key is the even rows, odd rows, even columns and odd columns
// that the black queens use. docs/queens-count.md derives all of this.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "support/bits.hpp"

namespace puzzles::queens::split {

/// Rows or columns of one parity: bit i stands for line 2i + parity.
using LineSet = u16;

enum Parity : u32 { even, odd };
enum class Colour { black, white };

constexpr u32 line_count(u32 size, Parity parity) { return (size + 1 - parity) / 2; }

/// The same lines with a bit for each line of the board.
constexpr u64 on_board(LineSet set, Parity parity) {
  u64 lines = 0;
  for (const unsigned index : Bits(set)) lines |= u64{1} << (2 * index + parity);
  return lines;
}

/// Black squares have rows and columns of the same parity.
constexpr Parity column_parity(Colour colour, Parity row_parity) {
  return (colour == Colour::black) == (row_parity == even) ? even : odd;
}

/// The ranks from `first` up to, but not including, `end`.
struct Range {
  u32 first = 0;
  u32 end = 0;

  [[nodiscard]] bool empty() const { return first >= end; }
  [[nodiscard]] u32 size() const { return empty() ? 0 : end - first; }
  [[nodiscard]] bool contains(u32 rank) const { return first <= rank && rank < end; }
  [[nodiscard]] Range within(Range other) const { return {std::max(first, other.first), std::min(end, other.end)}; }
  /// The least range that holds both.
  [[nodiscard]] Range spanning(Range other) const {
    return empty() ? other : other.empty() ? *this : Range{std::min(first, other.first), std::max(end, other.end)};
  }
  [[nodiscard]] Range relative_to(Range outer) const { return {first - outer.first, end - outer.first}; }
  bool operator==(const Range&) const = default;
};

/// A range of even column sets and a range of odd ones, indexed by parity.
using ColumnRanges = std::array<Range, 2>;

/// How many keys that makes, for given rows.
inline double count_of(const ColumnRanges& ranges) {
  return static_cast<double>(ranges[even].size()) * ranges[odd].size();
}

/// The ranks of a key's even rows and odd rows.
struct RowRanks {
  u32 even = 0;
  u32 odd = 0;
};

/// A key's weight, by the ties of its even columns plus those of its odd columns.
using Weights = std::array<u16, 3>;
inline constexpr u16 largest_weight = 12;

/// The keys that put a given number of queens on (even row, even column), with each kind of set in ranked order.
class KeyClass {
 public:
  enum class Symmetry {
    none,
    odd_board,   // Acts on the even rows and even columns alone
    even_board,  // Permutes the four sets; the mirror images lie in another class
    balanced,    // An even board with as many black queens as white, where mirroring also complements the sets
  };
  using Sets = std::array<std::vector<LineSet>, 2>;  // Indexed by parity

  /// Every class that the count of a board needs, given its open squares.
  static std::vector<KeyClass> all(std::span<const u64> open, bool use_symmetry);

  /// Ranks the sets, none of whose lists may be empty.
  KeyClass(u32 size, Symmetry symmetry, Sets rows, Sets columns);

  [[nodiscard]] u32 size() const { return size_; }
  [[nodiscard]] bool has_symmetry() const { return symmetry_ != Symmetry::none; }

  /// The colour with more queens, whose placements are the harder to pair up.
  [[nodiscard]] Colour heavy() const { return 2 * black_queens_ >= size_ ? Colour::black : Colour::white; }
  [[nodiscard]] Colour light() const { return heavy() == Colour::black ? Colour::white : Colour::black; }
  [[nodiscard]] u32 queens(Colour colour) const {
    return colour == Colour::black ? black_queens_ : size_ - black_queens_;
  }

  [[nodiscard]] LineSet rows(Colour colour, Parity parity, u32 rank) const;
  [[nodiscard]] LineSet columns(Colour colour, Parity parity, u32 rank) const;
  [[nodiscard]] u32 column_sets(Parity parity) const { return static_cast<u32>(columns_[parity].size()); }

  // What symmetry leaves to count. Each range includes those of all lower ranks.
  [[nodiscard]] Range even_rows() const;
  [[nodiscard]] Range odd_rows(u32 even_rank) const;
  [[nodiscard]] ColumnRanges columns(u32 even_rank) const;

  /// Weights are multiples of this many twelfths.
  [[nodiscard]] u32 weight_unit() const { return size_ % 2 == 0 && symmetry_ != Symmetry::none ? 8 : 12; }
  [[nodiscard]] Weights weights(RowRanks ranks) const;
  /// How many more symmetries map a key to a counted key because it has this column set.
  [[nodiscard]] u32 ties(u32 even_rank, Parity parity, u32 column_rank) const {
    switch (symmetry_) {
      case Symmetry::even_board: return column_rank == even_rank ? 1 : 0;
      case Symmetry::balanced:
        return column_rank == even_rank || column_rank + even_rank + 1 == column_sets(even) ? 1 : 0;
      case Symmetry::odd_board:
        return parity == odd ? 0 : palindromes_[column_rank] + (column_rank == even_rank ? 1 : 0);
      case Symmetry::none: break;
    }
    return 0;
  }

  /// Cuts out the column sets that are too bunched for the heavy colour's queens to find enough diagonals.
  [[nodiscard]] ColumnRanges roomy_columns(RowRanks ranks) const { return roomy_columns(ranks, columns(ranks.even)); }
  [[nodiscard]] ColumnRanges roomy_columns(RowRanks ranks, const ColumnRanges& tile) const;
  /// The same for any odd rows at all.
  [[nodiscard]] ColumnRanges roomy_columns(u32 even_rank) const;

 private:
  struct Moments {
    long sum = 0;
    long squares = 0;
  };

  [[nodiscard]] LineSet for_colour(Colour colour, Parity parity, LineSet black) const;
  [[nodiscard]] Moments heavy_moments(Parity parity, LineSet black) const;
  [[nodiscard]] Range not_above(u32 rank) const;
  [[nodiscard]] ColumnRanges with_room(ColumnRanges ranges, Moments rows) const;
  void rank(Sets& sets) const;

  u32 size_;
  Symmetry symmetry_;
  u32 black_queens_;
  Sets rows_;
  Sets columns_;
  std::array<std::vector<long>, 2> column_spreads_;
  std::vector<u8> palindromes_;  // Whether each even column set is its own reversal
};

}  // namespace puzzles::queens::split
