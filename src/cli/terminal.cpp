#include "cli/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/select.h>

#include <cmath>
#include <tuple>

namespace puzzles::cli {
namespace {

volatile std::sig_atomic_t noted_signal = 0;

// A shell sends SIGCONT along with SIGTERM and SIGHUP, and it must not hide them.
void note_signal(int number) {
  if (number != SIGWINCH && (noted_signal == 0 || noted_signal == SIGCONT || noted_signal == SIGTSTP)) {
    noted_signal = number;
  }
}

// A failure shows when the next frame is written, or else the terminal is gone.
void send_codes(std::string_view codes) { std::ignore = write(STDOUT_FILENO, codes.data(), codes.size()); }

}  // namespace

FullScreen::FullScreen() {
  if (isatty(keyboard_) == 0) {  // The puzzle came down a pipe.
    own_keyboard_ = Descriptor(keyboard_ = open("/dev/tty", O_RDONLY | O_CLOEXEC));
  }
  tcdrain(STDOUT_FILENO);  // A background job stops here until the terminal is its own.

  // The signals get through only inside wait(), so none can slip in just before it.
  struct sigaction noting{};
  noting.sa_handler = note_signal;
  sigemptyset(&noting.sa_mask);
  for (const int number : signals) sigaddset(&noting.sa_mask, number);
  pthread_sigmask(SIG_BLOCK, &noting.sa_mask, &mask_);
  noted_signal = 0;
  for (std::size_t index = 0; index < signals.size(); ++index) {
    sigaction(signals[index], nullptr, &actions_[index]);
    if (actions_[index].sa_handler != SIG_IGN) sigaction(signals[index], &noting, nullptr);
  }

  if (termios modes{}; tcgetattr(keyboard_, &modes) == 0) {
    modes_ = modes;
    modes.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(keyboard_, TCSADRAIN, &modes);
  }
  send_codes("\x1b[?1049h\x1b[?25l");  // The alternate screen, with no cursor
}

FullScreen::~FullScreen() {
  send_codes("\x1b[m\x1b[?25h\x1b[?1049l");
  if (modes_) tcsetattr(keyboard_, TCSAFLUSH, &*modes_);  // Keys meant for the player must not reach the shell.
  for (std::size_t index = 0; index < signals.size(); ++index) sigaction(signals[index], &actions_[index], nullptr);
  pthread_sigmask(SIG_SETMASK, &mask_, nullptr);
}

std::string FullScreen::wait(std::optional<double> seconds) {
  fd_set readable;
  FD_ZERO(&readable);
  if (keyboard_ >= 0) FD_SET(keyboard_, &readable);
  double whole = 0;
  const double fraction = std::modf(seconds.value_or(0), &whole);
  const timespec timeout{static_cast<time_t>(whole), static_cast<long>(fraction * 1e9)};
  if (pselect(keyboard_ + 1, &readable, nullptr, nullptr, seconds ? &timeout : nullptr, &mask_) <= 0) return {};

  std::array<char, 256> keys{};
  const ssize_t count = read(keyboard_, keys.data(), keys.size());
  if (count <= 0) return "q";  // The terminal has hung up.
  return {keys.data(), static_cast<std::size_t>(count)};
}

int FullScreen::signal() { return noted_signal; }

Screen FullScreen::size() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_row == 0 || window.ws_col == 0) return {};
  return {window.ws_row, window.ws_col};
}

}  // namespace puzzles::cli
