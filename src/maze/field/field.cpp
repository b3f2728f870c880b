#include "maze/field/field.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "support/fail.hpp"
#include "support/machine.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {
namespace {

void fill_row(const Grid& grid, u32 row, u32* words) {
  // A table of masks, since not every processor can shift each lane by its own amount.
  static constexpr auto masks = [] {
    std::array<u32, 32> table{};
    for (u32 bit = 0; bit < table.size(); ++bit) table[bit] = 1U << bit;
    return table;
  }();
  const u32 cols = grid.cols();
  u32 col = 0;
  for (; grid.walls() == Walls::tiles && col + 32 <= cols; col += 32, words += 32) {
    const auto bits = static_cast<u32>(grid.floor().run({row, col}));
    for (std::size_t bit = 0; bit < 32; ++bit) words[bit] = (bits & masks[bit]) != 0 ? Field::open : Field::wall;
  }
  for (; col < cols; ++col) *words++ = grid.is_floor({row, col}) ? Field::open : Field::wall;
}

}  // namespace

Costs::Costs(u64 rows, u64 cols, u8 each) : rows_(static_cast<u32>(rows)), cols_(static_cast<u32>(cols)) {
  check_field_size(rows, cols);
  narrow_.assign(index({rows_, 0}), each);
}

void Costs::set_wide(Cell cell, u64 cost) {
  if (cost > max_cost) refuse("a cost must be at most {}, not {}", max_cost, cost);
  if (fits_bytes()) {
    wide_.assign(narrow_.begin(), narrow_.end());
    narrow_ = std::vector<u8>();
  }
  wide_[index(cell)] = static_cast<u32>(cost);
}

std::string_view name(MoveSet moves) { return std::array{"straight", "king", "knight"}[std::to_underlying(moves)]; }

std::optional<Cell> way_round(const Grid& grid, Cell from, Cell to) {
  for (const Cell middle : {Cell{to.row, from.col}, Cell{from.row, to.col}}) {
    if (grid.is_floor(middle) && are_joined(grid, from, middle) && are_joined(grid, middle, to)) return middle;
  }
  return std::nullopt;
}

void check_field_size(u64 rows, u64 cols) {
  if (std::max(rows, cols) > max_field_cells || (rows + 4) * (cols + 2) > max_field_cells) {
    refuse("a grid of {} x {} cells is too large for this question: the limit is {} cells, a margin included", rows,
           cols, max_field_cells);
  }
}

void check_moves(const Grid& grid, MoveSet moves) {
  if (moves == MoveSet::knight && grid.walls() == Walls::thin) {
    refuse({Remedy("moves", "king"), Remedy("moves", "straight")}, "a knight would jump every thin wall of this maze");
  }
}

Field::Field(const Grid& grid, const Execution& execution) : rows_(grid.rows()), cols_(grid.cols()) {
  check_field_size(rows_, cols_);
  const u64 bytes = u64{slots()} * sizeof(u32);
  if (bytes >> 28 != 0 && bytes > usable_memory()) {
    throw Error(Error::Kind::system, fmt::format("this search needs {} MiB of memory, and only {} MiB may be used",
                                                 bytes >> 20, usable_memory() >> 20));
  }
  words_ = whole_pages(bytes);
  const u32 band = (1U << 20) / stride() + 1;
  const std::size_t bands = ceil_div(rows_, band);
  parallel_for(bands, bands > 1 ? thread_count(execution) : 1, [&](std::size_t index, unsigned /*worker*/) {
    const auto first = static_cast<u32>(index * band);
    for (u32 row = first; row < std::min(first + band, rows_); ++row) fill_row(grid, row, words() + slot({row, 0}));
  });
}

void Field::set_high(u32 slot, u64 high) {
  if (is_short()) high_ = Costs(rows_, cols_, 0);
  high_.set(cell(slot), high);
}

std::optional<u64> Distances::at(Cell cell) const {
  if (cell.row >= field->rows() || cell.col >= field->cols()) return std::nullopt;
  const u32 slot = field->slot(cell);
  return field->words()[slot] < Field::wall ? std::optional(field->distance(slot)) : std::nullopt;
}

std::vector<Cell> exits(const Grid& grid, std::span<const Cell> except) {
  std::vector<Cell> barred(except.begin(), except.end());
  std::ranges::sort(barred);
  const auto leads_out = [&](Cell cell) {
    return std::ranges::any_of(hops_of(MoveSet::straight), [&](Hop hop) {
      return !grid.contains(cell + hop) && (grid.walls() == Walls::tiles || are_joined(grid, cell, cell + hop));
    });
  };
  std::vector<Cell> cells;
  for (u32 row = 0; row < grid.rows(); ++row) {
    const u64 step = row == 0 || row + 1 == grid.rows() ? 1 : std::max(grid.cols() - 1, 1U);
    for (u64 col = 0; col < grid.cols(); col += step) {
      const Cell cell{row, static_cast<u32>(col)};
      if (grid.is_floor(cell) && leads_out(cell) && !std::ranges::binary_search(barred, cell)) cells.push_back(cell);
    }
  }
  return cells;
}

}  // namespace puzzles::maze
