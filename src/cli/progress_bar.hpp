#pragma once

#include <optional>
#include <string>

#include "puzzles/execution.hpp"
#include "support/stopwatch.hpp"

namespace puzzles::cli {

/// Shows a job's progress on standard error once it has run for a second: a bar on a terminal, log lines elsewhere.
class ProgressBar {
 public:
  explicit ProgressBar(bool terminal) : terminal_(terminal) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void update(const Progress& progress);

  /// Clears the bar, if one is showing, before other text reaches the terminal.
  static void erase();

 private:
  [[nodiscard]] std::string describe(const Progress& progress, double seconds) const;

  bool terminal_;
  std::optional<Progress> first_;  // A resumed job does not start from zero
  Stopwatch stopwatch_;
  double next_shown_ = 1;
};

/// A duration in the two or three figures that a person wants: "42 s", "3.5 hours".
std::string describe_duration(double seconds);

}  // namespace puzzles::cli
