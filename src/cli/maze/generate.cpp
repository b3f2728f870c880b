#include "puzzles/maze/generate.hpp"

#include <charconv>
#include <random>

#include "cli/maze/options.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::cli::mazes {
namespace {

double percent_of_loops(const Arguments& arguments) {
  const std::string given = arguments.text(option::loops).value_or("0");
  const char* const end = given.data() + given.size() - (given.ends_with('%') ? 1 : 0);
  double percent = 0;
  if (const auto [stop, error] = std::from_chars(given.data(), end, percent); error != std::errc() || stop != end) {
    refuse("--loops needs a percentage, such as 10 or 0.5, not {}", quote(given));
  }
  return percent;
}

}  // namespace

Exit print_new_maze(const Arguments& arguments, Format format, Output& output) {
  const auto seed = arguments.number(option::seed);
  const maze::Design design{.rooms = maze::parse_rooms(*arguments.text(option::generate)),
                            .seed = seed ? *seed : std::random_device()(),
                            .style = arguments.choice<maze::WallStyle>(option::style),
                            .loops = percent_of_loops(arguments)};
  if (format != Format::text && format != Format::json && format != Format::svg && format != Format::png) {
    refuse("--generate writes map, json, svg or png; pipe the maze into 'puzzles maze' to solve it");
  }
  if (format == Format::png && output.is_terminal()) refuse("a terminal cannot show a PNG; add -o maze.png");
  maze::write(maze::make_worksheet(design, arguments.execution()), format, output.sink());
  output.commit();
  if (!seed) arguments.note(fmt::format("add --seed {} to make this maze again", design.seed));
  return Exit::answer;
}

}  // namespace puzzles::cli::mazes
