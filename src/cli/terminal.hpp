#pragma once

#include <termios.h>

#include <array>
#include <csignal>
#include <optional>
#include <string>

#include "puzzles/trace.hpp"
#include "support/file.hpp"

namespace puzzles::cli {

/// While it lives, the terminal shows its alternate screen and passes on single keys, and signals are only noted.
/// So to obey a signal, destroy this and raise it again.
class FullScreen {
 public:
  FullScreen();
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen();

  /// Returns the keys pressed, or none once the time is up, the window has been resized or a signal has come.
  std::string wait(std::optional<double> seconds);

  /// The signal that is waiting to be obeyed, or 0.
  static int signal();
  static Screen size();

 private:
  // SIGCONT follows a stop that could not be caught, after which the shell has reset the terminal.
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};

  Descriptor own_keyboard_;
  int keyboard_ = STDIN_FILENO;
  std::optional<termios> modes_;
  sigset_t mask_{};
  std::array<struct sigaction, signals.size()> actions_{};
};

}  // namespace puzzles::cli
