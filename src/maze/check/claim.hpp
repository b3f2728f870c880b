#pragma once

#include <span>
#include <string>
#include <vector>

#include "puzzles/io.hpp"
#include "puzzles/maze/route.hpp"
#include "support/bits.hpp"

namespace puzzles::maze {

struct Footprint {
  Cell cell;
  u32 line = 0;  ///< Of the output
};

/// What one part of a program's output says the route is.
struct Claim {
  enum class Form { moves, cells, map, no_route };

  Form form = Form::no_route;
  u32 line = 0;
  std::vector<Footprint> walk =
      {};                  ///< From the first cell to the last. Cells are as printed, so in the output's base.
  std::string fault = {};  ///< Why a map's marks make no walk.
};

/// Whether one straight move leads from a floor cell to the other.
bool are_joined(const Grid& grid, Cell from, Cell to);

/// At least one. `name` is for messages.
std::vector<Claim> read_claims(std::string_view text, std::string_view name, const Grid& grid, const Ends& ends);

/// If these plain lines start with a drawing of the maze, adds what its marks claim and returns its height; else 0.
std::size_t read_marked_map(std::span<const std::string> lines, u32 first_line, const Grid& grid, const Ends& ends,
                            std::vector<Claim>& claims);

}  // namespace puzzles::maze
