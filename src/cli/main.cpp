#include <fcntl.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <new>

#include "cli/help.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"
#include "cli/progress_bar.hpp"
#include "puzzles/error.hpp"
#include "puzzles/numbering.hpp"
#include "support/text.hpp"

namespace puzzles::cli {
namespace {

// A file that we open must not take the number of a closed standard stream, and so receive its text.
// The stand-in faces the wrong way, so that using it still fails.
void fill_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

Exit run(int argc, const char* const* argv) {
  const std::array commands = all_commands();
  const auto parsed = parse(commands, argc, argv);
  if (const auto* invocation = std::get_if<Invocation>(&parsed)) {
    const Numbering numbering(invocation->arguments.base());
    return invocation->command->run(invocation->arguments);
  }
  Output(Arguments()).write(std::get<std::string>(parsed));
  return Exit::answer;
}

int fail(Exit status, std::string_view message) {
  ProgressBar::erase();
  std::fprintf(stderr, "puzzles: %s\n", printable(message).c_str());
  return static_cast<int>(status);
}

}  // namespace
}  // namespace puzzles::cli

int main(int argc, char** argv) {
  using puzzles::Error;
  using namespace puzzles::cli;
  std::signal(SIGPIPE, SIG_DFL);  // A closed pipe ends the program quietly, whatever the parent chose.
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit becomes a write error with a message.
  fill_closed_streams();
  try {
    return static_cast<int>(run(argc, argv));
  } catch (const Error& error) {
    return fail(error.kind() == Error::Kind::input ? Exit::bad_input : Exit::system_failure, error.message(as_option));
  } catch (const std::bad_alloc&) {
    return fail(Exit::system_failure, "out of memory; free some, or try a smaller problem");
  } catch (const std::exception& error) {
    return fail(Exit::system_failure, error.what());
  }
}
