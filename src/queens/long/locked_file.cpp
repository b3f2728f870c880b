#include "queens/long/locked_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <climits>
#include <cstdlib>

#include "support/draft.hpp"
#include "support/text.hpp"

namespace puzzles::queens {

LockedFile::LockedFile(std::string name, bool no_lock) : name_(std::move(name)), no_lock_(no_lock) {
  if (name_.empty() || name_ == "-") refuse("a checkpoint needs the name of a file");
  if (struct stat status{}; stat(name_.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
    refuse("{} is not a regular file; name one for the checkpoint", name_);
  }
  while (!open_and_lock()) {
  }
  std::array<char, PATH_MAX> path;
  if (realpath(name_.c_str(), path.data()) == nullptr) fail_errno("open", name_);
  target_ = path.data();
}

// False if the file's owner replaced it between our opening and locking, so that we hold a discarded version.
bool LockedFile::open_and_lock() {
  file_ = Descriptor(open(name_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!file_.is_open()) fail_errno("write", name_);
  lock(file_);
  struct stat held{}, named{};
  if (fstat(file_.get(), &held) != 0 || stat(name_.c_str(), &named) != 0) fail_errno("open", name_);
  return held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

void LockedFile::lock(const Descriptor& file) const {
  if (no_lock_ || flock(file.get(), LOCK_EX | LOCK_NB) == 0) return;
  if (errno == EWOULDBLOCK) refuse("{} is in use by another run; wait for that to end, or name another file", name_);
  if (errno == ENOLCK || errno == ENOSYS || errno == EOPNOTSUPP) {
    const Remedy unlocked("no_lock", "", "if no other run will use it, or keep it on another file system");
    throw Error(Error::Kind::system, fmt::format("cannot lock {}: its file system gives no locks", name_),
                {&unlocked, 1});
  }
  fail_errno("lock", name_);
}

// Through the locked descriptor, because on NFS closing any other would release the lock.
std::string LockedFile::read(std::size_t max_bytes) const {
  off_t offset = 0;
  const auto read_some = [&](std::span<char> buffer) {
    const ssize_t got = pread(file_.get(), buffer.data(), buffer.size(), offset);
    if (got < 0) fail_errno("read", name_);
    offset += got;
    return static_cast<std::size_t>(got);
  };
  return read_text({name_, read_some}, max_bytes);
}

void LockedFile::replace(std::string_view text) {
  // The lock covers this name too. It is always the same, so crashes leave at most one such file.
  Draft draft(target_, target_ + ".puzzles-draft", name_);
  lock(draft.file());  // Before it takes the name, so that the name is never free
  write_all(draft.file().get(), text, name_);
  file_ = draft.commit();

  // Makes the new name outlast a power cut. Some file systems cannot, and then the old version is still whole.
  const Descriptor folder(open(folder_of(target_).c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.is_open()) fsync(folder.get());
}

}  // namespace puzzles::queens
