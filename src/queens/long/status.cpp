#include <array>

#include "queens/long/campaign.hpp"
#include "queens/long/cost_line.hpp"
#include "queens/long/stored.hpp"

namespace puzzles::queens {
namespace {

/// How far one opinion of one part has come.
struct Reach {
  const Campaign::Entry* entry = nullptr;
  double share = 0;

  [[nodiscard]] bool finished() const { return entry != nullptr && entry->finished(); }
  [[nodiscard]] bool is_behind(const Reach& other) const {
    return entry == nullptr || (!finished() && (other.finished() || share < other.share));
  }
};

// Every part takes an even spread of the board's units, so its costs rise and fall as the board's do.
double share_done(const CostLine& line, const Part& part, const Standing& standing) {
  const auto share_before = [&](u64 step) {
    return line.share_of_first(static_cast<double>(step) / static_cast<double>(part.steps()));
  };
  double left = 0;
  for (const Steps& steps : standing.left) left += share_before(steps.end) - share_before(steps.first);
  return std::max(0.0, 1 - left);
}

/// Adds up the time that the parts have taken, and what that has bought.
class TimeSpent {
 public:
  void add(const Reach& reach) {
    if (reach.entry == nullptr) return;
    const std::vector<Stint> unrecorded(1);
    double seconds = 0;
    bool all_timed = true;
    for (const Stint& stint : reach.entry->provenance.empty() ? unrecorded : reach.entry->provenance) {
      stints_[{stint.version, stint.kernel, stint.processor}] += stint.core_seconds;
      seconds += stint.core_seconds;
      all_timed &= stint.version != Stint::unknown;
    }
    if (!all_timed) return;
    timed_seconds_ += seconds;
    timed_parts_ += reach.share;
  }

  void fill(Status& status, double parts_left) const {
    for (const auto& [names, seconds] : stints_) {
      status.provenance.push_back({names[0], names[1], names[2], seconds});
      status.core_seconds_spent += seconds;
    }
    if (timed_seconds_ > 0 && timed_parts_ > 0) status.core_seconds_left = parts_left * timed_seconds_ / timed_parts_;
    if (status.finished == status.parts) status.core_seconds_left = 0;
  }

 private:
  std::map<std::array<std::string, 3>, double> stints_;
  double timed_seconds_ = 0;
  double timed_parts_ = 0;
};

std::string part_list(const std::vector<Steps>& parts) { return parts.empty() ? "" : describe(parts); }

}  // namespace

Status status_of(const Campaign& campaign, bool need_both_opinions) {
  const Units units(campaign.board);
  const CostLine line(units.size(), [&](u64 unit) { return units.cost(unit); });
  Status status{campaign.board, campaign.parts};
  std::vector<Steps> finished, begun;
  TimeSpent time;
  double parts_done = 0;
  for (const auto& [index, entries] : campaign.by_part) {
    // A record and its checkpoint tell of the same work, so only the furthest entry of each opinion counts.
    Reach first, second;
    for (const Campaign::Entry& entry : entries) {
      const Reach reach{&entry, share_done(line, Part(campaign.units, {index, campaign.parts}), entry.standing)};
      if (Reach& best = entry.second_opinion ? second : first; best.is_behind(reach)) best = reach;
    }
    time.add(first);
    time.add(second);
    parts_done += need_both_opinions ? first.share + second.share : std::max(first.share, second.share);
    const bool done =
        need_both_opinions ? first.finished() && second.finished() : first.finished() || second.finished();
    append(done ? finished : begun, {index, index + 1});
    status.finished += done ? 1 : 0;
  }
  const double parts_wanted = static_cast<double>(campaign.parts) * (need_both_opinions ? 2 : 1);
  status.missing = part_list(gaps_in(finished, campaign.parts));
  status.begun = part_list(begun);
  status.share_done = parts_done / parts_wanted;
  time.fill(status, parts_wanted - parts_done);
  return status;
}

}  // namespace puzzles::queens
