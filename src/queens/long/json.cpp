#include "puzzles/queens/long_count.hpp"
#include "queens/board_json.hpp"

namespace puzzles::queens {
namespace {

std::string job_members(const Job& job) {
  return fmt::format(R"({},"part":{},"parts":{},"second_opinion":{})", board_members(job.board), job.shard.index,
                     job.shard.parts, job.second_opinion);
}

}  // namespace

std::string to_json(const Board& board, Count solutions, bool unique) {
  return fmt::format(R"({{{},"unique":{},"count":"{}"}})", board_members(board), unique, to_string(solutions));
}

std::string to_json(const Record& record) {
  return fmt::format(R"({{{},"record":"{}"}})", job_members(record.job), to_string(record));
}

std::string to_json(const Job& job, const Estimate& estimate) {
  return fmt::format(R"({{{},"seconds":{:.4g},"core_hours":{:.4g},"threads":{},"samples":{}}})", job_members(job),
                     estimate.seconds, estimate.core_seconds / 3600, estimate.threads, estimate.samples);
}

}  // namespace puzzles::queens
