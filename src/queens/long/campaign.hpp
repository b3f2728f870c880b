#pragma once

#include <map>
#include <string>
#include <vector>

#include "queens/long/run_units.hpp"

namespace puzzles::queens {

/// Everything that has been read about one board cut into one number of parts.
struct Campaign {
  /// A record or a checkpoint.
  struct Entry {
    std::string place;
    bool second_opinion;
    Standing standing;
    std::vector<Stint> provenance;

    [[nodiscard]] bool finished() const { return standing.left.empty(); }
  };

  Board board;
  u64 units = 0;
  u64 parts = 0;
  u64 entry_count = 0;
  std::map<u64, std::vector<Entry>> by_part = {};
};

Status status_of(const Campaign& campaign, bool need_both_opinions);

/// The numbers below `end` that are in none of the ranges, which are in order.
inline std::vector<Steps> gaps_in(const std::vector<Steps>& ranges, u64 end) {
  std::vector<Steps> gaps;
  u64 next = 0;
  for (const Steps& range : ranges) {
    append(gaps, {next, range.first});
    next = range.end;
  }
  append(gaps, {next, end});
  return gaps;
}

}  // namespace puzzles::queens
