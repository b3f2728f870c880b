// The tutorial's search a step at a time, and those steps as sentences, as JSON and as an animation.
#include "puzzles/maze/trace.hpp"

#include <algorithm>
#include <array>

#include "support/fail.hpp"
#include "support/scene.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {
namespace {

constexpr Direction turned_round(Direction way) { return static_cast<Direction>(std::to_underlying(way) ^ 2); }

/// The tutorial's recursion, with its calls on a stack of our own.
class TutorialSearch {
 public:
  TutorialSearch(const Grid& grid, const Ends& ends, const Order& order)
      : grid_(grid), entered_(grid.rows(), grid.cols()), goals_(ends.goals), order_(order), here_(ends.start) {
    std::ranges::sort(goals_);
  }

  std::optional<Event> operator()() {
    if (!entered_.test(here_)) return enter(here_, {});
    if (tried_.empty()) return {};
    if (std::ranges::binary_search(goals_, here_)) {
      tried_.clear();
      return Event{Event::Kind::goal, here_};
    }
    while (tried_.back() < order_.size()) {
      const Direction way = order_[tried_.back()++];
      const Cell next = neighbour(here_, way);
      const bool is_open = grid_.is_floor(next) && grid_.floor().test(neighbour(grid_.tile_of(here_), way));
      if (is_open && !entered_.test(next)) return enter(next, way);
    }
    tried_.pop_back();
    if (tried_.empty()) return Event{Event::Kind::back, here_};
    const Direction way = order_[tried_.back() - 1];
    return Event{Event::Kind::back, std::exchange(here_, neighbour(here_, turned_round(way))), way};
  }

 private:
  Event enter(Cell cell, std::optional<Direction> way) {
    here_ = cell;
    entered_.set(cell);
    tried_.push_back(0);
    return {Event::Kind::enter, cell, way};
  }

  Grid grid_;
  Bitmap entered_;
  std::vector<Cell> goals_;
  Order order_;
  Cell here_;
  std::vector<u8> tried_;  // For each cell of the path, how many directions it has tried
};

std::string numbered_cell(Cell cell, const Style& style) {
  const u64 base = style.base.value_or(0);
  return fmt::format("{},{}", cell.row + base, cell.col + base);
}

std::string step_sentence(const Event& event, const Style& style) {
  constexpr std::array ways{"down", "right", "up", "left"};
  const std::string cell = numbered_cell(event.cell, style);
  if (event.kind == Event::Kind::goal) return fmt::format("{} is the goal", cell);
  if (event.kind == Event::Kind::enter) {
    return event.way ? fmt::format("go {} to {}", ways[std::to_underlying(*event.way)], cell) : "start at " + cell;
  }
  if (!event.way) return fmt::format("{} is a dead end, so there is no path", cell);
  return fmt::format("{} is a dead end: back to {}", cell,
                     numbered_cell(neighbour(event.cell, turned_round(*event.way)), style));
}

std::string step_json(const Event& event, const Style& style) {
  constexpr std::array names{"enter", "back", "goal"};
  return fmt::format(R"({{"event":"{}","cell":[{}]}})", names[std::to_underlying(event.kind)],
                     numbered_cell(event.cell, style));
}

namespace look {
enum : u8 { floor, wall, start, goal, abandoned, leading, head = leading + 4, arrived };  // `leading` by Direction

u8 leads(Direction way) { return leading + std::to_underlying(way); }
}  // namespace look

u32 spot_of(const Grid& grid, Cell tile) { return tile.row * grid.floor().cols() + tile.col; }

// A cell is a unit square. Thin walls are lines between the cells, and a wall tile is a line as thick as a cell.
Scene::Point centre_of(const Grid& grid, Cell tile) {
  if (grid.walls() == Walls::thin) return {tile.col / 2.0, tile.row / 2.0};
  return {tile.col + 0.5, tile.row + 0.5};
}

std::string wall_lines(const Grid& grid) {
  const Bitmap& floor = grid.floor();
  const bool is_thin = grid.walls() == Walls::thin;
  std::string lines;
  for (u32 row = 0; row < floor.rows(); ++row) {
    for (u32 col = 0; col < floor.cols(); ++col) {
      if (floor.test({row, col})) continue;
      const auto [x, y] = centre_of(grid, {row, col});
      const u32 first = col;
      while (col + 1 < floor.cols() && !floor.test({row, col + 1})) ++col;
      if (!is_thin) {
        lines += fmt::format("M{:g} {:g}h{}", x - 0.5, y, col - first + 1);
      } else if (row % 2 == 0) {
        lines += fmt::format("M{:g} {:g}h{:g}", x, y, (col - first) / 2.0);
      } else {
        for (u32 each = first; each <= col; ++each) lines += fmt::format("M{:g} {:g}v1", each / 2.0, y - 0.5);
      }
    }
  }
  return fmt::format(R"(<path d="{}" stroke="#1f2937" {}/>)", lines,
                     is_thin ? R"(stroke-width=".12" stroke-linecap="square")" : R"(shape-rendering="crispEdges")");
}

// Each tile is a spot, row by row.
Scene maze_scene(const Grid& grid, const Ends& ends, const Order& order) {
  std::string letters;
  for (const Direction way : order) letters += "DRUL"[std::to_underlying(way)];
  Scene scene{.title = "A depth-first search in the order " + letters,
              .looks = {{"  "},
                        {"##", "90;100"},
                        {"S ", "1;32"},
                        {"G ", "1;31"},
                        {"x ", "33", R"(<path d="M-.5-.5h1v1h-1z" fill="#fde7b0" shape-rendering="crispEdges"/>)"},
                        {"v ", "1;34", R"svg(<use xlink:href="#move" transform="rotate(90)"/>)svg"},
                        {"> ", "1;34", R"(<use xlink:href="#move"/>)"},
                        {"^ ", "1;34", R"svg(<use xlink:href="#move" transform="rotate(270)"/>)svg"},
                        {"< ", "1;34", R"svg(<use xlink:href="#move" transform="rotate(180)"/>)svg"},
                        {"@ ", "1", R"(<circle r=".3" fill="#1749a3"/>)"},
                        {"@ ", "1;32", R"(<circle r=".3" fill="#e8411c"/>)"}},
              .size = {1.0 * grid.cols(), 1.0 * grid.rows()},
              .unit = std::clamp(800U / std::max(grid.rows(), grid.cols()), 4U, 28U) * 1.0,
              .below = R"(<defs><path id="move" d="M0 0h1" stroke="#2f7bf5" stroke-width=".3" stroke-linecap="round"/>)"
                       "</defs>",
              .above = wall_lines(grid)};
  const Bitmap& floor = grid.floor();
  for (u32 row = 0; row < floor.rows(); ++row) {
    for (u32 col = 0; col < floor.cols(); ++col) {
      const bool is_cell = grid.walls() == Walls::tiles || (row % 2 == 1 && col % 2 == 1);
      scene.spots.push_back({row, 2 * col, floor.test({row, col}) ? look::floor : look::wall,
                             is_cell ? std::optional(centre_of(grid, {row, col})) : std::nullopt});
    }
  }
  const auto mark = [&](Cell cell, u8 end, std::string_view colour) {
    Scene::Spot& spot = scene.spots[spot_of(grid, grid.tile_of(cell))];
    spot.look = end;
    scene.above += fmt::format(R"(<circle cx="{:g}" cy="{:g}" r=".33" fill="none" stroke="{}" stroke-width=".12"/>)",
                               spot.point->x, spot.point->y, colour);
  };
  mark(ends.start, look::start, "#00c9a0");
  for (const Cell goal : ends.goals) mark(goal, look::goal, "#e8411c");
  return scene;
}

}  // namespace

Steps<Event> trace(const Grid& grid, const Ends& ends, const Order& order) {
  check_ends(grid, ends);
  if (!std::ranges::is_permutation(order, tutorial_order)) refuse("the order must name each straight direction once");
  return Steps<Event>(TutorialSearch(grid.terrain_at(ends.start), ends, order));
}

bool write_trace(const Grid& grid, const Ends& ends, const Style& style, const Sink& sink,
                 const TraceOptions& options) {
  require_format(style.format, {Format::text, Format::json});
  Writer out(sink);
  bool gave_up = false;
  for_each_step(trace(grid, ends, options.order), options.limit, [&](const Event& event) {
    out.put(style.format == Format::json ? step_json(event, style) : step_sentence(event, style));
    out.put('\n');
    gave_up = event.kind == Event::Kind::back && !event.way;
  });
  out.flush();
  return !gave_up;
}

Animation animate(const Grid& grid, const Ends& ends, const Style& style, const TraceOptions& options) {
  if (const u64 tiles = u64{grid.floor().rows()} * grid.floor().cols(); tiles > max_animated_tiles) {
    refuse({Remedy("trace", "", "for the steps as text")}, "an animation holds at most {} tiles, not {}",
           max_animated_tiles, tiles);
  }
  Steps<Event> steps = trace(grid, ends, options.order);
  Recorder recorder(maze_scene(grid.terrain_at(ends.start), ends, options.order),
                    spot_of(grid, grid.tile_of(ends.start)));
  for_each_step(std::move(steps), options.limit, [&](const Event& event) {
    const Cell tile = grid.tile_of(event.cell);
    const Direction behind = turned_round(event.way.value_or(Direction::down));
    const u32 here = spot_of(grid, tile);
    const u32 before = event.way ? spot_of(grid, grid.tile_of(neighbour(event.cell, behind))) : here;
    const bool is_back = event.kind == Event::Kind::back;
    recorder.add_frame(step_sentence(event, style), is_back ? before : here);
    recorder.set(here, is_back ? look::abandoned : event.kind == Event::Kind::goal ? look::arrived : look::head);
    if (!event.way) return;
    const u8 arrow = look::leads(*event.way);
    recorder.set(before, is_back ? u8{look::head} : arrow);
    if (grid.walls() == Walls::thin) {
      recorder.set(spot_of(grid, neighbour(tile, behind)), is_back ? u8{look::abandoned} : arrow);
    }
  });
  constexpr double speed = 8;
  return std::move(recorder).finish(speed);
}

}  // namespace puzzles::maze
