#include "queens/split/keys.hpp"

#include <utility>

namespace puzzles::queens::split {
namespace {

using Symmetry = KeyClass::Symmetry;

LineSet reversed(LineSet set, u32 lines) {
  u32 result = 0;
  for (const unsigned line : Bits(set)) result |= 1U << (lines - 1 - line);
  return static_cast<LineSet>(result);
}

// The lines of the board, all rows or all columns, that have an open square of each colour.
struct Usable {
  u64 black = 0;
  u64 white = 0;

  // The sets of `queens` lines that black can take while leaving white the others.
  [[nodiscard]] std::vector<LineSet> sets(u32 size, Parity parity, u32 queens) const {
    const u32 lines = line_count(size, parity);
    u32 not_black = 0;
    u32 not_white = 0;
    for (u32 line = 0; line < lines; ++line) {
      if (!has_bit(black, 2 * line + parity)) not_black |= 1U << line;
      if (!has_bit(white, 2 * line + parity)) not_white |= 1U << line;
    }
    std::vector<LineSet> result;
    for (u32 set = 0; set < 1U << lines; ++set) {
      if ((set & not_black) == 0 && (~set & not_white) == 0 && bit_count(set) == queens) result.push_back(set);
    }
    return result;
  }
};

std::pair<Usable, Usable> usable_rows_and_columns(std::span<const u64> open) {
  Usable rows;
  Usable columns;
  for (u32 row = 0; row < open.size(); ++row) {
    const u64 black = open[row] & even_bits << row % 2;
    const u64 white = open[row] & ~black;
    if (black != 0) rows.black |= u64{1} << row;
    if (white != 0) rows.white |= u64{1} << row;
    columns.black |= black;
    columns.white |= white;
  }
  return {rows, columns};
}

Symmetry symmetry_of(u32 size, u32 even_queens) {
  if (size % 2 == 1) return Symmetry::odd_board;
  return 4 * even_queens == size ? Symmetry::balanced : Symmetry::even_board;
}

}  // namespace

std::vector<KeyClass> KeyClass::all(std::span<const u64> open, bool use_symmetry) {
  const auto size = static_cast<u32>(open.size());
  const auto [usable_rows, usable_columns] = usable_rows_and_columns(open);
  std::vector<KeyClass> classes;
  for (u32 even_queens = size % 2; even_queens <= line_count(size, even); ++even_queens) {
    const Symmetry symmetry = use_symmetry ? symmetry_of(size, even_queens) : Symmetry::none;
    if (symmetry == Symmetry::even_board && 4 * even_queens < size) continue;
    const u32 odd_queens = even_queens - size % 2;
    Sets rows{usable_rows.sets(size, even, even_queens), usable_rows.sets(size, odd, odd_queens)};
    Sets columns{usable_columns.sets(size, even, even_queens), usable_columns.sets(size, odd, odd_queens)};
    if (symmetry == Symmetry::odd_board) {
      std::erase_if(rows[even], [&](LineSet set) { return set > reversed(set, line_count(size, even)); });
      columns[even] = rows[even];
    }
    if (rows[even].empty() || rows[odd].empty() || columns[even].empty() || columns[odd].empty()) continue;
    classes.emplace_back(size, symmetry, std::move(rows), std::move(columns));
  }
  return classes;
}

KeyClass::KeyClass(u32 size, Symmetry symmetry, Sets rows, Sets columns)
    : size_(size),
      symmetry_(symmetry),
      black_queens_(bit_count(rows[even].front()) + bit_count(rows[odd].front())),
      rows_(std::move(rows)),
      columns_(std::move(columns)) {
  rank(rows_);
  rank(columns_);
  for (const Parity parity : {even, odd}) {
    for (const LineSet set : columns_[parity]) column_spreads_[parity].push_back(heavy_moments(parity, set).squares);
  }
  for (const LineSet set : columns_[even]) palindromes_.push_back(set == reversed(set, line_count(size, even)) ? 1 : 0);
}

// Odd sets break ties by their reversal, so that on an even board a set and its mirror image have the same rank.
void KeyClass::rank(Sets& sets) const {
  for (const Parity parity : {even, odd}) {
    std::vector<std::array<long, 3>> order;
    for (const LineSet set : sets[parity]) {
      const LineSet tie_break = parity == odd ? reversed(set, line_count(size_, odd)) : set;
      order.push_back({heavy_moments(parity, set).squares, tie_break, set});
    }
    std::ranges::sort(order);
    std::ranges::transform(order, sets[parity].begin(),
                           [](const auto& entry) { return static_cast<LineSet>(entry[2]); });
  }
}

LineSet KeyClass::for_colour(Colour colour, Parity parity, LineSet black) const {
  return colour == Colour::black ? black : static_cast<LineSet>(black ^ low_bits(line_count(size_, parity)));
}

LineSet KeyClass::rows(Colour colour, Parity parity, u32 rank) const {
  return for_colour(colour, parity, rows_[parity][rank]);
}

LineSet KeyClass::columns(Colour colour, Parity parity, u32 rank) const {
  return for_colour(colour, parity, columns_[parity][rank]);
}

// Complementing a set reverses its rank, so in the balanced class a set and its complement stand or fall together.
Range KeyClass::not_above(u32 rank) const {
  return {symmetry_ == Symmetry::balanced ? column_sets(even) - 1 - rank : 0, rank + 1};
}

Range KeyClass::even_rows() const {
  const auto count = static_cast<u32>(rows_[even].size());
  return {symmetry_ == Symmetry::balanced ? count / 2 : 0, count};
}

Range KeyClass::odd_rows(u32 even_rank) const {
  if (symmetry_ == Symmetry::none || symmetry_ == Symmetry::odd_board) return {0, static_cast<u32>(rows_[odd].size())};
  return not_above(even_rank);
}

ColumnRanges KeyClass::columns(u32 even_rank) const {
  if (symmetry_ == Symmetry::none) return {Range{0, column_sets(even)}, Range{0, column_sets(odd)}};
  return {not_above(even_rank), odd_rows(even_rank)};
}

Weights KeyClass::weights(RowRanks ranks) const {
  if (symmetry_ == Symmetry::none) return {1};
  if (symmetry_ == Symmetry::odd_board) return palindromes_[ranks.even] != 0 ? Weights{4, 2, 1} : Weights{8, 4, 2};
  // 12 divided by the number of sets that tie for the top rank.
  return ties(ranks.even, odd, ranks.odd) == 0 ? Weights{12, 6, 4} : Weights{6, 4, 3};
}

// Positions are doubled distances from the middle of the board, which keeps them whole.
KeyClass::Moments KeyClass::heavy_moments(Parity parity, LineSet black) const {
  Moments moments;
  for (const unsigned index : Bits(for_colour(heavy(), parity, black))) {
    const long position = 2L * (2 * index + parity) - (size_ - 1);
    moments.sum += position;
    moments.squares += position * position;
  }
  return moments;
}

ColumnRanges KeyClass::roomy_columns(RowRanks ranks, const ColumnRanges& tile) const {
  const ColumnRanges counted = columns(ranks.even);
  const Moments evens = heavy_moments(even, rows_[even][ranks.even]);
  const Moments odds = heavy_moments(odd, rows_[odd][ranks.odd]);
  return with_room({counted[even].within(tile[even]), counted[odd].within(tile[odd])},
                   {evens.sum + odds.sum, evens.squares + odds.squares});
}

ColumnRanges KeyClass::roomy_columns(u32 even_rank) const {
  const Moments evens = heavy_moments(even, rows_[even][even_rank]);
  const Moments widest_odds = heavy_moments(odd, rows_[odd][odd_rows(even_rank).end - 1]);
  return with_room(columns(even_rank), {0, evens.squares + widest_odds.squares});
}

// k queens of one colour stand on distinct diagonals two apart, so the squared distances of their rows and columns from
// their means add up to at least k(k^2 - 1)/3. Measuring the columns from the middle instead can only add to that sum.
ColumnRanges KeyClass::with_room(ColumnRanges ranges, Moments rows) const {
  if (count_of(ranges) == 0) return {};
  const long k = queens(heavy());
  const long needed = 4 * k * (k * k - 1) / 3 - (rows.squares - rows.sum * rows.sum / k);
  for (const Parity parity : {even, odd}) {
    const std::vector<long>& spreads = column_spreads_[parity];
    const long widest_other = column_spreads_[1 - parity][ranges[1 - parity].end - 1];
    const auto first = std::ranges::lower_bound(spreads, needed - widest_other) - spreads.begin();
    ranges[parity].first = std::max(ranges[parity].first, static_cast<u32>(first));
  }
  return ranges;
}

}  // namespace puzzles::queens::split
