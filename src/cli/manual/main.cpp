// Writes each file named on the command line. Its ending says what it holds.
#include <cstdio>
#include <exception>
#include <filesystem>
#include <map>

#include "cli/manual/manual.hpp"
#include "cli/output.hpp"

namespace puzzles::cli {
namespace {

void write_file(const std::filesystem::path& path) {
  const std::array commands = all_commands();
  const std::map<std::string, decltype(&man_page)> writers{
      {".1", man_page}, {".bash", bash_completion}, {".zsh", zsh_completion}, {".fish", fish_completion}};
  Arguments arguments;
  arguments.set(common::output, {path});
  Output output(arguments);
  output.write(writers.at(path.extension())(commands));
  output.commit();
}

}  // namespace
}  // namespace puzzles::cli

int main(int argc, char** argv) {
  try {
    for (const char* path : std::span(argv + 1, argv + argc)) puzzles::cli::write_file(path);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
