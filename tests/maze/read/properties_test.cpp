#include "maze/read/properties.hpp"

#include "maze/sample_mazes.hpp"
#include "testing.hpp"

namespace puzzles::maze {
namespace {

using namespace properties;

Grid small_maze(Random& random) { return generate({3 + random.below(6), 3 + random.below(6)}, random.below(1000)); }

template <class List>
auto one_of(const List& list, Random& random) {
  return list[random.below(list.size())];
}

std::string random_title(Random& random) {
  const std::vector<std::string_view> parts{"Maze", "迷宫", "Лабиринт", "μύθος",  " ",  " ", "No. 7",
                                            ":",    "#",    "level",    "(easy)", "SE", "="};
  std::string title;
  for (u64 count = 1 + random.below(5); count != 0; --count) title += one_of(parts, random);
  return title;
}

TEST_CASE("a maze under any title is the same maze, or is refused") {
  Random random(1);
  int read = 0;
  constexpr int rounds = 1500;
  for (int round = 0; round < rounds; ++round) {
    const Grid grid = small_maze(random);
    const std::string body = round % 3 == 0 ? samples::written(grid.floor(), one_of(samples::thin_styles, random))
                                            : samples::written(grid.floor(), one_of(samples::tile_styles, random));
    const std::string text = "Title " + random_title(random) + "\n" + body + "End " + random_title(random) + "\n";
    INFO(text);
    const std::optional<Maze> maze = read_if_clear(text);
    if (maze) REQUIRE(sketch_of(maze->grid) == sketch_of(grid));
    read += maze ? 1 : 0;
  }
  CHECK(read > rounds * 95 / 100);
}

TEST_CASE("a drawing with no posts and no inner upright has the cells that its top shows") {
  const Maze maze = read_maze(Source::text(" - - - \n|     |\n   - - \n|     |\n - - - \n"));
  CHECK(maze.grid.cols() == 3);
  CHECK(solve(maze, {Search::shortest}).route.moves.size() == 3);
}

TEST_CASE("a last row that holds an x is no size line") {
  const std::optional<Maze> maze = read_if_clear("1;1;1;1;1\n1;0;0;0;1\n1;1;1;0;1\n1;0;0;0;1\n1;x;1;1;1\n");
  CHECK((!maze || maze->grid.rows() == 5));
}

TEST_CASE("blocking a maze's only path never changes which symbol is the wall") {
  Random random(3);
  for (int round = 0; round < 400; ++round) {
    const Grid grid = small_maze(random);
    const Ends ends = samples::inner_corners(grid);
    const Route route = shortest(grid, ends, {.threads = 1});
    const bool has_margin = round % 2 == 0;  // Of 0s, round walls of 1s; otherwise 0 is the wall
    const char wall = has_margin ? '1' : '0';
    const std::string side = has_margin ? "0" : "";
    Cell blocked;
    while (!route.path.test(blocked) || blocked == ends.start || blocked == ends.goals[0])
      blocked = {static_cast<u32>(random.below(grid.rows())), static_cast<u32>(random.below(grid.cols()))};
    const std::string margin = has_margin ? std::string(grid.cols() + 2, '0') + '\n' : "";
    std::string text = margin;
    for (Cell tile; tile.row < grid.rows(); ++tile.row) {
      text += side;
      for (tile.col = 0; tile.col < grid.cols(); ++tile.col) {
        const char plain = grid.is_floor(tile) && tile != blocked ? (has_margin ? '0' : '1') : wall;
        text += tile == ends.start ? 'S' : tile == ends.goals[0] ? 'E' : plain;
      }
      text += side + '\n';
    }
    text += margin;
    INFO(text);
    const std::optional<Maze> maze = read_if_clear(text);
    CHECK_FALSE((maze && shortest(maze->grid, choose_ends(*maze).ends, {.threads = 1}).found()));
  }
}

TEST_CASE("a changed tile changes nothing else, and every remedy works") {
  const std::vector<std::string_view> symbols{"0", "1", "2", "3", "7", "#", "X", "x", "*", ".", " ",
                                              "S", "E", "K", "o", "~", "-", "|", "+", "█", "é", "迷"};
  Random random(2);
  for (int round = 0; round < 4000; ++round) {
    const samples::TileStyle style = one_of(samples::tile_styles, random);
    if (style.floor == "  ") continue;  // A tile is two characters
    const Grid grid = round % 2 == 0 ? small_maze(random)
                                     : samples::scatter(7 + 2 * static_cast<u32>(random.below(4)), random.below(1000));
    const std::string text = samples::written(grid.floor(), style);
    const std::string_view old = style.floor.empty() || random.below(2) == 0 ? style.wall : style.floor;
    const std::size_t at = text.find(old, style.head.size() + random.below(text.size() - style.head.size()));
    if (at >= text.size() - style.tail.size() || (old == " " && !(style.between.empty() && style.row_start.empty())))
      continue;
    const std::string changed = std::string(text).replace(at, old.size(), one_of(symbols, random));
    INFO(changed);
    const Maze maze = read_maze(Source::text(text));
    REQUIRE(sketch_of(maze.grid) == sketch_of(grid));
    CHECK_THAT(check_change(maze, changed), Catch::Matchers::Equals(""));
    CHECK_THAT(check_remedies(changed), Catch::Matchers::Equals(""));
    CHECK_THAT(check_solved_map(changed, false), Catch::Matchers::Equals(""));
  }
}

}  // namespace
}  // namespace puzzles::maze
