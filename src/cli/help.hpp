// What the command says about its own options.
#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"
#include "puzzles/error.hpp"

namespace puzzles::cli {

std::string help(std::span<const Command> commands);
std::string help(const Command& command);

/// A setting that the library suggests, as it would be typed in a shell.
std::string as_option(const Setting& setting);

}  // namespace puzzles::cli
