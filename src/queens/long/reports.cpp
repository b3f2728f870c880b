// The answers of a long count, as text and as JSON.
#include "queens/long/reports.hpp"

#include <algorithm>

#include "puzzles/queens/long_count.hpp"
#include "queens/board_json.hpp"
#include "queens/long/stored.hpp"
#include "support/text.hpp"

namespace puzzles::queens {
namespace {

constexpr double seconds_an_hour = 3600;

std::string job_members(const Job& job) {
  return fmt::format(R"({},"part":{},"parts":{},"second_opinion":{})", board_members(job.board), job.shard.index,
                     job.shard.parts, job.second_opinion);
}

std::string json_hours(double seconds) { return fmt::format("{:.4g}", seconds / seconds_an_hour); }

std::string provenance_member(const std::vector<Stint>& provenance) {
  std::vector<std::string> objects;
  objects.reserve(provenance.size());
  for (const Stint& stint : provenance) {
    objects.push_back(fmt::format(R"({{"version":{},"kernel":{},"processor":{},"seconds":{:.3f}}})",
                                  json_string(stint.version), json_string(stint.kernel), json_string(stint.processor),
                                  stint.core_seconds));
  }
  return fmt::format(R"("provenance":[{}])", joined(objects, ","));
}

}  // namespace

std::string in_hours(double seconds) {
  const double hours = seconds / seconds_an_hour;
  return hours < 10 ? fmt::format("{:.2g}", hours) : fmt::format("{:.0f}", hours);
}

std::string describe(const TotalCheck& check) {
  const std::string symmetry =
      check.modulus > 1 ? fmt::format("symmetry confirms the total modulo {}; ", check.modulus) : "";
  if (check.sampled == 0) return symmetry + "random sampling meets no solution";
  return fmt::format("{}random sampling gives {:.4g} with a standard error of {:.2g}%", symmetry, check.sampled,
                     100 * check.standard_error / check.sampled);
}

std::string describe(const Status& status) {
  const double percent = status.missing.empty() ? 100 : std::min(99.9, 100 * status.share_done);
  std::string text = fmt::format("{}: {:.1f}% done, {} of {} parts finished", describe(status.board), percent,
                                 status.finished, status.parts);
  if (!status.missing.empty()) text += "\nmissing: " + status.missing;
  if (!status.begun.empty()) text += "\nbegun: " + status.begun;
  text += fmt::format("\ncore-hours: {} spent, {}", in_hours(status.core_seconds_spent),
                      !status.core_seconds_left ? "unknown how many are left"
                      : status.missing.empty()  ? "none left"
                                                : fmt::format("about {} left", in_hours(*status.core_seconds_left)));
  for (const Stint& stint : status.provenance) {
    text += stint.version == Stint::unknown
                ? "\n  not counting work stored in format v1, which kept no time"
                : fmt::format("\n  {} by version {} with the {} kernel on {}", in_hours(stint.core_seconds),
                              stint.version, stint.kernel, stint.processor);
  }
  return text;
}

std::string to_json(const Board& board, Count solutions, bool unique) {
  return fmt::format(R"({{{},"unique":{},"count":"{}"}})", board_members(board), unique, to_string(solutions));
}

std::string to_json(const Record& record) {
  return fmt::format(R"({{{},{},"record":"{}"}})", job_members(record.job), provenance_member(record.provenance),
                     to_string(record));
}

std::string to_json(const Status& status) {
  return fmt::format(R"({{{},"parts":{},"finished":{},"missing":"{}","begun":"{}","share_done":{:.6g},)"
                     R"("core_hours_spent":{},"core_hours_left":{},{}}})",
                     board_members(status.board), status.parts, status.finished, status.missing, status.begun,
                     status.share_done, json_hours(status.core_seconds_spent),
                     status.core_seconds_left ? json_hours(*status.core_seconds_left) : "null",
                     provenance_member(status.provenance));
}

std::string to_json(const Job& job, const Estimate& estimate) {
  return fmt::format(
      R"({{{},"seconds":{:.4g},"core_hours":{},"core_hours_low":{},"core_hours_high":{},"threads":{},"samples":{}}})",
      job_members(job), estimate.seconds, json_hours(estimate.core_seconds), json_hours(estimate.core_seconds_low),
      json_hours(estimate.core_seconds_high), estimate.threads, estimate.samples);
}

}  // namespace puzzles::queens
