// Sorts placements into blocks that share as many diagonals as can be, since each shared diagonal spares the block
// nearly half of the probes.
#include <utility>

#include "queens/split/layout.hpp"

namespace puzzles::queens::split {
namespace {

using Census = std::array<u32, diagonal_count>;

// How many placements stand on each diagonal, counted in bytes, eight diagonals to a word.
Census census_of(std::span<const Placement> placements) {
  constexpr std::size_t byte_limit = 255;
  Census census{};
  for (std::size_t first = 0; first < placements.size(); first += byte_limit) {
    std::array<u64, 8> bytes{};
    for (const Placement& placement : placements.subspan(first, std::min(byte_limit, placements.size() - first))) {
      for (unsigned bit = 0; bit < 8; ++bit) bytes[bit] += placement.diagonals >> bit & 0x0101010101010101;
    }
    for (unsigned diagonal = 0; diagonal < diagonal_count; ++diagonal) {
      census[diagonal] += bytes[diagonal % 8] >> diagonal / 8 * 8 & 0xff;
    }
  }
  return census;
}

// Forms whole blocks at the front, and returns how many placements they hold. Fewer than a block's worth are left over,
// to try their luck with other company.
std::size_t form_blocks(std::span<Placement> placements, Census census, Shares popularity) {
  std::span<Placement> rest = placements;
  for (;;) {
    // The best diagonal to share is one that many of these placements take, and above all many probes.
    const auto merit = [&](unsigned diagonal) {
      return census[diagonal] < Block::lanes ? 0 : popularity[diagonal] * static_cast<float>(census[diagonal]);
    };
    unsigned best = 0;
    for (unsigned diagonal = 1; diagonal < diagonal_count; ++diagonal)
      best = merit(diagonal) > merit(best) ? diagonal : best;
    if (merit(best) == 0) return placements.size() - rest.size() % Block::lanes;

    if (census[best] < rest.size()) move_to_front(rest, best);
    const std::span<Placement> takers = rest.first(census[best]);
    const Census of_takers = takers.size() == rest.size() ? census : census_of(takers);
    Shares unshared = popularity;
    unshared[best] = 0;
    const std::size_t formed = form_blocks(takers, of_takers, unshared);
    const Census of_leftovers = census_of(takers.subspan(formed));
    for (unsigned diagonal = 0; diagonal < diagonal_count; ++diagonal) {
      census[diagonal] -= of_takers[diagonal] - of_leftovers[diagonal];
    }
    rest = rest.subspan(formed);
  }
}

}  // namespace

void make_blocks(std::span<Placement> placements, const Shares& of_probes, std::vector<Block>& blocks) {
  Shares popularity;
  std::ranges::transform(of_probes, of_probes, popularity.begin(), std::multiplies());
  form_blocks(placements, census_of(placements), popularity);

  blocks.assign(ceil_div(placements.size(), Block::lanes), {});
  for (std::size_t first = 0; first < placements.size(); first += 64) {
    const std::span<const Placement> run =
        placements.subspan(first, std::min<std::size_t>(64, placements.size() - first));
    Block& block = blocks[first / Block::lanes];
    const std::size_t lane = first % Block::lanes;
    if (lane == 0) block.shared = ~u64{0};
    std::array<u64, diagonal_count> planes{};
    for (std::size_t index = 0; index < run.size(); ++index) {
      planes[index] = run[index].diagonals;
      block.shared &= run[index].diagonals;
      block.set[lane + index] = static_cast<u16>(run[index].set());
    }
    block.present[lane / 64] = low_bits(static_cast<unsigned>(run.size()));
    transpose_bits(planes.data(), 1);
    for (unsigned diagonal = 0; diagonal < diagonal_count; ++diagonal)
      block.taken[diagonal][lane / 64] = planes[diagonal];
  }
}

}  // namespace puzzles::queens::split
