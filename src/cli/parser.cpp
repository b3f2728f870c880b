#include "cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "support/fail.hpp"

namespace puzzles::cli {
namespace {

// Values stay text, since CLI11 would wrap -5 around and read 010 as eight.
void declare(CLI::App& app, const Option& option) {
  const std::string names = fmt::format("{}{}{}", option.alias, option.alias.empty() ? "" : ",", option.name);
  if (option.value.empty()) {
    app.add_flag(names)->description(std::string(option.help))->disable_flag_override();
    return;
  }
  CLI::Option* declared = app.add_option(names, CLI::callback_t(), std::string(option.help));
  declared->type_name(std::string(option.value));
  if (option.arity == Arity::repeated) declared->take_all();
  if (option.arity == Arity::several) declared->expected(1, -1)->allow_extra_args()->take_all();
}

std::string describe(std::span<const Example> examples) {
  std::size_t width = 0;
  for (const Example& example : examples) width = std::max(width, example.line.size());
  std::string text = "Examples:\n";
  for (const Example& example : examples) text += fmt::format("  {:{}}  # {}\n", example.line, width, example.meaning);
  return text;
}

std::string help(const CLI::App& app, std::span<const Example> examples) {
  std::string text = app.help();
  text.erase(text.find_last_not_of('\n') + 1);
  return fmt::format("{}\n\n{}", text, describe(examples));
}

}  // namespace

std::variant<Invocation, std::string> parse(std::span<const Command> commands, int argc, const char* const* argv) {
  CLI::App app("Solves N-Queens, the Josephus problem and mazes.", "puzzles");
  app.set_version_flag("--version", fmt::format("puzzles {} ({} kernel)", version(), name(best_kernel())));
  app.require_subcommand(0, 1);
  std::vector<Example> first_examples;
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(std::string(command.name), std::string(command.summary));
    for (const Option& option : every_option(command)) declare(*subcommand, option);
    first_examples.push_back(command.examples.front());
  }
  const auto chosen = [&]() -> const Command* {
    const auto given = [&](const Command& command) { return app.got_subcommand(std::string(command.name)); };
    const auto found = std::ranges::find_if(commands, given);
    return found == commands.end() ? nullptr : &*found;
  };

  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    return help(app, chosen() != nullptr ? chosen()->examples : first_examples);
  } catch (const CLI::CallForVersion& call) {
    return fmt::format("{}\n", call.what());
  } catch (const CLI::ParseError& error) {
    refuse("{}; see puzzles {}--help", error.what(), chosen() != nullptr ? fmt::format("{} ", chosen()->name) : "");
  }
  if (chosen() == nullptr) refuse("name a puzzle: queens, josephus or maze; see puzzles --help");

  Invocation invocation{chosen(), {}};
  const CLI::App* subcommand = app.get_subcommand(std::string(chosen()->name));
  for (const Option& option : every_option(*chosen())) {
    const CLI::Option* parsed = subcommand->get_option(std::string(option.name));
    if (parsed->count() != 0) invocation.arguments.set(option, parsed->results());
  }
  return invocation;
}

}  // namespace puzzles::cli
