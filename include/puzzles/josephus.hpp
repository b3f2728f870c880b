// The Josephus problem: people sit in a circle and count aloud, and whoever says a given number leaves.
//
//   puzzles::josephus::order({.people = 10, .step = 3});                // 3 6 9 2 7 1 8 5 10 4
//   puzzles::josephus::survivor({.people = 1'000'000'000, .step = 3});  // without building the circle
//
// Seats and turns count from 1. A problem, seat or turn out of range is an Error.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/error.hpp"
#include "puzzles/execution.hpp"
#include "puzzles/format.hpp"
#include "puzzles/io.hpp"

namespace puzzles::josephus {

using puzzles::Format;

struct Problem {
  std::uint64_t people = 0;  ///< n, the number of seats.
  std::uint64_t step = 0;    ///< m: whoever says this number leaves, and the next person says "one".
  std::uint64_t start = 1;   ///< k, the seat that first says "one".
};

/// Every method gives the same answers.
enum class Method {
  automatic,   ///< The quickest for the question; it builds no circle unless that saves time.
  list,        ///< The tutorial's circular linked list.
  recurrence,  ///< The tutorial's formula for the i-th to leave.
  flags,       ///< The tutorial's array of who is still in.
  tree,        ///< A counting tree over a bitmap.
};

struct Options {
  Method method = Method::automatic;
};

/// The most people in a whole order, and in any circle that `list`, `flags` or `tree` builds.
inline constexpr std::uint64_t max_circle = 0xffff'ffff;

/// The turns from `first` to `last`, both included.
struct Turns {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
};

/// Receives seats piece by piece, in order, from one thread at a time. It may throw to end the job.
using SeatSink = std::function<void(std::span<const std::uint64_t>)>;

/// Every seat, in the order of leaving.
std::vector<std::uint64_t> order(const Problem& problem, const Options& options = {}, const Execution& execution = {});

/// The seats that leave on some of the turns, without holding them all in memory.
void stream_order(const Problem& problem, Turns turns, const SeatSink& sink, const Options& options = {},
                  const Execution& execution = {});

// The next four take about min(n, m log n) steps and no memory.

/// The seat that leaves last.
std::uint64_t survivor(const Problem& problem, const Options& options = {}, const Execution& execution = {});

/// The seat that leaves on `turn`.
std::uint64_t nth(const Problem& problem, std::uint64_t turn, const Options& options = {},
                  const Execution& execution = {});

/// The turn on which `seat` leaves.
std::uint64_t when(const Problem& problem, std::uint64_t seat, const Options& options = {},
                   const Execution& execution = {});

/// The start that lets `seat` survive. Ignores `problem.start`.
std::uint64_t find_start(const Problem& problem, std::uint64_t seat, const Options& options = {},
                         const Execution& execution = {});

/// The least step from 2 that lets `seat` survive, which takes about n tries. Ignores `problem.step`.
std::uint64_t find_step(const Problem& problem, std::uint64_t seat, const Options& options = {},
                        const Execution& execution = {});

// Names

inline constexpr std::size_t max_names_bytes = std::size_t{64} << 20;

/// Whether the first line of a list of names is a heading.
enum class Header { automatic, yes, no };

/// Reads UTF-8 names, one a line, seat 1 first. Skips empty rows, # comments and a heading such as "Name".
/// Throws if the first line may or may not be a heading, unless `header` says.
std::vector<std::string> read_names(const Source& source, Header header = Header::automatic);

/// The seat of the one person called `who`, or else `who` as a seat number. Messages start with `what`.
std::uint64_t seat_of(std::span<const std::string> names, std::string_view who, std::string_view what);

// A number for each person

inline constexpr std::size_t max_steps_bytes = std::size_t{64} << 20;

/// Reads whole numbers from 1, seat 1 first, for SolveOptions::steps. Skips brackets, # comments and a title.
std::vector<std::uint64_t> read_steps(const Source& source);

// Any question, and its answer as text

struct Question {
  enum class Kind { order, first, last, survivor, nth, when, find_start, find_step };

  Kind kind = Kind::order;
  std::uint64_t value = 0;  ///< The count for `first` and `last`, the turn for `nth`, and otherwise the seat, if any.
};

struct SolveOptions {
  Question question = {};
  Method method = Method::automatic;
  std::span<const std::string> names = {};  ///< One for each seat, or none for seat numbers.
  /// One for each seat, or none. Problem::step is then only for the first turn, and each leaver's number for the next.
  std::span<const std::uint64_t> steps = {};
};

struct Solution {
  Problem problem;
  Question question;
  std::vector<std::string> names;
  std::vector<std::uint64_t> values;  ///< The seats in their order of leaving, or else the one number asked for.
  std::vector<std::uint64_t> steps = {};

  /// False only if people hold their own numbers, and no start or first step saves the seat.
  [[nodiscard]] bool found() const { return !values.empty(); }
};

Solution solve(const Problem& problem, const SolveOptions& options = {}, const Execution& execution = {});

/// The most people that Format::svg draws.
inline constexpr std::uint64_t max_drawn = 1000;

/// The formats are text, json and, for a whole order, svg.
void write(const Solution& solution, const Style& style, const Sink& sink);

/// Solves and writes at once, which is the fastest way to get a long order as text and never holds it whole.
/// Returns Solution::found().
bool write_answer(const Problem& problem, const Style& style, const Sink& sink, const SolveOptions& options = {},
                  const Execution& execution = {});

}  // namespace puzzles::josephus
