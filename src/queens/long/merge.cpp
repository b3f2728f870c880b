#include <algorithm>
#include <span>

#include "puzzles/queens/long_count.hpp"
#include "queens/long/campaign.hpp"
#include "queens/long/check_total.hpp"
#include "queens/long/stored.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

std::string describe_campaign(const Campaign& campaign) {
  return fmt::format("{} units={} in {} parts", describe(campaign.board), campaign.units, campaign.parts);
}

// Missing parts are listed in full and last, since the list is for pasting. Faults are not.
[[noreturn]] void refuse_set(std::span<const std::string> faults, const std::string& missing = {}) {
  constexpr std::size_t most_named = 8;
  const auto named = faults.first(std::min(faults.size(), most_named));
  std::vector<std::string> clauses(named.begin(), named.end());
  if (faults.size() > most_named) clauses.push_back(fmt::format("and {} more", faults.size() - most_named));
  if (!faults.empty()) clauses.emplace_back(faults.size() == 1 ? "remove or redo it" : "remove or redo them");
  if (!missing.empty()) clauses.push_back(missing);
  refuse("cannot merge: {}", joined(clauses, "; "));
}

std::size_t find_tag(std::string_view line, std::size_t from) {
  constexpr std::string_view stem = record_tag.substr(0, record_tag.rfind('-'));
  for (std::size_t at = line.find(stem, from); at != std::string_view::npos; at = line.find(stem, at + 1)) {
    if (line.substr(at).starts_with(record_tag) || line.substr(at).starts_with(checkpoint_tag)) return at;
  }
  return std::string_view::npos;
}

void name_conflicts(const Campaign& campaign, std::vector<std::string>& faults) {
  for (const auto& [part, entries] : campaign.by_part) {
    const auto first = std::ranges::find_if(entries, &Campaign::Entry::finished);
    for (const Campaign::Entry& other : entries) {
      if (!other.finished() || other.standing.sum == first->standing.sum) continue;
      faults.push_back(fmt::format("part {} differs between {} and {}", part, first->place, other.place));
    }
  }
}

}  // namespace

struct Merger::Gathered {
  std::optional<Board> expected;
  std::map<std::string, Campaign> campaigns = {};  // By description
  std::vector<std::string> unreadable = {};
  std::string a_checkpoint = {};  // The name of a source that holds one

  void add_line(std::string_view text, const std::string& place) {
    Checkpoint read;
    try {
      if (text.starts_with(checkpoint_tag)) {
        read = parse_checkpoint(text, place);
      } else {
        Record record = parse_record(text, place);
        read = {std::move(record.job), record.units, {{}, record.sum}, std::move(record.provenance)};
      }
    } catch (const Error& error) {
      unreadable.emplace_back(error.what());
      return;
    }
    const Campaign own{read.job.board, read.units, read.job.shard.parts};
    Campaign& campaign = campaigns.try_emplace(describe_campaign(own), own).first->second;
    campaign.by_part[read.job.shard.index].push_back(
        {place, read.job.second_opinion, std::move(read.standing), std::move(read.provenance)});
    ++campaign.entry_count;
  }

  /// The campaign that is meant, and all that is wrong but for missing parts. Throws if there is no such campaign.
  [[nodiscard]] std::pair<const Campaign&, std::vector<std::string>> sort_out() const {
    if (campaigns.empty() && unreadable.empty()) {
      refuse({Remedy("shard", "I/K", "to make them")}, "cannot merge: there are no records");
    }
    const Campaign* chosen = nullptr;
    for (const auto& [description, campaign] : campaigns) {
      if (expected && describe(*expected) != describe(campaign.board)) continue;
      if (chosen == nullptr || campaign.entry_count > chosen->entry_count) chosen = &campaign;
    }
    std::vector<std::string> faults = unreadable;
    for (const auto& [description, campaign] : campaigns) {
      if (&campaign == chosen) continue;
      const std::string wanted = chosen != nullptr ? describe_campaign(*chosen) : describe(*expected);
      for (const auto& [part, entries] : campaign.by_part) {
        for (const Campaign::Entry& entry : entries) {
          faults.push_back(fmt::format("{} is foreign ({}, not {})", entry.place, description, wanted));
        }
      }
    }
    if (chosen == nullptr) refuse_set(faults);
    name_conflicts(*chosen, faults);
    return {*chosen, std::move(faults)};
  }
};

Merger::Merger(const std::optional<Board>& expected) : gathered_(std::make_unique<Gathered>(Gathered{expected})) {
  if (expected) validate(*expected, max_count_size);
}

Merger::Merger(Merger&&) noexcept = default;
Merger& Merger::operator=(Merger&&) noexcept = default;
Merger::~Merger() = default;

void Merger::add(const Source& source) {
  const std::string text = read_text(source, max_source_bytes);
  if (text.contains(checkpoint_tag)) gathered_->a_checkpoint = source.name;
  // An empty file is what a job leaves when it is stopped early, and its part will be named as missing.
  if (find_tag(text, 0) == std::string_view::npos && !trim(text).empty()) {
    gathered_->unreadable.push_back(fmt::format("{} holds no shard record", source.name));
  }
  std::string_view rest = text;
  for (u64 number = 1; !rest.empty(); ++number) {
    const std::string_view line = take_line(rest);
    for (std::size_t start = find_tag(line, 0); start != std::string_view::npos;) {
      const std::size_t next = find_tag(line, start + 1);
      gathered_->add_line(line.substr(start, next - start), fmt::format("{} line {}", source.name, number));
      start = next;
    }
  }
}

Merged Merger::merge(bool need_both_opinions, const Execution& execution) const {
  if (!gathered_->a_checkpoint.empty()) {
    refuse("{} is a checkpoint; repeat its command to get the record, and merge that", gathered_->a_checkpoint);
  }
  const auto [campaign, faults] = gathered_->sort_out();
  Merged merged{{{campaign.board}, campaign.units}, campaign.parts};
  std::vector<Steps> present;
  for (const auto& [part, entries] : campaign.by_part) {
    const bool confirmed =
        std::ranges::contains(entries, !entries.front().second_opinion, &Campaign::Entry::second_opinion);
    if (need_both_opinions && !confirmed) continue;
    merged.whole.sum = checked_sum(merged.whole.sum, entries.front().standing.sum);
    merged.confirmed += confirmed ? 1 : 0;
    append(present, {part, part + 1});
  }
  if (const std::vector<Steps> missing = gaps_in(present, campaign.parts); !missing.empty()) {
    refuse_set(faults,
               fmt::format("of {} parts, run the {}: {}", campaign.parts,
                           need_both_opinions ? "ones that lack either opinion" : "missing", describe(missing)));
  }
  if (!faults.empty()) refuse_set(faults);
  try {
    merged.check = check_total(merged.whole, execution);
  } catch (const Error& error) {
    refuse({Remedy("second_opinion", "", "on each part to find the wrong one")}, "cannot merge: {}", error.cause());
  }
  merged.whole.provenance = status_of(campaign, need_both_opinions).provenance;
  return merged;
}

Status Merger::status(bool need_both_opinions) const {
  const auto [campaign, faults] = gathered_->sort_out();
  if (!faults.empty()) refuse_set(faults);
  return status_of(campaign, need_both_opinions);
}

}  // namespace puzzles::queens
