#pragma once

#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace puzzles {

/// An option or function of the library, by its name in these headers. The value may be a placeholder such as ROW,COL.
struct Setting {
  std::string name;
  std::string value = {};
};

/// One way past a refusal.
struct Remedy {
  std::vector<Setting> settings;  ///< To be used together.
  std::string when;               ///< When or why to choose it, as in "if 1 means floor"; may be empty.

  Remedy(std::string name, std::string value, std::string reason = {});
  explicit Remedy(std::vector<Setting> together, std::string reason = {});
};

/// The one error that the library throws, apart from std::bad_alloc and whatever your callbacks throw.
/// what() is a single line that names the cause, the place and the way out.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    input,      ///< The problem or file is wrong, ambiguous or past a limit.
    system,     ///< A read or write failed, or the job cannot fit in memory.
    cancelled,  ///< The progress callback returned false.
  };

  Error(Kind kind, const std::string& cause, std::span<const Remedy> remedies = {});

  [[nodiscard]] Kind kind() const noexcept { return kind_; }
  [[nodiscard]] std::string cause() const { return {what(), cause_size_}; }
  [[nodiscard]] std::span<const Remedy> remedies() const noexcept { return *remedies_; }

  /// Like what(), for a program that has its own names for the settings.
  [[nodiscard]] std::string message(std::string (*spell)(const Setting&)) const;

 private:
  Kind kind_;
  std::size_t cause_size_;
  std::shared_ptr<const std::vector<Remedy>> remedies_;  // Shared, so that a copy cannot throw
};

}  // namespace puzzles
