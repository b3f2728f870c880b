// The ways to find who leaves. Each takes a problem and turns that have been checked.
#pragma once

#include <vector>

#include "josephus/circle.hpp"
#include "josephus/meter.hpp"

namespace puzzles::josephus {

struct Job {
  Problem problem;
  Turns turns;
  const Execution& execution;
  std::span<const u64> steps = {};  ///< As in SolveOptions. Only list, flags and order_with_own_steps read them.
};

void order_by_list(const Job& job, const SeatSink& sink);
void order_by_flags(const Job& job, const SeatSink& sink);
void order_by_recurrence(const Job& job, const SeatSink& sink);
void order_by_jumps(const Job& job, const SeatSink& sink);
void order_of_opening(const Job& job, const SeatSink& sink);
void order_by_tree(const Job& job, const SeatSink& sink);
void order_with_own_steps(const Job& job, const SeatSink& sink);

/// Like order_by_tree, but as decimal numbers from `base` with `separator` between them.
void write_by_tree(const Job& job, char separator, unsigned base, const Sink& sink);

u64 nth_by_jumps(const Problem& problem, u64 turn, StepCounter& counter);
u64 when_by_jumps(const Problem& problem, u64 seat, const Execution& execution);

/// About how many steps nth_by_jumps takes, summed over the turns.
double jump_steps(const Problem& problem, Turns turns);

/// Undoes one turn: takes a rank among `size - 1` people to the rank among `size`, each from whoever says "one".
constexpr u64 rank_a_turn_earlier(u64 rank, u64 step, u64 size) {
  return ahead(rank, passed_over(step, size) + 1, size);
}

/// Gathers seats as they leave, and hands them over in pieces. End with flush().
class Departures {
 public:
  Departures(const Job& job, const SeatSink& sink, double expected_steps)
      : first_turn_(job.turns.first), sink_(sink), meter_(job.execution, expected_steps) {}

  void add(u64 turn, u64 seat) {
    if (turn >= first_turn_) seats_.push_back(seat);
    if (seats_.size() == piece_size) flush();
  }

  /// A slow job hands over what it has whenever it reports progress.
  void spend(u64 steps) {
    if (counter_.add(steps)) flush();
  }

  void flush() {
    if (!seats_.empty()) sink_(seats_);
    seats_.clear();
  }

 private:
  static constexpr std::size_t piece_size = 4096;

  u64 first_turn_;
  const SeatSink& sink_;
  Meter meter_;
  StepCounter counter_{meter_};
  std::vector<u64> seats_;
};

}  // namespace puzzles::josephus
