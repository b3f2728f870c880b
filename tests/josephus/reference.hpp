// Slow and plain ways to play the game, which share nothing with the library.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <vector>

#include "puzzles/josephus.hpp"
#include "support/bits.hpp"
#include "support/random.hpp"

namespace puzzles::josephus::reference {

using Seats = std::vector<u64>;

inline constexpr u64 largest = ~u64{0};
inline constexpr std::array methods{Method::automatic, Method::list, Method::recurrence, Method::flags, Method::tree};

inline Seats simulate(const Problem& problem) {
  Seats circle(problem.people);
  std::iota(circle.begin(), circle.end(), u64{1});
  Seats gone;
  for (u64 index = problem.start - 1; !circle.empty();) {
    index = static_cast<u64>((u128{index} + problem.step - 1) % circle.size());
    gone.push_back(circle[index]);
    circle.erase(circle.begin() + static_cast<std::ptrdiff_t>(index));
  }
  return gone;
}

/// The same with a Fenwick tree, for circles too large to simulate.
inline Seats fenwick_order(const Problem& problem) {
  std::vector<u32> sums(std::bit_ceil(problem.people) + 1);
  for (u32 i = 1; i < sums.size(); ++i) sums[i] = i & -i;  // Seats past the last are never reached.
  Seats gone;
  u64 index = problem.start - 1;
  for (u64 size = problem.people; size != 0; --size) {
    index = (index + (problem.step - 1) % size) % size;
    u64 before = 0;
    for (u64 rank = index, span = sums.size() / 2; span != 0; span /= 2) {
      if (u32& sum = sums[before + span]; sum > rank) {
        --sum;
      } else {
        rank -= sum;
        before += span;
      }
    }
    gone.push_back(before + 1);
  }
  return gone;
}

/// Follows the count that ends a turn back through the laps, in 128 bits. Needs a step from 2.
inline u64 nth_by_counts(const Problem& problem, u64 turn) {
  u128 count = u128{turn} * problem.step - 1;
  while (count >= problem.people) {
    count -= problem.people;
    count += count / (problem.step - 1);
  }
  return static_cast<u64>((count + problem.start - 1) % problem.people) + 1;
}

/// A number from 1 of up to `bits` bits, every length being as likely.
inline u64 any_size(Random& random, unsigned bits) { return 1 + random.below(low_bits(1 + random.below(bits))); }

inline Problem any_problem(Random& random, unsigned people_bits) {
  const u64 people = any_size(random, people_bits);
  return {people, any_size(random, random.below(3) == 0 ? 64 : people_bits), 1 + random.below(people)};
}

inline Seats seats_on(const Problem& problem, Turns turns, const Options& options = {},
                      const Execution& execution = {}) {
  Seats seats;
  const auto keep = [&](std::span<const u64> piece) { seats.insert(seats.end(), piece.begin(), piece.end()); };
  stream_order(problem, turns, keep, options, execution);
  return seats;
}

}  // namespace puzzles::josephus::reference
