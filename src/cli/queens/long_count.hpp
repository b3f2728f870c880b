// Every kind of count: plain, estimated, saved as it goes, in shards, and merged.
#pragma once

#include <array>
#include <optional>

#include "cli/command.hpp"
#include "puzzles/queens/count.hpp"

namespace puzzles::cli {
namespace long_count {

inline constexpr Option estimate{"--estimate", "", "Predict the count's running time from a sample"};
inline constexpr Option checkpoint{"--checkpoint", "FILE", "Save the count as it goes; the same command resumes"};
inline constexpr Option shard{"--shard", "I/K", "Count part I (from 0) of K and print its record"};
inline constexpr Option merge{"--merge", "FILE", "Add up a complete set of shard records", Arity::several};
inline constexpr Option second_opinion{"--second-opinion", "", "Count the mirror images instead, as a check"};

/// None of these goes with --list, --one or --check.
inline constexpr std::array options{estimate, checkpoint, shard, merge, second_opinion};

}  // namespace long_count

struct CountRequest {
  std::optional<queens::Board> board;  ///< May be absent with --merge, whose records name the board.
  queens::CountOptions options = {};
  bool json = false;
  bool stats = false;
};

/// Runs the count as the long-count options ask, and writes the answer to standard output or the file of --output.
Exit run_count(const Arguments& arguments, const CountRequest& request);

}  // namespace puzzles::cli
