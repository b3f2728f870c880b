#pragma once

#include <string>
#include <string_view>

#include "support/file.hpp"

namespace puzzles::queens {

/// A small file that one process at a time may use, and that always holds one whole version of its text.
/// The system drops the lock when the process ends, but a file server may keep that of a machine that has died.
class LockedFile {
 public:
  /// Creates the file, empty, if there is none. Throws if it is in use or cannot be locked, unless `no_lock`.
  LockedFile(std::string name, bool no_lock);

  [[nodiscard]] std::string read(std::size_t max_bytes) const;

  /// Returns once the text is on the disk. After a failure or a crash the file holds the old text or the new.
  void replace(std::string_view text);

 private:
  [[nodiscard]] bool open_and_lock();
  void lock(const Descriptor& file) const;

  std::string name_;
  bool no_lock_;
  std::string target_;  // With links followed
  Descriptor file_;
};

}  // namespace puzzles::queens
