// Any text is read or refused, and its remedies work. It also chooses a maze, a title and a tile to change, for the
// properties that need the right answer.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "maze/picture/read.hpp"
#include "maze/read/properties.hpp"

namespace {

void require(const std::string& problem) {
  if (problem.empty()) return;
  std::fprintf(stderr, "%s\n", problem.c_str());
  std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzles;
  using namespace maze::properties;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (size < 4 || maze::is_picture(text)) return 0;
  require(check_remedies(text));
  check_solved_map(text, false);  // Odd text may read back otherwise, but must not crash
  read_if_clear(text, {.legend = "wall=0#,start=S"});

  const maze::Grid grid = maze::generate({3U + data[0] % 4, 3U + data[1] % 4}, data[2], {.threads = 1});
  const auto& style = maze::samples::tile_styles[data[3] % maze::samples::tile_styles.size()];
  std::string written = maze::samples::written(grid.floor(), style);
  require(check_solved_map(written, true));

  std::string title = "Title ";
  for (const char byte : text.substr(4, 12))
    title += byte >= 'A' && byte <= 'z' && byte != '`' && byte != '[' ? byte : ' ';
  const auto titled = read_if_clear(title + "\n" + written);
  require(!titled || sketch_of(titled->grid) == sketch_of(grid) ? "" : "another maze under " + title);

  const std::size_t at = written.find(style.wall, style.head.size() + data[size - 1]);
  const char symbol = static_cast<char>(data[size - 2]);
  if (at >= written.size() - style.tail.size() || style.floor == "  " ||
      !std::string_view("0123789#Xx*.SEKo~@").contains(symbol))
    return 0;
  require(check_change({grid}, written.replace(at, style.wall.size(), 1, symbol)));
  return 0;
}
