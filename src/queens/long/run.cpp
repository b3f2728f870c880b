#include "puzzles/queens/long_count.hpp"
#include "queens/long/locked_file.hpp"
#include "queens/long/run_units.hpp"
#include "queens/long/stored.hpp"
#include "support/kernel.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

constexpr std::size_t max_checkpoint_bytes = 1 << 20;

Shard checked(Shard shard) {
  if (shard.index >= shard.parts || shard.parts > Shard::max_parts) {
    refuse("there is no part {} of {}; parts count from 0, and there are 1 to {}", shard.index, shard.parts,
           Shard::max_parts);
  }
  return shard;
}

Standing saved_standing(std::string_view text, const std::string& name, const Job& job, u64 units) {
  if (!text.starts_with(checkpoint_tag)) refuse("{} is not a checkpoint; name a new file", name);
  if (!trim(text.substr(std::min(text.find_first_of("\r\n"), text.size()))).empty()) {
    refuse("{} has more than a checkpoint's one line; remove the rest, or name a new file", name);
  }
  Checkpoint saved;
  try {
    saved = parse_checkpoint(text, name);
  } catch (const Error& error) {
    refuse("{}; restore a copy, or name a new file to start again", error.what());
  }
  if (const std::string found = describe(saved.job, saved.units), wanted = describe(job, units); found != wanted) {
    refuse("{} is the checkpoint of {}, not of {}; repeat its command, or name a new file", name, found, wanted);
  }
  return saved.standing;
}

u128 run_with_checkpoint(const Job& job, const Work& work, const Execution& execution, const std::string& name) {
  LockedFile file(name);
  const auto save = [&](const Standing& standing) {
    file.replace(to_string(Checkpoint{job, work.units.size(), standing}) + '\n');
  };
  const std::string text = file.read(max_checkpoint_bytes);
  const Standing start =
      text.empty() ? Standing::at_start(work.part) : saved_standing(trim(text), name, job, work.units.size());
  if (text.empty() || !start.left.empty()) save(start);  // A disk that cannot take it should say so before any work.
  return run_units(work.units, work.part, start, execution, save);
}

}  // namespace

Work::Work(const Job& job)
    : units(job.board, job.second_opinion ? Image::mirrored : Image::plain), part(units.size(), checked(job.shard)) {}

Record run(const Job& job, const Execution& execution, const std::optional<std::string>& checkpoint) {
  require_available(execution.kernel);
  const Work work(job);
  const u128 sum = checkpoint ? run_with_checkpoint(job, work, execution, *checkpoint)
                              : run_units(work.units, work.part, Standing::at_start(work.part), execution);
  return {job, work.units.size(), sum};
}

Count solutions(const Record& whole, bool unique, const Execution& execution) {
  const Job& job = whole.job;
  if (job.shard != Shard{}) refuse("part {} of {} is no count; merge all the parts", job.shard.index, job.shard.parts);
  if (unique) require_symmetric(job.board);
  const u128 total = total_from_sum(whole.sum);
  return unique ? unique_from_total(job.board.size, total, execution) : total;
}

}  // namespace puzzles::queens
