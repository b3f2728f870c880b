#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace puzzles {

/// An instruction set that the vector code is built for. `portable` is SSE2 on x86-64 and NEON on Arm.
enum class Kernel { portable, avx2, avx512 };

/// The kernels that this processor can run, widest last.
std::vector<Kernel> available_kernels();
Kernel best_kernel();
std::string_view name(Kernel kernel);

/// The library's version, such as "1.0.0".
std::string_view version();

/// How far a long job has come.
struct Progress {
  double fraction = 0;    ///< From 0 to 1, weighted by cost; negative if the job cannot know its length.
  double done = 0;        ///< Items finished so far.
  std::string_view unit;  ///< What the items are, in the plural.
};

/// Called often, by one thread at a time. Return false to end the job with Error::Kind::cancelled.
using ProgressCallback = std::function<bool(const Progress&)>;

/// How to run a job, as opposed to what the job is.
struct Execution {
  static constexpr unsigned max_threads = 4096;

  unsigned threads = 0;  ///< 0 means every processor that this process may use.
  Kernel kernel = best_kernel();
  ProgressCallback progress = {};
};

}  // namespace puzzles
