#pragma once

#include <optional>

#include "josephus/methods.hpp"

namespace puzzles::josephus {

using Solver = void (*)(const Job&, const SeatSink&);

void check(const Problem& problem);
void check_seat(const Problem& problem, u64 seat);
void check_turns(const Problem& problem, Turns turns);
void check_names(const Problem& problem, std::span<const std::string> names);
void check_steps(const Problem& problem, std::span<const u64> steps);

/// Every turn. Refuses an order too long to be written out.
Turns whole_order(const Problem& problem);

/// The turns of a question whose answer is a list of seats.
std::optional<Turns> turns_asked(const Problem& problem, const SolveOptions& options);

/// Checks the job and picks its solver. Refuses a method that cannot fit.
Solver plan(const Job& job, Method method);

}  // namespace puzzles::josephus
