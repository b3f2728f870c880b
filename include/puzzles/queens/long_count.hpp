// Counts that take hours or years: estimated first, saved as they go, and shared among machines.
// All of them use Method::split. The manual's page on long counts describes the stored formats.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/io.hpp"
#include "puzzles/queens/count.hpp"

namespace puzzles::queens {

/// Part `index`, from 0, of `parts` that cost about the same. The default is the whole count.
struct Shard {
  static constexpr std::uint64_t max_parts = 1'000'000'000'000'000'000;

  std::uint64_t index = 0;
  std::uint64_t parts = 1;

  friend bool operator==(const Shard&, const Shard&) = default;
};

/// Reads "I/K". An Error's message starts with `what`.
Shard parse_shard(std::string_view text, std::string_view what);

/// What one run is to count.
struct Job {
  Board board;
  Shard shard = {};
  bool second_opinion = false;  ///< Reach the same sum from the mirror images, by different arithmetic.
};

/// The work that one release did on a job with one kernel and one kind of processor.
struct Stint {
  /// Stands for all three names in work that was stored in format v1, which kept neither them nor the time.
  static constexpr std::string_view unknown = "unknown";

  std::string version{unknown};
  std::string kernel{unknown};
  std::string processor{unknown};  ///< With underscores for spaces.
  double core_seconds = 0;         ///< Processor time, summed over the threads.
};

/// A finished job.
struct Record {
  Job job;
  std::uint64_t units = 0;             ///< How many units of work the whole board has.
  Count sum = 0;                       ///< The job's share of the count, on a scale that keeps it whole.
  std::vector<Stint> provenance = {};  ///< Empty in a record of format v1.
};

/// Does the job. With a `checkpoint` file it starts from what that holds, if it exists, and saves to it as it goes and
/// when cancelled. A file that is damaged, unrelated, for another job or in use is refused and left as it is, and so is
/// a resumed count whose total cannot be right. `no_lock` uses the file without asking whether it is in use.
Record run(const Job& job, const Execution& execution = {}, const std::optional<std::string>& checkpoint = {},
           bool no_lock = false);

/// The number of solutions, or of those up to symmetry, from the record of a whole count.
Count solutions(const Record& whole, bool unique = false, const Execution& execution = {});

/// One line with a checksum, less its line end, for Merger::add.
std::string to_string(const Record& record);

/// The tests that a total has passed. Neither owes anything to the method that counted it.
struct TotalCheck {
  unsigned modulus = 1;       ///< The board's symmetry fixes the total's remainder on division by this.
  double sampled = 0;         ///< The number of solutions that random paths through the search tree point to.
  double standard_error = 0;  ///< Of `sampled`.
};

struct Merged {
  Record whole;
  std::uint64_t parts = 0;
  std::uint64_t confirmed = 0;  ///< Parts that have both a first and a second opinion.
  TotalCheck check = {};
};

/// How a count in parts stands. Lists of parts are written as in "2-3,5", which is how Slurm takes a job array.
struct Status {
  Board board;
  std::uint64_t parts = 0;
  std::uint64_t finished = 0;
  std::string missing = {};  ///< The parts that are not finished.
  std::string begun = {};    ///< Those of them that have a checkpoint, or one of two opinions.
  double share_done = 0;     ///< From 0 to 1, weighted by predicted cost.
  double core_seconds_spent = 0;
  std::optional<double> core_seconds_left = {};  ///< At the pace so far; unknown until some work has been timed.
  std::vector<Stint> provenance = {};
};

/// Gathers records, in any order, into the record of the whole count.
class Merger {
 public:
  static constexpr std::size_t max_source_bytes = std::size_t{1} << 28;

  /// Records of any other board than `expected` are foreign. Without it, the most common problem decides.
  explicit Merger(const std::optional<Board>& expected = {});
  Merger(Merger&&) noexcept;
  Merger& operator=(Merger&&) noexcept;
  ~Merger();

  /// Takes every record and checkpoint in the text and passes over what lies between them, such as a job's log.
  void add(const Source& source);

  /// Throws unless the records are complete and consistent and their total can be right, naming damaged, foreign and
  /// conflicting records and missing parts. With `need_both_opinions`, a part is missing until it has both.
  [[nodiscard]] Merged merge(bool need_both_opinions = false, const Execution& execution = {}) const;

  /// Also uses checkpoints, and allows missing parts. It throws for the other faults.
  [[nodiscard]] Status status(bool need_both_opinions = false) const;

 private:
  struct Gathered;
  std::unique_ptr<Gathered> gathered_;
};

struct Estimate {
  double seconds = 0;       ///< On this machine, with `threads` threads.
  double core_seconds = 0;  ///< Processor time, summed over the threads.
  unsigned threads = 0;
  std::uint64_t samples = 0;    ///< Places in the work that were timed.
  double core_seconds_low = 0;  ///< With core_seconds_high, a 90% interval.
  double core_seconds_high = 0;
};

/// Times a new random sample of the job's real work for about `sampling_seconds`: less if the job itself is shorter,
/// and ten times as long or more if its units are too slow for a fair sample.
Estimate estimate(const Job& job, const Execution& execution = {}, double sampling_seconds = 4);

/// For a person to read, less the last line end.
std::string describe(const TotalCheck& check);
std::string describe(const Status& status);

/// The problem and its answer as one JSON object, on one line. Counts are decimal strings.
std::string to_json(const Board& board, Count solutions, bool unique);
std::string to_json(const Record& record);
std::string to_json(const Status& status);
std::string to_json(const Job& job, const Estimate& estimate);

}  // namespace puzzles::queens
