#include <vector>

#include "cli/manual/manual.hpp"

namespace puzzles::cli {
namespace {

constexpr std::array top_level_options{common::help, common::version};

std::vector<std::string_view> spellings(const Option& option) {
  if (option.is_positional()) return {};
  if (option.alias.empty()) return {option.name};
  return {option.alias, option.name};
}

std::string choices_of(const Option& option) { return joined(option.choices(), " "); }

// In double quotes, as both zsh and fish read them.
std::string in_quotes(std::string_view text) { return fmt::format("\"{}\"", escaped(text, "\\\"$")); }

// Bash

constexpr std::string_view bash_script = R"(# bash completion for puzzles
_puzzles() {{
  local current=$2 previous=$3 words='' files=false
  # Bash splits --format=json into three words.
  if [[ $previous == = ]]; then previous=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
  if ((COMP_CWORD == 1)); then
    words='{}'
  else
    case ${{COMP_WORDS[1]}}:$previous in
{}    esac
  fi
  if $files && [[ $current != -* ]]; then
    compopt -o default
  else
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  fi
}}
complete -F _puzzles puzzles
)";

std::string bash_cases(const Command& command) {
  std::string cases;
  std::vector<std::string_view> names;
  bool bare_files = false;
  for (const Option& option : every_option(command)) {
    bare_files |= option.takes_file() && (option.is_positional() || option.arity == Arity::several);
    const std::string action = option.takes_file() ? "files=true" : fmt::format("words='{}'", choices_of(option));
    for (const std::string_view name : spellings(option)) {
      names.push_back(name);
      if (!option.value.empty()) cases += fmt::format("      {}:{}) {} ;;\n", command.name, name, action);
    }
  }
  return cases + fmt::format("      {}:*) words='{}' files={} ;;\n", command.name, joined(names, " "), bare_files);
}

// Zsh

constexpr std::string_view zsh_script = R"(#compdef puzzles
local curcontext=$curcontext state state_descr line
local -A opt_args
local -a puzzles=(
{})
_arguments -C{} \
  ':puzzle:{{_describe puzzle puzzles}}' '*:: :->arguments' && return
[[ $state == arguments ]] || return
case $words[1] in
{}esac
)";

std::string zsh_argument(const Option& option) {
  if (option.value.empty()) return "";
  const std::string action = option.takes_file()        ? "_files"
                             : option.choices().empty() ? " "
                                                        : '(' + choices_of(option) + ')';
  return fmt::format(":{}:{}", escaped(option.value, ":"), action);
}

std::string zsh_specs(std::span<const Option> options) {
  std::string specs;
  const auto add = [&](const std::string& spec) { specs += " \\\n    " + in_quotes(spec); };
  for (const Option& option : options) {
    if (option.is_positional()) add(zsh_argument(option));
    if (option.arity == Arity::bare) add(':' + zsh_argument(option));
    if (option.arity == Arity::several) add('*' + zsh_argument(option));
    for (const std::string_view name : spellings(option)) {
      const std::string_view attached = option.value.empty() ? "" : name.starts_with("--") ? "=" : "+";
      add(fmt::format("{}{}{}[{}]{}", option.arity == Arity::repeated ? "*" : "", name, attached,
                      escaped(option.help, "[]"), zsh_argument(option)));
    }
  }
  return specs;
}

// Fish

std::string fish_line(std::string_view condition, const Option& option) {
  std::string line = fmt::format("complete -c puzzles -n '{}'", condition);
  for (const std::string_view name : spellings(option)) {
    line += name.starts_with("--") ? fmt::format(" -l {}", name.substr(2)) : fmt::format(" -s {}", name.substr(1));
  }
  if (!option.value.empty() && !option.is_positional()) line += " -r";
  if (!option.value.empty()) line += option.takes_file() ? " -F" : fmt::format(" -f -a '{}'", choices_of(option));
  return fmt::format("{} -d {}\n", line, in_quotes(option.help));
}

}  // namespace

std::string bash_completion(std::span<const Command> commands) {
  std::vector<std::string_view> first_words;
  std::string cases;
  for (const Command& command : commands) {
    first_words.push_back(command.name);
    cases += bash_cases(command);
  }
  for (const Option& option : top_level_options) first_words.push_back(option.name);
  return fmt::format(bash_script, joined(first_words, " "), cases);
}

std::string zsh_completion(std::span<const Command> commands) {
  std::string summaries, cases;
  for (const Command& command : commands) {
    summaries += fmt::format("  {}:{}\n", command.name, in_quotes(command.summary));
    cases += fmt::format("  {}) _arguments{} ;;\n", command.name, zsh_specs(every_option(command)));
  }
  return fmt::format(zsh_script, summaries, zsh_specs(top_level_options), cases);
}

std::string fish_completion(std::span<const Command> commands) {
  constexpr std::string_view at_start = "__fish_use_subcommand";
  std::string script = "# fish completion for puzzles\ncomplete -c puzzles -f\n";
  for (const Option& option : top_level_options) script += fish_line(at_start, option);
  for (const Command& command : commands) {
    script +=
        fmt::format("complete -c puzzles -n {} -a {} -d {}\n", at_start, command.name, in_quotes(command.summary));
    for (const Option& option : every_option(command)) {
      script += fish_line(fmt::format("__fish_seen_subcommand_from {}", command.name), option);
      if (option.arity == Arity::several && option.takes_file()) {
        script += fmt::format("complete -c puzzles -n '__fish_contains_opt {}' -F\n", option.name.substr(2));
      }
    }
  }
  return script;
}

}  // namespace puzzles::cli
