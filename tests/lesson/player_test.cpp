// Runs the command on a pseudo-terminal, and types at it.
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "support/file.hpp"
#include "testing.hpp"

namespace puzzles {
namespace {

constexpr std::string_view screen_restored = "\x1b[?25h\x1b[?1049l";

class PlayedQueens {
 public:
  explicit PlayedQueens(const char* speed) : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
    REQUIRE((grantpt(master_.get()) == 0 && unlockpt(master_.get()) == 0));
    terminal_ = Descriptor(open(ptsname(master_.get()), O_RDWR | O_NOCTTY));
    modes_ = modes();
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {0, 1, 2}) posix_spawn_file_actions_adddup2(&streams, terminal_.get(), stream);
    // As a shell starts a job: in a group of its own, and with no signal ignored.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);
    const std::array<const char*, 7> words{PUZZLES_COMMAND, "queens", "4", "--animate", "--speed", speed};
    const std::array<char*, 1> no_environment{};
    REQUIRE(posix_spawn(&child_, words[0], &streams, &attributes, const_cast<char* const*>(words.data()),
                        no_environment.data()) == 0);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
  }
  PlayedQueens(const PlayedQueens&) = delete;
  PlayedQueens& operator=(const PlayedQueens&) = delete;
  ~PlayedQueens() {
    if (child_ != 0 && kill(child_, SIGKILL) == 0) waitpid(child_, nullptr, 0);
  }

  /// Reads on until the text has appeared.
  bool shows(std::string_view text) {
    for (pollfd ready{master_.get(), POLLIN, 0}; !unread_.contains(text);) {
      std::array<char, 4096> bytes{};
      const ssize_t count = poll(&ready, 1, 30'000) == 1 ? read(ready.fd, bytes.data(), bytes.size()) : 0;
      if (count <= 0) return false;
      unread_.append(bytes.data(), static_cast<std::size_t>(count));
    }
    unread_.erase(0, unread_.find(text) + text.size());
    return true;
  }

  void type(std::string_view keys) const { write_all(master_.get(), keys, "the terminal"); }
  void send(int signal) const { kill(child_, signal); }
  void resize(winsize size) const {
    ioctl(master_.get(), TIOCSWINSZ, &size);
    send(SIGWINCH);
  }

  int status() {
    int status = 0;
    waitpid(child_, &status, WUNTRACED);
    if (!WIFSTOPPED(status)) child_ = 0;
    return status;
  }

  [[nodiscard]] bool is_as_found() const { return modes() == modes_; }

 private:
  [[nodiscard]] tcflag_t modes() const {
    termios modes{};
    tcgetattr(terminal_.get(), &modes);
    return modes.c_lflag;
  }

  Descriptor master_;
  Descriptor terminal_;
  tcflag_t modes_ = 0;
  pid_t child_ = 0;
  std::string unread_;
};

TEST_CASE("the player ends by itself, and leaves its last frame") {
  PlayedQueens played("1000");
  CHECK(played.shows(screen_restored));
  CHECK(played.shows("remove the queen from 0,3"));
  CHECK(played.status() == 0);
  CHECK(played.is_as_found());
}

TEST_CASE("the player obeys its keys, a resize and a stop") {
  PlayedQueens played("0.1");
  REQUIRE(played.shows("0/78, 0.1/s"));
  CHECK(!played.is_as_found());
  played.type("+");
  CHECK(played.shows("0.2/s"));
  played.type("nn\x1b[C\x1b[Cb");
  CHECK(played.shows("3/78, paused"));
  played.resize({10, 13, 0, 0});
  CHECK(played.shows("3/78, paused\x1b[J"));

  played.send(SIGTSTP);
  CHECK(played.shows(screen_restored));
  CHECK(WIFSTOPPED(played.status()));
  CHECK(played.is_as_found());
  played.send(SIGCONT);
  CHECK(played.shows("3/78, paused"));
  played.type("q");
  CHECK(played.shows(screen_restored));
  CHECK(played.status() == 0);
  CHECK(played.is_as_found());
}

TEST_CASE("a signal ends the player only once the terminal is restored") {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    PlayedQueens played("0.1");
    REQUIRE(played.shows("q: quit"));
    played.send(signal);
    CHECK(played.shows(screen_restored));
    const int status = played.status();
    CHECK((WIFSIGNALED(status) && WTERMSIG(status) == signal));
    CHECK(played.is_as_found());
  }
}

}  // namespace
}  // namespace puzzles
