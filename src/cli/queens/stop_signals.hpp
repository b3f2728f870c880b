#pragma once

#include <array>
#include <atomic>
#include <csignal>
#include <cstddef>

namespace puzzles::cli {

/// While it lives, Ctrl-C, SIGTERM and SIGHUP only raise a flag, so that work can be saved. The signal takes its usual
/// effect afterwards, and a shell or scheduler sees the process end by it.
class StopSignals {
 public:
  StopSignals() {
    for (std::size_t index = 0; index < signals.size(); ++index) {
      previous_[index] = std::signal(signals[index], [](int number) { caught = number; });
      if (previous_[index] == SIG_IGN) std::signal(signals[index], SIG_IGN);  // As under nohup
    }
  }
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals() {
    for (std::size_t index = 0; index < signals.size(); ++index) std::signal(signals[index], previous_[index]);
    if (received()) std::raise(caught);
  }

  static bool received() { return caught != 0; }

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};
  static inline std::atomic<int> caught = 0;

  std::array<void (*)(int), signals.size()> previous_{};
};

}  // namespace puzzles::cli
