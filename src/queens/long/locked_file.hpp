#pragma once

#include <string>
#include <string_view>

#include "support/file.hpp"

namespace puzzles::queens {

/// A small file that one process at a time may use, and that always holds one whole version of its text.
/// The system drops the lock when the process ends, however it ends, so none is ever stale.
class LockedFile {
 public:
  /// Creates the file, empty, if there is none. Throws if it is in use.
  explicit LockedFile(std::string name);

  [[nodiscard]] std::string read(std::size_t max_bytes) const;

  /// Returns once the text is on the disk. After a failure or a crash the file holds the old text or the new.
  void replace(std::string_view text);

 private:
  [[nodiscard]] bool open_and_lock();
  void lock(const Descriptor& file) const;

  std::string name_;
  std::string target_;  // With links followed
  Descriptor file_;
};

}  // namespace puzzles::queens
