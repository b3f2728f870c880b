#include <algorithm>
#include <array>

#include "puzzles/numbering.hpp"
#include "puzzles/queens/check.hpp"
#include "queens/boards/readers.hpp"
#include "support/fail.hpp"
#include "support/fields.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace puzzles::queens {

Board read_json_answer(std::string_view text, u64 first_line, const std::function<void(u32)>& add_column) {
  enum Member { n, solution, placed, blocked, other };
  static constexpr std::array<std::string_view, other> keys{"n", "solution", "placed", "blocked"};
  static constexpr std::array<std::string_view, other> examples{"8", "[1,3,0,2]", "[[0,1],[2,0]]", "[[0,1],[2,0]]"};
  std::array<bool, other> seen{};
  std::size_t member = other;
  std::vector<u32> pair;
  Board board;
  const u32 base = Numbering::base().value_or(0);

  const auto on_event = [&](const JsonEvent& event) {
    const auto place = [&] { return place_in(text, event.source, first_line); };
    const auto expect = [&](bool holds) {
      if (holds) return;
      refuse("{}: found {}, but \"{}\" must be like {}", place(), quote(event.source), keys[member], examples[member]);
    };
    const auto number = [&] {
      // Some languages write every number as 4.0.
      const std::string_view digits =
          event.source.substr(0, event.source.size() - (event.source.ends_with(".0") ? 2 : 0));
      const std::optional<u32> value = number_in<u32>(digits);
      expect(value && *value <= max_check_size && (member != n || *value != 0));
      return value.value_or(0);
    };
    if (event.depth == 0 && event.ends && !seen[solution]) refuse("{}: this object has no \"solution\"", place());
    if (event.depth == 1 && !event.ends) {
      member = static_cast<std::size_t>(std::ranges::find(keys, folded(event.key)) - keys.begin());
      if (member != other && std::exchange(seen[member], true)) refuse("{}: \"{}\" comes twice", place(), keys[member]);
    }
    if (event.depth == 0 || member == other) return;
    if (member == n) {
      board.size = number();
    } else if (event.depth == 1) {
      expect(event.kind == JsonKind::array || (event.kind == JsonKind::null && member != solution));
    } else if (member == solution) {
      add_column(number());
    } else if (event.depth == 3) {
      expect(pair.size() < 2);
      pair.push_back(number());
    } else {
      expect(event.kind == JsonKind::array && pair.size() == (event.ends ? 2 : 0));
      if (event.ends) (member == placed ? board.placed : board.blocked).push_back({pair[0] - base, pair[1] - base});
      pair.clear();
    }
  };
  read_json_events(text, on_event, first_line);
  return board;
}

}  // namespace puzzles::queens
