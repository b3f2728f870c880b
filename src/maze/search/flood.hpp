// Breadth-first search in order of detour. Two directions, one vertical and one horizontal, lead towards the other end
// and are free; a move in either of the others has to be made good, so it costs two steps. A tile's level is the least
// number of such moves that reaches it, and a whole level spreads through a patch by shifts.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "maze/search/patches.hpp"
#include "maze/search/tile_moves.hpp"

namespace puzzles::maze {

/// The two free directions.
struct Heading {
  Direction vertical;
  Direction horizontal;

  static constexpr Heading between(Cell from, Cell to) {
    return {to.row >= from.row ? Direction::down : Direction::up,
            to.col >= from.col ? Direction::right : Direction::left};
  }

  [[nodiscard]] constexpr Heading reversed() const { return {opposite(vertical), opposite(horizontal)}; }

  /// The length of a path with `detours` moves against the heading. With too few to get there, it is a lower bound.
  [[nodiscard]] constexpr std::int64_t steps(Cell from, Cell to, u64 detours) const {
    const std::int64_t rows = std::int64_t{to.row} - from.row;
    const std::int64_t cols = std::int64_t{to.col} - from.col;
    return (vertical == Direction::down ? rows : -rows) + (horizontal == Direction::right ? cols : -cols) +
           2 * static_cast<std::int64_t>(detours);
  }

  /// Turns the heading into a template argument.
  template <class Call>
  decltype(auto) fix(Call call) const {
    using enum Direction;
    if (vertical == down && horizontal == right) return call.template operator()<down, right>();
    if (vertical == down) return call.template operator()<down, left>();
    if (horizontal == right) return call.template operator()<up, right>();
    return call.template operator()<up, left>();
  }
};

/// Tiles that wait for a visit. The floods write through bare pointers, and check for room once a visit.
class Worklist {
 public:
  Worklist() { reserve(0); }

  [[nodiscard]] Tiles* begin() const { return memory_.as<Tiles>().data(); }
  [[nodiscard]] Tiles* end() const { return begin() + size_; }
  /// A visit is safe while the end is before this.
  [[nodiscard]] Tiles* limit() const { return begin() + memory_.as<Tiles>().size() - most_per_visit; }
  [[nodiscard]] std::size_t size() const { return size_; }

  void end_at(const Tiles* end) { size_ = static_cast<std::size_t>(end - begin()); }

  void reserve(std::size_t more) {
    const std::size_t bytes = (size_ + std::max(more, least_room) + most_per_visit) * sizeof(Tiles);
    if (bytes > memory_.size()) memory_.resize(bytes);
  }

  /// Leaves one entry for each patch that still has tiles to visit, which bounds the memory that a wide level takes.
  /// An unseen tile has no level yet, so its bit of `odd` is free to gather them in.
  void compact() {
    for (const Tiles tiles : *this) tiles.patch->odd |= tiles.bits & tiles.patch->unseen;
    Tiles* kept = begin();
    for (const Tiles tiles : *this) {
      const u64 gathered = tiles.patch->odd & tiles.patch->unseen;
      tiles.patch->odd ^= gathered;
      if (gathered != 0) *kept++ = {tiles.patch, gathered};
    }
    end_at(kept);
    reserve(size_ / 2);
  }

 private:
  static constexpr std::size_t most_per_visit = 4;
  static constexpr std::size_t least_room = 1 << 12;

  Pages memory_;
  std::size_t size_ = 0;
};

/// The search from one end.
template <class Map>
class Flood {
 public:
  Flood(const Map& map, Side side, Cell source, Heading heading)
      : compass_(map.compass()), side_(side), heading_(heading) {
    *now_.begin() = map.find(source, side);
    now_.end_at(now_.begin() + 1);
  }

  /// Every level below this one is complete.
  [[nodiscard]] u64 level() const { return level_; }
  [[nodiscard]] u64 visits() const { return visits_; }
  [[nodiscard]] bool exhausted() const { return now_.size() == 0 && later_.size() == 0; }

  /// Completes the level, unless it first reaches tiles that the other side has seen: it returns those, and a further
  /// call goes on. It takes the newest tiles first, so across open ground it runs straight for the other end.
  std::optional<Tiles> advance() {
    return heading_.fix([this]<Direction V, Direction H>() { return this->advance<V, H>(); });
  }

  /// Completes whole levels, about `visits` worth, without a look at the other side, which may sprint at the same time.
  /// Must be followed by keep_sprint() or undo_sprint(); only the latter if a level was too wide and it returned false.
  bool sprint(std::size_t visits) {
    now_.reserve(visits * 3 / 2);
    later_.reserve(visits * 3 / 2);
    return heading_.fix([&]<Direction V, Direction H>() { return sprint<V, H>(visits); });
  }

  /// Whether the level after the sprint starts on a tile that the other side has seen.
  [[nodiscard]] bool sprint_touches_other_side() const {
    return std::ranges::any_of(sprint_.waiting,
                               [&](Tiles tiles) { return (tiles.bits & ~Map::twin(tiles.patch, side_)->unseen) != 0; });
  }

  void keep_sprint() {
    now_.end_at(std::copy(sprint_.waiting.begin(), sprint_.waiting.end(), now_.begin()));
    level_ += sprint_.levels;
    visits_ += sprint_.visited[0].size() + sprint_.visited[1].size();
  }

  /// The first level's entries now hold all that they reached, which starts that level equally well.
  void undo_sprint() {
    for (const std::span<Tiles> visited : sprint_.visited) {
      for (const Tiles tiles : visited) {
        tiles.patch->unseen |= tiles.bits;
        tiles.patch->odd &= ~tiles.bits;
      }
    }
  }

 private:
  using Compass = typename Map::Compass;

  struct Sprint {
    std::array<std::span<Tiles>, 2> visited;
    std::span<Tiles> waiting;
    u64 levels = 0;
  };

  static constexpr u64 odd_mask(u64 level) { return -(level & 1); }

  /// Without a branch, since a maze's turns cannot be predicted.
  static void add_unless_empty(Tiles*& end, Patch* patch, u64 bits) {
    *end = {patch, bits};
    end += bits != 0 ? 1 : 0;
  }

  /// Spreads from `from` as far as free moves go in its patch, and returns the tiles reached. Lists their neighbours:
  /// in `now` those that are a free move away, and in `later` the others.
  template <Direction V, Direction H>
  [[gnu::always_inline]] static u64 visit(Tiles from, u64 odd, Compass compass, Tiles*& now, Tiles*& later) {
    Patch* const patch = from.patch;
    const u64 open = patch->unseen;
    u64 reached = from.bits & open;
    if (reached == 0) return 0;

    const u64 vertical = open & Map::entrances(patch, V);
    const u64 horizontal = open & Map::entrances(patch, H);
    const auto spread = [=](u64 bits) {
      return bits | (Map::shifted(bits, V) & vertical) | (Map::shifted(bits, H) & horizontal);
    };
    // Few runs between rooms are longer than this, and a spare step is cheaper than a mispredicted test.
    if constexpr (Map::grain == Grain::rooms) reached = spread(spread(reached));
    for (u64 wider = spread(reached); wider != reached; wider = spread(reached)) reached = spread(wider);
    const u64 rest = open ^ reached;
    patch->unseen = rest;
    patch->odd |= reached & odd;

    const auto cross = [&](Tiles*& end, Direction direction) {
      Patch* const next = compass(patch, direction);
      add_unless_empty(end, next, Map::through(patch, next, reached, direction) & next->unseen);
    };
    cross(now, V);
    cross(now, H);
    cross(later, opposite(V));
    cross(later, opposite(H));
    const auto turn = [&](Direction way) { return Map::shifted(reached, way) & Map::entrances(patch, way); };
    add_unless_empty(later, patch, (turn(opposite(V)) | turn(opposite(H))) & rest);
    return reached;
  }

  template <Direction V, Direction H>
  std::optional<Tiles> advance() {
    while (now_.size() != 0) {
      if (now_.end() >= now_.limit()) now_.reserve(now_.size() / 2);
      if (later_.end() >= later_.limit()) later_.compact();
      Tiles* now = now_.end();
      Tiles* later = later_.end();
      const Tiles from = *--now;
      const u64 reached = visit<V, H>(from, odd_mask(level_), compass_, now, later);
      now_.end_at(now);
      later_.end_at(later);
      ++visits_;
      if (const u64 met = reached & ~Map::twin(from.patch, side_)->unseen; met != 0) return Tiles{from.patch, met};
    }
    std::swap(now_, later_);
    ++level_;
    return std::nullopt;
  }

  /// The two lists take turns as queues and are never emptied, so they double as the record of what to undo.
  template <Direction V, Direction H>
  bool sprint(std::size_t visits) {
    struct Queue {
      Tiles* head;
      Tiles* end;
      Tiles* limit;
    };
    const Compass compass = compass_;
    Queue now{now_.begin(), now_.end(), now_.limit()};
    Queue later{later_.begin(), later_.begin(), later_.limit()};
    const Tiles* const enough = now.head + visits / 2;
    u64 level = level_;
    const auto complete_level = [&]() __attribute__((always_inline)) {
      for (; now.head != now.end; ++now.head) {
        if (now.end >= now.limit || later.end >= later.limit) return false;
        now.head->bits = visit<V, H>(*now.head, odd_mask(level), compass, now.end, later.end);
      }
      return true;
    };

    bool complete = true;
    bool swapped = false;
    while (now.head != now.end && (swapped || now.head < enough) && (complete = complete_level())) {
      std::swap(now, later);
      swapped = !swapped;
      ++level;
    }
    sprint_ = {{std::span(now_.begin(), (swapped ? later : now).head),
                std::span(later_.begin(), (swapped ? now : later).head)},
               std::span(now.head, now.end),
               level - level_};
    return complete;
  }

  Compass compass_;
  Side side_;
  Heading heading_;
  Worklist now_;
  Worklist later_;
  Sprint sprint_;
  u64 level_ = 0;
  u64 visits_ = 0;
};

}  // namespace puzzles::maze
