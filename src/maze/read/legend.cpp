#include "maze/read/legend.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace puzzles::maze {
namespace {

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
    const bool may_be_trail = is_one_of(symbol, symbols_.codes(path_symbols) + symbols_.codes(tried_symbols));
    if (may_be_trail && !setting_.thin) seen.map = Bitmap(floor_.rows(), floor_.cols());
  }
  if (!seen.map.empty()) seen.map.set(tile);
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

std::string Legend::text_of(std::string_view symbols) const {
  std::string text;
  for (const char symbol : symbols) text += symbols_.text(symbol);
  return text;
}

// Whether a symbol in a drawing is a wall elsewhere, or stands where an inner upright wall could.
bool Legend::may_be_thin_wall(char symbol) const {
  const auto is_between_cells = [&](Cell tile) {
    return tile.row % 2 == 1 && tile.col % 2 == 0 && tile.col != 0 && tile.col + 1 != floor_.cols();
  };
  return is_one_of(symbol, symbols_.codes(wall_symbols)) || std::ranges::any_of(seen_[symbol].tiles, is_between_cells);
}

void Legend::take_letters(Findings& marks) {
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

void Legend::take_leftovers(Findings& marks) {
  // A field such as "n/a" is damage and not a mark.
  const bool damaged = std::ranges::any_of(left_, [this](char symbol) {
    const std::string text = symbols_.text(symbol);
    return text.size() > 1 && std::ranges::any_of(text, is_letter);
  });
  const u64 tiles = damaged ? 0 : count(left_);
  const bool lone_two = setting_.digits && left_ == "2";
  if (marks.goals.empty() && tiles == 1 && (marks.start || lone_two)) marks.goals = take(left_);
  // Where nothing else is a wall, two of a kind may be.
  const bool twin_walls = left_.size() == 1 && setting_.walls.empty() && !setting_.thin;
  if (marks.goals.empty() && tiles == 2 && kept_.empty() && !twin_walls) {
    const std::vector<Cell> ends = take(left_);
    marks.start = ends[0];
    marks.goals = {ends[1]};
  }
  if (left_.empty() || setting_.rest_is_floor) return;

  const auto thin_wall = std::ranges::find_if(left_, [&](char c) { return setting_.thin && may_be_thin_wall(c); });
  const char symbol = thin_wall != left_.end() ? *thin_wall : left_[0];
  const std::string problem = fmt::format("{}: no rule explains {}", place(symbol), quote(symbols_.text(symbol)));
  if (setting_.thin ? thin_wall == left_.end() : tiles == 1 && kept_.empty() && !is_digit(symbol)) {
    if (marks.doubt.empty()) marks.doubt = problem;
    return;
  }
  const std::string walls = text_of(setting_.walls.empty() ? std::string(1, symbol) : setting_.walls);
  refuse("{}; list the symbols that are walls, as in --wall {}, and all others will be floor", problem,
         quote(setting_.thin ? walls + "+-|" : walls));
}

void Legend::take_labels(Findings& marks) const {
  if (marks.start || !marks.goals.empty() || labels_.size() != 2) return;
  const bool first_is_start = names_the_start(labels_[0].text);
  if (first_is_start == names_the_start(labels_[1].text)) return;
  marks.start = labels_[first_is_start ? 0 : 1].tile;
  marks.goals = {labels_[first_is_start ? 1 : 0].tile};
}

Findings Legend::explain() {
  // Some drawings put a dot in every cell.
  if (setting_.thin && seen_['.'].count > 2) std::erase(left_, '.');
  Findings marks;
  take_trail(marks);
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
    const bool would_be_wall = symbol == '*' && (setting_.walls.empty() || setting_.walls == "x") && !setting_.thin;
    const bool in_style =
        is_digit(symbol) ? setting_.digits : symbols_.is_wide(symbol) == symbols_.is_wide(setting_.floor);
    return in_style && !would_be_wall && (reusable || !in_use);
  };
  const std::string codes = symbols_.codes(candidates);
  const auto found = std::ranges::find_if(codes, is_free);
  return found != codes.end() ? *found : codes.back();
}

Pen Legend::pen() {
  const char path = choose_mark(path_symbols);
  return {path, choose_mark(tried_symbols.substr(path == '2' ? 0 : 1)), setting_.floor, old_trail_, kept_};
}

}  // namespace puzzles::maze
