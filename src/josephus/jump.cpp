// One person's fate, found a lap at a time and without the circle.
//
// Going back a turn adds 1 to the size of the circle and m to a rank, until the rank wraps round. With q = m - 1, the
// next wrap is (size - 1 - rank) / q + 1 turns back, and leaves a rank below q. From then on the single number
//
//   E = size * q + (q - 1 - rank)
//
// goes back a whole lap by E += E / q. In base q that adds each digit to the one below it, and needs no division.
#include <array>
#include <cmath>

#include "josephus/methods.hpp"

namespace puzzles::josephus {
namespace {

struct Place {
  u64 size;
  u64 rank;  // From whoever says "one"
};

template <std::size_t Digits>
Place back_by_digits(Place place, u64 base, u64 laps) {
  const auto radix = static_cast<std::int64_t>(base);
  std::array<std::int64_t, Digits> digits{static_cast<std::int64_t>(base - 1 - place.rank)};
  for (std::size_t i = 1; i < Digits; ++i, place.size /= base) digits[i] = static_cast<std::int64_t>(place.size % base);

  for (; laps != 0; --laps) {
    std::int64_t no_carry = -1;  // A mask, since a branch on a carry could not be predicted
    for (std::size_t i = 0; i + 1 < Digits; ++i) {
      const std::int64_t excess = digits[i] + digits[i + 1] - (radix - 1) + no_carry;
      no_carry = excess >> 63;
      digits[i] = excess + (radix & no_carry);
    }
    digits.back() += no_carry + 1;
  }

  u64 size = 0;
  for (std::size_t i = Digits - 1; i != 0; --i) size = size * base + static_cast<u64>(digits[i]);
  return {size, base - 1 - static_cast<u64>(digits[0])};
}

// Goes back many laps at once, from a rank below the base, and stays within `people`. Returns how many, or 0 where
// dividing is quicker.
u64 back_many_laps(Place& place, u64 base, u64 people) {
  constexpr std::array by_size_digits{back_by_digits<2>, back_by_digits<3>, back_by_digits<4>, back_by_digits<5>,
                                      back_by_digits<6>};
  constexpr u64 least_laps = 16;
  if (base < 4 * least_laps || base > low_bits(62)) return 0;

  // A lap multiplies E by at most 1 + 1/q, so this many cannot take the size past `bound`.
  const u64 bound = place.size + std::min(place.size, people - place.size);
  const auto laps = static_cast<u64>(u128{base} * (bound - place.size) / (u128{bound} + 1));
  std::size_t higher_digits = 0;
  for (u64 rest = bound; rest >= base; rest /= base) ++higher_digits;
  if (laps < least_laps || higher_digits >= by_size_digits.size()) return 0;

  const u64 taken = std::min(laps, Meter::stride);
  place = by_size_digits[higher_digits](place, base, taken);
  return taken;
}

// The rank in the full circle. Needs a step from 2 and a size of at least the step.
u64 back_by_laps(Place place, u64 step, u64 people, StepCounter& counter) {
  constexpr u64 laps_between_tries = 64;
  const u64 base = step - 1;
  for (u64 lap = 0;; ++lap) {
    const u64 gap = place.size - 1 - place.rank;
    const u64 turns_to_wrap = gap / base + 1;
    if (turns_to_wrap > people - place.size) return place.rank + (people - place.size) * step;
    place = {place.size + turns_to_wrap, base - 1 - gap % base};
    if (lap % laps_between_tries == 1) {
      while (const u64 laps = back_many_laps(place, base, people)) counter.add(laps);
    }
    counter.add(1);
  }
}

// The steps from one size of circle to another: one a turn while it is smaller than m, and one a lap after that.
double steps_between(u64 small, u64 large, u64 step) {
  const u64 middle = std::clamp(step, small, large);
  const double growth = static_cast<double>(large - middle) / static_cast<double>(middle);
  return static_cast<double>(middle - small) + static_cast<double>(step) * std::log1p(growth);
}

}  // namespace

double jump_steps(const Problem& problem, Turns turns) {
  constexpr u64 most_samples = 64;
  const u64 samples = std::min(length(turns), most_samples);
  const u64 spacing = length(turns) / samples;
  double sum = 0;
  for (u64 sample = 0; sample < samples; ++sample) {
    const u64 turn = turns.first + sample * spacing + spacing / 2;
    sum += 1 + steps_between(problem.people - turn + 1, problem.people, problem.step);
  }
  return sum / static_cast<double>(samples) * static_cast<double>(length(turns));
}

u64 nth_by_jumps(const Problem& problem, u64 turn, StepCounter& counter) {
  const auto [people, step, start] = problem;
  if (step == 1) return seat_at(problem, turn - 1);
  u64 size = people - turn + 1;
  u64 rank = passed_over(step, size);
  while (size < std::min(step, people)) {  // Every turn wraps round, so there is nothing to jump over.
    const u64 turns = std::min(std::min(step, people) - size, Meter::stride);
    for (const u64 stop = size + turns; size < stop;) rank = rank_a_turn_earlier(rank, step, ++size);
    counter.add(turns);
  }
  return seat_at(problem, size == people ? rank : back_by_laps({size, rank}, step, people, counter));
}

u64 when_by_jumps(const Problem& problem, u64 seat, const Execution& execution) {
  const auto [people, step, start] = problem;
  Meter meter(execution, jump_steps(problem, {people, people}));  // Nobody takes longer than the survivor.
  StepCounter counter(meter);
  for (u64 size = people, rank = rank_of(problem, seat);; --size) {
    if (rank >= step) {  // Skip the counts that end before they reach this person.
      size -= rank / step;
      rank %= step;
    }
    const u64 leaving = passed_over(step, size);
    if (leaving == rank) return people - size + 1;
    rank = behind(rank, leaving + 1, size);
    counter.add(1);
  }
}

void order_by_jumps(const Job& job, const SeatSink& sink) {
  const double steps = jump_steps(job.problem, job.turns);
  Meter meter(job.execution, steps);
  // Turns are independent, so threads share them, in groups of about a stride of work.
  constexpr double largest_group = 1 << 14;
  const double steps_a_turn = steps / static_cast<double>(length(job.turns));
  const auto group = static_cast<u64>(std::clamp(Meter::stride / steps_a_turn, 1.0, largest_group));
  const unsigned threads = thread_count(job.execution);
  const u64 round = group * std::min(4 * threads, 256U);

  std::vector<u64> seats;
  for (u64 done = 0; done < length(job.turns); done += seats.size()) {
    seats.resize(std::min(round, length(job.turns) - done));
    parallel_for(ceil_div(seats.size(), group), threads, [&](std::size_t index, unsigned) {
      StepCounter counter(meter);
      for (u64 i = index * group; i < std::min<u64>((index + 1) * group, seats.size()); ++i) {
        seats[i] = nth_by_jumps(job.problem, job.turns.first + done + i, counter);
      }
      counter.flush();
    });
    sink(seats);
  }
}

}  // namespace puzzles::josephus
