#pragma once

#include <stdexcept>
#include <string>

namespace puzzles {

/// The one error that the library throws, apart from std::bad_alloc and whatever your callbacks throw.
/// what() is a single line that names the cause, the place and the way out.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    input,      ///< The problem or file is wrong, ambiguous or past a limit.
    system,     ///< A read or write failed, or the job cannot fit in memory.
    cancelled,  ///< The progress callback returned false.
  };

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}

  [[nodiscard]] Kind kind() const noexcept { return kind_; }

 private:
  Kind kind_;
};

}  // namespace puzzles
