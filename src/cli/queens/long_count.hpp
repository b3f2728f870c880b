// Every kind of count: plain, estimated, saved as it goes, in shards, merged, and audited.
#pragma once

#include <array>
#include <optional>

#include "cli/command.hpp"
#include "puzzles/queens/count.hpp"

namespace puzzles::cli {
namespace long_count {

inline constexpr Option estimate{"--estimate", "", "Predict the count's time, with a 90% interval"};
inline constexpr Option checkpoint{"--checkpoint", "FILE", "Save the count as it goes; the same command resumes"};
inline constexpr Option no_lock{"--no-lock", "", "Do not lock it, for a file system without locks"};
inline constexpr Option shard{"--shard", "I/K", "Count part I (from 0) of K and print its record"};
inline constexpr Option merge{"--merge", "FILE", "Add up a complete set of shard records", Arity::several};
inline constexpr Option status{"--status", "", "With --merge: say how an unfinished count stands"};
inline constexpr Option second_opinion{"--second-opinion", "", "Count the mirror images instead, as a check"};
inline constexpr Option audit{"--audit", "K", "Recount K random keys by plain backtracking"};

/// None of these goes with --list, --one or --check.
inline constexpr std::array options{estimate, checkpoint, no_lock, shard, merge, status, second_opinion, audit};

}  // namespace long_count

struct CountRequest {
  std::optional<queens::Board> board;  ///< May be absent with --merge, whose records name the board.
  queens::CountOptions options = {};
  bool json = false;
  bool stats = false;
  std::optional<std::uint64_t> seed = {};  ///< Of an audit.
};

/// Runs the count as the long-count options ask, and writes the answer to standard output or the file of --output.
Exit run_count(const Arguments& arguments, const CountRequest& request);

}  // namespace puzzles::cli
