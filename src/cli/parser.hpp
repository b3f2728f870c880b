#pragma once

#include <span>
#include <string>
#include <variant>

#include "cli/command.hpp"

namespace puzzles::cli {

struct Invocation {
  const Command* command;
  Arguments arguments;
};

/// The command to run, or the text that --help or --version asks for. Throws on bad usage.
std::variant<Invocation, std::string> parse(std::span<const Command> commands, int argc, const char* const* argv);

}  // namespace puzzles::cli
