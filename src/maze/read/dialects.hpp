// What symbols mean. To teach the reader a convention, add a row here and to docs/maze-files.md.
#pragma once

#include <array>
#include <string_view>

namespace puzzles::maze {

/// In place of a list: whichever symbol the outer wall is made of, or whichever is commonest inside it.
inline constexpr std::string_view any_symbol = "any";

inline constexpr std::string_view solid_symbols = "#%█▓▉▊▇■◼◾⬛🟫🟥🟦🟪🧱▒＃";
inline constexpr std::string_view usual_floors = " ._0-·░□⬜◻◽O";
/// These may be floor beside one another. Any other two are too likely a floor and an obstacle.
inline constexpr std::string_view faint_floors = " .·░";

/// Each list is in order of preference.
inline constexpr std::string_view path_symbols = "2🟩🟢*o+@•";
inline constexpr std::string_view tried_symbols = "3🟨🟡:~^¦";

/// A file is in a dialect if one of its walls and one of its floors, with marks and a trail, explain every tile.
struct Dialect {
  std::string_view walls;
  std::string_view floors;
  bool mixes_walls = false;     ///< All of its walls may be used together.
  bool needs_frame = false;     ///< The wall must run round the grid.
  bool is_convention = true;    ///< Otherwise it holds only where the floor forms corridors inside that frame.
  std::string_view start = {};  ///< Marks of its own, which must be there.
  std::string_view goal = {};
  std::string_view scenery = {};  ///< More floor.
};

inline constexpr auto dialects = std::to_array<Dialect>({
    {.walls = "%#", .floors = " ", .start = "P", .goal = ".", .scenery = "Go"},  // Pacman
    {.walls = "1", .floors = "0"},
    {.walls = "1", .floors = " ._"},
    {.walls = solid_symbols, .floors = " ._0-·░□⬜◻◽Oo"},
    {.walls = "Xx", .floors = " ._0-·Oo*"},
    {.walls = "*", .floors = " ._0-·Oo"},
    {.walls = "+&", .floors = " ."},
    {.walls = "Ww", .floors = " ._0-·OoPp"},
    {.walls = "", .floors = "._0·⬜"},  // An open field
    {.walls = solid_symbols, .floors = any_symbol, .needs_frame = true},
    {.walls = "+-|#", .floors = " .", .mixes_walls = true, .needs_frame = true},
    {.walls = "0", .floors = "1", .is_convention = false},
    {.walls = any_symbol, .floors = any_symbol, .needs_frame = true, .is_convention = false},
});

/// Symbols that mark the ends when both are there. The first of the goals that a file uses counts, and may repeat.
struct MarkPair {
  std::string_view start;
  std::string_view goals;
};

inline constexpr auto mark_pairs = std::to_array<MarkPair>({
    {"Ss", "EeGgFfTt"},
    {"Aa", "Bb"},
    {"Pp@^", "EeGg"},
});

/// Of exactly two single tiles the first is the start, unless the other comes earlier in this list.
inline constexpr std::string_view start_first = "SsPp@^2MmIiRrDdAaBbEeo";
/// These mark an end even when the other is left to the maze's shape.
inline constexpr std::string_view lone_starts = "SsPp@";
inline constexpr std::string_view lone_goals = "EeGgFfTt29";

}  // namespace puzzles::maze
