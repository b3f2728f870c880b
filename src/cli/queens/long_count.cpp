#include "cli/queens/long_count.hpp"

#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "cli/queens/stop_signals.hpp"
#include "puzzles/queens/audit.hpp"
#include "puzzles/queens/long_count.hpp"
#include "queens/long/reports.hpp"
#include "support/fail.hpp"
#include "support/stopwatch.hpp"

namespace puzzles::cli {
namespace {

constexpr double hour = 3600;

/// Lets `watch` see each report before the callback that is already there.
Execution watched(Execution execution, ProgressCallback watch) {
  execution.progress = [watch = std::move(watch), next = execution.progress](const Progress& progress) {
    return watch(progress) && (!next || next(progress));
  };
  return execution;
}

bool backtracks(queens::Method way) { return way == queens::Method::bitmask || way == queens::Method::classic; }

std::string_view method_name(queens::Method way) {
  return way == queens::Method::classic ? "classic" : way == queens::Method::bitmask ? "bitmask" : "split";
}

class CountCommand {
 public:
  CountCommand(const Arguments& arguments, const CountRequest& request)
      : arguments_(arguments), request_(request), execution_(arguments.execution()) {}

  std::string answer() {
    if (arguments_.has(long_count::merge)) return merge();
    if (arguments_.has(long_count::estimate)) return estimate();
    if (arguments_.has(long_count::shard)) return shard();
    if (arguments_.has(long_count::checkpoint) || arguments_.has(long_count::second_opinion)) return total(run_job());
    result_ = queens::count(*request_.board, request_.options, warning_if_long());
    return format_count(*request_.board, result_.solutions);
  }

  void print_stats() const {
    std::string line = fmt::format("method {}", method_name(result_.method));
    if (result_.method == queens::Method::split) line += fmt::format(", {} kernel", name(execution_.kernel));
    if (result_.method == queens::Method::classic) line += fmt::format(", {} checks", result_.checks);
    arguments_.note(fmt::format("{}, {:.3f} s", line, stopwatch_.seconds()));
  }

 private:
  [[nodiscard]] queens::Job job() const {
    if (request_.options.unique) queens::require_symmetric(*request_.board);
    const auto shard = arguments_.text(long_count::shard);
    return {*request_.board, shard ? queens::parse_shard(*shard, long_count::shard.name) : queens::Shard{},
            arguments_.has(long_count::second_opinion)};
  }

  [[nodiscard]] std::string format_count(const queens::Board& board, queens::Count solutions) const {
    return request_.json ? to_json(board, solutions, request_.options.unique) : queens::to_string(solutions);
  }

  [[nodiscard]] std::string total(const queens::Record& whole) const {
    // A new bar, since the search for symmetric solutions starts from nothing.
    return format_count(whole.job.board, solutions(whole, request_.options.unique, arguments_.execution()));
  }

  [[nodiscard]] std::string shard() const {
    const queens::Record record = run_job();
    return request_.json ? to_json(record) : to_string(record);
  }

  [[nodiscard]] std::string merge() const {
    queens::Merger merger(request_.board);
    for (const std::string& file : arguments_.all(long_count::merge)) merger.add(Source::file(file));
    const bool both_opinions = arguments_.has(long_count::second_opinion);
    if (arguments_.has(long_count::status)) {
      const queens::Status status = merger.status(both_opinions);
      return request_.json ? to_json(status) : describe(status);
    }
    const queens::Merged merged = merger.merge(both_opinions, execution_);
    arguments_.note(describe(merged.check));
    if (merged.confirmed != 0) {
      arguments_.note(fmt::format("a second opinion confirms {} of {} parts", merged.confirmed, merged.parts));
    }
    return total(merged.whole);
  }

  [[nodiscard]] std::string estimate() const {
    const queens::Estimate found = queens::estimate(job(), execution_);
    if (request_.json) return to_json(job(), found);
    return fmt::format("about {} on {} thread{} ({} core-hours; 90% interval {} to {} core-hours)",
                       describe_duration(found.seconds), found.threads, found.threads == 1 ? "" : "s",
                       queens::in_hours(found.core_seconds), queens::in_hours(found.core_seconds_low),
                       queens::in_hours(found.core_seconds_high));
  }

  [[nodiscard]] queens::Record run_job() const {
    const std::optional<std::string> file = arguments_.text(long_count::checkpoint);
    if (!file) return run(job(), warning_if_long());

    const StopSignals signals;
    std::optional<double> fraction;
    const auto watch = [&](const Progress& progress) {
      if (!fraction && progress.done > 0 && progress.fraction < 1) {
        arguments_.note(fmt::format("resuming {} from {:.1f}%", *file, 100 * progress.fraction));
      }
      fraction = progress.fraction;
      return !StopSignals::received();
    };
    try {
      return run(job(), watched(warning_if_long(), watch), file, arguments_.has(long_count::no_lock));
    } catch (const Error& error) {
      if (error.kind() == Error::Kind::cancelled) {
        arguments_.note(fmt::format("stopped and saved in {}; the same command resumes", *file));
      }
      throw;
    }
  }

  /// Judges by the pace of the run's first seconds, which costs a short count nothing.
  [[nodiscard]] Execution warning_if_long() const {
    if (arguments_.has(common::quiet)) return execution_;
    const auto watch = [this, first = std::optional<double>(), warned = false](const Progress& progress) mutable {
      constexpr double seconds_to_judge = 3;
      if (!first) first = progress.fraction;
      const double elapsed = stopwatch_.seconds(), gained = progress.fraction - *first;
      if (warned || elapsed < seconds_to_judge || gained <= 0) return true;
      warned = elapsed * (1 - progress.fraction) / gained > hour;
      if (warned) arguments_.note(fmt::format("this count looks set to take over an hour; {}", advice()));
      return true;
    };
    return watched(execution_, watch);
  }

  [[nodiscard]] std::string_view advice() const {
    if (arguments_.has(long_count::checkpoint)) return "its --checkpoint lets you stop and resume at any time";
    if (backtracks(request_.options.method)) return "the default method is faster and has --checkpoint";
    return "--estimate says how long, and --checkpoint FILE lets it stop and resume";
  }

  const Arguments& arguments_;
  const CountRequest& request_;
  Execution execution_;
  Stopwatch stopwatch_;
  queens::CountResult result_{0, queens::Method::split};
};

void check_usage(const Arguments& arguments, const CountRequest& request) {
  arguments.allow_one_of({long_count::estimate, long_count::checkpoint, long_count::merge, long_count::audit});
  arguments.forbid_with(long_count::merge, {long_count::shard});
  arguments.forbid_with(long_count::audit, {long_count::shard});
  if (!request.board && !arguments.has(long_count::merge)) refuse("give the board's size, as in -n 8");
  if (request.options.unique && arguments.has(long_count::shard)) {
    refuse("--unique belongs with --merge, not --shard; the same records give both counts");
  }
  for (const Option& option : long_count::options) {
    if (arguments.has(option) && backtracks(request.options.method)) {
      refuse("{} works only with the split method; drop --method", option.name);
    }
  }
}

Exit run_audit(const Arguments& arguments, const CountRequest& request) {
  const queens::AuditOptions options{*arguments.number(long_count::audit, 1, queens::AuditOptions::max_keys),
                                     request.seed, arguments.has(long_count::second_opinion)};
  Output output(arguments);
  const queens::AuditResult result = queens::audit(*request.board, options, arguments.execution());
  output.write((request.json ? to_json(result) : describe(result)) + '\n');
  output.commit();
  return result.passed() ? Exit::answer : Exit::no_answer;
}

}  // namespace

Exit run_count(const Arguments& arguments, const CountRequest& request) {
  check_usage(arguments, request);
  if (arguments.has(long_count::audit)) return run_audit(arguments, request);
  Output output(arguments);
  CountCommand command(arguments, request);
  output.write(command.answer() + '\n');
  output.commit();
  if (request.stats) command.print_stats();
  return Exit::answer;
}

}  // namespace puzzles::cli
