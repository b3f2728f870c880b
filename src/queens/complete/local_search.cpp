#include "queens/complete/local_search.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace puzzles::queens::completion {
namespace {

constexpr u32 nobody = std::numeric_limits<u32>::max();
constexpr u32 placed = nobody - 1;
constexpr unsigned impossible = 100;  // More attackers than any square has.
constexpr std::size_t most_tries = 64;
constexpr u64 probes_per_effort = 8;
constexpr u64 moves_per_random_move = 1024;

void remove_at(std::vector<Line>& lines, std::size_t index) {
  lines[index] = lines.back();
  lines.pop_back();
}

}  // namespace

LocalSearch::LocalSearch(const OpenBoard& board, u64 seed)
    : board_(board),
      random_(seed),
      owner_(board.line_count()),
      column_of_(board.size()),
      missing_(board.open_rows().size()),
      newest_row_(board.size()),
      slice_probes_(probes_per_effort * (1 + missing_ * missing_)) {
  for (Line line = 0; line < board.line_count(); ++line) owner_[line] = board.taken()[line] ? placed : nobody;
  fill_greedily();
}

// Nearly every row finds a safe column within a few tries. Those read bits, which stay in cache where owner_ does not.
void LocalSearch::fill_greedily() {
  std::vector<bool> taken = board_.taken();
  auto& [rows, columns] = vacant_;
  columns.assign(board_.open_columns().begin(), board_.open_columns().end());
  const auto fill = [&](Line row) {
    for (std::size_t tries = 0; tries < most_tries; ++tries) {
      const std::size_t index = random_.below(columns.size());
      const Cell square = board_.crossing(row, columns[index]);
      const Lines lines = board_.lines_through(square);
      if (taken[lines[2]] || taken[lines[3]] || board_.is_blocked(square)) continue;
      taken[lines[2]] = taken[lines[3]] = true;
      put(square);
      remove_at(columns, index);
      return true;
    }
    return false;
  };
  for (const Line row : board_.open_rows()) {
    if (!fill(row)) rows.push_back(row);
  }
}

Search::Slice LocalSearch::advance(const std::atomic<bool>&) {
  slice_probes_ = std::min(2 * slice_probes_, slice_effort * probes_per_effort);
  for (probes_ = 0; missing_ != 0 && probes_ < slice_probes_;) {
    const u64 axis = random_.below(2);
    const Line line = pick_vacant(vacant_[axis]);
    if (!fill_peacefully(line, vacant_[1 - axis])) fill_by_force(line);
  }
  return {missing_ == 0 ? Status::solved : Status::undecided, probes_ / probes_per_effort};
}

Line LocalSearch::pick_vacant(std::vector<Line>& lines) {
  while (true) {
    const std::size_t index = random_.below(lines.size());
    if (owner_[lines[index]] == nobody) return lines[index];
    remove_at(lines, index);
  }
}

bool LocalSearch::fill_peacefully(Line line, std::vector<Line>& vacant_across) {
  for (std::size_t tries = std::min(2 * missing_, most_tries); tries != 0; --tries) {
    ++probes_;
    const Cell square = board_.crossing(line, pick_vacant(vacant_across));
    if (attackers(square) == 0 && !board_.is_blocked(square)) {
      put(square);
      return true;
    }
  }
  return false;
}

void LocalSearch::fill_by_force(Line line) {
  ++troubles_[line];
  // Now and then any square will do, which breaks out of a circle of evictions.
  const unsigned good_enough = random_.below(moves_per_random_move) == 0 ? impossible - 1 : 1;
  const std::span<const Line> across = board_.across(line);
  unsigned fewest = impossible;
  Cell best;
  std::size_t index = random_.below(across.size());
  for (std::size_t left = across.size(); left != 0 && fewest > good_enough; --left) {
    ++probes_;
    if (++index == across.size()) index = 0;
    const Cell square = board_.crossing(line, across[index]);
    if (const unsigned count = attackers(square); count < fewest && !board_.is_blocked(square)) {
      fewest = count;
      best = square;
    }
  }
  if (fewest == impossible) return;
  for (const Line through : board_.lines_through(best)) {
    if (owner_[through] != nobody) evict(owner_[through]);
  }
  put(best);
}

// The newest queen counts double, since evicting it would only undo the last move.
unsigned LocalSearch::attackers(Cell square) const {
  unsigned count = 0;
  for (const Line line : board_.lines_through(square)) {
    const u32 owner = owner_[line];
    count += (owner < placed ? 1 : 0) + (owner == newest_row_ ? 1 : 0) + (owner == placed ? impossible : 0);
  }
  return count;
}

void LocalSearch::put(Cell square) {
  for (const Line line : board_.lines_through(square)) owner_[line] = square.row;
  column_of_[square.row] = square.col;
  newest_row_ = square.row;
  --missing_;
}

void LocalSearch::evict(u32 row) {
  const Lines lines = board_.lines_through({row, column_of_[row]});
  for (const Line line : lines) owner_[line] = nobody;
  vacant_[0].push_back(lines[0]);
  vacant_[1].push_back(lines[1]);
  ++missing_;
}

std::vector<Cell> LocalSearch::queens() const {
  std::vector<Cell> queens;
  queens.reserve(board_.open_rows().size());
  for (const Line row : board_.open_rows()) queens.push_back({row, column_of_[row]});
  return queens;
}

std::vector<Line> LocalSearch::hardest_lines(std::size_t most) const {
  std::vector<std::pair<u64, Line>> ranked;
  ranked.reserve(troubles_.size());
  for (const auto& [line, troubles] : troubles_) ranked.emplace_back(troubles, line);
  std::ranges::sort(ranked, std::greater());
  std::vector<Line> lines(std::min(most, ranked.size()));
  for (std::size_t rank = 0; rank < lines.size(); ++rank) lines[rank] = ranked[rank].second;
  return lines;
}

}  // namespace puzzles::queens::completion
