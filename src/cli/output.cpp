#include "cli/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <optional>

#include "cli/progress_bar.hpp"

namespace puzzles::cli {
namespace {

std::atomic<const char*> unfinished_file = nullptr;

void remove_unfinished_file_and_die(int signal_number) {
  if (const char* path = unfinished_file) unlink(path);
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

mode_t default_permissions() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

// A file that the shell has already opened for writing, as /dev/stdout is, must be added to and not replaced.
std::optional<int> open_descriptor_of(const struct stat& file) {
  constexpr int last_in_shell = 9;
  for (int descriptor = STDOUT_FILENO; descriptor <= last_in_shell; ++descriptor) {
    struct stat status{};
    const bool same = fstat(descriptor, &status) == 0 && status.st_dev == file.st_dev && status.st_ino == file.st_ino;
    if (same && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY) return descriptor;
  }
  return std::nullopt;
}

// The last link may lead to a file that is yet to be made.
std::string with_links_followed(std::filesystem::path path) {
  while (is_symlink(path)) path = path.parent_path() / read_symlink(path);
  return path.string();
}

}  // namespace

Output::Output(const Arguments& arguments) {
  if (const auto path = arguments.text(common::output); path && *path != "-") {
    name_ = *path;
    open_file();
  }
  terminal_ = isatty(descriptor_) != 0;
}

void Output::open_file() {
  if (name_.empty()) refuse("{} needs a file name", common::output.name);
  struct stat old{};
  const bool exists = stat(name_.c_str(), &old) == 0;
  if (exists ? access(name_.c_str(), W_OK) != 0 : errno != ENOENT) fail_errno("write", name_);
  if (const auto inherited = exists ? open_descriptor_of(old) : std::nullopt) {
    descriptor_ = *inherited;
  } else if (exists && !S_ISREG(old.st_mode)) {  // A device or a pipe must be written, not replaced.
    file_ = Descriptor(descriptor_ = open(name_.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file_.is_open()) fail_errno("write", name_);
  } else {
    target_ = with_links_followed(name_);
    permissions_ = exists ? old.st_mode & 0777 : default_permissions();
    for (const int signal_number : {SIGINT, SIGTERM, SIGHUP}) {
      if (std::signal(signal_number, remove_unfinished_file_and_die) == SIG_IGN) std::signal(signal_number, SIG_IGN);
    }
    // Only a trial, so that a long count which is killed leaves nothing behind.
    need_draft();
    drop_draft();
  }
}

void Output::need_draft() {
  if (target_.empty() || !draft_.empty()) return;
  std::string path = target_ + ".XXXXXX";
  file_ = Descriptor(descriptor_ = mkstemp(path.data()));
  if (!file_.is_open()) fail_errno("write", name_);
  draft_ = std::move(path);
  unfinished_file = draft_.c_str();
  fchmod(descriptor_, permissions_);
}

void Output::drop_draft() {
  if (draft_.empty()) return;
  unlink(draft_.c_str());
  unfinished_file = nullptr;
  draft_.clear();
}

void Output::write(std::string_view bytes) {
  if (terminal_) ProgressBar::erase();
  need_draft();
  write_all(descriptor_, bytes, name_);
}

void Output::commit() {
  if (target_.empty()) return;
  need_draft();
  if (fsync(descriptor_) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0) fail_errno("write", name_);
  unfinished_file = nullptr;
  draft_.clear();
}

bool Output::wants_colour() const {
  const char* no_colour = std::getenv("NO_COLOR");
  return terminal_ && (no_colour == nullptr || *no_colour == '\0');
}

}  // namespace puzzles::cli
