#include "cli/command.hpp"

#include "support/fail.hpp"

namespace puzzles::cli {

Command josephus_command() {
  return {"josephus", "Not built yet", {}, {{"puzzles josephus", ""}}, [](const Arguments&) -> Exit {
            refuse("not built yet");
          }};
}

}  // namespace puzzles::cli
