// From where the floods met back to either end. Neighbours' levels differ by one at most, so one bit of each is enough
// to tell which neighbour is a step nearer: it has the same level before a free move, and the other before a detour.
#pragma once

#include <array>
#include <atomic>
#include <span>

#include "maze/search/flood.hpp"

namespace puzzles::maze {

template <class Map>
class Trace {
 public:
  /// `shared` holds the only tiles that both sides have seen.
  Trace(const Map& map, Side side, Heading heading, Tiles shared)
      : compass_(map.compass()), side_(side), heading_(heading), shared_(shared) {}

  /// Walks `steps` back from a tile that is `middle` moves into the route, and writes its part of the packed moves.
  /// Both sides may write at once.
  void write(Tiles from, u64 steps, u64 middle, std::span<u64> words) const {
    heading_.fix([&]<Direction V, Direction H>() {
      if (side_ == Side::start) return write<V, H, Side::start>(from, steps, middle, words);
      return write<V, H, Side::goal>(from, steps, middle, words);
    });
  }

 private:
  /// For each tile of a patch, the two bits of the direction that leads back, and whether that leaves the patch.
  struct Signposts {
    u64 low = 0;
    u64 high = 0;
    u64 leaves = 0;
  };

  [[nodiscard]] u64 seen(Patch* patch) const {
    return (Map::twin(patch, side_)->unseen | (patch == shared_.patch ? shared_.bits : 0)) & ~patch->unseen;
  }

  template <Direction V, Direction H>
  [[nodiscard]] Signposts signposts(Patch* patch) const {
    Signposts posts;
    u64 undecided = ~u64{0};
    const u64 seen_here = seen(patch);
    const auto consider = [&](Direction move) __attribute__((always_inline)) {
      const Direction back = opposite(move);
      Patch* const before = compass_(patch, back);
      const u64 reachable = (Map::shifted(seen_here, move) & Map::entrances(patch, move)) |
                            Map::through(before, patch, seen(before), move);
      const u64 level_changes = patch->odd ^ (Map::within(patch->odd, move) | Map::across(before->odd, move));
      const u64 chosen = undecided & reachable & (move == V || move == H ? ~level_changes : level_changes);
      undecided ^= chosen;
      if (has_bit(static_cast<u8>(back), 0)) posts.low |= chosen;
      if (has_bit(static_cast<u8>(back), 1)) posts.high |= chosen;
      posts.leaves |= chosen & Map::edge(back);
    };
    consider(V);
    consider(H);
    consider(opposite(V));
    consider(opposite(H));
    return posts;
  }

  template <Direction V, Direction H, Side To>
  void write(Tiles from, u64 steps, u64 middle, std::span<u64> words) const {
    static constexpr std::array<unsigned, 4> shifts{Map::width, 1, -Map::width, -1U};
    // A sideways move out of a patch comes in at the other end of the same row.
    static constexpr std::array<unsigned, 4> wraps{0, -Map::width, 0, Map::width};
    std::array<std::ptrdiff_t, 4> strides{};
    for (u8 way = 0; way < 4; ++way) strides[way] = compass_(from.patch, Direction{way}) - from.patch;

    Patch* patch = from.patch;
    unsigned bit = lowest_index(from.bits);
    Signposts posts = signposts<V, H>(patch);
    u64 word = 0;
    for (u64 step = 0; step < steps; ++step) {
      const u64 back = (posts.low >> bit & 1) + 2 * (posts.high >> bit & 1);
      const bool leaves = has_bit(posts.leaves, bit);
      bit = (bit + shifts[back]) % 64;
      if (leaves) {
        bit = (bit + wraps[back]) % 64;
        patch += strides[back];
        posts = signposts<V, H>(patch);
      }
      const u64 index = To == Side::start ? middle - 1 - step : middle + step;
      word |= (To == Side::start ? back ^ 2 : back) << index % 32 * 2;
      if (index % 32 == (To == Side::start ? 0 : 31) || step + 1 == steps) {
        std::atomic_ref(words[index / 32]).fetch_or(std::exchange(word, 0), std::memory_order_relaxed);
      }
    }
  }

  typename Map::Compass compass_;
  Side side_;
  Heading heading_;
  Tiles shared_;
};

}  // namespace puzzles::maze
