#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <random>
#include <regex>
#include <span>
#include <sstream>

#include "bench.hpp"
#include "process.hpp"
#include "puzzles/number.hpp"
#include "support/fail.hpp"
#include "support/text.hpp"

namespace puzzles::bench {
namespace {

template <class... Args>
void print(fmt::format_string<Args...> pattern, Args&&... args) {
  std::fputs(fmt::format(pattern, std::forward<Args>(args)...).c_str(), stdout);
}

namespace fs = std::filesystem;

constexpr std::string_view usage = R"(Usage: scripts/bench [OPTIONS] [PATTERN]

Times the cases whose names match the regular expression PATTERN, and checks their answers.

  --repeat K        Take the median of K runs (default: 3, and up to 101 of a quick case)
  --seed S          Repeat the problems of an earlier run
  --yardsticks DIR  Also time the comparison programs that DIR holds
  --list            Print the names only
)";

struct Case {
  std::string name;
  std::function<Trial(const Setup&)> prepare;
};

std::vector<Case>& cases() {
  static std::vector<Case> all;
  return all;
}

struct Settings {
  std::regex pattern{""};
  std::optional<std::size_t> repeat;
  std::uint64_t seed = std::random_device()();
  std::optional<fs::path> yardsticks;
  bool list = false;
  bool help = false;
};

Settings read_settings(std::span<char* const> arguments) {
  Settings settings;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string_view word = arguments[index];
    const auto value = [&] { return ++index < arguments.size() ? arguments[index] : ""; };
    if (word == "--repeat") {
      settings.repeat = parse_number(value(), word, 1);
    } else if (word == "--seed") {
      settings.seed = parse_number(value(), word);
    } else if (word == "--yardsticks") {
      settings.yardsticks = value();
      if (!fs::is_directory(*settings.yardsticks)) refuse("--yardsticks needs a directory");
    } else if (word == "--list") {
      settings.list = true;
    } else if (word == "--help" || word == "-h") {
      settings.help = true;
    } else if (word.starts_with('-')) {
      refuse("unknown option {}; see --help", word);
    } else {
      settings.pattern = std::string(word);
    }
  }
  return settings;
}

class ScratchDirectory {
 public:
  ScratchDirectory() {
    if (mkdtemp(path_.data()) == nullptr) fail_errno("make", path_);
  }
  ScratchDirectory(const ScratchDirectory&) = delete;
  ScratchDirectory& operator=(const ScratchDirectory&) = delete;
  ~ScratchDirectory() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  [[nodiscard]] fs::path path() const { return path_; }

 private:
  std::string path_ = fs::temp_directory_path() / "puzzles-bench-XXXXXX";
};

std::string contents_of(const fs::path& path) {
  std::string bytes(fs::file_size(path), '\0');
  std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
  return bytes;
}

// One way to solve a trial, with what its timed runs have cost. It has no `run` if the trial lacks that way.
struct Contender {
  std::function<Cost()> run;
  std::vector<double> seconds = {};
  long peak_kibibytes = 0;

  double time_once() {
    if (!run) return 0;
    const Cost cost = run();
    peak_kibibytes = std::max(peak_kibibytes, cost.peak_kibibytes);
    return seconds.emplace_back(cost.seconds);
  }

  [[nodiscard]] double median() const {
    std::vector<double> sorted = seconds;
    std::ranges::sort(sorted);
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
  }

  [[nodiscard]] std::string time() const { return run ? fmt::format("{:.3f}", median() * 1000) : "-"; }
  [[nodiscard]] std::string memory() const {
    return run ? fmt::format("{:.1f}", static_cast<double>(peak_kibibytes) / 1024) : "-";
  }
};

Cost run_to_answer(const Words& command, const Streams& streams) {
  const auto [cost, status] = run_program(command, streams);
  const bool sat_verdict = status == 10 || status == 20;
  if (status > 1 && !sat_verdict)
    refuse("{} exited with {}: {}", command[0], status, trim(contents_of(streams.errors)));
  return cost;
}

Contender checked_binary(const Trial& trial, const Streams& streams, const fs::path& answer) {
  if (trial.arguments.empty()) return {};
  Words command = trial.arguments;
  command.insert(command.begin(), PUZZLES_PROGRAM);
  run_to_answer(command, {streams.input, answer, streams.errors});
  if (const std::string text = contents_of(answer); !trial.check(text)) refuse("the binary answered {}", quote(text));
  return {[=] { return run_to_answer(command, streams); }};
}

Contender checked_library(const Trial& trial) {
  if (!trial.library) return {};
  std::string text;
  trial.library([&](std::string_view piece) { text += piece; });
  if (!trial.check(text)) refuse("the library answered {}", quote(text));
  return {[&trial] { return Cost{seconds_taken([&] { trial.library([](std::string_view) {}); })}; }};
}

Contender warmed_yardstick(const Trial& trial, const Streams& streams, const Settings& settings) {
  if (trial.yardstick.empty() || !settings.yardsticks) return {};
  Words command = trial.yardstick;
  command[0] = *settings.yardsticks / command[0];
  if (!fs::exists(command[0])) return {};
  run_to_answer(command, streams);
  return {[=] { return run_to_answer(command, streams); }};
}

constexpr std::string_view row = "{:<44} {:>11} {:>7} {:>11} {:>12} {:>7} {:>8}\n";

void measure(const Case& chosen, const Settings& settings) {
  const ScratchDirectory scratch;
  const Setup setup{settings.seed, scratch.path()};
  const Trial trial = chosen.prepare(setup);
  const Streams streams{.input = setup.file(".input", trial.input), .errors = setup.scratch / ".errors"};
  Contender binary = checked_binary(trial, streams, setup.scratch / ".answer");
  Contender library = checked_library(trial);
  Contender yardstick = warmed_yardstick(trial, streams, settings);

  // Taking turns spreads a busy machine's noise evenly.
  double spent = 0;
  const auto wants_more = [&](std::size_t rounds) {
    return settings.repeat ? rounds < *settings.repeat : rounds < 3 || (rounds < 101 && spent < 0.2);
  };
  for (std::size_t rounds = 0; wants_more(rounds); ++rounds) {
    for (Contender* contender : {&binary, &yardstick, &library}) spent += contender->time_once();
  }

  const Contender& ours = binary.run ? binary : library;
  const std::string speedup = yardstick.run ? fmt::format("{:.2f}x", yardstick.median() / ours.median()) : "-";
  print(row, chosen.name, binary.time(), binary.memory(), library.time(), yardstick.time(), yardstick.memory(),
        speedup);
}

int run(const Settings& settings) {
  if (settings.help) {
    print("{}", usage);
    return 0;
  }
  std::erase_if(cases(), [&](const Case& each) { return !std::regex_search(each.name, settings.pattern); });
  if (cases().empty()) refuse("no case matches; see --list");
  if (settings.list) {
    for (const Case& each : cases()) print("{}\n", each.name);
    return 0;
  }

  print(row, fmt::format("case (seed {})", settings.seed), "binary ms", "MiB", "library ms", "yardstick ms", "MiB",
        "speed-up");
  int status = 0;
  for (const Case& each : cases()) {
    std::fflush(stdout);
    try {
      measure(each, settings);
    } catch (const Error& error) {
      print("{:<44} FAILED: {}\n", each.name, error.what());
      status = 1;
    }
  }
  return status;
}

}  // namespace

std::string Setup::file(std::string_view name, std::string_view contents) const {
  std::string path = scratch / name;
  std::ofstream stream(path, std::ios::binary);
  if (!(stream << contents).flush()) fail_errno("write", path);
  return path;
}

void add(std::string name, std::function<Trial(const Setup&)> prepare) {
  cases().push_back({std::move(name), std::move(prepare)});
}

Words split_at_spaces(std::string_view line) {
  Words found;
  std::istringstream stream{std::string(line)};
  for (std::string word; stream >> word;) found.push_back(word);
  return found;
}

}  // namespace puzzles::bench

int main(int argc, char** argv) {
  using namespace puzzles::bench;
  if (argc > 2 && argv[1] == launch_flag) return launch(argv + 2);
  try {
    return run(read_settings({argv + 1, argv + argc}));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 2;
  }
}
