// The man page and the shell completions, written at build time from the tables that the parser reads.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace puzzles::cli {

std::string man_page(std::span<const Command> commands);
std::string bash_completion(std::span<const Command> commands);
std::string zsh_completion(std::span<const Command> commands);
std::string fish_completion(std::span<const Command> commands);

// The parser has these two built in.
inline constexpr Option help_option{"--help", "", "Print the options and some examples", Arity::once, "-h"};
inline constexpr Option version_option{"--version", "", "Print the version and the vector kernel in use"};

inline bool is_positional(const Option& option) { return !option.name.starts_with('-'); }

/// Puts a backslash before each of the `special` characters.
inline std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char symbol : text) {
    if (special.find(symbol) != std::string_view::npos) result += '\\';
    result += symbol;
  }
  return result;
}

}  // namespace puzzles::cli
