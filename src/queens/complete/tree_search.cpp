#include "queens/complete/tree_search.hpp"

#include <utility>

namespace puzzles::queens::completion {
namespace {

constexpr u32 max_weight = 1 << 16;
// So large that no weight makes a settled line look tighter than the tightest open one, which has at most
// sqrt(Cover::max_squares) squares.
constexpr u32 settled = 1 << 30;
// How many squares or lines can be visited for one unit of effort.
constexpr u64 visits_per_effort = 32;

}  // namespace

TreeSearch::TreeSearch(const Cover& cover, u64 seed)
    : cover_(cover), random_(seed), free_(ceil_div(cover.squares.size(), 64), ~u64{0}), weight_(cover.required, 1) {
  LineMasks masks(cover.squares_on.size());
  for (Line line = 0; line < masks.size(); ++line) {
    for (const u32 square : cover.squares_on[line]) {
      if (masks[line].empty() || masks[line].back().word != square / 64) masks[line].push_back({square / 64, 0});
      masks[line].back().bits |= u64{1} << square % 64;
    }
    room_.push_back(static_cast<u32>(cover.squares_on[line].size()) + (line < cover.required ? 0 : settled));
  }
  masks_ = std::make_shared<const LineMasks>(std::move(masks));
  solved_ = cover.required == 0 || !branch();
}

Search::Slice TreeSearch::advance(const std::atomic<bool>&) {
  for (effort_ = 0; !solved_ && effort_ < slice_effort;) {
    if (untried_.empty()) return {Status::exhausted, effort_};
    const Branch next = untried_.back();
    untried_.pop_back();
    if (next.depth < moves_.size()) take_back_to(next.depth);
    solved_ = place(next.square) && !branch();
  }
  return {solved_ ? Status::solved : Status::undecided, effort_};
}

// Returns false if the queen leaves some line without a free square.
bool TreeSearch::place(u32 square) {
  const auto before = static_cast<u32>(trail_.size());
  const Lines& lines = cover_.lines_of[square];
  moves_.push_back({square, before});
  room_[lines[0]] += settled;
  room_[lines[1]] += settled;
  for (const Line line : lines) {
    for (const Piece piece : (*masks_)[line]) {
      for (const unsigned bit : Bits(free_[piece.word] & piece.bits)) trail_.push_back(piece.word * 64 + bit);
      free_[piece.word] &= ~piece.bits;
    }
  }
  effort_ += 1 + (trail_.size() - before) / visits_per_effort;

  bool alive = true;
  for (const u32 attacked : std::span(trail_).subspan(before)) {
    for (const Line line : std::span(cover_.lines_of[attacked]).first<2>()) {
      if (--room_[line] > 1) continue;
      if (room_[line] == 1) {
        forced_.push_back(line);
      } else {
        blame(line);
        alive = false;
      }
    }
  }
  return alive;
}

void TreeSearch::take_back_to(u32 depth) {
  const u32 before = moves_[depth].trail_before;
  for (const u32 square : std::span(trail_).subspan(before)) {
    free_[square / 64] |= u64{1} << square % 64;
    ++room_[cover_.lines_of[square][0]];
    ++room_[cover_.lines_of[square][1]];
  }
  for (const Move move : std::span(moves_).subspan(depth)) {
    room_[cover_.lines_of[move.square][0]] -= settled;
    room_[cover_.lines_of[move.square][1]] -= settled;
  }
  trail_.resize(before);
  moves_.resize(depth);
  forced_.clear();
}

void TreeSearch::blame(Line line) {
  if (++weight_[line] < max_weight) return;
  for (u32& weight : weight_) weight = (weight + 1) / 2;
}

Line TreeSearch::tightest_line() {
  while (!forced_.empty()) {
    const Line line = forced_.back();
    forced_.pop_back();
    if (room_[line] == 1) return line;
  }
  effort_ += cover_.required / visits_per_effort;
  Line best = 0;
  for (Line line = 1; line < cover_.required; ++line) {
    if (u64{room_[line]} * weight_[best] < u64{room_[best]} * weight_[line]) best = line;
  }
  return best;
}

// Queues the squares of the tightest line in random order. Returns false if every line is settled.
bool TreeSearch::branch() {
  const Line line = tightest_line();
  if (room_[line] >= settled) return false;
  const std::size_t first = untried_.size();
  for (const Piece piece : (*masks_)[line]) {
    for (const unsigned bit : Bits(free_[piece.word] & piece.bits)) {
      untried_.push_back({piece.word * 64 + bit, static_cast<u32>(moves_.size())});
    }
  }
  for (std::size_t count = untried_.size() - first; count > 1; --count) {
    std::swap(untried_[first + count - 1], untried_[first + random_.below(count)]);
  }
  return true;
}

std::unique_ptr<TreeSearch> TreeSearch::split() {
  if (untried_.size() < 2) return nullptr;
  auto share = std::make_unique<TreeSearch>(*this);
  share->untried_.resize(1);
  untried_.erase(untried_.begin());
  return share;
}

std::vector<Cell> TreeSearch::queens() const {
  std::vector<Cell> queens;
  queens.reserve(moves_.size());
  for (const Move move : moves_) queens.push_back(cover_.squares[move.square]);
  return queens;
}

}  // namespace puzzles::queens::completion
