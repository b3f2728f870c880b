// What the three puzzles' traces have in common: a lazy range of steps, and an animation of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "puzzles/io.hpp"

namespace puzzles {

/// An input range that runs its search only as far as it is read. It keeps its own copy of the problem.
template <class Event>
class Steps {
 public:
  class Iterator {
   public:
    using value_type = Event;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(Steps& steps) : steps_(&steps) {}
    const Event& operator*() const { return *steps_->current_; }
    Iterator& operator++() {
      steps_->current_ = steps_->next_();
      return *this;
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return !steps_->current_; }

   private:
    Steps* steps_;
  };

  /// `next` gives each step in turn, and then nothing.
  explicit Steps(std::move_only_function<std::optional<Event>()> next) : next_(std::move(next)) {}

  /// Takes the next step, so a second loop goes on where the first broke off.
  Iterator begin() { return ++Iterator(*this); }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }

 private:
  std::move_only_function<std::optional<Event>()> next_;
  std::optional<Event> current_;
};

/// The most steps in an animation. Eight queens take 17868.
inline constexpr std::size_t max_animation_steps = 20'000;

struct Scene;

/// What each puzzle's animate() makes. Frame 0 is the problem, and frame i follows the i-th step.
struct Animation {
  static constexpr double least_speed = 0.1, most_speed = 1000;

  std::shared_ptr<const Scene> scene;
  std::size_t steps = 0;
  double speed = 1;  ///< In steps a second. It starts at one that suits the puzzle.
};

/// One picture that plays over and over in a browser, without scripts. A viewer that cannot play shows the last frame.
void write_svg(const Animation& animation, const Sink& sink);

/// The room on a terminal, in characters.
struct Screen {
  std::uint32_t rows = 24;
  std::uint32_t cols = 80;
  bool colour = false;
};

/// The lines of one frame, with the step's sentence last. A picture too large for the screen scrolls to the action.
std::vector<std::string> draw_frame(const Animation& animation, std::size_t frame, const Screen& screen = {});

}  // namespace puzzles
