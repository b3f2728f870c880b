#include "cli/command.hpp"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <memory>

#include "cli/progress_bar.hpp"
#include "puzzles/number.hpp"
#include "support/fail.hpp"
#include "support/kernel.hpp"
#include "support/text.hpp"

namespace puzzles::cli {
namespace {

std::string lower_case(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

}  // namespace

std::vector<std::string_view> Option::choices() const {
  std::vector<std::string_view> words;
  if (value.find('|') == std::string_view::npos) return words;
  for (std::size_t from = 0; from < value.size(); from += words.back().size() + 1) {
    words.push_back(value.substr(from, value.find('|', from) - from));
  }
  return words;
}

std::vector<Option> every_option(const Command& command) {
  std::vector<Option> options = command.options;
  options.insert(options.end(), common::options.begin(), common::options.end());
  return options;
}

std::span<const std::string> Arguments::all(const Option& option) const {
  return has(option) ? values_.at(option.name) : std::span<const std::string>();
}

std::optional<std::string> Arguments::text(const Option& option) const {
  return has(option) ? std::optional(all(option).front()) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::number(const Option& option, std::uint64_t least, std::uint64_t most) const {
  if (!has(option)) return {};
  return parse_number(all(option).front(), option.name, least, most);
}

std::vector<Cell> Arguments::cells(const Option& option) const {
  std::vector<Cell> parsed;
  for (const std::string& given : all(option)) parsed.push_back(parse_cell(given, option.name));
  return parsed;
}

std::size_t Arguments::choice_index(const Option& option, const std::optional<std::string>& given) {
  if (!given) return 0;
  const std::vector<std::string_view> choices = option.choices();
  const auto found = std::ranges::find(choices, lower_case(*given));
  if (found == choices.end()) refuse("{} must be one of {}, not {}", option.name, option.value, quote(*given));
  return static_cast<std::size_t>(found - choices.begin());
}

std::optional<std::string> Arguments::format_name(const Option& option) const {
  if (has(option)) return text(option);
  const std::string file = lower_case(text(common::output).value_or(""));
  for (const std::string_view type : {"json", "svg", "png"}) {
    if (!file.ends_with(fmt::format(".{}", type))) continue;
    if (std::ranges::count(option.choices(), type) != 0) return std::string(type);
    refuse("this answer cannot be written as {}; name a .svg file, or choose a {}", type, option.name);
  }
  return {};
}

void Arguments::allow_one_of(std::initializer_list<Option> options) const {
  for (const Option& option : options) forbid_with(option, options);
}

void Arguments::forbid_with(const Option& option, std::initializer_list<Option> others) const {
  for (const Option& other : others) {
    if (other.name != option.name && has(option) && has(other)) {
      refuse("{} and {} cannot be used together; drop one", option.name, other.name);
    }
  }
}

Execution Arguments::execution() const {
  Execution execution;
  execution.threads = static_cast<unsigned>(number(common::threads, 1, Execution::max_threads).value_or(0));
  if (const auto index = choice<int>(common::kernel); index != 0) execution.kernel = static_cast<Kernel>(index - 1);
  require_available(execution.kernel);

  const bool terminal = isatty(STDERR_FILENO) != 0;
  if (!has(common::quiet) && (terminal || has(common::progress))) {
    execution.progress = [bar = std::make_shared<ProgressBar>(terminal)](const Progress& progress) {
      bar->update(progress);
      return true;
    };
  }
  return execution;
}

void Arguments::note(std::string_view line) const {
  if (has(common::quiet)) return;
  ProgressBar::erase();
  std::fprintf(stderr, "%s\n", printable(line).c_str());  // A note that cannot be written must not stop the job.
}

}  // namespace puzzles::cli
