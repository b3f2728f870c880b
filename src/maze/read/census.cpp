#include "maze/read/census.hpp"

#include <algorithm>

#include "maze/read/bytes.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

// A symbol used no more often than this may be the mark of an end.
constexpr u64 few = 2;

// Nearly every row holds only two or three symbols, and counting each with vectors beats one pass of a histogram.
void count_symbols(std::string_view row, Census& census) {
  constexpr std::size_t most_passes = 6;
  if (row.size() >= 32 && census.used.size() <= 32) {
    std::array<std::size_t, most_passes> counts{};
    std::size_t passes = 0;
    std::size_t counted = 0;
    for (; passes < std::min(most_passes, census.used.size()) && counted < row.size(); ++passes) {
      counted += counts[passes] = count_of(row, census.used[passes]);
    }
    if (counted == row.size()) {
      for (std::size_t pass = 0; pass < passes; ++pass) census.counts[census.used[pass]] += counts[pass];
      return;
    }
  }
  for (const char symbol : row) {
    if (census.counts[symbol]++ == 0) census.used += symbol;
  }
  if (row.size() >= 32) std::ranges::sort(census.used, std::greater(), [&](char c) { return census.counts[c]; });
}

// In a grid of fields, "-1" or "1,255" names whole fields.
std::string given_walls(std::string_view wall, const Layout& layout, Symbols& symbols, const Census& census) {
  std::string walls;
  for (std::string_view rest = wall; layout.separator != 0 && !rest.empty();) {
    const std::string_view field = take_field(rest, ',');
    const char code = symbols.code(field);
    walls += census.counts[code] != 0 ? std::string(1, code) : symbols.codes(field);
  }
  return walls.empty() ? symbols.codes(wall) : walls;
}

std::string usual_wall(const Census& census, const Layout& layout, Symbols& symbols) {
  std::string candidates = symbols.codes(wall_symbols);
  std::erase_if(candidates, [&](char symbol) { return census.counts[symbol] <= (symbol == 'x' ? few : 0); });
  const u64 drawn = census.count(candidates);
  if (census.counts['1'] != 0 && (drawn <= few || census.count("01") > drawn)) return "1";
  if (candidates.size() > 1 && census.counts[candidates[0]] <= few && census.counts[candidates[1]] > few &&
      census.count(" .") > few) {
    refuse("{}: either {} or {} could be the wall; say which with --wall", layout.name,
           quote(symbols.text(candidates[0])), quote(symbols.text(candidates[1])));
  }
  return candidates.substr(0, 1);
}

char choose_floor(const Census& census, const Setting& setting, Symbols& symbols) {
  const std::string usual = symbols.codes(floor_symbols) + (setting.walls == "x" ? "Oo" : "O");
  const std::string trails = symbols.codes(path_symbols) + symbols.codes(tried_symbols);
  const bool spaces = census.counts[' '] != 0;
  const bool lettered = census.count(start_letters) != 0 || census.count("Aa") != 0;
  // A usual floor beats any other symbol, and that beats one which could be a trail.
  const auto rank = [&](char symbol) {
    const u64 count = census.counts[symbol];
    if (symbol == ' ' || is_one_of(symbol, setting.walls)) return 0;
    if (is_one_of(symbol, usual)) return count > few || !spaces ? 3 : 0;
    if (setting.walls.empty() || (is_digit(symbol) && is_one_of(symbol, trails))) return 0;
    if (is_digit(symbol) && setting.rest_is_floor) return 2;
    const bool ends_elsewhere = !spaces && count == few && census.count(start_letters) != 0;
    if ((count <= few && !ends_elsewhere) || is_one_of(lower(symbol), lettered ? "segftab" : "s")) return 0;
    if (!is_one_of(symbol, trails)) return 2;
    return spaces ? 0 : symbol == '*' && setting.walls == "X" ? 2 : 1;
  };
  const char best = std::ranges::max(census.used, {}, [&](char c) { return std::pair(rank(c), census.counts[c]); });
  // The trail may have covered every 0.
  if (rank(best) == 0) return setting.walls == "1" && !spaces ? '0' : ' ';
  return best;
}

}  // namespace

u64 Census::count(std::string_view symbols) const {
  u64 total = 0;
  for (const char symbol : symbols) total += counts[symbol];
  return total;
}

Census take_census(const Layout& layout, Symbols& symbols) {
  Census census;
  Rows rows(layout, symbols);
  bool after_blank = false;
  for (Row row; rows.next(row);) {
    census.verbatim = census.verbatim && row.pitch == 1;
    const std::size_t from = row.symbols.find_first_not_of(' ');
    if (from == std::string_view::npos) {
      ++census.blank_rows;
      after_blank = true;
      continue;
    }
    const std::size_t to = row.symbols.find_last_not_of(' ') + 1;
    if (census.rows != 0 && after_blank && census.after_gap == nullptr) {
      census.after_gap = row.text.data();
      census.rows_before_gap = census.rows;
    }
    after_blank = false;
    if (census.rows++ == 0) census.first_length = to - from;
    census.even = census.even && to - from == census.first_length;
    census.narrowest = std::min(census.narrowest, row.symbols.size());
    if (from <= census.left)
      census.rows_at_left = std::exchange(census.left, from) == from ? census.rows_at_left + 1 : 1;
    if (to >= census.right) census.rows_at_right = std::exchange(census.right, to) == to ? census.rows_at_right + 1 : 1;
    count_symbols(row.symbols.substr(from, to - from), census);
  }
  if (census.rows == 0) refuse("{} holds no maze: its rows are empty", layout.name);
  return census;
}

Setting choose_symbols(const Census& census, const Layout& layout, Symbols& symbols, std::string_view wall) {
  Setting setting;
  setting.rest_is_floor = !wall.empty();
  setting.walls = wall.empty() ? usual_wall(census, layout, symbols) : given_walls(wall, layout, symbols, census);
  setting.pacman = census.counts['P'] == 1 && census.counts['.'] != 0 && census.count(start_letters) == 0 &&
                   (setting.walls == "%" || census.counts[' '] != 0);
  setting.floor = setting.pacman ? ' ' : choose_floor(census, setting, symbols);
  setting.rest_is_floor = setting.rest_is_floor || setting.pacman;
  setting.digits =
      is_digit(setting.floor) && (setting.walls.empty() || !is_one_of(setting.walls[0], wall_symbols.substr(0, 2)));
  if (setting.walls.empty() && setting.floor != ' ' && census.counts[' '] > few) {
    refuse("{}: either {} or the spaces could be the wall; say which with --wall", layout.name,
           quote(symbols.text(setting.floor)));
  }
  if (setting.walls.empty() && census.used.find_first_not_of("23") == std::string::npos)
    setting = {.floor = '0', .digits = true};
  return setting;
}

}  // namespace puzzles::maze
