// The first K turns in K log K steps, for any n and m.
//
// Each leaver's rank among the people then in is known at once. A merge sort turns those into ranks in the full circle:
// when two runs of turns merge, each leaver of the later run moves up by those of the earlier run who sat before them.
#include <bit>

#include "josephus/methods.hpp"

namespace puzzles::josephus {
namespace {

struct Leaver {
  u64 rank;  // Among those who were in when its run of turns began
  u64 index;
};

void merge(std::span<const Leaver> earlier, std::span<const Leaver> later, Leaver* out) {
  std::size_t gone = 0;
  for (const Leaver& leaver : later) {
    while (gone < earlier.size() && earlier[gone].rank <= leaver.rank + gone) *out++ = earlier[gone++];
    *out++ = {leaver.rank + gone, leaver.index};
  }
  std::ranges::copy(earlier.subspan(gone), out);
}

}  // namespace

void order_of_opening(const Job& job, const SeatSink& sink) {
  const auto [people, step, start] = job.problem;
  const u64 count = job.turns.last;
  Meter meter(job.execution, static_cast<double>(count * std::bit_width(count - 1)));

  std::vector<Leaver> leavers(count);
  Ranks ranks(step, people, passed_over(step, people));
  for (u64 index = 0; index < count; ++index) leavers[index] = {ranks.next(), index};

  std::vector<Leaver> merged(count);
  for (u64 run = 1; run < count; run *= 2) {
    for (u64 from = 0; from < count; from += 2 * run) {
      const auto pair = std::span(leavers).subspan(from, std::min(2 * run, count - from));
      const u64 middle = std::min<u64>(run, pair.size());
      merge(pair.first(middle), pair.subspan(middle), &merged[from]);
    }
    leavers.swap(merged);
    meter.add(count);
  }
  merged = std::vector<Leaver>();

  std::vector<u64> seats(count);
  for (const Leaver& leaver : leavers) seats[leaver.index] = seat_at(job.problem, leaver.rank);
  sink(std::span(seats).subspan(job.turns.first - 1));
}

}  // namespace puzzles::josephus
