#include "cli/player.hpp"

#include <algorithm>

#include "cli/terminal.hpp"
#include "support/stopwatch.hpp"

namespace puzzles::cli {
namespace {

class Player {
 public:
  Player(const Animation& animation, bool colour) : animation_(animation), colour_(colour), speed_(animation.speed) {}

  /// Plays on from where it was. Returns the signal that interrupted it, or 0 at the end.
  int run() {
    FullScreen screen;
    while (!is_over_ && FullScreen::signal() == 0) {
      const Stopwatch stopwatch;
      draw();
      constexpr double shortest_frame = 1.0 / 30;  // At a higher speed, frames are skipped.
      const double due = std::max((1 - elapsed_) / speed_, shortest_frame);
      const std::string keys = screen.wait(is_paused_ ? std::nullopt : std::optional(due));
      if (!is_paused_) advance(std::min(stopwatch.seconds(), due + 1));  // Any longer, and the program stood still.
      for (std::string_view rest = keys; !rest.empty();) press(take_key(rest));
    }
    return FullScreen::signal();
  }

  void print_frame() const { put(joined(lines(), "\n") + '\n'); }

 private:
  static void put(std::string_view text) { write_all(STDOUT_FILENO, text, "standard output"); }

  // An arrow key sends ESC, then [ or O, perhaps some numbers, and a letter from A to D.
  static char take_key(std::string_view& rest) {
    const bool is_code = rest.starts_with("\x1b[") || rest.starts_with("\x1bO");
    const std::size_t last = is_code ? std::min(rest.find_first_not_of("0123456789;", 2), rest.size() - 1) : 0;
    const char key = rest[last];
    rest.remove_prefix(last + 1);
    if (!is_code) return key;
    return key >= 'A' && key <= 'D' ? "+-nb"[key - 'A'] : '\0';
  }

  void press(char key) {
    switch (key) {
      case ' ': is_paused_ = !is_paused_; return;
      case 'n': return pause_at(std::min(frame_ + 1, animation_.steps));
      case 'b': return pause_at(frame_ - std::min<std::size_t>(frame_, 1));
      case '+':
      case '=': speed_ = std::min(speed_ * 2, Animation::most_speed); return;
      case '-': speed_ = std::max(speed_ / 2, Animation::least_speed); return;
      case 'q':
      case 'Q':
      case '\x1b': is_over_ = true; return;
      default: return;
    }
  }

  void pause_at(std::size_t frame) {
    is_paused_ = true;
    frame_ = frame;
    elapsed_ = 0;
  }

  void advance(double seconds) {
    elapsed_ += seconds * speed_;
    const auto frames = static_cast<std::size_t>(elapsed_);
    elapsed_ -= static_cast<double>(frames);
    is_over_ = frame_ + frames > animation_.steps;
    frame_ = std::min(frame_ + frames, animation_.steps);
  }

  // One row is kept for the keys, and one column so that no line wraps.
  [[nodiscard]] std::vector<std::string> lines() const {
    const Screen window = FullScreen::size();
    return draw_frame(animation_, frame_, {window.rows - 1, window.cols - 1, colour_});
  }

  void draw() const {
    const std::string status =
        fmt::format("{}/{}, {}   space: {}   n, b: step   +, -: speed   q: quit", frame_, animation_.steps,
                    is_paused_ ? "paused" : fmt::format("{:.4g}/s", speed_), is_paused_ ? "play" : "pause");
    // Each line is written over the old one, since clearing the screen first would flicker.
    put(fmt::format("\x1b[H{}\x1b[K\r\n{}\x1b[J", joined(lines(), "\x1b[K\r\n"),
                    status.substr(0, FullScreen::size().cols - 1)));
  }

  const Animation& animation_;
  bool colour_;
  double speed_;
  std::size_t frame_ = 0;
  double elapsed_ = 0;  // The share of this frame's time that has passed
  bool is_paused_ = false;
  bool is_over_ = false;
};

}  // namespace

void play(const Animation& animation, bool colour) {
  Player player(animation, colour);
  while (const int number = player.run()) std::raise(number);  // After Ctrl-Z this returns, and the play goes on.
  player.print_frame();
}

}  // namespace puzzles::cli
