#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace puzzles {

/// The most of a program's output that is read as a Josephus answer or a route.
inline constexpr std::size_t max_answer_bytes = std::size_t{256} << 20;

/// What a check says of a program's output.
struct Verdict {
  std::string read = {};   ///< What was taken as the answer, as in "a route of 9 steps, as moves".
  std::string fault = {};  ///< The first mistake. Empty if there is none.
  std::uint64_t line = 0;  ///< Where that mistake is, from 1.
  std::string slip = {};   ///< What would make the answer right, as in "for m = 4". May be empty.

  [[nodiscard]] bool passed() const { return fault.empty(); }
};

/// The verdict in one line without its end.
std::string describe(const Verdict& verdict);

/// The verdict as one JSON object, without a line end.
std::string to_json(const Verdict& verdict);

}  // namespace puzzles
