#include "support/numbering.hpp"

#include "support/fail.hpp"

namespace puzzles {
namespace {

thread_local std::optional<unsigned> chosen_base;

}  // namespace

Numbering::Numbering(std::optional<unsigned> base) : outer_(chosen_base) {
  if (!base) return;
  if (*base > 1) refuse("the base must be 0 or 1, not {}", *base);
  chosen_base = base;
}

Numbering::~Numbering() { chosen_base = outer_; }

std::optional<unsigned> Numbering::base() { return chosen_base; }

std::string shown(Cell cell) {
  // A move off the top or the left wraps round, and is shown as the row or column before the first.
  const auto coordinate = [](std::uint32_t index) { return static_cast<std::int64_t>(shown_index(index + 1U)) - 1; };
  return fmt::format("{},{}", coordinate(cell.row), coordinate(cell.col));
}

}  // namespace puzzles
