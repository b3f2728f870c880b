// Sorts the lines of a program's output into moves, cells, maps and talk.
#include <algorithm>
#include <optional>

#include "maze/check/claim.hpp"
#include "puzzles/maze/search.hpp"
#include "support/fail.hpp"
#include "support/json.hpp"
#include "support/printout.hpp"
#include "support/text.hpp"
#include "support/titles.hpp"

namespace puzzles::maze {
namespace {

using Spellings = std::array<std::string_view, 4>;  // In the tutorial's order

// Adds the moves of a word or sign that is nothing but moves in one alphabet.
bool add_moves(std::string_view word, std::vector<Direction>& moves) {
  static constexpr auto alphabets = std::to_array<Spellings>({{"down", "right", "up", "left"},
                                                              {"south", "east", "north", "west"},
                                                              {"d", "r", "u", "l"},
                                                              {"s", "e", "n", "w"},
                                                              {"下", "右", "上", "左"},
                                                              {"向下", "向右", "向上", "向左"},
                                                              {"南", "东", "北", "西"},
                                                              {"↓", "→", "↑", "←"},
                                                              {"v", ">", "^", "<"}});
  const std::size_t before = moves.size();
  for (const Spellings& alphabet : alphabets) {
    std::string_view rest = word;
    while (!rest.empty()) {
      const auto* found = std::ranges::find_if(alphabet, [&](std::string_view move) { return rest.starts_with(move); });
      if (found == alphabet.end()) break;
      moves.push_back(tutorial_order[static_cast<std::size_t>(found - alphabet.begin())]);
      rest.remove_prefix(found->size());
    }
    if (rest.empty()) return true;
    moves.resize(before);
  }
  return false;
}

using MoveWords = std::vector<std::vector<Direction>>;

// The moves of a line that, after any label, holds nothing else. Among words, an arrow only separates.
MoveWords moves_in(std::string_view line) {
  line.remove_prefix(line.find_last_of(":=") + 1);
  MoveWords spelt;
  std::vector<Direction> drawn;
  bool has_only_arrows = true;
  Lexer lexer(line);
  while (const Lexeme lexeme = lexer.next()) {
    if (lexeme.kind == Lexeme::Kind::word && lexeme.text.find_first_not_of('v') != line.npos) {
      if (lexeme.text != "move" && lexeme.text != "go" && !add_moves(lexeme.text, spelt.emplace_back())) return {};
    } else if (!add_moves(lexeme.text, drawn)) {
      if (!mentions_any(lexeme.text, {",", ";", "-", "[", "]", "'", "\"", "、"})) return {};
      has_only_arrows = has_only_arrows && lexeme.text != "-";
    }
  }
  if (spelt.empty() && has_only_arrows && !drawn.empty()) spelt.push_back(std::move(drawn));
  return spelt;
}

struct CellLine {
  std::vector<Footprint> cells;
  std::string words;
};

// The pairs of a line: "1,2", "(1, 2)", "[1][2]", "(1 2)", "row 1 col 2", or two numbers alone.
CellLine cells_in(std::string_view line, u32 number) {
  CellLine found;
  std::vector<Lexeme> run;  // Numbers that belong together
  bool has_others = false;
  bool is_marked = false;  // By a comma, a bracket or a name for the axis
  const auto end_run = [&] {
    if (run.size() == 2 && (is_marked || (found.words.empty() && !line.contains(':')))) {
      const auto coordinate = [](const Lexeme& lexeme) {
        return lexeme.text == "-1" ? ~0U : static_cast<u32>(std::min<u64>(lexeme.value, ~0U - 1));
      };
      found.cells.push_back({{coordinate(run[0]), coordinate(run[1])}, number});
    }
    has_others = has_others || run.size() > 2;
    run.clear();
    is_marked = false;
  };
  Lexer lexer(line);
  std::string_view before;
  for (Lexeme lexeme; (lexeme = lexer.next()); before = lexeme.text) {
    const std::string_view text = lexeme.text;
    if (text == "\"") continue;
    if (lexeme.kind == Lexeme::Kind::number || text == "-1") {
      if (run.size() == 2 && is_marked && before != ",") end_run();
      is_marked = is_marked || before == "(" || before == "[";
      run.push_back(lexeme);
    } else if (run.size() == 1 && (text == "," || text == "col" || text == "column" || (text == "=" && is_marked))) {
      is_marked = true;
    } else if (run.size() == 1 && (text == ";" || text == "]" || (text == "[" && before == "]"))) {
      continue;
    } else if (text != "," || run.empty()) {
      end_run();
      if (lexeme.kind == Lexeme::Kind::word) found.words += text;
    }
  }
  end_run();
  if (has_others) found.cells.clear();
  return found;
}

class ClaimReader {
 public:
  ClaimReader(std::string_view name, const Grid& grid, const Ends& ends) : name_(name), grid_(grid), ends_(ends) {}

  std::vector<Claim> read(std::span<const std::string> lines) {
    for (u32 index = 0; index < lines.size();) {
      const u32 number = index + 1;
      std::size_t taken = 0;
      if (const MoveWords words = moves_in(lines[index]); !words.empty()) {
        for (const auto& moves : words)
          add(moves, number, moves.size() > 1 || (&moves == words.data() && words.size() > 1));
      } else {
        if (!is_listed_cell(lines[index], number))
          taken = read_marked_map(lines.subspan(index), number, grid_, ends_, claims_);
        if (taken == 0) read_other(lines[index], number);
      }
      index += static_cast<u32>(std::max<std::size_t>(taken, 1));
    }
    end_cells();
    if (!moves_.walk.empty()) claims_.push_back(std::move(moves_));
    if (claims_.empty()) {
      refuse("{} holds no route; print moves such as DRRD, cells such as (1,2), or the map with 2 or * on the route",
             name_);
    }
    std::ranges::stable_sort(claims_, {}, &Claim::line);
    return std::move(claims_);
  }

 private:
  // In a maze of two columns, "1 0" is a cell only in a list that begins at the start, in either base.
  [[nodiscard]] bool is_listed_cell(std::string_view line, u32 number) const {
    if (grid_.cols() != 2) return false;
    const std::vector<Footprint> cells = cells_in(line, number).cells;
    if (cells.empty()) return false;
    return cells[0].cell == ends_.start || cells[0].cell == neighbour(ends_.start, Direction::down_right) ||
           (!cells_.empty() && cells_.back().cells[0].line + 1 == number);
  }

  // After a whole route, a line or word of several moves begins another.
  void add(const std::vector<Direction>& moves, u32 line, bool may_begin) {
    if (!moves_.walk.empty() && may_begin && std::ranges::contains(ends_.goals, moves_.walk.back().cell)) {
      claims_.push_back(std::exchange(moves_, {}));
    }
    if (moves_.walk.empty()) moves_ = {Claim::Form::moves, line, {{ends_.start, line}}};
    for (const Direction move : moves) moves_.walk.push_back({neighbour(moves_.walk.back().cell, move), line});
  }

  void read_other(const std::string& line, u32 number) {
    if (denies_solution(line)) return claims_.push_back({Claim::Form::no_route, number});
    if (CellLine found = cells_in(line, number); !found.cells.empty()) return cells_.push_back(std::move(found));
    if (kind_of_line(line) != LineKind::data) return;
    if (trim(line).find_first_not_of("[](){},;") == line.npos) return;
    if (number_alone(line)) return;
    refuse("{}: line {}, {}, is not moves, cells or a row of this {} x {} maze", name_, number, quote(trim(line)),
           grid_.rows(), grid_.cols());
  }

  // Such as the number of steps. A row of tiles is longer.
  static bool number_alone(std::string_view line) {
    return trim(line).size() <= 3 && std::ranges::all_of(trim(line), is_digit);
  }

  // A sentence of its own with a cell or two, such as "start: (1, 1)", is no part of a list.
  void end_cells() {
    Claim claim{Claim::Form::cells};
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      const auto& [cells, words] = cells_[index];
      const auto is_alike = [&](std::size_t other) { return other < cells_.size() && cells_[other].words == words; };
      const bool is_remark = !words.empty() && cells.size() <= 2 && !is_alike(index - 1) && !is_alike(index + 1);
      if (!is_remark || (cells_.size() == 1 && claims_.empty() && moves_.walk.empty())) claim.walk.append_range(cells);
    }
    if (claim.walk.empty()) return;
    claim.line = claim.walk[0].line;
    claims_.push_back(std::move(claim));
  }

  std::string_view name_;
  const Grid& grid_;
  const Ends& ends_;
  std::vector<Claim> claims_;
  Claim moves_;
  std::vector<CellLine> cells_;
};

// The members of an object such as write_json() makes, as lines.
std::vector<std::string> lines_of_json(std::string_view text) {
  std::vector<std::string> lines(2);
  bool in_path = false;
  read_json_events(text, [&](const JsonEvent& event) {
    if (event.depth == 1) in_path = event.key == "path";
    if (event.depth == 1 && event.key == "moves")
      lines[1] = event.kind == JsonKind::null ? "none" : plain_line(event.text);
    if (in_path && event.depth > 1) (lines[0] += event.source) += ' ';
  });
  return lines;
}

}  // namespace

std::vector<Claim> read_claims(std::string_view text, std::string_view name, const Grid& grid, const Ends& ends) {
  std::vector<std::string> lines;
  if (trim(text).starts_with('{') && text.contains("\":")) {
    lines = lines_of_json(text);
  } else {
    constexpr std::size_t max_lines = 1 << 24;
    for (const auto [line, number] : Lines(text)) {
      if (number > max_lines) refuse("{} has more than {} lines; print the route as moves", name, max_lines);
      lines.push_back(plain_line(line));
    }
  }
  return ClaimReader(name, grid, ends).read(lines);
}

}  // namespace puzzles::maze
