#include <cstring>

#include "queens/split/layout.hpp"

namespace puzzles::queens::split {
namespace {

constexpr u16 padding_pattern = 0xffff;

constexpr u32 round_up(u32 count, u32 step) { return (count + step - 1) / step * step; }

// A counting sort by column set, with each group padded to a multiple of `step`.
// placed(position, placement) gives the last field of each record.
template <class Placed>
void write_records(std::span<const Placement> placements, u32 sets, u32 step, std::size_t entry_bytes, Probes& probes,
                   Placed placed) {
  probes.starts.assign(sets + 1, 0);
  for (const Placement& placement : placements) ++probes.starts[placement.set() + 1];
  for (u32 set = 0; set < sets; ++set) {
    probes.starts[set + 1] = probes.starts[set] + round_up(probes.starts[set + 1], step);
  }

  const u32 pairs = probes.pairs();
  const auto entry_words = static_cast<u32>(entry_bytes / sizeof(u64));
  std::vector<u32> next(probes.starts);
  probes.records.assign(std::size_t{probes.starts.back()} * (pairs + 1), 0);
  for (const Placement& placement : placements) {
    const std::size_t position = next[placement.set()]++;
    u16* record = &probes.records[position * (pairs + 1)];
    for (u32 pair = 0; pair < pairs; ++pair) {
      const u32 entry =
          pair_entry(probes.quarter.width, pair, placement.column(2 * pair), placement.column(2 * pair + 1));
      record[pair] = static_cast<u16>(entry * entry_words);
    }
    record[pairs] = static_cast<u16>(placed(position, placement));
  }
}

template <std::size_t Fields>
void copy_avoiding(const Probes& from, u32 pattern, Probes& to) {
  using Record = std::array<u16, Fields>;
  constexpr u32 step = Probes::tally_step;
  to.quarter = from.quarter;
  to.starts.resize(from.starts.size());
  const u16* const source = from.records.data();
  u16* const target = to.records.data();
  Record padding{};
  padding.back() = padding_pattern;

  std::size_t kept = 0;
  for (std::size_t set = 0; set + 1 < from.starts.size(); ++set) {
    to.starts[set] = static_cast<u32>(kept);
    for (std::size_t first = from.starts[set], end = from.starts[set + 1]; first < end; first += step) {
      for (std::size_t index = first; index < first + step; ++index) {
        std::memcpy(target + kept * Fields, source + index * Fields, sizeof(Record));
        kept += (source[index * Fields + Fields - 1] & pattern) == 0 ? 1 : 0;
      }
    }
    for (std::size_t index = kept; index < kept + step; ++index)
      std::memcpy(target + index * Fields, &padding, sizeof padding);
    kept = round_up(static_cast<u32>(kept), step);
  }
  to.starts.back() = static_cast<u32>(kept);
}

}  // namespace

void ProbesByPattern::assign(const Quarter& quarter, std::span<const Placement> placements, u32 sets,
                             std::size_t most_bytes) {
  most_fields_held_ = most_bytes / sizeof(u16);
  if (lists_.empty()) lists_.emplace_back();
  Probes& all = lists_.front();
  all.quarter = quarter;
  write_records(placements, sets, Probes::tally_step, Slice::bytes, all,
                [&](std::size_t, const Placement& placement) { return quarter.pattern(placement.diagonals); });
  const std::size_t fields = all.pairs() + 1;
  for (std::size_t record = 0; record < all.records.size(); record += fields) {
    if (all.records[record] == 0) all.records[record + fields - 1] = padding_pattern;
  }
  made_ = {&all};
  lists_in_use_ = 1;
}

const Probes& ProbesByPattern::avoiding(u32 pattern) {
  if (made_[pattern] != nullptr) return *made_[pattern];
  // Start from the shortest list so far that has all the probes wanted.
  const Probes* from = made_[0];
  for (u32 part = pattern; part != 0; part = (part - 1) & pattern) {
    if (made_[part] != nullptr && made_[part]->starts.back() < from->starts.back()) from = made_[part];
  }
  if (lists_in_use_ == lists_.size()) lists_.emplace_back();
  // Any longer list gives the same matches.
  const std::size_t size = lists_[lists_in_use_].records.size();
  const std::size_t wanted = (from->starts.back() + Probes::tally_step) * (from->pairs() + 1);
  if (wanted > size) {
    if (fields_held_ + wanted - size > most_fields_held_) return *(made_[pattern] = from);
    fields_held_ += wanted - size;
    lists_[lists_in_use_].records = std::vector<u16>(wanted);
  }
  Probes& list = lists_[lists_in_use_++];
  constexpr std::array copy_by_pairs{copy_avoiding<2>, copy_avoiding<3>, copy_avoiding<4>};
  copy_by_pairs.at(from->pairs() - 1)(*from, pattern, list);
  return *(made_[pattern] = &list);
}

void make_join_probes(std::span<const Placement> placements, u32 sets, Probes& probes) {
  // An odd number of steps keeps the planes from falling on the same cache sets.
  probes.plane_words = (ceil_div(placements.size(), Probes::filter_step) | 1) * Probes::filter_step / 64;
  probes.taken.assign(diagonal_count * probes.plane_words, ~u64{0});
  // Placement i goes to word i / 64 of plane i % 64, so that each 64 can then be transposed where they lie.
  write_records(placements, sets, 1, Block::bytes, probes, [&](std::size_t position, const Placement& placement) {
    probes.taken[position % 64 * probes.plane_words + position / 64] = placement.diagonals;
    return placement.set();
  });
  probes.records.resize(probes.plane_words * 64 * (probes.pairs() + 1));
  for (std::size_t word = 0; word < probes.plane_words; ++word) transpose_bits(&probes.taken[word], probes.plane_words);
}

}  // namespace puzzles::queens::split
