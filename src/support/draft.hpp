#pragma once

#include <string>

#include "support/file.hpp"

namespace puzzles {

/// The next contents of a file, which replace the old whole or not at all, and keep its permissions.
/// Where the file system allows, the draft has no name until commit(), so even a killed process leaves nothing behind.
class Draft {
 public:
  /// `target` is no link. `draft_path` lies in its folder and is the caller's to overwrite. Messages say `shown_name`.
  Draft(std::string target, std::string draft_path, std::string shown_name);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  [[nodiscard]] const Descriptor& file() const { return file_; }

  /// Returns the file, still open, once it is on the disk under the target's name.
  Descriptor commit();

 private:
  std::string target_;
  std::string path_;
  std::string shown_name_;
  Descriptor file_;
  bool named_ = false;
};

/// The path up to and including its last slash, or else "./".
inline std::string folder_of(const std::string& path) {
  return path.contains('/') ? path.substr(0, path.rfind('/') + 1) : "./";
}

}  // namespace puzzles
