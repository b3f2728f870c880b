#include "queens/split/layout.hpp"

namespace puzzles::queens::split {

void make_slices(std::span<const Placement> placements, Range sets, std::vector<SlicePair>& slices) {
  constexpr u32 width = SlicePair::sets_per_slice;
  constexpr u32 depth = 8;
  std::vector<u32> counts(sets.size());
  for (const Placement& placement : placements) ++counts[placement.set()];

  // Each run of sets needs as many slices as its longest list does.
  std::vector<u32> first_slice;
  std::vector<u32> first_sets;
  for (u32 first = 0; first < sets.size(); first += width) {
    const u32 longest =
        *std::max_element(counts.begin() + first, counts.begin() + std::min(first + width, sets.size()));
    first_slice.push_back(static_cast<u32>(first_sets.size()));
    first_sets.insert(first_sets.end(), ceil_div(longest, depth), sets.first + first);
  }
  if (first_sets.size() % 2 == 1) first_sets.push_back(first_sets.back());
  slices.assign(first_sets.size() / 2, {});
  for (std::size_t slice = 0; slice < first_sets.size(); ++slice)
    slices[slice / 2].first_set[slice % 2] = first_sets[slice];

  for (const Placement& placement : placements) {
    const u32 set = placement.set();
    const u32 slot = --counts[set];
    const u32 slice = first_slice[set / width] + slot / depth;
    const u32 byte = slice % 2 * width + set % (width / 2) * 2 + set % width / (width / 2);
    const u64 bit = u64{1} << (byte % 8 * depth + slot % depth);
    SlicePair& sheet = slices[slice / 2];
    sheet.present[byte / 8] |= bit;
    for (const unsigned diagonal : Bits(placement.diagonals)) sheet.taken[diagonal][byte / 8] |= bit;
  }
}

}  // namespace puzzles::queens::split
