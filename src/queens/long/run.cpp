#include "puzzles/queens/long_count.hpp"
#include "queens/long/check_total.hpp"
#include "queens/long/locked_file.hpp"
#include "queens/long/run_units.hpp"
#include "queens/long/stored.hpp"
#include "support/kernel.hpp"
#include "support/machine.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"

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

Checkpoint own_checkpoint(std::string_view text, const std::string& name, const Job& job, u64 units) {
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
  return saved;
}

/// Takes the job from `start` to its end, and adds this run to the provenance of whatever it saves and returns.
Record finish_job(Checkpoint start, const Work& work, const Execution& execution, LockedFile* file) {
  if (start.provenance.empty() && start.standing != Standing::at_start(work.part)) start.provenance.emplace_back();
  Stint stint{std::string(version()), std::string(name(execution.kernel)), as_word(processor_name())};
  const auto reached = [&](const Standing& standing) {
    Checkpoint now{start.job, start.units, standing, start.provenance};
    stint.core_seconds = standing.core_seconds;
    add_stint(now.provenance, stint);
    return now;
  };
  SaveStanding save;
  if (file != nullptr) {
    save = [&](const Standing& standing) { file->replace(to_string(reached(standing)) + '\n'); };
    save(start.standing);  // A disk that cannot take it should say so before any work.
  }
  const Checkpoint end = reached(run_units(work.units, work.part, start.standing, execution, save));
  return {end.job, end.units, end.standing.sum, end.provenance};
}

}  // namespace

Work::Work(const Job& job, const Execution& execution)
    : units(job.board, job.second_opinion ? Image::mirrored : Image::plain, thread_count(execution)),
      part(units.size(), checked(job.shard)) {}

Record run(const Job& job, const Execution& execution, const std::optional<std::string>& checkpoint, bool no_lock) {
  require_available(execution.kernel);
  const Work work(job, execution);
  const Checkpoint fresh{job, work.units.size(), Standing::at_start(work.part)};
  if (!checkpoint) return finish_job(fresh, work, execution, nullptr);

  LockedFile file(*checkpoint, no_lock);
  const std::string text = file.read(max_checkpoint_bytes);
  if (text.empty()) return finish_job(fresh, work, execution, &file);

  const Checkpoint saved = own_checkpoint(trim(text), *checkpoint, job, fresh.units);
  Record record = saved.standing.left.empty() ? Record{job, saved.units, saved.standing.sum, saved.provenance}
                                              : finish_job(saved, work, execution, &file);
  record.job = job;  // With its squares as they were given
  try {
    if (job.shard == Shard{}) check_total(record, execution);
  } catch (const Error& error) {
    refuse("{} holds wrong work: {}; name a new file to start again", *checkpoint, error.cause());
  }
  return record;
}

Count solutions(const Record& whole, bool unique, const Execution& execution) {
  const Job& job = whole.job;
  if (job.shard != Shard{}) refuse("part {} of {} is no count; merge all the parts", job.shard.index, job.shard.parts);
  if (unique) require_symmetric(job.board);
  const u128 total = total_from_sum(whole.sum);
  return unique ? unique_from_total(job.board.size, total, execution) : total;
}

}  // namespace puzzles::queens
