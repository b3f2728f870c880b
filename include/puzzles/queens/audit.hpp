// Checks the colour-split count against plain backtracking, at sizes that backtracking could never finish.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "puzzles/execution.hpp"
#include "puzzles/queens/board.hpp"

namespace puzzles::queens {

struct AuditOptions {
  static constexpr std::uint64_t max_keys = 1'000'000'000;

  std::uint64_t keys = 100;
  std::optional<std::uint64_t> seed = {};
  bool second_opinion = false;  ///< Audit the count of the mirror images.
};

struct AuditResult {
  Board board;
  std::uint64_t seed = 0;  ///< Repeats the audit, given the same memory.
  std::uint64_t keys = 0;  ///< Fewer than were asked for only if the board has next to none.
  std::uint64_t keys_with_solutions = 0;
  std::uint64_t tiles = 0;
  std::optional<std::string> difference = {};  ///< The first, with its unit.

  [[nodiscard]] bool passed() const { return !difference; }
};

/// Runs whole tiles of the real count, about as many as the square root of the keys, and adds up only some random keys
/// of each. Their sum must be that of plain backtracking, weighted by listing each key's images.
AuditResult audit(const Board& board, const AuditOptions& options = {}, const Execution& execution = {});

/// The verdict in one line, and as one JSON object. Neither has a line end.
std::string describe(const AuditResult& result);
std::string to_json(const AuditResult& result);

}  // namespace puzzles::queens
