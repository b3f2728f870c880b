// The one-line format that shard records and checkpoints share. docs/long-counts.md defines it.
#pragma once

#include <string>
#include <string_view>

#include "puzzles/queens/long_count.hpp"
#include "queens/long/run_units.hpp"

namespace puzzles::queens {

inline constexpr std::string_view record_tag = "puzzles-queens-shard";
inline constexpr std::string_view checkpoint_tag = "puzzles-queens-checkpoint";

struct Checkpoint {
  Job job;
  u64 units = 0;
  Standing standing;
  std::vector<Stint> provenance = {};
};

/// Adds the time to the stint of the same names, or else appends the stint.
void add_stint(std::vector<Stint>& provenance, const Stint& stint);

/// The name as a stored line holds it: short, with an underscore for each stretch of spaces and unusual symbols.
std::string as_word(std::string_view name);

std::string to_string(const Checkpoint& checkpoint);

/// These read text that starts at the tag. They refuse anything but a sound line, and call it `place` in the message.
Record parse_record(std::string_view text, std::string_view place);
Checkpoint parse_checkpoint(std::string_view text, std::string_view place);

/// As in "n=8 place=0,3;2,4". It is the same for any order of the squares.
std::string describe(const Board& board);
/// Everything that tells one job from another, as in "n=8 units=52 part=0/1 keys=plain".
std::string describe(const Job& job, u64 units);

/// As in "0-3,7", which is how a Slurm job array is written too.
std::string describe(const std::vector<Steps>& ranges);

/// Adds the checksum to a line.
std::string sealed(std::string_view line);

}  // namespace puzzles::queens
