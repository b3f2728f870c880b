// A scene as SVG with SMIL animation. Each look that a spot ever takes is an element, shown and hidden by a list of
// times. The captions are one tall strip that moves behind a slot.
#include <algorithm>
#include <cmath>
#include <map>

#include "support/fail.hpp"
#include "support/scene.hpp"
#include "support/text.hpp"
#include "support/writer.hpp"

namespace puzzles {
namespace {

/// For each look and spot, the frames in which it appears and disappears, in turn.
using Toggles = std::map<std::pair<u8, u32>, std::vector<u32>>;

Toggles toggles_of(const Scene& scene) {
  Toggles toggles;
  const auto toggle = [&](u8 look, u32 spot, u32 frame) {
    if (scene.looks[look].svg.empty() || !scene.spots[spot].point) return;
    std::vector<u32>& frames = toggles[{look, spot}];
    !frames.empty() && frames.back() == frame ? frames.pop_back() : frames.push_back(frame);
  };
  std::vector<u8> shown;
  for (const Scene::Spot& spot : scene.spots) {
    toggle(spot.look, static_cast<u32>(shown.size()), 0);
    shown.push_back(spot.look);
  }
  for (const auto [frame, spot, look] : scene.changes) {
    toggle(std::exchange(shown[spot], look), spot, frame);
    toggle(look, spot, frame);
  }
  return toggles;
}

class Animator {
 public:
  Animator(const Animation& animation, const Sink& sink)
      : scene_(*animation.scene),
        steps_(animation.steps),
        speed_(animation.speed),
        seconds_(static_cast<double>(steps_ + 1) / speed_ + closing_pause),
        out_(sink) {}

  void write() {
    std::size_t longest = 0;
    for (const Scene::Frame& frame : scene_.frames) longest = std::max(longest, display_width(frame.caption));
    const double picture_width = scene_.size.x * scene_.unit;
    const double width = std::ceil(std::max(picture_width, letter_width * static_cast<double>(longest)) + 2 * margin);
    const double slot_top = std::ceil(scene_.size.y * scene_.unit + 1.5 * margin);
    out_.print(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}")"
               R"( height="{1}" viewBox="0 0 {0} {1}" font-family="sans-serif" text-anchor="middle" fill="#1c2733">)"
               "\n<title>{2}</title>\n<defs>\n",
               width, slot_top + line_height + margin, xml_text(scene_.title));
    for (std::size_t look = 0; look < scene_.looks.size(); ++look) {
      if (!scene_.looks[look].svg.empty()) out_.print("<g id=\"look{}\">{}</g>\n", look, scene_.looks[look].svg);
    }
    out_.print(
        "</defs>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
        "<g transform=\"translate({:.0f} {}) scale({:g})\">\n{}\n",
        (width - picture_width) / 2, margin, scene_.unit, scene_.below);
    for (const auto& [key, frames] : toggles_of(scene_)) {
      if (!frames.empty()) put_look(key.first, *scene_.spots[key.second].point, frames);
    }
    out_.print("{}\n</g>\n", scene_.above);
    put_captions(width, slot_top);
    out_.put("</svg>\n");
    out_.flush();
  }

 private:
  static constexpr double closing_pause = 3;                                  // Seconds
  static constexpr double margin = 12, line_height = 24, letter_width = 7.5;  // Pixels

  // Ends an animation element. Each of `frames` starts the next of its values.
  void put_times(const std::vector<u32>& frames) {
    out_.put(R"(" keyTimes="0)");
    const int digits = static_cast<int>(std::log10(speed_ * seconds_)) + 3;  // To a hundredth of a frame
    for (const u32 frame : frames) {
      if (frame != 0) out_.print(";{:.{}f}", frame / speed_ / seconds_, digits);
    }
    out_.print(R"(" dur="{:.3f}s" calcMode="discrete" repeatCount="indefinite"/>)", seconds_);
  }

  void put_look(u8 look, Scene::Point point, const std::vector<u32>& frames) {
    const auto visibility = [](std::size_t toggles) { return toggles % 2 == 1 ? "visible" : "hidden"; };
    out_.print(R"(<use xlink:href="#look{}" x="{:g}" y="{:g}" visibility="{}">)", look, point.x, point.y,
               visibility(frames.size()));
    if (frames.back() != 0) {
      std::size_t toggles = frames.front() == 0 ? 1 : 0;
      out_.print(R"(<animate attributeName="visibility" values="{})", visibility(toggles));
      while (toggles < frames.size()) out_.print(";{}", visibility(++toggles));
      put_times(frames);
    }
    out_.put("</use>\n");
  }

  void put_captions(double width, double top) {
    // A nested <svg> would clip too, but browsers give it a clock of its own.
    out_.print(R"(<clipPath id="slot"><rect width="{}" height="{}"/></clipPath>)", width, line_height);
    out_.print(R"svg(<g transform="translate(0 {})" clip-path="url(#slot)" font-size="14">)svg", top);
    out_.print(R"svg(<g transform="translate(0 -{:.0f})">)svg", static_cast<double>(steps_) * line_height);
    out_.put("\n<animateTransform attributeName=\"transform\" type=\"translate\" values=\"0 0");
    std::vector<u32> frames;
    for (u32 frame = 1; frame <= steps_; ++frame) {
      out_.print(";0 -{:.0f}", frame * line_height);
      frames.push_back(frame);
    }
    put_times(frames);
    for (u32 frame = 0; frame <= steps_; ++frame) {
      out_.print("\n<text x=\"50%\" y=\"{:.0f}\">{}</text>", (frame + 0.7) * line_height,
                 xml_text(scene_.frames[frame].caption));
    }
    out_.put("\n</g></g>\n");
  }

  const Scene& scene_;
  std::size_t steps_;
  double speed_;
  double seconds_;
  Writer out_;
};

}  // namespace

void write_svg(const Animation& animation, const Sink& sink) {
  if (std::isnan(animation.speed) || animation.speed < Animation::least_speed ||
      animation.speed > Animation::most_speed) {
    refuse("the speed must be from {} to {} steps a second, not {}", Animation::least_speed, Animation::most_speed,
           animation.speed);
  }
  Animator(animation, sink).write();
}

}  // namespace puzzles
