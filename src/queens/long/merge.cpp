#include <algorithm>
#include <span>

#include "puzzles/queens/long_count.hpp"
#include "queens/long/stored.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

std::string describe_problem(const Record& record) {
  return fmt::format("{} units={} in {} parts", describe(record.job.board), record.units, record.job.shard.parts);
}

// Missing parts are listed in full, since the list is for pasting. Faults are not.
[[noreturn]] void refuse_set(std::span<const std::string> faults, const std::vector<Steps>& missing, u64 parts,
                             bool need_both_opinions) {
  constexpr std::size_t most_named = 8;
  const auto named = faults.first(std::min(faults.size(), most_named));
  std::vector<std::string> clauses(named.begin(), named.end());
  if (faults.size() > most_named) clauses.push_back(fmt::format("and {} more", faults.size() - most_named));
  if (!faults.empty()) clauses.emplace_back(faults.size() == 1 ? "remove or redo it" : "remove or redo them");
  if (!missing.empty()) {
    clauses.push_back(fmt::format("of {} parts, run the {}: {}", parts,
                                  need_both_opinions ? "ones that lack either opinion" : "missing", describe(missing)));
  }
  refuse("cannot merge: {}", joined(clauses, "; "));
}

}  // namespace

Merger::Merger(const std::optional<Board>& expected) : expected_(expected) {
  if (expected) validate(*expected, max_count_size);
}

void Merger::add(const Source& source) {
  const std::string text = read_text(source, max_source_bytes);
  if (text.starts_with(checkpoint_tag)) {
    refuse("{} is a checkpoint; repeat its command to get the record, and merge that", source.name);
  }
  // An empty file is what a job leaves when it is stopped early, and its part will be named as missing.
  if (!text.contains(record_tag) && !trim(text).empty()) {
    unreadable_.push_back(fmt::format("{} holds no shard record", source.name));
  }
  std::string_view rest = text;
  for (u64 number = 1; !rest.empty(); ++number) {
    const std::string_view line = take_line(rest);
    for (std::size_t start = line.find(record_tag); start != std::string_view::npos;) {
      const std::size_t next = line.find(record_tag, start + 1);
      add_record(line.substr(start, next - start), fmt::format("{} line {}", source.name, number));
      start = next;
    }
  }
}

void Merger::add_record(std::string_view text, const std::string& place) {
  try {
    const Record record = parse_record(text, place);
    Problem& problem = problems_.try_emplace(describe_problem(record), Problem{record, {}}).first->second;
    problem.entries.push_back({place, record.job.shard.index, record.job.second_opinion, record.sum});
  } catch (const Error& error) {
    unreadable_.emplace_back(error.what());
  }
}

const Merger::Problem* Merger::chosen_problem() const {
  const Problem* chosen = nullptr;
  for (const auto& [description, problem] : problems_) {
    if (expected_ && describe(*expected_) != describe(problem.first.job.board)) continue;
    if (chosen == nullptr || problem.entries.size() > chosen->entries.size()) chosen = &problem;
  }
  return chosen;
}

Merged Merger::merge(bool need_both_opinions) const {
  if (problems_.empty() && unreadable_.empty())
    refuse({Remedy("shard", "I/K", "to make them")}, "cannot merge: there are no records");
  std::vector<std::string> faults = unreadable_;
  const Problem* chosen = chosen_problem();
  for (const auto& [description, problem] : problems_) {
    if (&problem == chosen) continue;
    const std::string wanted = chosen != nullptr ? describe_problem(chosen->first) : describe(*expected_);
    for (const Entry& entry : problem.entries) {
      faults.push_back(fmt::format("{} is foreign ({}, not {})", entry.place, description, wanted));
    }
  }
  if (chosen == nullptr) refuse_set(faults, {}, 0, need_both_opinions);

  std::map<u64, std::vector<const Entry*>> by_part;
  for (const Entry& entry : chosen->entries) by_part[entry.part].push_back(&entry);

  Merged merged{{{chosen->first.job.board}, chosen->first.units}, chosen->first.job.shard.parts};
  std::vector<Steps> missing;
  u64 next_part = 0;
  for (const auto& [part, entries] : by_part) {
    const Entry& first = *entries.front();
    bool confirmed = false;
    for (const Entry* other : entries) {
      confirmed |= other->second_opinion != first.second_opinion;
      if (other->sum == first.sum) continue;
      faults.push_back(fmt::format("part {} differs between {} and {}", part, first.place, other->place));
    }
    if (need_both_opinions && !confirmed) continue;
    merged.whole.sum = checked_sum(merged.whole.sum, first.sum);
    merged.confirmed += confirmed ? 1 : 0;
    append(missing, {next_part, part});
    next_part = part + 1;
  }
  append(missing, {next_part, merged.parts});
  if (!faults.empty() || !missing.empty()) refuse_set(faults, missing, merged.parts, need_both_opinions);
  return merged;
}

}  // namespace puzzles::queens
