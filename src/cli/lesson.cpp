#include "cli/lesson.hpp"

#include <algorithm>
#include <cstdlib>

#include "cli/output.hpp"
#include "cli/player.hpp"
#include "puzzles/josephus/trace.hpp"
#include "puzzles/maze/trace.hpp"
#include "puzzles/queens/trace.hpp"
#include "support/fail.hpp"
#include "support/fields.hpp"
#include "support/text.hpp"

namespace puzzles::cli::lesson {
namespace {

std::string_view mode_of(const Arguments& arguments) { return arguments.has(trace) ? trace.name : animate.name; }

void require_method(const Arguments& arguments, std::string_view own) {
  const std::string given = folded(arguments.text({"--method", "", ""}).value_or("auto"));
  if (given != "auto" && given != own) {
    refuse("{} follows --method {}, not {}; drop --method", mode_of(arguments), own, quote(given));
  }
}

std::optional<double> speed_of(const Arguments& arguments) {
  const std::optional<std::string> given = arguments.text(speed);
  if (!given) return {};
  const double value = number_in<double>(*given).value_or(0);
  if (value >= Animation::least_speed && value <= Animation::most_speed) return value;
  refuse("--speed must be from {} to {} steps a second, not {}", Animation::least_speed, Animation::most_speed,
         quote(*given));
}

void require_screen(const Arguments& arguments, const Output& output) {
  const char* const kind = std::getenv("TERM");
  if (!output.is_terminal() || arguments.has(common::output) || (kind != nullptr && std::string_view(kind) == "dumb")) {
    refuse("--animate needs a terminal to play on; add -o FILE.svg for a browser, or use --trace for text");
  }
}

/// `write` returns false if the trace ends in failure.
Exit show(const Arguments& arguments, Format format, const std::function<bool(const Style&, const Sink&)>& write,
          const std::function<Animation(const Style&)>& record) {
  Output output(arguments);
  if (arguments.has(trace)) {
    if (format == Format::svg) refuse("--trace writes text or json; use --animate for svg");
    const bool succeeded = write(output.style(format), output.sink());
    output.commit();
    return succeeded ? Exit::answer : Exit::no_answer;
  }

  if (format != Format::text && format != Format::svg) {
    refuse("--animate plays on a terminal or writes svg, not {}; --trace writes text or json", name(format));
  }
  const std::optional<double> chosen_speed = speed_of(arguments);
  Animation animation = record(output.style(format));
  animation.speed = chosen_speed.value_or(animation.speed);
  if (format == Format::text) {
    require_screen(arguments, output);
    play(animation, output.style(format).colour);
    return Exit::answer;
  }
  write_svg(animation, output.sink());
  output.commit();
  if (const double minutes = static_cast<double>(animation.steps) / animation.speed / 60; minutes >= 5) {
    arguments.note(fmt::format("its {} steps play for {:.0f} minutes; --speed or --limit shortens that",
                               animation.steps, minutes));
  }
  return Exit::answer;
}

}  // namespace

bool is_wanted(const Arguments& arguments, Command (*command)(), std::initializer_list<Option> problem) {
  arguments.allow_one_of({trace, animate});
  if (arguments.has(speed) && !arguments.has(animate)) refuse("--speed needs --animate");
  if (!arguments.has(trace) && !arguments.has(animate)) return false;
  std::vector<Option> allowed = common::group().options;
  allowed.append_range(group_with_limit().options);
  allowed.append_range(problem);
  for (const Option& option : every_option(command())) {
    if (arguments.has(option) && !std::ranges::contains(allowed, option.name, &Option::name)) {
      refuse("{} shows the tutorial's steps, which have no {}; drop one", mode_of(arguments), option.name);
    }
  }
  return true;
}

Exit run(const Arguments& arguments, Format format, const queens::Board& board) {
  require_method(arguments, "classic");
  const queens::TraceOptions options{arguments.number(limit, 1)};
  const auto write = [&](const Style& style, const Sink& sink) {
    queens::write_trace(board, style, sink, options);
    return true;
  };
  return show(arguments, format, write, [&](const Style& style) { return queens::animate(board, style, options); });
}

Exit run(const Arguments& arguments, Format format, const josephus::Problem& problem,
         const josephus::SolveOptions& options) {
  require_method(arguments, "list");
  const josephus::TraceOptions tracing{options.names, options.steps, arguments.number(limit, 1)};
  const auto write = [&](const Style& style, const Sink& sink) {
    josephus::write_trace(problem, style, sink, tracing);
    return true;
  };
  return show(arguments, format, write, [&](const Style& style) { return josephus::animate(problem, style, tracing); });
}

Exit run(const Arguments& arguments, Format format, const maze::Maze& maze, const maze::SolveOptions& options) {
  const maze::Ends ends = maze::choose_ends(maze, options.start, options.goals).ends;
  if (const std::string read = maze::description(maze); !read.empty()) arguments.note("read " + read);
  const maze::TraceOptions tracing{options.order, arguments.number(limit, 1)};
  return show(
      arguments, format,
      [&](const Style& style, const Sink& sink) { return maze::write_trace(maze.grid, ends, style, sink, tracing); },
      [&](const Style& style) { return maze::animate(maze.grid, ends, style, tracing); });
}

}  // namespace puzzles::cli::lesson
