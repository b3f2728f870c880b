// The tutorial's steps as sentences, as JSON and as an animation. count/classic.cpp takes them.
#include "puzzles/queens/trace.hpp"

#include <algorithm>
#include <array>

#include "support/fail.hpp"
#include "support/scene.hpp"
#include "support/writer.hpp"

namespace puzzles::queens {
namespace {

class Narrator {
 public:
  explicit Narrator(const Style& style) : base_(style.base.value_or(0)) {}

  /// Give it every step, since it numbers the solutions.
  std::string sentence(const Event& event) {
    switch (event.kind) {
      case Event::Kind::place: return fmt::format("place a queen on {}", square(event.cell));
      case Event::Kind::remove: return fmt::format("remove the queen from {}", square(event.cell));
      case Event::Kind::solution: return fmt::format("solution {}: {}", ++solutions_, columns(event, " "));
      case Event::Kind::reject: break;
    }
    return fmt::format("reject {}: the queen on {} attacks it {}", square(event.cell), square(event.by),
                       event.cell.col == event.by.col ? "down the column" : "along a diagonal");
  }

  [[nodiscard]] std::string json(const Event& event) const {
    if (event.kind == Event::Kind::solution) {
      return fmt::format(R"({{"event":"solution","solution":[{}]}})", columns(event, ","));
    }
    constexpr std::array names{"place", "reject", "remove"};
    return fmt::format(R"({{"event":"{}","cell":[{}]{}}})", names[std::to_underlying(event.kind)], square(event.cell),
                       event.kind == Event::Kind::reject ? fmt::format(R"(,"by":[{}])", square(event.by)) : "");
  }

 private:
  [[nodiscard]] std::string square(Cell cell) const { return fmt::format("{},{}", cell.row + base_, cell.col + base_); }

  [[nodiscard]] std::string columns(const Event& event, std::string_view separator) const {
    std::vector<u32> numbers = event.solution;
    for (u32& number : numbers) number += base_;
    return joined(numbers, separator);
  }

  u32 base_;
  u64 solutions_ = 0;
};

namespace look {
enum : u8 { empty, number, blocked, attacked, rejected, queen, attacker, solved };
}

// The squares are the first spots, row by row.
Scene board_scene(const Board& board, u32 base) {
  const u32 size = board.size;
  Scene scene{
      .title = fmt::format("{} queen{}, row by row", size, size == 1 ? "" : "s"),
      .looks = {{" .", "2"},
                {"{:>2}", "2"},
                {" #", "", R"(<path d="M-.5-.5h1v1h-1z" fill="#858b96"/>)"},
                {" *", "31", R"(<circle r=".09" fill="#c2410c"/>)"},
                {" x", "1;31", R"(<path d="M-.22-.22l.44 .44m0-.44l-.44 .44" stroke="#c2410c" stroke-width=".12"/>)"},
                {" Q", "1", R"(<use xlink:href="#queen" fill="#22252b"/>)"},
                {" Q", "1;31", R"(<use xlink:href="#queen" fill="#c2410c"/>)"},
                {" Q", "1;32", R"(<use xlink:href="#queen" fill="#0b7a53"/>)"}},
      .size = {size + 1.0, size + 0.5},
      .unit = std::clamp(720.0 / size, 16.0, 40.0)};
  scene.below = fmt::format(
      R"(<defs><path id="queen" d="M-.23 .2l-.13-.42 .2 .2 .16-.32 .16 .32 .2-.2-.13 .42zm0 .04h.46v.09h-.46z"/></defs>)"
      R"(<path d="M.5 .5h{0}v{0}h-{0}z" fill="#f3e9d2"/>)",
      size);
  const u32 pitch = size + base > 10 ? 3 : 2;
  for (u32 row = 1; row <= size; ++row) {
    for (u32 col = 1; col <= size; ++col) {
      scene.spots.push_back({row, pitch * col, look::empty, Scene::Point{1.0 * col, 1.0 * row}});
    }
  }
  for (const Cell cell : board.blocked) scene.spots[cell.row * size + cell.col].look = look::blocked;
  for (u32 line = 1; line <= size; ++line) {
    const std::string number = std::to_string(line - 1 + base);
    scene.spots.push_back({.row = line, .look = look::number, .label = number});
    scene.spots.push_back({.col = pitch * line, .look = look::number, .label = number});
    // A row's dark squares are the dashes of one thick line.
    scene.below += fmt::format(R"(<path d="M{0} {1}H{2}" stroke="#d3b68c" stroke-dasharray="1"/>)"
                               R"(<g font-size=".32" fill="#5f6570"><text x="{1}" y=".35">{3}</text>)"
                               R"(<text x=".2" y="{1}.1">{3}</text></g>)",
                               line % 2 + 0.5, line, size + 0.5, number);
  }
  return scene;
}

}  // namespace

void write_trace(const Board& board, const Style& style, const Sink& sink, const TraceOptions& options) {
  require_format(style.format, {Format::text, Format::json});
  Narrator narrator(style);
  Writer out(sink);
  for_each_step(trace(board), options.limit, [&](const Event& event) {
    out.put(style.format == Format::json ? narrator.json(event) : narrator.sentence(event));
    out.put('\n');
  });
  out.flush();
}

Animation animate(const Board& board, const Style& style, const TraceOptions& options) {
  Steps<Event> steps = trace(board);
  Narrator narrator(style);
  Recorder recorder(board_scene(board, style.base.value_or(0)), 0);
  const auto spot = [&](u32 row, u32 col) { return row * board.size + col; };
  u32 focus = 0;
  for_each_step(std::move(steps), options.limit, [&](const Event& event) {
    const auto& [kind, cell, by, solution] = event;
    if (kind != Event::Kind::solution) focus = spot(cell.row, cell.col);
    recorder.add_frame(narrator.sentence(event), focus);
    switch (kind) {
      case Event::Kind::place: return recorder.set(focus, look::queen);
      case Event::Kind::remove: return recorder.set(focus, look::empty);
      case Event::Kind::solution:
        for (u32 row = 0; row < board.size; ++row) recorder.flash(spot(row, solution[row]), look::solved);
        return;
      case Event::Kind::reject:
        recorder.flash(spot(by.row, by.col), look::attacker);
        for (u32 down = 1; by.row + down < cell.row; ++down) {
          const u32 col = cell.col > by.col ? by.col + down : cell.col < by.col ? by.col - down : by.col;
          recorder.flash(spot(by.row + down, col), look::attacked);
        }
        return recorder.flash(focus, look::rejected);
    }
  });
  constexpr double speed = 4;
  return std::move(recorder).finish(speed);
}

}  // namespace puzzles::queens
