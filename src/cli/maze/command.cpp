#include "cli/command.hpp"

#include "support/fail.hpp"

namespace puzzles::cli {

Command maze_command() {
  return {
      "maze", "Not built yet", {}, {{"puzzles maze", ""}}, [](const Arguments&) -> Exit { refuse("not built yet"); }};
}

}  // namespace puzzles::cli
