#include <limits>
#include <utility>

#include "queens/complete/cover.hpp"

namespace puzzles::queens::completion {
namespace {

constexpr u32 none = std::numeric_limits<u32>::max();

// Gives required lines each a line of its own that crosses it in one direction, an index into Lines.
class Matching {
 public:
  Matching(const Cover& cover, unsigned direction)
      : cover_(cover),
        direction_(direction),
        partner_(cover.squares_on.size(), none),
        reached_from_(partner_),
        last_visitor_(partner_) {}

  // Searches breadth first for a chain of swaps that ends at an unused line.
  bool add(Line newcomer) {
    std::vector<Line> queue{newcomer};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const u32 square : cover_.squares_on[queue[next]]) {
        const Line crossing = cover_.lines_of[square][direction_];
        if (std::exchange(last_visitor_[crossing], newcomer) == newcomer) continue;
        reached_from_[crossing] = queue[next];
        if (partner_[crossing] == none) {
          swap_back_from(crossing);
          return true;
        }
        queue.push_back(partner_[crossing]);
      }
    }
    return false;
  }

 private:
  void swap_back_from(Line crossing) {
    while (crossing != none) {
      const Line line = partner_[crossing] = reached_from_[crossing];
      crossing = std::exchange(partner_[line], crossing);
    }
  }

  const Cover& cover_;
  unsigned direction_;
  std::vector<Line> partner_;
  std::vector<Line> reached_from_;
  std::vector<Line> last_visitor_;
};

bool can_match(const Cover& cover, unsigned axis, unsigned direction) {
  Matching matching(cover, direction);
  for (Line line = 0; line < cover.required; ++line) {
    const std::vector<u32>& squares = cover.squares_on[line];
    if (squares.empty()) return false;
    if (cover.lines_of[squares.front()][axis] == line && !matching.add(line)) return false;
  }
  return true;
}

}  // namespace

bool is_overcrowded(const Cover& cover) {
  for (const unsigned axis : {0U, 1U}) {
    for (const unsigned direction : {1 - axis, 2U, 3U}) {
      if (!can_match(cover, axis, direction)) return true;
    }
  }
  return false;
}

}  // namespace puzzles::queens::completion
