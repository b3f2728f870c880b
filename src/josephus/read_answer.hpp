#pragma once

#include <vector>

#include "puzzles/josephus.hpp"
#include "support/bits.hpp"

namespace puzzles::josephus {

struct PrintedNumber {
  u64 value = 0;
  u64 line = 0;
};

struct PrintedAnswer {
  std::vector<PrintedNumber> numbers;  ///< As printed, and never empty.
  bool in_sentences = false;           ///< Each says that somebody leaves, which a survivor need not do.
};

/// Finds the `wanted` numbers of the answer among all else that a program prints. It is never told the right answer,
/// so it cannot favour the reading that passes.
PrintedAnswer read_answer(const Source& source, const Problem& problem, const SolveOptions& options, u64 wanted);

}  // namespace puzzles::josephus
