// Cuts a large join into small ones that leave out most pairs, by the diagonals that both sides favour.
#pragma once

#include <array>
#include <functional>
#include <span>

#include "queens/split/placements.hpp"

namespace puzzles::queens::split {

/// For each diagonal, the share of some placements that stand on it.
using Shares = std::array<float, diagonal_count>;

/// From an even spread of them.
Shares sample_shares(std::span<const Placement> placements);

/// Moves those that stand on the diagonal to the front, and returns how many they are.
std::size_t move_to_front(std::span<Placement> placements, unsigned diagonal);

/// Takes a part, which it may reorder, and the share of the whole join that it stands for.
using VisitPart = std::function<void(std::span<Placement> sheets, std::span<Placement> probes, double share)>;

/// Every pair of placements with no diagonal in common lies in exactly one part. Reorders both lists.
void for_each_part(std::span<Placement> sheets, std::span<Placement> probes, std::size_t part_size,
                   const VisitPart& visit, double share = 1);

}  // namespace puzzles::queens::split
