// An animation of any puzzle: spots that stay where they are, and change their looks from frame to frame.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/trace.hpp"
#include "support/bits.hpp"

namespace puzzles {

/// Calls `visit` for each step up to the limit, and takes no step beyond it.
template <class Event, class Visit>
void for_each_step(Steps<Event> steps, std::optional<u64> limit, Visit visit) {
  if (limit == 0) return;
  for (u64 taken = 0; const Event& event : steps) {
    visit(event);
    if (++taken == limit) return;
  }
}

struct Scene {
  struct Look {
    std::string_view text;       ///< For a terminal. `{}` stands for the spot's label.
    std::string_view ansi = {};  ///< The parameters of its colour code.
    std::string_view svg = {};   ///< Drawn round the origin. Later looks lie on top of earlier ones.
  };

  struct Point {
    double x = 0;
    double y = 0;
  };

  struct Spot {
    u32 row = 0;  ///< On a terminal, in characters, as is `col`.
    u32 col = 0;
    u8 look = 0;                      ///< In frame 0.
    std::optional<Point> point = {};  ///< In the picture, unless it is only for a terminal.
    std::string label = {};           ///< Safe to print.
  };

  struct Change {
    u32 frame;
    u32 spot;
    u8 look;
  };

  struct Frame {
    std::string caption;  ///< Safe to print.
    u32 focus;            ///< The spot to keep in view.
  };

  std::string title;
  std::vector<Look> looks;
  std::vector<Spot> spots = {};

  Point size = {};         ///< Of the picture, in the units of its points.
  double unit = 1;         ///< In pixels.
  std::string below = {};  ///< The SVG under the spots.
  std::string above = {};  ///< The SVG over them.

  std::vector<Frame> frames = {};
  std::vector<Change> changes = {};  ///< In order of frame. Within a frame, a spot's last change holds.
};

/// Adds the frames to a scene that has all else.
class Recorder {
 public:
  Recorder(Scene scene, u32 first_focus);

  /// Begins the next frame, and refuses one too many.
  void add_frame(std::string caption, u32 focus);
  void set(u32 spot, u8 look);
  /// For this frame only.
  void flash(u32 spot, u8 look);

  Animation finish(double speed) &&;

 private:
  void show(u32 spot, u8 look);

  Scene scene_;
  std::vector<u8> lasting_;
  std::vector<u32> flashed_;
};

}  // namespace puzzles
