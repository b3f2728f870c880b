#include <algorithm>
#include <array>

#include "puzzles/maze/write.hpp"
#include "support/bits.hpp"
#include "support/writer.hpp"

namespace puzzles::maze {
namespace {

/// The text of every eight tiles.
constexpr auto spaced_digits = [] {
  std::array<std::array<char, 16>, 256> texts{};
  for (unsigned floor = 0; floor < texts.size(); ++floor) {
    texts[floor].fill(' ');
    for (unsigned tile = 0; tile < 8; ++tile) texts[floor][2 * tile] = has_bit(floor, tile) ? '0' : '1';
  }
  return texts;
}();

}  // namespace

void write_digits(const Grid& grid, const Sink& sink) {
  const Bitmap& floor = grid.floor();
  Writer out(sink);
  std::array<char, 128> text{};
  for (u32 row = 0; row < floor.rows(); ++row) {
    for (u32 col = 0; col < floor.cols(); col += 64) {
      const u64 run = floor.run({row, col});
      const u32 tiles = std::min(64U, floor.cols() - col);
      for (u32 tile = 0; tile < tiles; tile += 8) std::ranges::copy(spaced_digits[run >> tile & 0xff], &text[2 * tile]);
      if (col + tiles == floor.cols()) text[2 * tiles - 1] = '\n';
      out.put({text.data(), 2 * tiles});
    }
  }
  out.flush();
}

}  // namespace puzzles::maze
