#include "puzzles/maze/check.hpp"

#include <algorithm>

#include "maze/check/claim.hpp"
#include "puzzles/maze/search.hpp"
#include "support/fail.hpp"
#include "support/lines.hpp"
#include "support/numbering.hpp"

namespace puzzles::maze {
namespace {

/// One way to take a printed walk.
struct Convention {
  unsigned base = 0;
  bool swapped = false;
  bool backwards = false;
};

class RouteJudge {
 public:
  RouteJudge(const Grid& grid, const Ends& ends, const CheckOptions& options, const Execution& execution)
      : grid_(grid.terrain_at(ends.start)),
        ends_(ends),
        best_(shortest(grid, ends, execution)),
        must_be_shortest_(options.shortest),
        base_(options.base.value_or(0)) {}

  [[nodiscard]] Verdict judge(const Claim& claim) const {
    if (claim.form == Claim::Form::no_route) {
      if (!best_.found()) return {"there is no route"};
      return {"there is no route", fmt::format("there is a route, of {} steps", best_.moves.size()), claim.line};
    }
    if (!claim.fault.empty()) return {"a marked map", claim.fault, claim.line};
    Verdict verdict = judge(taken_as(claim, {base_}));
    constexpr std::array forms{"moves", "cells", "a marked map"};
    const u64 steps = claim.walk.size() - 1;
    verdict.read =
        fmt::format("a {}route of {} step{}, as {}", must_be_shortest_ && verdict.passed() ? "shortest " : "", steps,
                    steps == 1 ? "" : "s", forms[std::to_underlying(claim.form)]);
    if (!verdict.passed() && claim.form != Claim::Form::map) verdict.slip = slip_in(claim);
    return verdict;
  }

 private:
  [[nodiscard]] std::vector<Footprint> taken_as(const Claim& claim, Convention convention) const {
    std::vector<Footprint> walk = claim.walk;
    if (convention.backwards) std::ranges::reverse(walk);
    // Moves give only differences. Listed backwards they are still forward moves, so their walk is turned half round.
    const bool is_moves = claim.form == Claim::Form::moves;
    const u32 base = claim.form == Claim::Form::cells ? convention.base : 0;
    const Cell from = is_moves ? walk[0].cell : Cell{base, base};
    const u32 sign = is_moves && convention.backwards ? ~0U : 1;
    for (auto& [cell, line] : walk) {
      cell = {sign * (cell.row - from.row), sign * (cell.col - from.col)};
      if (convention.swapped) std::swap(cell.row, cell.col);
      if (is_moves) cell = {cell.row + ends_.start.row, cell.col + ends_.start.col};
    }
    return walk;
  }

  [[nodiscard]] Verdict judge(const std::vector<Footprint>& walk) const {
    const auto wrong = [](std::string fault, Footprint at) { return Verdict{{}, std::move(fault), at.line}; };
    if (walk[0].cell != ends_.start) {
      return wrong(fmt::format("it begins at {}, but the start is {}", shown(walk[0].cell), shown(ends_.start)),
                   walk[0]);
    }
    for (std::size_t step = 1; step < walk.size(); ++step) {
      const Cell from = walk[step - 1].cell, to = walk[step].cell;
      if (are_joined(grid_, from, to)) continue;
      const bool is_next =
          std::ranges::any_of(tutorial_order, [&](Direction way) { return neighbour(from, way) == to; });
      const char* const what = !grid_.contains(to) ? "leaves the maze"
                               : is_next           ? "runs into a wall"
                                                   : "is not one move";
      return wrong(fmt::format("step {}, from {} to {}, {}", step, shown(from), shown(to), what), walk[step]);
    }
    const Footprint last = walk.back();
    if (!std::ranges::contains(ends_.goals, last.cell)) {
      const std::string goal = ends_.goals.size() == 1 ? "the goal is " + shown(ends_.goals[0]) : "that is no goal";
      return wrong(fmt::format("it ends at {}, but {}", shown(last.cell), goal), last);
    }
    if (must_be_shortest_ && walk.size() - 1 > best_.moves.size()) {
      return wrong(fmt::format("it takes {} steps, but the shortest takes {}", walk.size() - 1, best_.moves.size()),
                   last);
    }
    return {};
  }

  [[nodiscard]] std::string slip_in(const Claim& claim) const {
    for (const unsigned slips : {1, 2, 4, 3, 5, 6, 7}) {  // The fewest first
      const Convention other{base_ ^ (slips & 1), (slips & 2) != 0, (slips & 4) != 0};
      if (!judge(taken_as(claim, other)).passed()) continue;
      std::vector<std::string> parts;
      if (other.base != base_) parts.push_back(fmt::format("if rows and columns counted from {}", other.base));
      if (other.swapped) parts.emplace_back("with rows and columns swapped");
      if (other.backwards) parts.emplace_back("in reverse order");
      return joined(parts, " and ");
    }
    return {};
  }

  const Grid& grid_;
  const Ends& ends_;
  Route best_;
  bool must_be_shortest_;
  unsigned base_;
};

}  // namespace

bool are_joined(const Grid& grid, Cell from, Cell to) {
  if (!grid.is_floor(to)) return false;
  return std::ranges::any_of(tutorial_order, [&](Direction way) {
    return neighbour(from, way) == to && grid.floor().test(neighbour(grid.tile_of(from), way));
  });
}

Verdict check(const Source& printed, const Grid& grid, const Ends& ends, const CheckOptions& options,
              const Execution& execution) {
  const Numbering numbering(options.base.value_or(0));
  check_ends(grid, ends);
  const std::vector<Claim> claims =
      read_claims(read_text(printed, max_answer_bytes), printed.name, grid.terrain_at(ends.start), ends);
  const RouteJudge judge(grid, ends, options, execution);
  const Verdict verdict = judge.judge(claims[0]);
  for (const Claim& claim : std::span(claims).subspan(1)) {
    const Verdict other = judge.judge(claim);
    if (other.passed() == verdict.passed()) continue;
    refuse("{} has one answer on line {} and another on line {}, and only one is right ({}); print one of them",
           printed.name, claims[0].line, claim.line, describe(other.passed() ? verdict : other));
  }
  return verdict;
}

}  // namespace puzzles::maze
