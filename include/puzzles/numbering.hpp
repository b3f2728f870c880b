#pragma once

#include <optional>

namespace puzzles {

/// While it lives, this thread's errors, summaries and reports count rows, columns and seats from `base`, as
/// Style::base does for an answer. An empty base changes nothing. Cells and seats as values are never affected.
class Numbering {
 public:
  /// Refuses a base other than 0 or 1.
  explicit Numbering(std::optional<unsigned> base);
  Numbering(const Numbering&) = delete;
  Numbering& operator=(const Numbering&) = delete;
  ~Numbering();

  /// Empty if none was chosen: seats then count from 1 and the others from 0.
  static std::optional<unsigned> base();

 private:
  std::optional<unsigned> outer_;
};

}  // namespace puzzles
