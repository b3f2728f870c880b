#pragma once

#include <filesystem>

#include "bench.hpp"
#include "support/stopwatch.hpp"

namespace puzzles::bench {

struct Cost {
  double seconds = 0;
  long peak_kibibytes = 0;
};

struct Outcome {
  Cost cost;
  int status = 0;  // As a shell would give it
};

template <class Call>
double seconds_taken(Call call) {
  const Stopwatch stopwatch;
  call();
  return stopwatch.seconds();
}

struct Streams {
  std::filesystem::path input;
  std::filesystem::path output = "/dev/null";
  std::filesystem::path errors = "/dev/null";
};

/// Runs a program to its end. A child inherits its parent's peak memory, so a fresh copy of this program launches it.
Outcome run_program(const Words& command, const Streams& streams);

inline constexpr std::string_view launch_flag = "--launch";

/// The main() of that copy, given the arguments after `launch_flag`.
int launch(char* const* command);

}  // namespace puzzles::bench
