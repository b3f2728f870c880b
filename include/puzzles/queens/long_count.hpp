// Counts that take hours or years: estimated first, saved as they go, and shared among machines.
// All of them use Method::split. The manual's page on long counts describes the stored formats.
#pragma once

#include <cstdint>
#include <map>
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

/// A finished job.
struct Record {
  Job job;
  std::uint64_t units = 0;  ///< How many units of work the whole board has.
  Count sum = 0;            ///< The job's share of the count, on a scale that keeps it whole.
};

/// Does the job. With a `checkpoint` file it starts from what that holds, if it exists, and saves to it twice a second
/// and when cancelled. A file that is damaged, unrelated, for another job or in use is refused and left as it is.
Record run(const Job& job, const Execution& execution = {}, const std::optional<std::string>& checkpoint = {});

/// The number of solutions, or of those up to symmetry, from the record of a whole count.
Count solutions(const Record& whole, bool unique = false, const Execution& execution = {});

/// One line with a checksum, less its line end, for Merger::add.
std::string to_string(const Record& record);

struct Merged {
  Record whole;
  std::uint64_t parts = 0;
  std::uint64_t confirmed = 0;  ///< Parts that have both a first and a second opinion.
};

/// Gathers records, in any order, into the record of the whole count.
class Merger {
 public:
  static constexpr std::size_t max_source_bytes = std::size_t{1} << 28;

  /// Records of any other board than `expected` are foreign. Without it, the most common problem decides.
  explicit Merger(const std::optional<Board>& expected = {});

  /// Takes every record in the text and passes over what lies between them, such as a job's log.
  void add(const Source& source);

  /// Throws unless the set is complete and consistent, naming damaged, foreign and conflicting records and missing
  /// parts. With `need_both_opinions`, a part is missing until it has both.
  [[nodiscard]] Merged merge(bool need_both_opinions = false) const;

 private:
  struct Entry {
    std::string place;
    std::uint64_t part;
    bool second_opinion;
    Count sum;
  };
  struct Problem {
    Record first;
    std::vector<Entry> entries;
  };

  void add_record(std::string_view text, const std::string& place);
  [[nodiscard]] const Problem* chosen_problem() const;

  std::optional<Board> expected_;
  std::map<std::string, Problem> problems_;  // By description
  std::vector<std::string> unreadable_;
};

struct Estimate {
  double seconds = 0;       ///< On this machine, with `threads` threads.
  double core_seconds = 0;  ///< Summed over the threads.
  unsigned threads = 0;
  std::uint64_t samples = 0;  ///< Places in the work that were timed.
};

/// Times a random sample of the job's real work for about `sampling_seconds`: less if the job itself is shorter, and
/// up to ten times as long if its units are too slow for a fair sample.
Estimate estimate(const Job& job, const Execution& execution = {}, double sampling_seconds = 4);

/// The problem and its answer as one JSON object, on one line. Counts are decimal strings.
std::string to_json(const Board& board, Count solutions, bool unique);
std::string to_json(const Record& record);
std::string to_json(const Job& job, const Estimate& estimate);

}  // namespace puzzles::queens
