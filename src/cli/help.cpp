#include "cli/help.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "support/format.hpp"

namespace puzzles::cli {
namespace {

std::string row(std::string_view term, std::string_view meaning) {
  constexpr std::size_t width = 24;
  if (term.size() < width) return fmt::format("  {:{}}{}\n", term, width, meaning);
  return fmt::format("  {}\n{}", term, row("", meaning));
}

std::string describe(const Group& group) {
  std::string text = fmt::format("\n{}:\n", group.title);
  for (const Option& option : group.options) {
    std::string term = option.alias.empty() ? "" : fmt::format("{}, ", option.alias);
    term += option.name;
    if (!option.value.empty() && !option.is_positional()) term += fmt::format(" {}", option.value);
    text += row(option.arity == Arity::several ? term + "..." : term, option.help);
  }
  return text;
}

std::string describe(std::span<const Example> examples) {
  std::size_t width = 0;
  for (const Example& example : examples) width = std::max(width, example.line.size());
  std::string text = "\nExamples:\n";
  for (const Example& example : examples) text += fmt::format("  {:{}}  # {}\n", example.line, width, example.meaning);
  return text;
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || std::string_view(",./:=_").contains(c);
  };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string word = "'";
  for (const char symbol : text) word += symbol == '\'' ? "'\\''" : std::string(1, symbol);
  return word + '\'';
}

}  // namespace

std::string help(std::span<const Command> commands) {
  std::string text = "Solves N-Queens, the Josephus problem and mazes.\nUsage: puzzles PUZZLE [OPTIONS]\n\nPuzzles:\n";
  std::vector<Example> examples;
  for (const Command& command : commands) {
    text += row(command.name, command.summary);
    examples.push_back(command.examples.front());
  }
  return text + describe(Group{"Options", {common::help, common::version}}) + describe(examples);
}

std::string help(const Command& command) {
  std::string text = fmt::format("{}\nUsage: {}\n", command.summary, synopsis(command));
  for (const Group& group : command.groups) text += describe(group);
  return text + describe(common::group()) + describe(command.examples);
}

std::string as_option(const Setting& setting) {
  const std::map<std::string, std::string> renamed{
      {"find_one", "one"}, {"read_board", "board"}, {"shortest_diagonal", "diagonal"}};
  std::string option = "--" + (renamed.contains(setting.name) ? renamed.at(setting.name) : setting.name);
  std::ranges::replace(option, '_', '-');
  if (setting.value.empty()) return option;
  // After a space, a value that starts with a dash would pass for an option.
  return option + (setting.value.starts_with('-') ? '=' : ' ') + shell_word(setting.value);
}

}  // namespace puzzles::cli
