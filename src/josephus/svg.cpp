// The circle, clockwise from seat 1 at the top: a disc for each seat with its turn, and the seat's label outside.
#include "josephus/svg.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "support/bits.hpp"
#include "support/fail.hpp"
#include "support/numbering.hpp"
#include "support/text.hpp"
#include "support/writer.hpp"

namespace puzzles::josephus {
namespace {

constexpr double disc_radius = 15;
constexpr double seat_spacing = 33;
constexpr double least_ring_radius = 170;
constexpr double label_size = 14;
constexpr double margin = 16;
constexpr std::string_view survivor_colour = "#f5b921";

struct Point {
  double x;
  double y;
};

struct Label {
  std::string xml;
  double ems = 0;  // A generous guess at its width, since the viewer chooses the font
};

Label label_for(std::string_view name) {
  constexpr double most_ems = 16;
  Label label;
  std::string_view rest = name;
  while (!rest.empty() && label.ems < most_ems) {
    const std::string_view character = take_grapheme(rest);
    label.ems += display_width(character) > 1 ? 1.1 : folded(character) == character ? 0.7 : 0.9;
  }
  label.xml = xml_text(name.substr(0, name.size() - rest.size())) + (rest.empty() ? "" : "\u2026");
  if (!rest.empty()) label.ems += 1;
  return label;
}

class Drawing {
 public:
  Drawing(const Problem& problem, std::span<const std::string> names, const Sink& sink)
      : problem_(problem),
        has_names_(!names.empty()),
        radius_(std::max(least_ring_radius, seat_spacing * static_cast<double>(problem.people) / 2 / std::numbers::pi)),
        out_(sink) {
    for (u64 seat = 1; seat <= problem.people; ++seat) {
      labels_.push_back(label_for(has_names_ ? names[seat - 1] : std::to_string(shown_seat(seat))));
    }
  }

  void draw(std::span<const u64> order) {
    const double widest = std::ranges::max_element(labels_, {}, &Label::ems)->ems;
    const double half = std::ceil(radius_ + disc_radius + widest * label_size + margin);
    out_.print(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}" viewBox="{1} {1} {0} {0}" )"
               R"(font-family="sans-serif" font-size="{2}" text-anchor="middle" fill="#1c2733">)"
               "\n<title>The Josephus problem for n = {3}, m = {4}, k = {5}</title>\n"
               R"(<rect x="{1}" y="{1}" width="{0}" height="{0}" fill="#fff"/>)"
               "\n"
               R"(<circle r="{6:.1f}" fill="none" stroke="#c5ced8"/>)"
               "\n",
               2 * half, -half, label_size, problem_.people, problem_.step, shown_seat(problem_.start), radius_);
    for (u64 turn = 1; turn <= order.size(); ++turn) draw_seat(order[turn - 1], turn);
    draw_start();
    draw_caption(order.back());
    out_.put("</svg>\n");
    out_.flush();
  }

 private:
  [[nodiscard]] double degrees(u64 seat) const {
    return 360 * static_cast<double>(seat - 1) / static_cast<double>(problem_.people);
  }

  [[nodiscard]] Point position(u64 seat, double radius) const {
    const double angle = degrees(seat) * std::numbers::pi / 180;
    return {radius * std::sin(angle), -radius * std::cos(angle)};
  }

  void draw_text(Point centre, std::string_view attributes, std::string_view xml) {
    out_.print(R"(<text x="{:.1f}" y="{:.1f}" dy=".35em" {}>{}</text>)", centre.x, centre.y, attributes, xml);
    out_.put('\n');
  }

  void draw_seat(u64 seat, u64 turn) {
    const bool survives = turn == problem_.people;
    const double lateness = static_cast<double>(turn) / static_cast<double>(problem_.people);
    const auto blend = [&](int early, int late) { return std::lround(std::lerp(early, late, lateness)); };
    const std::string shade = fmt::format("#{:02x}{:02x}{:02x}", blend(244, 120), blend(248, 174), blend(252, 226));
    const Point centre = position(seat, radius_);
    out_.print(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}" stroke="#44566b" stroke-width="{}"/>)", centre.x,
               centre.y, disc_radius, survives ? survivor_colour : shade, survives ? 3 : 1);
    draw_text(centre, R"(font-size="13" font-weight="bold")", std::to_string(turn));

    const Label& label = labels_[seat - 1];
    if (!has_names_) {
      draw_text(position(seat, radius_ + disc_radius + 6 + label.ems * label_size / 2), R"(fill="#44566b")", label.xml);
      return;
    }
    // Names point away from the centre, turned so that none is upside down.
    const bool on_the_left = degrees(seat) > 180;
    const std::string turned = fmt::format(R"svg(transform="rotate({:.2f})" text-anchor="{}")svg",
                                           degrees(seat) + (on_the_left ? 90 : -90), on_the_left ? "end" : "start");
    draw_text({(on_the_left ? -1 : 1) * (radius_ + disc_radius + 6), 0}, turned, label.xml);
  }

  void draw_start() {
    out_.print(R"svg(<path d="M0 {:.1f}l7 13h-14z" transform="rotate({:.2f})" fill="#c2410c"/>)svg",
               disc_radius + 4 - radius_, degrees(problem_.start));
    out_.put('\n');
  }

  // It grows with the circle, so that it stays readable when the picture is scaled to fit.
  void draw_caption(u64 survivor_seat) {
    const double unit = radius_ / 15;
    const auto line = [&](double row, double scale, const Label& text) {
      const double size = unit * std::min(scale, 23 / text.ems);
      draw_text({0, row * unit}, fmt::format(R"(font-size="{:.1f}")", size), text.xml);
    };
    const auto plain = [](const std::string& text) { return Label{text, 0.55 * static_cast<double>(text.size())}; };
    const Label& who = labels_[survivor_seat - 1];
    line(-4.2, 1.2,
         plain(fmt::format("n = {}, m = {}, k = {}", problem_.people, problem_.step, shown_seat(problem_.start))));
    line(-1.2, 2.2, {fmt::format("{}{} survives", has_names_ ? "" : "Seat ", who.xml), who.ems + 5});
    line(2, 1, plain("Each disc shows the turn on which"));
    line(3.4, 1, plain("its seat leaves. The count runs"));
    line(4.8, 1, plain("clockwise from the arrow."));
  }

  Problem problem_;
  bool has_names_;
  double radius_;
  std::vector<Label> labels_;
  Writer out_;
};

}  // namespace

void require_drawable(const Problem& problem, Question question) {
  if (question.kind != Question::Kind::order) {
    refuse("a picture shows the whole order; drop the question, or use text or json");
  }
  if (problem.people > max_drawn) {
    refuse("a picture holds at most {} people, not {}; use the text or json format", max_drawn, problem.people);
  }
}

void write_svg(const Solution& solution, const Sink& sink) {
  require_drawable(solution.problem, solution.question);
  Drawing(solution.problem, solution.names, sink).draw(solution.values);
}

}  // namespace puzzles::josephus
