// Arithmetic on a circle, exact for sizes up to 2^64 - 1. A rank is a place among the people still in, from 0.
#pragma once

#include <algorithm>

#include "puzzles/josephus.hpp"
#include "support/bits.hpp"

namespace puzzles::josephus {

/// (rank + distance) mod size, for a rank below `size` and a distance of at most `size`.
constexpr u64 ahead(u64 rank, u64 distance, u64 size) {
  const u64 room = size - distance;
  return rank - room + (size & -u64{rank < room});  // No branch: it could not be predicted.
}

/// (rank - distance) mod size, on the same terms.
constexpr u64 behind(u64 rank, u64 distance, u64 size) { return ahead(rank, size - distance, size); }

/// How many people a count passes over before it stops, with whole laps left out.
constexpr u64 passed_over(u64 step, u64 size) { return step <= size ? step - 1 : (step - 1) % size; }

/// Most methods number the full circle from the start seat. These two convert.
constexpr u64 seat_at(const Problem& problem, u64 rank) { return ahead(rank, problem.start - 1, problem.people) + 1; }
constexpr u64 rank_of(const Problem& problem, u64 seat) { return behind(seat - 1, problem.start - 1, problem.people); }

constexpr u64 length(Turns turns) { return turns.last - turns.first + 1; }

/// The ranks of those who leave, each among the people in at the time. They do not depend on who those people are.
class Ranks {
 public:
  /// Begins with a circle of `size` in which `first` is about to leave.
  constexpr Ranks(u64 step, u64 size, u64 first)
      : passed_(step - 1), size_(size), rank_(first), laps_(passed_ / size), rest_(passed_ % size) {}

  constexpr u64 next() {
    const u64 leaving = rank_;
    size_ = std::max<u64>(size_ - 1, 1);
    rest_ += laps_;  // Each lap is now one shorter, so a division is due only when the rest makes another lap.
    if (rest_ >= size_) {
      laps_ = passed_ / size_;
      rest_ = passed_ % size_;
    }
    rank_ = ahead(rest_, rank_, size_);
    return leaving;
  }

 private:
  u64 passed_;  // Always laps_ * size_ + rest_
  u64 size_;
  u64 rank_;
  u64 laps_;
  u64 rest_;
};

}  // namespace puzzles::josephus
