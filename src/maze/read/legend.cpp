#include "maze/read/legend.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace puzzles::maze {
namespace {

constexpr std::size_t most_recorded = 256;
constexpr u32 distance(u32 one, u32 other) { return one > other ? one - other : other - one; }

bool names_the_start(std::string_view label) {
  std::string letters;
  for (const char symbol : label) {
    if (is_letter(symbol)) letters += lower(symbol);
  }
  return letters.starts_with("start") || letters.starts_with("ent") || letters.starts_with("begin");
}

}  // namespace

void Legend::add(char symbol, Cell tile, const Row& row, std::size_t index) {
  Sightings& seen = seen_[symbol];
  if (seen.count++ == 0) {
    left_ += symbol;
    seen.first_row = row.text;
    seen.first_index = index;
  }
  const bool may_be_goal = is_letter(symbol) ? is_one_of(lower(symbol), "egftb") : symbol == '.' && setting_.pacman;
  if (seen.count <= most_recorded || may_be_goal) seen.tiles.push_back(tile);
}

void Legend::add_labels(const Row& row, Cell left, Cell right) {
  if (labels_.size() > 2) return;
  if (!row.left_label.empty()) labels_.push_back({row.left_label, left});
  if (!row.right_label.empty()) labels_.push_back({row.right_label, right});
}

u64 Legend::count(std::string_view symbols) const {
  u64 total = 0;
  for (const char symbol : left_) total += is_one_of(symbol, symbols) ? seen_[symbol].count : 0;
  return total;
}

std::string Legend::place(char symbol) const {
  return layout_.place(Rows(layout_, symbols_).locate(seen_[symbol].first_row, seen_[symbol].first_index));
}

// Explains these symbols as marks, and gives their tiles in reading order.
std::vector<Cell> Legend::take(std::string_view symbols) {
  std::vector<Cell> tiles;
  for (const char symbol : std::string(symbols)) {
    if (std::erase(left_, symbol) == 0) continue;
    kept_ += symbol;
    tiles.insert(tiles.end(), seen_[symbol].tiles.begin(), seen_[symbol].tiles.end());
  }
  std::ranges::sort(tiles);
  return tiles;
}

// A trail's tiles touch one another or an end, which scattered traps or treasure do not. The first few are evidence
// enough.
bool Legend::hangs_together(char symbol) const {
  const u32 reach = setting_.thin ? 2 : 1;
  const auto touches_another = [&](Cell tile) {
    const auto is_beside = [&](Cell other) {
      return other != tile && distance(other.row, tile.row) <= reach && distance(other.col, tile.col) <= reach;
    };
    return std::ranges::any_of(left_, [&](char other) { return std::ranges::any_of(seen_[other].tiles, is_beside); });
  };
  const Sightings& seen = seen_[symbol];
  const auto checked = static_cast<std::ptrdiff_t>(std::min<u64>(seen.count, 16));
  const auto alone = checked - std::count_if(seen.tiles.begin(), seen.tiles.begin() + checked, touches_another);
  // The neighbour of an end may be among the tiles that were not recorded.
  return alone <= (seen.count > most_recorded ? 2 : 0);
}

// In a grid with no known wall, only a line that joins two ends is sure not to be the wall itself.
bool Legend::may_be_walls(char symbol, Cell last_tile) const {
  if (!setting_.walls.empty() || setting_.thin) return false;
  if (count("SsAa") != 0) return !is_one_of(symbol, "2o");
  const std::vector<Cell>& tiles = seen_[symbol].tiles;
  const auto covers = [&](Cell tile) { return std::ranges::binary_search(tiles, tile); };
  const bool surrounds = covers({0, last_tile.col}) && covers({1, 0}) && last_tile.col > 0;
  return !is_one_of(symbol, "2o") || !covers({0, 0}) || surrounds;
}

void Legend::take_trail(Cell last_tile) {
  if (count(left_) <= 2) return;
  const auto commonest = [this](std::string_view list) {
    return std::ranges::max(symbols_.codes(list), {}, [this](char symbol) { return seen_[symbol].count; });
  };
  // Between thin walls nothing else can be a wall, and a floor of such a symbol may itself be the trail.
  const bool any_shape = setting_.thin || is_one_of(setting_.floor, "*o+@");
  const auto is_trail = [&](char symbol) {
    return seen_[symbol].count != 0 && ((any_shape && seen_[symbol].count > 2) || hangs_together(symbol));
  };
  const char path = commonest(path_symbols);
  const bool lone_two = path == '2' && seen_[path].count == 1 && count(goal_letters) + count("Bb") == 0;
  if (!lone_two && is_trail(path) && !may_be_walls(path, last_tile)) old_trail_ += path;
  const char tried = commonest(tried_symbols);
  const bool plausible = is_trail(tried) || seen_[tried].count > most_recorded;
  if (plausible && (!setting_.walls.empty() || setting_.thin || !old_trail_.empty())) old_trail_ += tried;
  for (const char symbol : old_trail_) std::erase(left_, symbol);
}

void Legend::take_letters(Marks& marks) {
  std::string_view start = start_letters;
  std::string_view goal;
  for (std::size_t at = 0; at < goal_letters.size() && goal.empty(); at += 2) {
    if (count(goal_letters.substr(at, 2)) != 0) goal = goal_letters.substr(at, 2);
  }
  if (setting_.pacman) {
    start = "P";
    goal = ".";
  } else if (count(start) == 0 && count("Aa") != 0 && count("Bb") != 0) {
    start = "Aa";
    goal = "Bb";
  } else if (count(start) == 0 && count(left_) != count(goal)) {
    return;  // Beside other symbols and no S, an E may just as well be the entrance.
  }

  if (count(start) > 1) {
    const char first = left_[left_.find_first_of(start)];
    marks.doubt = fmt::format("{}: {} marks {} starts", place(first), quote(symbols_.text(first)), count(start));
  }
  if (const std::vector<Cell> starts = take(start); starts.size() == 1) marks.start = starts[0];
  marks.goals = take(goal);
}

void Legend::take_leftovers(Marks& marks) {
  // A field such as "n/a" is damage and not a mark.
  const bool damaged = std::ranges::any_of(left_, [this](char symbol) {
    const std::string text = symbols_.text(symbol);
    return text.size() > 1 && std::ranges::any_of(text, is_letter);
  });
  const u64 tiles = damaged ? 0 : count(left_);
  const bool lone_two = setting_.digits && left_ == "2";
  if (marks.goals.empty() && tiles == 1 && (marks.start || lone_two)) marks.goals = take(left_);
  if (marks.goals.empty() && tiles == 2 && kept_.empty()) {
    const std::vector<Cell> ends = take(left_);
    marks.start = ends[0];
    marks.goals = {ends[1]};
  }
  if (left_.empty() || setting_.rest_is_floor) return;

  const char symbol = left_[0];
  const std::string problem = fmt::format("{}: no rule explains {}", place(symbol), quote(symbols_.text(symbol)));
  if (setting_.thin || (tiles == 1 && kept_.empty() && !is_digit(symbol))) {
    if (marks.doubt.empty()) marks.doubt = problem;
    return;
  }
  std::string walls;
  for (const char wall : setting_.walls.empty() ? std::string(1, symbol) : setting_.walls) walls += symbols_.text(wall);
  refuse("{}; list the symbols that are walls, as in --wall {}, and all others will be floor", problem, quote(walls));
}

void Legend::take_labels(Marks& marks) const {
  if (marks.start || !marks.goals.empty() || labels_.size() != 2) return;
  const bool first_is_start = names_the_start(labels_[0].text);
  if (first_is_start == names_the_start(labels_[1].text)) return;
  marks.start = labels_[first_is_start ? 0 : 1].tile;
  marks.goals = {labels_[first_is_start ? 1 : 0].tile};
}

Marks Legend::explain(Cell last_tile) {
  // Some drawings put a dot in every cell.
  if (setting_.thin && seen_['.'].count > 2) std::erase(left_, '.');
  Marks marks;
  take_trail(last_tile);
  take_letters(marks);
  take_leftovers(marks);
  take_labels(marks);
  return marks;
}

char Legend::choose_mark(std::string_view candidates) {
  const auto is_free = [this](char symbol) {
    // A lone 2 is the goal, which is on the path anyway.
    const bool reusable = is_one_of(symbol, old_trail_) || (symbol == '2' && kept_ == "2");
    const bool in_use = seen_[symbol].count != 0 || is_one_of(symbol, setting_.walls) || symbol == setting_.floor;
    const bool would_be_wall = symbol == '*' && setting_.walls.empty() && !setting_.thin;
    const bool in_style =
        is_digit(symbol) ? setting_.digits : symbols_.is_wide(symbol) == symbols_.is_wide(setting_.floor);
    return in_style && !would_be_wall && (reusable || !in_use);
  };
  const std::string codes = symbols_.codes(candidates);
  const auto found = std::ranges::find_if(codes, is_free);
  return found != codes.end() ? *found : codes.back();
}

Pen Legend::pen() {
  return {choose_mark(std::string(path_symbols) + "🟢•"), choose_mark(std::string(tried_symbols) + "🟡¦"),
          setting_.floor, old_trail_, kept_};
}

}  // namespace puzzles::maze
