#include "process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>

#include "support/file.hpp"

namespace puzzles::bench {
namespace {

constexpr int report_descriptor = 3;

}  // namespace

Outcome run_program(const Words& command, const Streams& streams) {
  Words launcher{PUZZLES_BENCH_PROGRAM, std::string(launch_flag)};
  launcher.insert(launcher.end(), command.begin(), command.end());
  std::vector<char*> argv;
  for (std::string& word : launcher) argv.push_back(word.data());
  argv.push_back(nullptr);

  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) fail_errno("make", "a pipe");
  const Descriptor reader(ends[0]);
  Descriptor writer(ends[1]);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, streams.input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams.output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, streams.errors.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_adddup2(&actions, writer.get(), report_descriptor);
  pid_t child = 0;
  const int failure = posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  errno = failure;
  if (failure != 0) fail_errno("run", launcher[0]);

  writer = Descriptor();
  waitpid(child, nullptr, 0);
  Outcome outcome;
  if (read(reader.get(), &outcome, sizeof outcome) != sizeof outcome) refuse("cannot run {}", command[0]);
  return outcome;
}

int launch(char* const* command) {
  int status = 0;
  rusage usage{};
  bool finished = false;
  const double seconds = seconds_taken([&] {
    pid_t child = 0;
    finished = posix_spawn(&child, command[0], nullptr, nullptr, command, environ) == 0 &&
               wait4(child, &status, 0, &usage) == child;
  });
  const Outcome outcome{{seconds, usage.ru_maxrss}, WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)};
  return finished && write(report_descriptor, &outcome, sizeof outcome) == sizeof outcome ? 0 : 1;
}

}  // namespace puzzles::bench
