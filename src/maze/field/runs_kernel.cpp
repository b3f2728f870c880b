// A kernel for the sake of one instruction: a run's number is a count of bits.
#include "maze/field/runs.hpp"
#include "support/simd.hpp"

namespace puzzles::maze {
namespace {

u64 first_bits(u64 bits) { return bits & ~(bits << 1); }
u64 heads_of(const Runs& runs, u64 floor) { return runs.knight ? floor : first_bits(floor); }

/// The label of the run that holds a tile, given as 64 times its word plus its bit.
u32 label_at(const Runs& runs, std::size_t tile) {
  return runs.labels[runs.before[tile / 64] + bit_count(heads_of(runs, runs.floor[tile / 64]) << (63 - tile % 64)) - 1];
}

u32 root_of(u32* parents, u32 label) {
  while (parents[label] != label) label = parents[label] = parents[parents[label]];
  return label;
}

/// Joins each of these tiles of a word to the tile that lies `back` bits earlier.
[[gnu::always_inline]] inline void join_tiles(const Runs& runs, std::size_t word, u64 tiles, std::size_t back) {
  for (const unsigned bit : Bits(tiles)) {
    u32 one = runs.parents[label_at(runs, 64 * word + bit)];
    u32 other = runs.parents[label_at(runs, 64 * word + bit - back)];
    if (one == other) continue;
    one = root_of(runs.parents, one);
    other = root_of(runs.parents, other);
    runs.parents[std::max(one, other)] = std::min(one, other);
  }
}

/// For each tile of a word, whether there is floor that many columns to its left, or to its right.
u64 to_left(const u64* floor, unsigned cols) { return floor[0] << cols | floor[-1] >> (64 - cols); }
u64 to_right(const u64* floor, unsigned cols) { return floor[0] >> cols | floor[1] << (64 - cols); }

/// Makes the joins that are neither along a row nor along a column, looking at most `rows` rows up.
void join_slanting(const Runs& runs, std::size_t word, u32 rows) {
  const u64* const here = runs.floor + word;
  for (u32 up = 1; up <= std::min(rows, runs.knight ? 2U : 1U); ++up) {
    const u64* const above = here - up * runs.width;
    const unsigned across = runs.knight ? 3 - up : 1;
    u64 left = *here & to_left(above, across);
    u64 right = *here & to_right(above, across);
    if (!runs.knight) {  // Floor in the corner has joined the two already.
      left &= ~*above & ~to_left(here, 1);
      right &= ~*above & ~to_right(here, 1);
    }
    join_tiles(runs, word, left, 64 * up * runs.width + across);
    join_tiles(runs, word, right, 64 * up * runs.width - across);
  }
}

/// Gives each run of a word the label of the first run that it touches above, or else a new one, without a branch.
/// Returns the places where runs touch others as well.
[[gnu::always_inline]] inline u64 label_word(const Runs& runs, std::size_t word, std::size_t word_above, u64 above,
                                             u64 cells, u32& fresh) {
  const u64 contacts = first_bits(runs.floor[word] & above);
  const u64 heads_above = first_bits(above);
  const u32 before_above = runs.before[word_above];
  u64 further = 0;
  u32 number = runs.before[word];
  for (u64 rest = runs.floor[word]; rest != 0; ++number) {
    const u64 lowest = rest & (0 - rest);
    const u64 run = runs.knight ? lowest : rest & ~(rest + lowest);
    rest ^= run;
    const u64 touches = contacts & run;
    further |= touches & (touches - 1);
    const u32 alone = touches == 0 ? ~0U : 0;
    const u32 touched = before_above + bit_count(heads_above & (touches ^ (touches - 1))) - 1;
    runs.labels[number] = runs.parents[fresh] = fresh;
    const u32 label = runs.parents[runs.labels[touched ^ ((touched ^ number) & alone)]];
    fresh -= alone;
    runs.labels[number] = label;
    runs.sizes[label] += bit_count(run & cells);
  }
  return further;
}

}  // namespace

template <Kernel>
u32 count_runs(const Runs& runs, u32 rows) {
  u32 count = 0;
  for (std::size_t word = 0; word < rows * runs.width; ++word) {
    runs.before[word] = count;
    count += bit_count(heads_of(runs, runs.floor[word]));
  }
  return count;
}

template <Kernel>
u32 label_band(const Runs& shared, u32 top, u32 end, u32 label) {
  const Runs runs = shared;  // A copy, which no store can be thought to change
  for (u32 row = top; row < end; ++row) {
    const u64 cells = !runs.thin ? ~u64{0} : row % 2 == 1 ? ~even_bits : 0;
    const bool looks_up = row != top && !runs.knight;
    for (std::size_t word = row * runs.width; word + 1 < (row + 1) * runs.width; ++word) {
      const u64* const here = runs.floor + word;
      const std::size_t word_above = looks_up ? word - runs.width : word;
      const u64 further = label_word(runs, word, word_above, looks_up ? runs.floor[word_above] : 0, cells, label);
      join_tiles(runs, word, further, 64 * runs.width);
      if (!runs.knight) join_tiles(runs, word, *here & here[-1] >> 63, 1);
      if (runs.diagonal || runs.knight) join_slanting(runs, word, row - top);
    }
  }
  return label;
}

template <Kernel>
void join_row(const Runs& runs, u32 row) {
  for (std::size_t word = row * runs.width; word + 1 < (row + 1) * runs.width; ++word) {
    const u64 contacts = first_bits(runs.floor[word] & runs.floor[word - runs.width]);
    if (!runs.knight) join_tiles(runs, word, contacts, 64 * runs.width);
    if (runs.diagonal || runs.knight) join_slanting(runs, word, row);
  }
}

template u32 count_runs<this_kernel>(const Runs&, u32);
template u32 label_band<this_kernel>(const Runs&, u32, u32, u32);
template void join_row<this_kernel>(const Runs&, u32);

}  // namespace puzzles::maze
