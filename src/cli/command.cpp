#include "cli/command.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <memory>

#include "cli/progress_bar.hpp"
#include "puzzles/number.hpp"
#include "support/fail.hpp"
#include "support/kernel.hpp"
#include "support/text.hpp"

namespace puzzles::cli {
namespace {

constexpr auto own_endings = std::to_array<std::string_view>({"json", "svg", "png"});
/// Pictures and documents that are never written, and that a file of text would only pose as.
constexpr auto foreign_endings = std::to_array<std::string_view>(
    {"apng", "avif", "bmp", "doc", "docx", "eps",  "epub", "gif", "heic", "heif", "htm",  "html", "ico",
     "jpe",  "jpeg", "jpg", "jxl", "mp4",  "odp",  "ods",  "odt", "pbm",  "pdf",  "pgm",  "pnm",  "ppm",
     "ppt",  "pptx", "ps",  "psd", "rtf",  "svgz", "tga",  "tif", "tiff", "webm", "webp", "xls",  "xlsx"});

}  // namespace

std::vector<std::string_view> Option::choices() const {
  std::vector<std::string_view> words;
  if (!value.contains('|')) return words;
  for (std::size_t from = 0; from < value.size(); from += words.back().size() + 1) {
    words.push_back(value.substr(from, value.find('|', from) - from));
  }
  return words;
}

std::vector<Option> every_option(const Command& command) {
  std::vector<Option> options;
  for (const Group& group : command.groups) options.append_range(group.options);
  options.append_range(common::group().options);
  return options;
}

std::string synopsis(const Command& command) {
  std::string line = fmt::format("puzzles {}", command.name);
  for (const Option& option : every_option(command)) {
    if (option.is_positional() || option.arity == Arity::bare) line += fmt::format(" [{}]", option.value);
  }
  return line + " [OPTIONS]";
}

void Arguments::set(const Option& option, std::vector<std::string> values) {
  if (option.takes_file() && option.name != common::output.name) inputs_.append_range(values);
  values_[option.name] = std::move(values);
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

std::size_t Arguments::choice_index(const Option& option) const {
  const std::optional<std::string> given = text(option);
  if (!given) return 0;
  const std::vector<std::string_view> choices = option.choices();
  const auto found = std::ranges::find(choices, folded(*given));
  if (found == choices.end()) refuse("{} must be one of {}, not {}", option.name, option.value, quote(*given));
  return static_cast<std::size_t>(found - choices.begin());
}

std::optional<Format> Arguments::format(const Option& option) const {
  const std::vector<std::string_view> choices = option.choices();
  const std::string file = folded(text(common::output).value_or(""));
  const std::string ending = file.contains('.') ? file.substr(file.rfind('.') + 1) : "";
  const bool is_ours = std::ranges::contains(own_endings, ending);
  if (std::ranges::contains(foreign_endings, ending) ||
      (is_ours && !has(option) && !std::ranges::contains(choices, ending))) {
    refuse("this answer cannot be written as {}; name a {}.svg, .json or .txt file", ending,
           std::ranges::contains(choices, "png") ? ".png, " : "");
  }
  if (!has(option) && !is_ours) return {};
  // The first choice is text, under whatever name suits the puzzle.
  const std::string_view chosen = has(option) ? choices[choice_index(option)] : ending;
  return chosen == choices.front()
             ? Format::text
             : static_cast<Format>(std::ranges::find(format_names, chosen) - format_names.begin());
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

std::optional<unsigned> Arguments::base() const {
  return has(common::base) ? std::optional(choice<unsigned>(common::base)) : std::nullopt;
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
  // A note that cannot be written must not stop the job.
  for (const Line part : Lines(line)) std::fprintf(stderr, "%s\n", printable(part.text).c_str());
}

}  // namespace puzzles::cli
