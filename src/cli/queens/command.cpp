#include "cli/command.hpp"

#include "support/fail.hpp"

namespace puzzles::cli {

Command queens_command() {
  return {"queens", "Not built yet", {}, {{"puzzles queens", ""}}, [](const Arguments&) -> Exit {
            refuse("not built yet");
          }};
}

}  // namespace puzzles::cli
