#include "queens/split/parts.hpp"

#include <algorithm>
#include <utility>

namespace puzzles::queens::split {

// Counts in bytes, eight diagonals to a word.
Shares sample_shares(std::span<const Placement> placements) {
  constexpr std::size_t most_samples = 255;
  const std::size_t stride = std::max<std::size_t>(1, ceil_div(placements.size(), most_samples));
  std::array<u64, 8> bytes{};
  for (std::size_t index = 0; index < placements.size(); index += stride) {
    for (unsigned bit = 0; bit < 8; ++bit) bytes[bit] += placements[index].diagonals >> bit & 0x0101010101010101;
  }
  const float each = 1 / static_cast<float>(std::max<u64>(1, ceil_div(placements.size(), stride)));
  Shares shares;
  for (unsigned diagonal = 0; diagonal < diagonal_count; ++diagonal) {
    shares[diagonal] = each * static_cast<float>(bytes[diagonal % 8] >> diagonal / 8 * 8 & 0xff);
  }
  return shares;
}

// Like std::partition, without a branch that is wrong half the time.
std::size_t move_to_front(std::span<Placement> placements, unsigned diagonal) {
  std::size_t front = 0;
  for (Placement& placement : placements) {
    const std::size_t taken = placement.diagonals >> diagonal & 1;
    std::swap(placement, placements[front]);
    front += taken;
  }
  return front;
}

// Takers of a diagonal cannot match each other. That corner drops out, and the rest is two smaller joins:
//
//                   probes on it   probes off it
//   sheets on it         -         the first join
//   sheets off it      the second join, if the sheets are the longer list
void for_each_part(std::span<Placement> sheets, std::span<Placement> probes, std::size_t part_size,
                   const VisitPart& visit, double share) {
  while (!sheets.empty() && !probes.empty() && std::max(sheets.size(), probes.size()) > part_size) {
    Shares clashes = sample_shares(sheets);
    std::ranges::transform(clashes, sample_shares(probes), clashes.begin(), std::multiplies());
    const auto diagonal = static_cast<unsigned>(std::ranges::max_element(clashes) - clashes.begin());
    constexpr float least_worth_a_cut = 0.02F;
    if (clashes[diagonal] < least_worth_a_cut) break;

    const bool cuts_sheets = sheets.size() >= probes.size();
    std::span<Placement>& longer = cuts_sheets ? sheets : probes;
    const std::span<Placement> shorter = cuts_sheets ? probes : sheets;
    const std::span<Placement> on = longer.first(move_to_front(longer, diagonal));
    const std::span<Placement> off = shorter.subspan(move_to_front(shorter, diagonal));
    longer = longer.subspan(on.size());
    const auto first_pairs = static_cast<double>(on.size() * off.size());
    const double first_share =
        share * first_pairs / (first_pairs + static_cast<double>(longer.size() * shorter.size()) + 1);
    for_each_part(cuts_sheets ? on : off, cuts_sheets ? off : on, part_size, visit, first_share);
    share -= first_share;
  }
  if (!sheets.empty() && !probes.empty()) visit(sheets, probes, share);
}

}  // namespace puzzles::queens::split
