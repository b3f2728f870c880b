// bytes -> block -> page of tokens -> board of tiles -> readings -> choice. docs/maze-files.md gives the rules.
#include "puzzles/maze/read.hpp"

#include <algorithm>
#include <map>

#include "maze/picture/read.hpp"
#include "maze/read/choose.hpp"
#include "support/fields.hpp"
#include "support/text.hpp"

namespace puzzles::maze {
namespace {

// Reads the whole source, and stops as soon as it cannot be a maze.
std::string_view load(const Source& source, Pages& bytes, bool any_symbols) {
  constexpr std::size_t piece_bytes = std::size_t{1} << 18;  // Small enough to be checked while it is in the cache
  constexpr std::size_t padding = 4;
  const auto check_size = [&](u64 size) {
    if (size > max_file_bytes) refuse("{} is larger than the limit of {} bytes", source.name, max_file_bytes);
  };
  check_size(source.size_hint);
  bytes = whole_pages(std::max(source.size_hint, piece_bytes) + 2 * padding);
  for (std::size_t size = 0, checked = 0;;) {
    if (size + padding == bytes.size()) bytes.resize(std::min<u64>(4 * bytes.size(), max_file_bytes + 2 * padding));
    const std::size_t got = source.read({bytes.data() + size, std::min(piece_bytes, bytes.size() - padding - size)});
    check_size(size += got);
    const std::string_view text(bytes.data(), size);
    if ((size >= 32 || got == 0) && !is_picture(text)) {
      if (text.find('\0', checked) != npos)
        refuse("{} is neither UTF-8 text nor a picture; save it as one of those", source.name);
      // Only words and opening brackets, and not the words true and false or the walls X and W.
      const auto is_filler = [](char byte) {
        return std::string_view(" \t\r\n[{(").contains(byte) ||
               ((byte | 32) >= 'a' && (byte | 32) <= 'z' && (byte | 32) != 'x' && (byte | 32) != 'w');
      };
      if (!any_symbols && checked < piece_bytes && size >= piece_bytes && std::ranges::all_of(text, is_filler) &&
          !folded(text).contains("true") && !folded(text).contains("false")) {
        refuse("{} shows no wall or floor in its first {} bytes", source.name, piece_bytes);
      }
      checked = size;
    }
    if (got == 0) return text;
  }
}

using Roles = std::map<std::string, std::string, std::less<>>;

// A comma starts a new part only if a role follows it, so that "wall=-1,255" is one part.
Roles parse_roles(const ReadOptions& options) {
  Roles roles;
  std::string* symbols = nullptr;
  for (std::string_view rest = options.legend; !rest.empty();) {
    const std::string_view part = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    const std::size_t sign = part.find('=');
    const std::string role = sign == npos ? "" : folded(trim(part.substr(0, sign)));
    if (role.size() < 2 && symbols != nullptr) {
      symbols->append(",").append(part);
    } else if ((role == "wall" || role == "floor" || role == "start" || role == "goal") && !roles.contains(role)) {
      symbols = &(roles[role] = part.substr(sign + 1));
    } else {
      refuse("a legend names each of wall, floor, start and goal at most once, as in wall=#,start=m; not {}",
             quote(part));
    }
  }
  if (!options.wall.empty() && !roles.emplace("wall", options.wall).second)
    refuse("the walls are named twice, once in the legend");
  for (const auto& [role, list] : roles) {
    if (list.empty()) refuse("the legend names no symbol for the {}", role);
  }
  return roles;
}

// In a grid of fields, "-1" or "1,255" names whole fields.
std::string symbols_named(std::string_view list, Page& page, const Census& census) {
  if (page.block.separator == 0 || trim(list).empty()) return page.symbols.codes(list);
  std::string symbols;
  for (const std::string_view field : split_fields(list, ',', "")) {
    const char whole = page.symbols.code(field);
    symbols += census.count(whole) != 0 || (field.starts_with('-') && number_in<int>(field))
                   ? std::string{whole}
                   : page.symbols.codes(field);
  }
  return symbols;
}

Legend legend_of(const Roles& roles, OriginalText& text) {
  Legend legend;
  if (const std::string_view line = text.page.block.legend_line; !line.empty()) {
    const std::string_view five = line.substr(line.size() - 5);
    legend = {std::string{five[0]}, std::string{five[1], five[2]}, {five[3]}, {five[4]}};
  }
  // Water is floor until the grid is made.
  if (text.page.block.moving_ai) legend = {.wall = "@OT", .floor = ".GSW", .has_marks = false};
  std::string named;
  for (const auto& [role, list] : roles) {
    const std::string symbols = symbols_named(list, text.page, text.board.census);
    for (const char symbol : symbols) {
      if (named.contains(symbol)) refuse("the legend gives {} two meanings", quote(text.page.symbols.text(symbol)));
    }
    named += symbols;
    if (role == "wall") legend.wall = symbols;
    if (role == "wall" && !roles.contains("floor")) legend.floor.reset();
    if (role == "floor") legend.floor = symbols;
    if (role != "start" && role != "goal") continue;
    if (text.board.census.count(symbols) == 0)
      refuse("{} has no {} for the {}", text.page.document.name, quote(list), role);
    (role == "start" ? legend.start : legend.goal) = symbols;
    legend.has_marks = true;
  }
  return legend;
}

Maze read_board(OriginalText& text, const ReadOptions& options, const Roles& roles, const Statements& statements) {
  Page& page = text.page;
  std::optional<Board> drawn = page.block.drawing && !roles.contains("wall") ? read_drawing(page) : std::nullopt;
  text.board = drawn ? std::move(*drawn) : read_tiles(page);
  const Board& board = text.board;
  statements.check_size(board.last().row + u64{1}, board.last().col + u64{1}, board.characters);
  if (page.second_maze != nullptr && !statements.give_size()) {
    page.document.refuse_at(page.second_maze, "a second maze seems to start here; keep one, or remove the empty line");
  }
  Legend legend = legend_of(roles, text);
  for (const std::string& symbol : options.terrain) legend.more_floor += page.symbols.code(symbol);
  std::erase_if(legend.more_floor, [&](char symbol) {
    return legend.has_marks && std::string_view("SE").contains(symbol) && board.census.count(symbol) == 1;
  });

  const WallRemedy remedy = [&](std::string_view walls, std::string when) {
    std::string list = page.symbols.named(walls);
    // Where "12" is a field, it cannot also stand for 1 and 2.
    if (symbols_named(list, page, board.census) != walls) list = page.symbols.named(walls, true);
    if (!roles.contains("wall") && !roles.contains("floor")) return Remedy("wall", list, std::move(when));
    list.insert(0, "wall=");
    for (const char* role : {"start", "goal"}) {
      if (roles.contains(role)) list += fmt::format(",{}={}", role, roles.at(role));
    }
    return Remedy("legend", list, std::move(when));
  };
  Maze maze = choose_reading(text, legend, statements, remedy);
  for (const std::string& symbol : options.terrain)
    maze.terrain.push_back(board.bitmap_of(std::string{page.symbols.code(symbol)}));
  if (page.block.moving_ai && board.census.count('W') != 0 && !roles.contains("wall") &&
      !legend.more_floor.contains('W')) {
    std::string not_land = *legend.wall + 'W';
    std::erase_if(not_land, [&](char symbol) { return legend.more_floor.contains(symbol); });
    maze.grid = Grid(board.bitmap_of(not_land, true), board.bitmap_of("W"));
    text.description += ", of which 'W' is water";
  }
  return maze;
}

Maze read_page(OriginalText& text, const ReadOptions& options) {
  Page& page = text.page;
  const Roles roles = parse_roles(options);
  std::optional<Maze> maze = read_json_cells(page.document, page.block);
  if (maze && !roles.empty()) refuse("{} lists each cell's walls, so it has no symbols to name", page.document.name);
  if (!maze) {
    page.block = find_block(page.document);
    // The codes must not run out before those of the named fields are made.
    for (const auto& [role, list] : roles) {
      for (const std::string_view field : split_fields(list, ',', "")) page.symbols.code(field);
    }
    page.scan();
  }
  Statements statements(page.document, page.block);
  if (maze) {
    statements.count_from_zero();
  } else if (std::optional<Grid> hex = roles.empty() ? read_hex_cells(page) : std::nullopt) {
    statements.check_size(hex->rows(), hex->cols(), hex->cols());
    statements.put_columns_first();
    maze.emplace(std::move(*hex));
  } else if (std::optional<Grid> walls = roles.empty() ? read_wall_matrices(page) : std::nullopt) {
    maze.emplace(std::move(*walls));
  } else {
    return read_board(text, options, roles, statements);
  }
  text.description = ", the walls of each listed";
  apply_statements(statements, *maze, text);
  return std::move(*maze);
}

// Naming the walls may change how the text divides, so a refusal offers only those with which it does read.
Maze read_or_advise(OriginalText& text, const ReadOptions& options) {
  try {
    return read_page(text, options);
  } catch (const Error& error) {
    std::vector<Remedy> remedies(std::from_range, error.remedies());
    std::erase_if(remedies, [&](const Remedy& remedy) {
      ReadOptions tried = options;
      if (remedy.settings[0].name == "legend") tried.wall.clear();
      (remedy.settings[0].name == "legend" ? tried.legend : tried.wall) = remedy.settings[0].value;
      OriginalText again;
      again.page.document = text.page.document;
      try {
        read_page(again, tried);
        return false;
      } catch (const Error&) {
        return true;
      }
    });
    throw Error(error.kind(), error.cause(), remedies);
  }
}

}  // namespace

Maze read_maze(const Source& source, const ReadOptions& options, const Execution& execution) {
  const auto text = std::make_shared<OriginalText>();
  const std::string_view bytes = load(source, text->bytes, !options.wall.empty() || !options.legend.empty());
  if (is_picture(bytes)) return read_picture(bytes, source.name, options, execution);
  if (options.start_pixel || options.goal_pixel) {
    refuse({Remedy(options.start_pixel ? "start" : "goal", "ROW,COL")}, "{} is text, so it has no pixels", source.name);
  }
  text->page.document = {source.name, without_end_of_file_mark(without_byte_order_mark(bytes))};
  for (const std::string& symbol : options.terrain) text->page.document.tiles += symbol;
  Maze maze = read_or_advise(*text, options);
  const Grid& grid = maze.grid;
  text->description.insert(0, fmt::format("{} x {} {}", grid.rows(), grid.cols(),
                                          grid.walls() == Walls::thin ? "cells between thin walls" : "tiles"));
  if (const std::size_t skipped = text->page.block.lines_skipped; skipped != 0) {
    text->description += fmt::format("; skipped {} line{} of text", skipped, skipped == 1 ? "" : "s");
  }
  maze.original = text;
  return maze;
}

std::string description(const Maze& maze) { return maze.original ? maze.original->description : ""; }

std::vector<Remedy> other_readings(const Maze& maze) {
  return maze.original ? maze.original->if_no_path : std::vector<Remedy>();
}

}  // namespace puzzles::maze
