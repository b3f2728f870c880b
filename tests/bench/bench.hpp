// Benchmarks: each *_bench.cpp in this folder adds its cases, and scripts/bench runs them.
//
//   const Suite suite([] {
//     add("josephus/survivor/m=1", [](const Setup& setup) {
//       const u64 n = 1 + Random(setup.seed).below(1'000'000);
//       return Trial{.arguments = words("josephus -n {} -m 1 --survivor", n),
//                    .library = [=](const Sink& sink) { sink(...); },
//                    .check = equals(fmt::format("{}\n", n)),
//                    .yardstick = words("josephus_jump {} 1", n)};
//     });
//   });
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzles/io.hpp"
#include "support/format.hpp"

namespace puzzles::bench {

using Words = std::vector<std::string>;
using Check = std::function<bool(std::string_view answer)>;

/// What a case may use to make its problem.
struct Setup {
  std::uint64_t seed;  ///< New on every run, unless --seed repeats one.
  std::filesystem::path scratch;

  /// Writes a file that lasts as long as the case, and returns its path.
  [[nodiscard]] std::string file(std::string_view name, std::string_view contents) const;
};

/// One problem and the ways to solve it. Each way runs once with its answer checked, and is then timed in turn with the
/// others, its output discarded. Only `check` is required.
struct Trial {
  Words arguments = {};                           ///< For the binary, which must exit with 0 or 1.
  std::string input = {};                         ///< Standard input of the binary and the yardstick.
  std::function<void(const Sink&)> library = {};  ///< The same job as a call, sending what the binary prints.
  Check check = {};                               ///< Judges the output of the binary and of the library.
  Words yardstick = {};                           ///< Another program to time, if --yardsticks holds it.
};

/// Adds a case named like "queens/count/split/n=16". `prepare` runs only if the case is chosen, and is not timed.
void add(std::string name, std::function<Trial(const Setup&)> prepare);

/// Adds a file's cases when the program starts.
struct Suite {
  explicit Suite(void (*add_cases)()) { add_cases(); }
};

Words split_at_spaces(std::string_view line);

/// Formats a command line and splits it at spaces.
template <class... Args>
Words words(fmt::format_string<Args...> line, Args&&... args) {
  return split_at_spaces(fmt::format(line, std::forward<Args>(args)...));
}

inline Check equals(std::string expected) {
  return [expected = std::move(expected)](std::string_view answer) { return answer == expected; };
}

}  // namespace puzzles::bench
