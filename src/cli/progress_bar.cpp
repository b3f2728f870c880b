#include "cli/progress_bar.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>

#include "support/format.hpp"

namespace puzzles::cli {
namespace {

constexpr std::size_t bar_width = 24;
constexpr const char* clear_line = "\r\x1b[K";

std::atomic<bool> bar_is_showing = false;

std::string three_figures(double value) { return fmt::format("{:.{}f}", value, value < 10 ? 2 : value < 100 ? 1 : 0); }

std::string describe_rate(double per_second) {
  constexpr std::array prefixes{"", "k", "M", "G", "T"};
  std::size_t prefix = 0;
  for (; per_second >= 1000 && prefix + 1 < prefixes.size(); ++prefix) per_second /= 1000;
  return three_figures(per_second) + prefixes[prefix];
}

}  // namespace

std::string describe_duration(double seconds) {
  constexpr double minute = 60, hour = 60 * minute, day = 24 * hour, year = 365.25 * day;
  if (seconds >= 2 * year) return three_figures(seconds / year) + " years";
  if (seconds >= 2 * day) return three_figures(seconds / day) + " days";
  if (seconds >= 2 * hour) return three_figures(seconds / hour) + " hours";
  if (seconds >= 2 * minute) return three_figures(seconds / minute) + " min";
  return three_figures(seconds) + " s";
}

void ProgressBar::update(const Progress& progress) {
  if (!first_) {
    first_ = progress;
    stopwatch_ = {};
  }
  const double seconds = stopwatch_.seconds();
  if (seconds < next_shown_) return;
  // Log lines thin out, so that a run of months leaves a log that can be read.
  next_shown_ = seconds + (terminal_ ? 0.2 : std::clamp(seconds / 20, 1.0, 600.0));
  const std::string line = describe(progress, seconds);
  std::fputs((terminal_ ? clear_line + line : line + '\n').c_str(), stderr);
  bar_is_showing = terminal_;
}

void ProgressBar::erase() {
  if (bar_is_showing.exchange(false)) std::fputs(clear_line, stderr);
}

std::string ProgressBar::describe(const Progress& progress, double seconds) const {
  const std::string rate =
      fmt::format("{} {}/s", describe_rate((progress.done - first_->done) / seconds), progress.unit);
  if (progress.fraction < 0) return fmt::format("{:.0f} {}, {}", progress.done, progress.unit, rate);

  const double fraction = std::min(progress.fraction, 1.0);
  const double gained = fraction - first_->fraction;
  const std::string left = gained > 0 ? describe_duration(seconds * (1 - fraction) / gained) : "unknown time";
  const std::string filled(static_cast<std::size_t>(fraction * bar_width), '#');
  return fmt::format("[{:-<{}}] {:4.1f}%, {}, {} left", filled, bar_width, 100 * fraction, rate, left);
}

}  // namespace puzzles::cli
