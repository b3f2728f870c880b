#include "cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/help.hpp"
#include "support/fail.hpp"

namespace puzzles::cli {
namespace {

// Values stay text, since CLI11 would wrap -5 around and read 010 as eight.
void declare(CLI::App& app, const Option& option) {
  std::string names(option.name);
  if (!option.alias.empty()) names += fmt::format(",{}", option.alias);
  if (option.arity == Arity::bare) names += fmt::format(",{}", option.value);
  if (option.value.empty()) {
    app.add_flag(names)->disable_flag_override();
    return;
  }
  CLI::Option* declared = app.add_option(names, CLI::callback_t());
  declared->type_name(std::string(option.value));
  if (option.arity == Arity::repeated) declared->take_all();
  if (option.arity == Arity::several) declared->expected(1, -1)->allow_extra_args()->take_all();
}

}  // namespace

std::variant<Invocation, std::string> parse(std::span<const Command> commands, int argc, const char* const* argv) {
  CLI::App app("", "puzzles");
  app.set_version_flag("--version", fmt::format("puzzles {} ({} kernel)", version(), name(best_kernel())));
  app.require_subcommand(0, 1);
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(std::string(command.name));
    if (!std::ranges::contains(argv, argv + argc, command.name)) continue;  // Declaring takes longer than most answers.
    for (const Option& option : every_option(command)) {
      if (option.name != common::help.name) declare(*subcommand, option);
    }
  }
  const auto chosen = [&]() -> const Command* {
    const auto given = [&](const Command& command) { return app.got_subcommand(std::string(command.name)); };
    const auto found = std::ranges::find_if(commands, given);
    return found == commands.end() ? nullptr : &*found;
  };

  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    return chosen() != nullptr ? help(*chosen()) : help(commands);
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
