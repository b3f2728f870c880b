// The turns as a table, as JSON and as an animation. list.cpp takes them.
#include "puzzles/josephus/trace.hpp"

#include <cmath>
#include <numbers>

#include "josephus/plan.hpp"
#include "support/fail.hpp"
#include "support/scene.hpp"
#include "support/text.hpp"
#include "support/writer.hpp"

namespace puzzles::josephus {
namespace {

/// What to call each person.
class Roll {
 public:
  Roll(const Problem& problem, const Style& style, std::span<const std::string> names)
      : names_(names), base_(style.base.value_or(1)) {
    check_names(problem, names);
  }

  [[nodiscard]] bool has_names() const { return !names_.empty(); }
  [[nodiscard]] std::string number(u64 seat) const { return std::to_string(seat - 1 + base_); }
  [[nodiscard]] std::string bare(u64 seat) const { return has_names() ? printable(names_[seat - 1]) : number(seat); }
  [[nodiscard]] std::string spoken(u64 seat) const { return (has_names() ? "" : "seat ") + bare(seat); }
  [[nodiscard]] std::string json(u64 seat) const { return has_names() ? json_string(names_[seat - 1]) : number(seat); }

 private:
  std::span<const std::string> names_;
  u64 base_;
};

/// Those still in a small circle, in the order in which they will count.
std::vector<u64> whole_queue(const Problem& problem) {
  std::vector<u64> queue(problem.people);
  for (u64 rank = 0; rank < problem.people; ++rank) queue[rank] = seat_at(problem, rank);
  return queue;
}

void leave_queue(std::vector<u64>& queue, u64 seat) {
  std::ranges::rotate(queue, std::ranges::find(queue, seat));
  queue.erase(queue.begin());
}

class TurnTable {
 public:
  TurnTable(const Problem& problem, const Roll& roll, std::span<const u64> steps)
      : people_(problem.people), roll_(roll), person_width_(display_width(roll.spoken(people_))) {
    constexpr std::size_t widest_column = 24;
    for (u64 seat = 1; roll.has_names() && seat < people_; ++seat) {
      person_width_ = std::max(person_width_, display_width(roll.spoken(seat)));
    }
    if (roll.has_names()) person_width_ = std::min(person_width_, widest_column);
    step_width_ = std::to_string(std::max(problem.step, steps.empty() ? 0 : std::ranges::max(steps))).size();
    if (people_ <= (roll.has_names() ? 10 : 50)) queue_ = whole_queue(problem);
  }

  /// Give it every turn.
  std::string row(const Event& event) {
    return fmt::format("turn {:>{}} | {} says 1 | {} says {:>{}} and leaves | {}", event.turn,
                       std::to_string(people_).size(), padded(event.from), padded(event.seat), event.step, step_width_,
                       those_left(event));
  }

 private:
  [[nodiscard]] std::string padded(u64 seat) const {
    std::string person = roll_.spoken(seat);
    const std::size_t missing = person_width_ - std::min(person_width_, display_width(person));
    return person.insert(roll_.has_names() ? person.size() : person.find(' '), missing, ' ');
  }

  std::string those_left(const Event& event) {
    if (event.turn == people_) return "the survivor";
    if (queue_.empty()) return fmt::format("{} left", people_ - event.turn);
    leave_queue(queue_, event.seat);
    std::vector<std::string> people;
    people.reserve(queue_.size());
    for (const u64 seat : queue_) people.push_back(roll_.bare(seat));
    return "left: " + joined(people, roll_.has_names() ? ", " : " ");
  }

  u64 people_;
  const Roll& roll_;
  std::size_t person_width_;
  std::size_t step_width_ = 0;
  std::vector<u64> queue_;  // Empty if there are too many to list
};

namespace look {
enum : u8 { waiting, gone, counting, leaving, survivor };
}

std::string shortened_name(std::string_view name) {
  constexpr int most_characters = 14;
  std::string_view rest = name;
  for (int taken = 0; taken < most_characters && !rest.empty(); ++taken) take_grapheme(rest);
  return std::string(name.substr(0, name.size() - rest.size())) + (rest.empty() ? "" : "\u2026");
}

// On a terminal the seats run down the right of an ellipse and up its left, one to a row on each side.
void place_on_terminal(std::vector<Scene::Spot>& spots, u32 widest) {
  const auto people = static_cast<u32>(spots.size());
  const u32 bottom = (people + 1) / 2, pitch = people <= 16 ? 2 : 1;
  const u32 radius = std::max(widest + 2, std::min(bottom * pitch, 24U));
  for (u32 index = 0; index < people; ++index) {
    const u32 level = std::min(index, people - index);
    const double height = 2.0 * level / bottom - 1;
    const auto reach = static_cast<u32>(std::lround(radius * std::sqrt(1 - height * height)));
    const u32 sideways = level == 0 || level == bottom ? 0 : std::max(reach, widest / 2 + 2);
    const auto indent = static_cast<u32>((widest - display_width(spots[index].label)) / 2);
    spots[index].row = level * pitch;
    spots[index].col = (index == level ? radius + sideways : radius - sideways) + indent;
  }
}

// Seat s is spot s - 1. A disc holds the seat's number, and outside it are the name and the number held, if any.
Scene circle_scene(const Problem& problem, const Roll& roll, std::span<const u64> steps) {
  Scene scene{.title = fmt::format("A circle of {}, counting to {} from {}", problem.people, problem.step,
                                   roll.spoken(problem.start)),
              .looks = {{" {}", "", R"(<circle r="15" fill="#d5e6f7" stroke="#44566b"/>)"},
                        {" .", "2", R"(<circle r="15" fill="none" stroke="#c5ced8" stroke-dasharray="3"/>)"},
                        {"({})", "1;34", R"(<circle r="15" fill="#78aee2" stroke="#44566b" stroke-width="2"/>)"},
                        {"[{}]", "1;31", R"(<circle r="15" fill="#f59a78" stroke="#c2410c" stroke-width="3"/>)"},
                        {"*{}*", "1;33", R"(<circle r="15" fill="#f5b921" stroke="#44566b" stroke-width="3"/>)"}}};
  std::vector<std::string> notes;
  u32 widest = 0;
  double longest_note = 0;
  for (u64 seat = 1; seat <= problem.people; ++seat) {
    const std::string person = shortened_name(roll.bare(seat));
    const std::string held = steps.empty() ? "" : fmt::format(" m={}", steps[seat - 1]);
    scene.spots.push_back({.label = person + held});
    notes.emplace_back(trim((roll.has_names() ? person : "") + held));
    widest = std::max(widest, static_cast<u32>(display_width(person + held)));
    longest_note = std::max(longest_note, 9.0 * static_cast<double>(display_width(notes.back())));
  }
  place_on_terminal(scene.spots, widest);

  const auto people = static_cast<double>(problem.people);
  const double radius = std::max(100.0, 36 * people / 2 / std::numbers::pi), half = radius + 22 + longest_note;
  scene.size = {2 * half, 2 * half};
  for (u64 index = 0; index < problem.people; ++index) {
    const double degrees = 360 * static_cast<double>(index) / people, angle = degrees * std::numbers::pi / 180;
    const Scene::Point at{half + radius * std::sin(angle), half - radius * std::cos(angle)};
    scene.spots[index].point = at;
    scene.above += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" dy=".35em" font-size="13">{}</text>)", at.x, at.y,
                               roll.number(index + 1));
    if (notes[index].empty()) continue;
    const bool is_left = degrees > 180;  // Turned the other way, so as not to be upside down
    scene.above += fmt::format(R"svg(<text transform="translate({:.1f} {:.1f}) rotate({:.1f})" x="{}" dy=".35em" )svg"
                               R"(font-size="13" text-anchor="{}">{}</text>)",
                               at.x, at.y, degrees + (is_left ? 90 : -90), is_left ? -21 : 21,
                               is_left ? "end" : "start", xml_text(notes[index]));
  }
  return scene;
}

}  // namespace

void write_trace(const Problem& problem, const Style& style, const Sink& sink, const TraceOptions& options) {
  require_format(style.format, {Format::text, Format::json});
  Steps<Event> turns = trace(problem, options.steps);
  const Roll roll(problem, style, options.names);
  TurnTable table(problem, roll, options.steps);
  Writer out(sink);
  for_each_step(std::move(turns), options.limit, [&](const Event& event) {
    if (style.format == Format::json) {
      out.print(R"({{"event":"leave","turn":{},"seat":{},"from":{}}})", event.turn, roll.json(event.seat),
                roll.json(event.from));
    } else {
      out.put(table.row(event));
    }
    out.put('\n');
    constexpr u64 slow_count = 1 << 16;
    if (std::min(event.step, problem.people) >= slow_count) out.flush();
  });
  out.flush();
}

Animation animate(const Problem& problem, const Style& style, const TraceOptions& options) {
  if (problem.people > max_animated) {
    refuse({Remedy("trace", "", "for the turns as a table")}, "an animation holds at most {} people, not {}",
           max_animated, problem.people);
  }
  Steps<Event> turns = trace(problem, options.steps);
  const Roll roll(problem, style, options.names);
  const auto spot = [](u64 seat) { return static_cast<u32>(seat - 1); };
  Recorder recorder(circle_scene(problem, roll, options.steps), spot(problem.start));
  std::vector<u64> queue = whole_queue(problem);
  for_each_step(std::move(turns), options.limit, [&](const Event& event) {
    const bool is_last = event.turn == problem.people;
    const std::string leaver = roll.spoken(event.seat);
    recorder.add_frame(is_last ? fmt::format("turn {}: {} is the survivor", event.turn, leaver)
                               : fmt::format("turn {}: {} says 1, and {} says {} and leaves", event.turn,
                                             roll.spoken(event.from), leaver, event.step),
                       spot(event.seat));
    for (u64 rank = 0; queue[rank] != event.seat; ++rank) recorder.flash(spot(queue[rank]), look::counting);
    recorder.set(spot(event.seat), look::gone);
    recorder.flash(spot(event.seat), is_last ? look::survivor : look::leaving);
    leave_queue(queue, event.seat);
  });
  constexpr double speed = 1;
  return std::move(recorder).finish(speed);
}

}  // namespace puzzles::josephus
