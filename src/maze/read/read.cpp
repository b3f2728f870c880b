#include "puzzles/maze/read.hpp"

#include <algorithm>

#include "maze/picture/read.hpp"
#include "maze/read/drawing.hpp"
#include "support/pages.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

constexpr std::size_t piece_bytes = std::size_t{1} << 18;  // Small enough to be checked while it is in the cache
constexpr std::size_t padding = 4;

// Only words and opening brackets, and not the words true and false.
bool shows_no_tiles(std::string_view text) {
  const auto is_filler = [](char byte) {
    return (is_letter(byte) && lower(byte) != 'x') || is_blank(byte) || is_one_of(byte, openers);
  };
  return std::ranges::all_of(text, is_filler) && !has_truth_value(text);
}

// Reads the whole source, and stops as soon as it cannot be a maze.
std::string_view load(const Source& source, Pages& bytes, bool any_symbols) {
  const auto check_size = [&](u64 size) {
    if (size > max_file_bytes) refuse("{} is larger than the limit of {} bytes", source.name, max_file_bytes);
  };
  check_size(source.size_hint);
  bytes = whole_pages(std::max(source.size_hint, piece_bytes) + 2 * padding);
  std::size_t size = 0;
  for (;;) {
    if (size + padding == bytes.size()) bytes.resize(std::min<u64>(4 * bytes.size(), max_file_bytes + 2 * padding));
    const std::size_t got = source.read({bytes.data() + size, std::min(piece_bytes, bytes.size() - padding - size)});
    const std::size_t before = std::exchange(size, size + got);
    const std::string_view text(bytes.data(), size);
    check_size(size);
    if (got != 0 && size < 32) continue;
    if (is_picture(text)) {
      if (got == 0) return text;
      continue;
    }
    if (text.find('\0', before < 32 ? 0 : before) != std::string_view::npos) {
      refuse("{} is neither UTF-8 text nor a PNG picture; save it as one of those", source.name);
    }
    if (got == 0) return text;
    if (!any_symbols && before < piece_bytes && size >= piece_bytes && shows_no_tiles(text)) {
      refuse("{} shows no wall or floor in its first {} bytes; name the walls with --wall", source.name, piece_bytes);
    }
  }
}

}  // namespace

Maze read_maze(const Source& source, const ReadOptions& options, const Execution& execution) {
  const std::string_view wall = options.wall;
  const auto drawing = std::make_shared<Drawing>();
  const std::string_view bytes = load(source, drawing->bytes, !wall.empty());
  if (is_picture(bytes)) return read_picture(bytes, source.name, options, execution);
  if (options.start_pixel || options.goal_pixel) {
    refuse({Remedy(options.start_pixel ? "start" : "goal", "ROW,COL")}, "{} is text, so it has no pixels", source.name);
  }
  if (!options.legend.empty()) refuse("a legend cannot be applied to {}", source.name);

  const Frame& frame = drawing->frame = find_frame(source.name, without_byte_order_mark(bytes));
  Maze maze = wall.empty() && has_thin_walls(*drawing) ? read_thin_walls(*drawing) : read_tiles(*drawing, wall);
  drawing->doubt = drawing->findings.doubt;
  if (drawing->findings.ones_are_walls && (maze.marks.start || !maze.grid.is_floor({0, 0})))
    drawing->if_no_path.emplace_back("wall", "0", "if 1 means floor");
  if (frame.coordinates_at != nullptr && drawing->doubt.empty()) {
    drawing->doubt =
        fmt::format("{}: these coordinates could be ROW,COL or X,Y", frame.layout.place(frame.coordinates_at));
  }
  maze.original = drawing;
  return maze;
}

std::string description(const Maze& maze) { return maze.original ? maze.original->description : ""; }

std::vector<Remedy> other_readings(const Maze& maze) {
  return maze.original ? maze.original->if_no_path : std::vector<Remedy>();
}

}  // namespace puzzles::maze
