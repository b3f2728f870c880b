// A number for each person. Who leaves now decides the next rank, so the ranks are not known ahead as tree.cpp needs.
#include <bit>
#include <cstring>

#include "josephus/methods.hpp"

namespace puzzles::josephus {
namespace {

/// The seats still in, as a binary tree of counts over short lists.
class SeatTree {
 public:
  explicit SeatTree(u64 people)
      : leaves_(std::bit_ceil(ceil_div(people, leaf_size))), on_left_(leaves_), offsets_(leaves_ * leaf_size) {
    // The seats that fill up the last leaves come after everybody, so no rank reaches them.
    for (u64 node = 1; node < leaves_; ++node) on_left_[node] = leaves_ * leaf_size >> std::bit_width(node);
    for (u64 index = 0; index < offsets_.size(); ++index) offsets_[index] = static_cast<u8>(index % leaf_size);
  }

  /// Takes out the person with `rank` others before them, and returns their seat.
  u64 take(u64 rank) {
    u64 node = 1;
    while (node < leaves_) {
      const u64 goes_right = rank >= on_left_[node] ? 1 : 0;  // As a number: a branch could not be predicted.
      rank -= on_left_[node] & -goes_right;
      on_left_[node] -= 1 - goes_right;
      node = 2 * node + goes_right;
    }
    const u64 first = (node - leaves_) * leaf_size;
    u8* const place = &offsets_[first + rank];
    const u64 seat = first + *place + 1;
    std::memmove(place, place + 1, leaf_size - 1 - rank);
    return seat;
  }

 private:
  static constexpr u64 leaf_size = 128;

  u64 leaves_;
  std::vector<u64> on_left_;  // Node i has the children 2i and 2i + 1.
  std::vector<u8> offsets_;
};

}  // namespace

void order_with_own_steps(const Job& job, const SeatSink& sink) {
  const auto [people, first_step, start] = job.problem;
  Departures departures(job, sink, static_cast<double>(job.turns.last));
  SeatTree circle(people);
  for (u64 turn = 1, rank = start - 1, step = first_step; turn <= job.turns.last; ++turn) {
    const u64 size = people - turn + 1;
    rank = ahead(passed_over(step, size), rank, size);
    const u64 seat = circle.take(rank);
    step = job.steps[seat - 1];
    departures.add(turn, seat);
    departures.spend(1);
  }
  departures.flush();
}

}  // namespace puzzles::josephus
