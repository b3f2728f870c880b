#include "queens/split/plain.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace puzzles::queens::split {
namespace {

u64 ways_to_fill(std::span<const u64> open, Colour colour, Key free, u64 rising = 0, u64 falling = 0) {
  if (free.rows == 0) return 1;
  const u32 row = lowest_index(free.rows);
  const std::size_t from_bottom = open.size() - 1 - row;
  const u64 of_colour = even_bits << (row + std::to_underlying(colour)) % 2;
  u64 ways = 0;
  for (const unsigned column :
       Bits(open[row] & free.columns & of_colour & ~(rising >> row) & ~(falling >> from_bottom))) {
    const u64 queen = u64{1} << column;
    ways += ways_to_fill(open, colour, {free.rows & (free.rows - 1), free.columns ^ queen}, rising | queen << row,
                         falling | queen << from_bottom);
  }
  return ways;
}

Key complement(Key key, u32 size) { return {key.rows ^ low_bits(size), key.columns ^ low_bits(size)}; }

// On an even board, a mirror turns the white queens black.
Key mirrored(Key key, u32 size) {
  Key image{key.rows, 0};
  for (const unsigned column : Bits(key.columns)) image.columns |= u64{1} << (size - 1 - column);
  return size % 2 == 0 ? complement(image, size) : image;
}

bool is_counted(Key key, const KeyClass& keys) {
  using Lines = LineSet (KeyClass::*)(Colour, Parity, u32) const;
  const auto rank_in = [&](Range ranks, Lines set_of, Parity parity, u64 lines) {
    u32 rank = ranks.first;
    while (rank < ranks.end &&
           on_board((keys.*set_of)(Colour::black, parity, rank), parity) != (lines & even_bits << parity))
      ++rank;
    return ranks.contains(rank) ? std::optional(rank) : std::nullopt;
  };
  const std::optional<u32> top = rank_in(keys.even_rows(), &KeyClass::rows, even, key.rows);
  return top && rank_in(keys.odd_rows(*top), &KeyClass::rows, odd, key.rows) &&
         rank_in(keys.columns(*top)[even], &KeyClass::columns, even, key.columns) &&
         rank_in(keys.columns(*top)[odd], &KeyClass::columns, odd, key.columns);
}

}  // namespace

u128 solutions_of(Key key, std::span<const u64> open) {
  const u64 white = ways_to_fill(open, Colour::white, complement(key, static_cast<u32>(open.size())));
  return white == 0 ? 0 : u128{white} * ways_to_fill(open, Colour::black, key);
}

u32 weight_of(Key key, std::span<const KeyClass> classes) {
  std::vector<Key> images{key};
  for (int turn = 0; turn < 4 && classes.front().has_symmetry(); ++turn) {
    images.push_back(key = mirrored(key, classes.front().size()));
    images.push_back(key = {key.columns, key.rows});
  }
  std::ranges::sort(images);
  images.erase(std::ranges::unique(images).begin(), images.end());
  const auto counted = std::ranges::count_if(images, [&](Key image) {
    return std::ranges::any_of(classes, [&](const KeyClass& keys) { return is_counted(image, keys); });
  });
  return static_cast<u32>(12 * std::ssize(images) / std::max<long>(counted, 1));
}

}  // namespace puzzles::queens::split
