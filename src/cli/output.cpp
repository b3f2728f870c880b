#include "cli/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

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

}  // namespace

Output::Output(const Arguments& arguments) {
  if (const auto path = arguments.text(common::output); path && *path != "-") {
    name_ = *path;
    open_file();
    descriptor_ = file_.get();
  }
  terminal_ = isatty(descriptor_) != 0;
}

void Output::open_file() {
  if (name_.empty()) refuse("{} needs a file name", common::output.name);
  struct stat old{};
  const bool exists = stat(name_.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // A device or a pipe must be written, not replaced.
    file_ = Descriptor(open(name_.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file_.is_open()) fail_errno("write", name_);
    return;
  }
  if (exists && access(name_.c_str(), W_OK) != 0) fail_errno("write", name_);
  target_ = exists ? std::filesystem::canonical(name_).string() : name_;
  temporary_ = target_ + ".XXXXXX";
  file_ = Descriptor(mkstemp(temporary_.data()));
  if (!file_.is_open()) fail_errno("write", name_);
  fchmod(file_.get(), exists ? old.st_mode & 0777 : default_permissions());

  unfinished_file = temporary_.c_str();
  for (const int signal_number : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal_number, remove_unfinished_file_and_die) == SIG_IGN) std::signal(signal_number, SIG_IGN);
  }
}

Output::~Output() {
  unfinished_file = nullptr;
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void Output::write(std::string_view bytes) const {
  if (terminal_) ProgressBar::erase();
  write_all(descriptor_, bytes, name_);
}

void Output::commit() {
  if (temporary_.empty()) return;
  if (fsync(descriptor_) != 0 || std::rename(temporary_.c_str(), target_.c_str()) != 0) fail_errno("write", name_);
  unfinished_file = nullptr;
  temporary_.clear();
}

bool Output::wants_colour() const {
  const char* no_colour = std::getenv("NO_COLOR");
  return terminal_ && (no_colour == nullptr || *no_colour == '\0');
}

}  // namespace puzzles::cli
