// The man page and the shell completions, written at build time from the tables that the parser reads.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "support/format.hpp"

namespace puzzles::cli {

std::string man_page(std::span<const Command> commands);
std::string bash_completion(std::span<const Command> commands);
std::string zsh_completion(std::span<const Command> commands);
std::string fish_completion(std::span<const Command> commands);

/// Puts a backslash before each of the `special` characters.
inline std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char symbol : text) {
    if (special.contains(symbol)) result += '\\';
    result += symbol;
  }
  return result;
}

}  // namespace puzzles::cli
