// Subcommands are plain data, so that the parser, the man page and the completions all come from one definition.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/cell.hpp"
#include "puzzles/execution.hpp"
#include "puzzles/format.hpp"

namespace puzzles::cli {

enum class Exit { answer = 0, no_answer = 1, bad_input = 2, system_failure = 3 };

enum class Arity {
  once,
  repeated,  // --place 0,0 --place 1,2
  several,   // --merge a b c
  bare,      // Once, and its name may be left out: queens 8
};

struct Option {
  std::string_view name;   // "--unique", "-n", or "FILE" for a positional argument
  std::string_view value;  // Empty for a flag; else a placeholder such as "FILE", or choices such as "text|json"
  std::string_view help;
  Arity arity = Arity::once;
  std::string_view alias = {};  // A short name beside the long one

  [[nodiscard]] std::vector<std::string_view> choices() const;
  [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
  [[nodiscard]] bool takes_file() const { return value == "FILE"; }
};

/// The options for one job, as --help and the man page list them.
struct Group {
  std::string_view title;
  std::vector<Option> options;
};

/// The options given, as typed, with the checks that turn them into values.
class Arguments {
 public:
  void set(const Option& option, std::vector<std::string> values);

  [[nodiscard]] bool has(const Option& option) const { return values_.contains(option.name); }
  [[nodiscard]] std::span<const std::string> all(const Option& option) const;
  [[nodiscard]] std::optional<std::string> text(const Option& option) const;
  [[nodiscard]] std::optional<std::uint64_t> number(
      const Option& option, std::uint64_t least = 0,
      std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
  [[nodiscard]] std::vector<Cell> cells(const Option& option) const;
  /// Every file that is named, apart from that of --output.
  [[nodiscard]] std::span<const std::string> inputs() const { return inputs_; }

  /// The choice given, or else the first. `Enum` lists its values in the order of the option's choices.
  template <class Enum>
  [[nodiscard]] Enum choice(const Option& option) const {
    return static_cast<Enum>(choice_index(option));
  }

  /// The format that the option names, or else the ending of --output's file.
  [[nodiscard]] std::optional<Format> format(const Option& option) const;

  /// Refuses two of these together.
  void allow_one_of(std::initializer_list<Option> options) const;
  /// Refuses `option` together with any of `others`.
  void forbid_with(const Option& option, std::initializer_list<Option> others) const;

  /// That of --base, if it is given.
  [[nodiscard]] std::optional<unsigned> base() const;
  /// Threads, kernel and progress bar, as the common options ask.
  [[nodiscard]] Execution execution() const;
  /// Prints a line on standard error, unless --quiet.
  void note(std::string_view line) const;

 private:
  [[nodiscard]] std::size_t choice_index(const Option& option) const;

  std::map<std::string_view, std::vector<std::string>> values_;
  std::vector<std::string> inputs_;
};

struct Example {
  std::string_view line;
  std::string_view meaning;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::vector<Group> groups;  // The everyday options first; the common ones are added
  std::vector<Example> examples;
  Exit (*run)(const Arguments&);
};

namespace common {

inline constexpr Option output{"--output", "FILE", "Write the answer to FILE, whole or not at all", Arity::once, "-o"};
inline constexpr Option base{"--base", "0|1", "Count rows, columns and seats from this number"};
inline constexpr Option threads{"--threads", "T", "Use T threads (default: every processor)", Arity::once, "-t"};
inline constexpr Option kernel{"--kernel", "auto|portable|avx2|avx512", "Use this vector kernel"};
inline constexpr Option progress{"--progress", "", "Log progress even without a terminal"};
inline constexpr Option quiet{"--quiet", "", "Print only the answer and errors", Arity::once, "-q"};
// The parser has these two built in.
inline constexpr Option help{"--help", "", "Print the options and some examples", Arity::once, "-h"};
inline constexpr Option version{"--version", "", "Print the version and the vector kernel in use"};

inline Group group() { return {"Output and running", {output, base, quiet, progress, threads, kernel, help}}; }

}  // namespace common

/// Such as "puzzles josephus [N] [M] [OPTIONS]".
std::string synopsis(const Command& command);
/// The command's own options, then the common ones.
std::vector<Option> every_option(const Command& command);

Command queens_command();
Command josephus_command();
Command maze_command();

inline std::array<Command, 3> all_commands() { return {queens_command(), josephus_command(), maze_command()}; }

}  // namespace puzzles::cli
