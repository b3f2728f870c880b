// The tutorial's recursive search as a loop. A direction once tried leads to a tile that is no longer open, so "the
// next direction" is always "the first open one", and a call needs no more state than the move that led to it.
#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "maze/search/rooms.hpp"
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

/// What to do for one set of open directions.
struct Choice {
  u64 offset = 0;
  u64 move = 0;     // As Head::recent holds it
  u64 onward = 0;   // The set of just the direction taken
  u64 is_fork = 0;  // 1 if another direction is open too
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
    for (unsigned ways = 1; ways < choices_.size(); ++ways) {
      const auto is_open = [&](Direction direction) { return has_bit(ways, static_cast<u8>(direction)); };
      const auto way = static_cast<u8>(*std::ranges::find_if(order, is_open));
      choices_[ways] = {offsets_[way], u64{way} << 62, u64{1} << way, bit_count(ways) > 1 ? 1U : 0U};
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
  /// A dead end jumps straight back to the latest fork. Remembering them all could take far more memory than the maze,
  /// so past the oldest that is kept, the walk backs up move by move.
  static constexpr u64 kept_forks = 1 << 14;

  template <bool Rooms>
  Outcome walk_a_stretch(const Goals& goals) {
    u64* const open = open_.words();
    u64* const trail = trail_.as<u64>().data();
    Head* const forks = forks_.as<Head>().data();
    const u64 down = open_.stride();
    const auto is_goal = goals.test();
    Head head = head_;
    u64 fork_count = fork_count_;

    const auto is_open = [&](u64 tile) { return open[tile / 64] >> tile % 64 & 1; };
    const auto open_ways = [&] {
      return is_open(head.tile + down) + 2 * is_open(head.tile + 1) +
             4 * (is_open(head.tile - down) + 2 * is_open(head.tile - 1));
    };
    const auto advance = [&](const Choice& choice) {
      head.tile += choice.offset;
      open[head.tile / 64] ^= u64{1} << head.tile % 64;
      head.recent = head.recent >> 2 | choice.move;
      trail[head.depth++ / 32] = head.recent;
      return is_goal(head.tile);
    };

    u64 turns_left = stretch;
    for (; turns_left != 0; --turns_left) {
      const u64 ways = open_ways();
      if (ways == 0) {
        if (head.depth == 0) return Outcome::no_path;
        if (fork_count >= oldest_fork_ + kept_forks) oldest_fork_ = fork_count - kept_forks + 1;
        head = fork_count > oldest_fork_ ? forks[--fork_count % kept_forks] : one_move_back(head);
        continue;
      }
      // The turn comes from a table, as it cannot be predicted. That the next tile leads only straight on can be.
      const Choice& choice = choices_[ways];
      forks[fork_count % kept_forks] = head;
      fork_count += choice.is_fork;
      if (advance(choice)) break;
      const bool straight_on = Rooms ? is_open(head.tile + choice.offset) != 0 : open_ways() == choice.onward;
      if (straight_on && advance(choice)) break;
    }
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
  std::array<Choice, 16> choices_;
  Pages trail_;  // The path's moves, 32 to a word
  Pages forks_{kept_forks * sizeof(Head)};
  Head head_{};
  u64 fork_count_ = 0;
  u64 oldest_fork_ = 0;
};

}  // namespace

Order parse_order(std::string_view letters) {
  constexpr std::string_view known = "DRUL";
  std::string upper(letters);
  for (char& letter : upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  if (!std::ranges::is_permutation(upper, known)) {
    refuse("--order needs each of D, R, U and L once, such as DRUL, not {}", quote(letters));
  }
  Order order{};
  std::ranges::transform(upper, order.begin(), [&](char letter) { return static_cast<Direction>(known.find(letter)); });
  return order;
}

Route depth_first(const Grid& grid, const Ends& ends, const Order& order, const Execution& execution) {
  check_ends(grid, ends);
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

}  // namespace puzzles::maze
