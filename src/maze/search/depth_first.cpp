// The tutorial's recursive search as a loop. A direction once tried leads to a tile that is no longer open, so "the
// next direction" is always "the first open one", and a call needs no more state than the move that led to it.
#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "maze/search/rooms.hpp"
#include "maze/search/terrain.hpp"
#include "maze/search/tile_moves.hpp"
#include "puzzles/maze/search.hpp"
#include "support/fail.hpp"
#include "support/pages.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"

namespace puzzles::maze {
namespace {

/// The end of the path so far.
struct Head {
  u64 tile;
  u64 depth;
  u64 recent;  // The latest moves, two bits each, newest on top
};

/// What to do for each set of open directions.
struct Choices {
  std::array<u64, 16> offset{};
  std::array<u64, 16> move{};     // As Head::recent holds it
  std::array<u64, 16> is_fork{};  // 1 if another direction is open too
};

/// A dead end jumps straight back to the latest fork. Remembering them all could take far more memory than the maze,
/// so past the oldest that is kept, the walk backs up move by move.
class Forks {
 public:
  static constexpr u64 kept = 1 << 14;

  [[nodiscard]] Head get(u64 index) const { return {tile_[index % kept], depth_[index % kept], recent_[index % kept]}; }

  void set(u64 index, Head head) {
    tile_[index % kept] = head.tile;
    depth_[index % kept] = head.depth;
    recent_[index % kept] = head.recent;
  }

 private:
  // Apart, or the compiler copies a Head as a vector, and then keeps the walk's own in memory.
  std::array<u64, kept> tile_;
  std::array<u64, kept> depth_;
  std::array<u64, kept> recent_;
};

class Goals {
 public:
  Goals(const Grid& grid, std::span<const Cell> goals) : tiles_(grid.floor().rows(), grid.floor().cols()) {
    for (const Cell goal : goals) tiles_.set(grid.tile_of(goal));
    const auto [first, last] = std::ranges::minmax(goals);
    first_ = tiles_.index(grid.tile_of(first));
    span_ = tiles_.index(grid.tile_of(last)) - first_;
  }

  /// A test of a tile's index that rarely needs memory.
  [[nodiscard]] auto test() const {
    return [this, first = first_, span = span_](u64 tile) {
      return tile - first <= span && has_bit(tiles_.words()[tile / 64], tile % 64);
    };
  }

 private:
  Bitmap tiles_;
  u64 first_;
  u64 span_;
};

class Walk {
 public:
  /// Clears the tiles of `open` that it enters.
  Walk(Bitmap& open, const Order& order)
      : open_(open),
        offsets_{open.stride(), 1, -open.stride(), -u64{1}},
        trail_((u64{open.rows()} * open.cols() / 32 + 1) * sizeof(u64)) {
    for (unsigned ways = 1; ways < choices_.offset.size(); ++ways) {
      const auto is_open = [&](Direction direction) { return has_bit(ways, static_cast<u8>(direction)); };
      const auto way = static_cast<u8>(*std::ranges::find_if(order, is_open));
      choices_.offset[ways] = offsets_[way];
      choices_.move[ways] = u64{way} << 62;
      choices_.is_fork[ways] = bit_count(ways) > 1 ? 1 : 0;
    }
  }

  std::optional<Moves> run(Cell start, const Goals& goals, bool rooms, const Execution& execution) {
    open_.reset(start);
    head_ = {open_.index(start), 0, 0};
    Outcome outcome = goals.test()(head_.tile) ? Outcome::found : Outcome::paused;
    for (u64 done = 0; outcome == Outcome::paused; done += stretch) {
      report(execution, {-1, static_cast<double>(done), "moves"});
      outcome = rooms ? walk_a_stretch<true>(goals) : walk_a_stretch<false>(goals);
    }
    if (outcome == Outcome::no_path) return std::nullopt;

    const std::span<u64> trail = trail_.as<u64>().first(ceil_div(head_.depth, 32));
    if (head_.depth % 32 != 0) trail.back() = head_.recent >> (64 - head_.depth % 32 * 2);
    return Moves({trail.begin(), trail.end()}, head_.depth);
  }

 private:
  enum class Outcome { found, no_path, paused };

  static constexpr u64 stretch = 1 << 20;

  template <bool Rooms>
  [[gnu::noinline]] Outcome walk_a_stretch(const Goals& goals) {
    u64* const open = open_.words();
    u64* const trail = trail_.as<u64>().data();
    Forks& forks = forks_.as<Forks>().front();
    const u64 down = open_.stride();
    const auto is_goal = goals.test();
    Head head = head_;
    u64 fork_count = fork_count_;

    const auto is_open = [&](u64 tile) { return open[tile / 64] >> tile % 64 & 1; };
    const auto open_ways = [&] {
      return is_open(head.tile + down) + 2 * is_open(head.tile + 1) +
             4 * (is_open(head.tile - down) + 2 * is_open(head.tile - 1));
    };
    // A tile is closed only after its neighbours are read, or those reads would wait for the write.
    const auto close = [&] { open[head.tile / 64] &= ~(u64{1} << head.tile % 64); };
    const auto advance = [&](u64 ways) {
      head.tile += choices_.offset[ways];
      head.recent = head.recent >> 2 | choices_.move[ways];
      trail[head.depth++ / 32] = head.recent;
      return is_goal(head.tile);
    };

    u64 turns_left = stretch;
    for (; turns_left != 0; --turns_left) {
      u64 ways = open_ways();
      close();
      if (ways == 0) {
        if (fork_count >= oldest_fork_ + Forks::kept) oldest_fork_ = fork_count - Forks::kept + 1;
        for (const u64 oldest = oldest_fork_; ways == 0 && fork_count > oldest; ways = open_ways()) {
          head = forks.get(--fork_count);
        }
        if (ways == 0) {
          if (head.depth == 0) return Outcome::no_path;
          head = one_move_back(head);
          continue;
        }
      }
      // The turn comes from a table, as it cannot be predicted. That a door leads on to a room can be.
      forks.set(fork_count, head);
      fork_count += choices_.is_fork[ways];
      if (advance(ways)) break;
      if (Rooms && is_open(head.tile + choices_.offset[ways]) != 0) {
        close();
        if (advance(ways)) break;
      }
    }
    close();
    head_ = head;
    fork_count_ = fork_count;
    return turns_left == 0 ? Outcome::paused : Outcome::found;
  }

  [[nodiscard]] Head one_move_back(Head head) const {
    head.tile -= offsets_[head.recent >> 62];
    --head.depth;
    head.recent = head.depth % 32 == 0 && head.depth != 0 ? trail_.as<u64>()[head.depth / 32 - 1] : head.recent << 2;
    return head;
  }

  Bitmap& open_;
  std::array<u64, 4> offsets_;
  Choices choices_;
  Pages trail_;  // The path's moves, 32 to a word
  Pages forks_{sizeof(Forks)};
  Head head_{};
  u64 fork_count_ = 0;
  u64 oldest_fork_ = 0;
};

Route depth_first_on(const Grid& grid, const Ends& ends, const Order& order, const Execution& execution) {
  if (!std::ranges::is_permutation(order, tutorial_order)) refuse("an order needs each straight direction once");

  const Bitmap& floor = grid.floor();
  const u64 first = floor.index({0, 0}) / 64;
  const u64 end = floor.index({floor.rows() - 1, floor.cols() - 1}) / 64 + 1;
  Bitmap open(floor.rows(), floor.cols());
  std::copy(floor.words() + first, floor.words() + end, open.words() + first);

  std::optional<Moves> moves =
      Walk(open, order).run(grid.tile_of(ends.start), Goals(grid, ends.goals), has_rooms(grid, ends), execution);
  Route route = route_over_tiles(grid, Search::depth_first, ends.start, std::move(moves));

  // What was entered and is not on the path was abandoned.
  const u64* const all = floor.words();
  const u64* const path = route.path.words();
  u64* const marks = open.words();
  for (u64 word = first; word < end; ++word) marks[word] = all[word] & ~marks[word] & ~path[word];
  route.abandoned = std::move(open);
  return route;
}

}  // namespace

Order parse_order(std::string_view letters) {
  constexpr std::string_view known = "drul";
  const std::string given = folded(letters);
  if (!std::ranges::is_permutation(given, known)) {
    refuse("an order needs each of D, R, U and L once, such as DRUL, not {}", quote(letters));
  }
  Order order{};
  std::ranges::transform(given, order.begin(), [&](char letter) { return static_cast<Direction>(known.find(letter)); });
  return order;
}

Route depth_first(const Grid& grid, const Ends& ends, const Order& order, const Execution& execution) {
  return search_terrain(grid, ends, Search::depth_first, [&](const Grid& terrain, const Ends& within) {
    return depth_first_on(terrain, within, order, execution);
  });
}

}  // namespace puzzles::maze
