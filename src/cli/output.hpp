#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "puzzles/io.hpp"
#include "puzzles/verdict.hpp"
#include "support/draft.hpp"

namespace puzzles::cli {

/// Where the answer goes: standard output, or the file of --output, which only commit() replaces.
/// Make it before a long job, so that a bad path, or one of the run's inputs, is refused before the work is done.
class Output {
 public:
  explicit Output(const Arguments& arguments);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() { drop_draft(); }

  void write(std::string_view bytes);
  [[nodiscard]] Sink sink() {
    return [this](std::string_view bytes) { write(bytes); };
  }
  void commit();
  /// For a run that found no answer, which is no reason to lose an older one.
  void commit_unless_replacing();
  /// Writes and commits the verdict of a check.
  Exit conclude(const Verdict& verdict, Format format);

  [[nodiscard]] bool is_terminal() const { return terminal_; }
  /// The format, in the base of --base, and in colour where that suits.
  [[nodiscard]] Style style(Format format) const;

 private:
  void open_file();
  void need_draft();
  void drop_draft();

  std::string name_ = "standard output";
  std::string target_;  // The file to replace, with links followed
  std::string draft_path_;
  std::optional<Draft> draft_;
  bool replaces_ = false;
  Descriptor file_;
  int descriptor_ = STDOUT_FILENO;
  bool terminal_ = false;
};

}  // namespace puzzles::cli
