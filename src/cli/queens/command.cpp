#include "cli/command.hpp"

#include <optional>
#include <utility>

#include "cli/lesson.hpp"
#include "cli/output.hpp"
#include "cli/queens/long_count.hpp"
#include "puzzles/queens.hpp"
#include "support/fail.hpp"

namespace puzzles::cli {
namespace {

using queens::Board;

constexpr Option size{"-n", "N", "Use a board of N by N squares", Arity::bare};
constexpr Option list{"--list", "", "Print every solution: the column of each row"};
constexpr Option limit{"--limit", "K", "Stop after K solutions, or K steps of a trace"};
constexpr Option unique{"--unique", "", "Count or list up to rotation and reflection"};
constexpr Option one{"--one", "", "Print one solution, for N up to 1e9"};
constexpr Option seed{"--seed", "S", "Make that one a random solution; repeat an audit"};
constexpr Option place{"--place", "ROW,COL", "Put a queen there, counting from 0 or --base (repeats)", Arity::repeated};
constexpr Option block{"--block", "ROW,COL", "Keep queens off that square (repeats)", Arity::repeated};
constexpr Option board_file{"--board", "FILE", "Read a drawn or CSPLib board"};
constexpr Option check{"--check", "FILE", "Check the boards that a program printed"};
constexpr Option all{"--all", "", "Require every solution, each once"};
constexpr Option method{"--method", "auto|split|bitmask|classic", "Count or list by this method"};
constexpr Option stats{"--stats", "", "Report how the count went"};
constexpr Option format{"--format", "text|board|json|svg", "Write the answer in this form"};

void refuse_conflicts(const Arguments& arguments) {
  arguments.allow_one_of({list, one, check});
  arguments.forbid_with(unique, {one, check});
  for (const Option& job : {list, one, check}) {
    for (const Option& counting : long_count::options) arguments.forbid_with(job, {counting});
    for (const Option& counting : {method, stats}) {
      const bool is_shared = job.name == list.name && counting.name == method.name;
      if (arguments.has(job) && arguments.has(counting) && !is_shared) {
        refuse("{} is for the count; drop it or {}", counting.name, job.name);
      }
    }
  }
  for (const auto& [option, needed] : {std::pair{all, check}, std::pair{long_count::status, long_count::merge},
                                       std::pair{long_count::no_lock, long_count::checkpoint}}) {
    if (arguments.has(option) && !arguments.has(needed)) refuse("{} needs {}", option.name, needed.name);
  }
  if (arguments.has(limit) && !arguments.has(list)) refuse("--limit needs --list, --trace or --animate");
  if (arguments.has(seed) && !arguments.has(one) && !arguments.has(long_count::audit))
    refuse("--seed needs --one or --audit");
  arguments.forbid_with(unique, {long_count::audit, long_count::status});
  if (arguments.text(board_file) == "-" && arguments.text(check) == "-") {
    refuse("--board and --check cannot both read standard input; name a file for one");
  }
}

/// The board of -n or --board, with the squares of --place and --block added.
std::optional<Board> given_board(const Arguments& arguments) {
  const std::optional<std::uint64_t> side = arguments.number(size, 1, queens::max_construct_size);
  const std::vector<Cell> placed = arguments.cells(place);
  const std::vector<Cell> blocked = arguments.cells(block);
  Board board;
  if (const auto path = arguments.text(board_file)) {
    const Source source = Source::file(*path);
    queens::BoardFile file = queens::read_board(source);
    if (side && *side != file.board.size) {
      refuse("-n is {} but {} holds a board of size {}; drop -n", *side, source.name, file.board.size);
    }
    arguments.note(fmt::format("read {}", describe(file)));
    board = std::move(file.board);
  } else if (side) {
    board.size = static_cast<std::uint32_t>(*side);
  } else {
    if (!placed.empty() || !blocked.empty()) refuse("--place and --block need a board; add -n N or --board FILE");
    return {};
  }
  board.placed.append_range(placed);
  board.blocked.append_range(blocked);
  return board;
}

Exit run_check(const Arguments& arguments, const Board& board, bool json) {
  if (arguments.has(all) && board.size == 0) refuse("--all needs a board; add -n N or --board FILE");
  Output output(arguments);
  const queens::CheckResult result = queens::check(Source::file(*arguments.text(check)), board, arguments.execution(),
                                                   {arguments.has(all), arguments.base()});
  output.write((json ? to_json(result) : describe(result)) + '\n');
  output.commit();
  return result.passed() ? Exit::answer : Exit::no_answer;
}

Exit run_search(const Arguments& arguments, const Board& board, Format chosen) {
  const queens::ListOptions list_options{arguments.has(unique), arguments.number(limit, 1),
                                         arguments.choice<queens::Method>(method)};
  const queens::FindOptions find_options{arguments.number(seed)};
  Output output(arguments);
  const bool found =
      arguments.has(list)
          ? write_list(board, output.style(chosen), output.sink(), list_options, arguments.execution()) != 0
          : write_one(board, output.style(chosen), output.sink(), find_options, arguments.execution());
  found || chosen == Format::json ? output.commit() : output.commit_unless_replacing();
  if (!found) arguments.note("no solution");
  return found ? Exit::answer : Exit::no_answer;
}

Exit run(const Arguments& arguments) {
  if (lesson::is_wanted(arguments, queens_command, {size, place, block, board_file, method, format})) {
    const std::optional<Board> board = given_board(arguments);
    if (!board) refuse("give a board: -n N or --board FILE, as in puzzles queens 4 --trace");
    return lesson::run(arguments, arguments.format(format).value_or(Format::text), *board);
  }
  refuse_conflicts(arguments);
  const auto chosen = arguments.format(format).value_or(Format::text);
  const bool searching = arguments.has(list) || arguments.has(one);
  const bool json = chosen == Format::json;
  if (!searching && !json && chosen != Format::text) {
    refuse("only solutions can be drawn; use --one or --list, or --format text");
  }

  const std::optional<Board> board = given_board(arguments);
  if (arguments.has(check)) return run_check(arguments, board.value_or(Board{}), json);
  if (!board && !arguments.has(long_count::merge))
    refuse("give a board: -n N or --board FILE, as in puzzles queens -n 8");
  if (searching) return run_search(arguments, *board, chosen);
  const queens::CountOptions options{arguments.choice<queens::Method>(method), arguments.has(unique)};
  return run_count(arguments, {board, options, json, arguments.has(stats), arguments.number(seed)});
}

}  // namespace

Command queens_command() {
  return {"queens",
          "Count, list, find or check ways to place N queens that do not attack each other",
          {{"Count, list or find", {size, list, one, unique, limit, seed, format}},
           {"Start from a board", {place, block, board_file}},
           {"Check an answer", {check, all}},
           lesson::group(),
           {"How to count", {method, stats}},
           {"Long counts", {long_count::options.begin(), long_count::options.end()}}},
          {
              {"puzzles queens 8", "count: 92"},
              {"puzzles queens -n 8 --list --unique -o 12.svg", "draw the 12 different ones"},
              {"puzzles queens -n 1e6 --one --seed 7", "a random solution"},
              {"puzzles queens -n 8 --place 3,3 --one --format board", "complete a board"},
              {"puzzles queens -n 22 --checkpoint 22.save", "a count that can resume"},
          },
          run};
}

}  // namespace puzzles::cli
