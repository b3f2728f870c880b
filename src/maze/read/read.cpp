#include "puzzles/maze/read.hpp"

#include <algorithm>

#include "maze/read/drawing.hpp"
#include "puzzles/maze/picture.hpp"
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
    if (got == 0) return text;
    check_size(size);
    if (is_png(text)) continue;
    if (text.find('\0', before) != std::string_view::npos) {
      refuse("{} is neither UTF-8 text nor a PNG picture; save it as one of those", source.name);
    }
    if (!any_symbols && before < piece_bytes && size >= piece_bytes && shows_no_tiles(text)) {
      refuse("{} shows no wall or floor in its first {} bytes; name the walls with --wall", source.name, piece_bytes);
    }
  }
}

Maze from_picture(Picture picture, std::string_view wall) {
  Maze maze{std::move(picture.grid)};
  if (wall.empty()) maze.marks.guess = WallGuess::dark;
  if (picture.ends) maze.marks = {picture.ends->start, std::move(picture.ends->goals)};
  return maze;
}

}  // namespace

Maze read_maze(const Source& source, std::string_view wall) {
  const auto drawing = std::make_shared<Drawing>();
  const std::string_view bytes = load(source, drawing->bytes, !wall.empty());
  if (is_png(bytes)) return from_picture(read_png(bytes, source.name, wall), wall);

  const Frame& frame = drawing->frame = find_frame(source.name, without_byte_order_mark(bytes));
  Maze maze = wall.empty() && has_thin_walls(*drawing) ? read_thin_walls(*drawing) : read_tiles(*drawing, wall);
  if (frame.coordinates_at != nullptr && maze.marks.doubt.empty()) {
    maze.marks.doubt =
        fmt::format("{}: these coordinates could be ROW,COL or X,Y", frame.layout.place(frame.coordinates_at));
  }
  maze.drawing = drawing;
  return maze;
}

}  // namespace puzzles::maze
