#include "queens/split/layout.hpp"

namespace puzzles::queens::split {
namespace {

// A counting sort by column set, with each group padded to a multiple of `step`. Calls placed(position, placement).
template <class Placed>
void write_records(std::span<const Placement> placements, Range sets, u32 step, std::size_t entry_bytes, Probes& probes,
                   Placed placed) {
  probes.starts.assign(sets.end + 1, 0);
  for (const Placement& placement : placements) ++probes.starts[sets.first + placement.set() + 1];
  for (u32 set = sets.first; set < sets.end; ++set) {
    probes.starts[set + 1] = probes.starts[set] + static_cast<u32>(ceil_div(probes.starts[set + 1], step)) * step;
  }

  const u32 pairs = probes.pairs();
  const auto entry_words = static_cast<u32>(entry_bytes / sizeof(u64));
  std::vector<u32> next(probes.starts.begin() + sets.first, probes.starts.end());
  probes.records.assign(std::size_t{probes.starts.back()} * (pairs + 1), 0);
  for (const Placement& placement : placements) {
    const std::size_t position = next[placement.set()]++;
    u16* record = &probes.records[position * (pairs + 1)];
    for (u32 pair = 0; pair < pairs; ++pair) {
      const u32 entry =
          pair_entry(probes.quarter.width, pair, placement.column(2 * pair), placement.column(2 * pair + 1));
      record[pair] = static_cast<u16>(entry * entry_words);
    }
    record[pairs] = static_cast<u16>(sets.first + placement.set());
    placed(position, placement);
  }
}

}  // namespace

void make_tally_probes(const Quarter& quarter, std::span<const Placement> placements, Range sets, Probes& probes) {
  probes.quarter = quarter;
  write_records(placements, sets, Probes::tally_step, SlicePair::bytes, probes, [](std::size_t, const Placement&) {});
}

void make_join_probes(const Quarter& quarter, std::span<const Placement> placements, Range sets, Probes& probes) {
  probes.quarter = quarter;
  // An odd number of steps keeps the planes from falling on the same cache sets.
  probes.plane_words = (ceil_div(placements.size(), Probes::filter_step) | 1) * Probes::filter_step / 64;
  probes.taken.assign(diagonal_count * probes.plane_words, 0);
  // Placement i goes to word i / 64 of plane i % 64, so that each 64 can then be transposed where they lie.
  write_records(placements, sets, 1, Block::bytes, probes, [&](std::size_t position, const Placement& placement) {
    probes.taken[position % 64 * probes.plane_words + position / 64] = placement.diagonals;
  });
  for (std::size_t word = 0; word < probes.plane_words; ++word) transpose_bits(&probes.taken[word], probes.plane_words);
}

}  // namespace puzzles::queens::split
