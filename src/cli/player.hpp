#pragma once

#include "puzzles/trace.hpp"

namespace puzzles::cli {

/// Plays on the terminal of standard output until the last step or the key q, and then prints the frame that it ended
/// on. The terminal is put back as it was before any signal stops or ends the program.
void play(const Animation& animation, bool colour);

}  // namespace puzzles::cli
