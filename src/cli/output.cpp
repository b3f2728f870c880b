#include "cli/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <random>

#include "cli/progress_bar.hpp"
#include "puzzles/numbering.hpp"

namespace puzzles::cli {
namespace {

std::atomic<const char*> unfinished_file = nullptr;

void remove_unfinished_file_and_die(int signal_number) {
  if (const char* path = unfinished_file) unlink(path);
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

bool is_same_file(const struct stat& one, const struct stat& other) {
  return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

// A file that the shell has already opened for writing, as /dev/stdout is, must be added to and not replaced.
std::optional<int> open_descriptor_of(const struct stat& file) {
  constexpr int last_in_shell = 9;
  for (int descriptor = STDOUT_FILENO; descriptor <= last_in_shell; ++descriptor) {
    struct stat status{};
    const bool same = fstat(descriptor, &status) == 0 && is_same_file(status, file);
    if (same && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY) return descriptor;
  }
  return std::nullopt;
}

// The last link may lead to a file that is yet to be made.
std::string with_links_followed(std::filesystem::path path) {
  std::error_code ignored;  // Whoever opens the file reports it.
  for (int links = 0; links < 40 && is_symlink(path, ignored); ++links) path = path.parent_path() / read_symlink(path);
  return weakly_canonical("." / path, ignored).string();
}

void refuse_to_replace_input(const std::string& output, std::span<const std::string> inputs) {
  struct stat written{}, read{};
  const bool exists = stat(output.c_str(), &written) == 0;
  if (exists && !S_ISREG(written.st_mode)) return;
  const auto is_input = [&](const std::string& input) {
    if (input == "-") return false;
    // A checkpoint may be yet to be made.
    return exists ? stat(input.c_str(), &read) == 0 && is_same_file(read, written)
                  : with_links_followed(input) == with_links_followed(output);
  };
  if (std::ranges::any_of(inputs, is_input) ||
      (exists && fstat(STDIN_FILENO, &read) == 0 && is_same_file(read, written))) {
    refuse("the answer would replace {}, which this run reads; give --output another file", output);
  }
}

}  // namespace

Output::Output(const Arguments& arguments) {
  if (const auto path = arguments.text(common::output); path && *path != "-") {
    name_ = *path;
    refuse_to_replace_input(name_, arguments.inputs());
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
    replaces_ = exists;
    for (const int signal_number : {SIGINT, SIGTERM, SIGHUP}) {
      if (std::signal(signal_number, remove_unfinished_file_and_die) == SIG_IGN) std::signal(signal_number, SIG_IGN);
    }
    // Only a trial, so that a long count which is killed leaves nothing behind.
    need_draft();
    drop_draft();
  }
}

void Output::need_draft() {
  if (target_.empty() || draft_) return;
  draft_path_ = fmt::format("{}.puzzles-draft-{:08x}", folder_of(target_), std::random_device()());
  unfinished_file = draft_path_.c_str();
  descriptor_ = draft_.emplace(target_, draft_path_, name_).file().get();
}

void Output::drop_draft() {
  draft_.reset();
  unfinished_file = nullptr;
}

void Output::write(std::string_view bytes) {
  if (terminal_) ProgressBar::erase();
  need_draft();
  write_all(descriptor_, bytes, name_);
}

void Output::commit() {
  if (target_.empty()) return;
  need_draft();
  draft_->commit();
  drop_draft();
}

void Output::commit_unless_replacing() {
  if (!replaces_) commit();
}

Exit Output::conclude(const Verdict& verdict, Format format) {
  write((format == Format::json ? to_json(verdict) : describe(verdict)) + '\n');
  commit();
  return verdict.passed() ? Exit::answer : Exit::no_answer;
}

Style Output::style(Format format) const {
  const char* no_colour = std::getenv("NO_COLOR");
  Style style(format);
  style.base = Numbering::base();
  style.colour = terminal_ && (no_colour == nullptr || *no_colour == '\0');
  return style;
}

}  // namespace puzzles::cli
