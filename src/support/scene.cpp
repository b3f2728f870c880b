#include "support/scene.hpp"

#include "support/fail.hpp"

namespace puzzles {

Recorder::Recorder(Scene scene, u32 first_focus) : scene_(std::move(scene)) {
  scene_.frames.push_back({scene_.title, first_focus});
  for (const Scene::Spot& spot : scene_.spots) lasting_.push_back(spot.look);
}

void Recorder::add_frame(std::string caption, u32 focus) {
  if (scene_.frames.size() > max_animation_steps) {
    refuse({Remedy("limit", "1000", "to watch the first 1000")},
           "an animation holds at most {} steps, and this search takes more", max_animation_steps);
  }
  scene_.frames.push_back({std::move(caption), focus});
  for (const u32 spot : std::exchange(flashed_, {})) show(spot, lasting_[spot]);
}

void Recorder::set(u32 spot, u8 look) {
  lasting_[spot] = look;
  show(spot, look);
}

void Recorder::flash(u32 spot, u8 look) {
  flashed_.push_back(spot);
  show(spot, look);
}

void Recorder::show(u32 spot, u8 look) {
  scene_.changes.push_back({static_cast<u32>(scene_.frames.size() - 1), spot, look});
}

Animation Recorder::finish(double speed) && {
  const std::size_t steps = scene_.frames.size() - 1;
  return {std::make_shared<const Scene>(std::move(scene_)), steps, speed};
}

}  // namespace puzzles
