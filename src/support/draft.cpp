#include "support/draft.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cstdio>

#include "support/system.hpp"

namespace puzzles {

Draft::Draft(std::string target, std::string draft_path, std::string shown_name)
    : target_(std::move(target)),
      path_(std::move(draft_path)),
      shown_name_(std::move(shown_name)),
      file_(open_unnamed(folder_of(target_))) {
  struct stat old{};
  const bool replaces = stat(target_.c_str(), &old) == 0;
  unlink(path_.c_str());
  if (!file_.is_open()) {
    file_ = Descriptor(open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666));
    if (!file_.is_open()) fail_errno("write", shown_name_);
    named_ = true;
  }
  if (replaces) fchmod(file_.get(), old.st_mode & 0777);
}

Draft::~Draft() {
  if (named_) unlink(path_.c_str());
}

Descriptor Draft::commit() {
  if (fsync(file_.get()) != 0) fail_errno("write", shown_name_);
  named_ = named_ || give_name(file_, path_);
  if (!named_ || std::rename(path_.c_str(), target_.c_str()) != 0) fail_errno("write", shown_name_);
  named_ = false;
  return std::move(file_);
}

}  // namespace puzzles
