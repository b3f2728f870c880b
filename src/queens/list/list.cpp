#include "puzzles/queens/list.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "puzzles/queens/draw.hpp"
#include "queens/count/methods.hpp"
#include "queens/list/parts.hpp"
#include "queens/list/search.hpp"
#include "queens/open_squares.hpp"
#include "support/fail.hpp"
#include "support/kernel.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

void require_listable(const Board& board, const ListOptions& options) {
  if (board.size > max_list_size) {
    refuse({Remedy("find_one", "", "for a solution of a larger board")}, "a list needs n of at most {}, not {}",
           max_list_size, board.size);
  }
  validate(board, max_list_size);
  if (options.unique) require_symmetric(board);
  if (options.method == Method::split) {
    refuse({{"method", "bitmask"}, {"method", "classic"}}, "method split counts solutions without ever seeing one");
  }
}

u64 stream_classic(const Board& board, const Encoder& encoder, const Sink& sink, const ListOptions& options,
                   const Execution& execution) {
  u64 listed = 0;
  std::vector<u8> solution;
  std::string record;
  list_classic(board, execution, [&](std::span<const u32> columns) {
    solution.assign(columns.begin(), columns.end());
    if (options.unique) keep_least_images(solution, board.size);
    if (solution.empty()) return true;
    encoder.encode(solution, record);
    sink(record);
    return ++listed != options.limit;
  });
  return listed;
}

u64 stream_records(const Board& board, const Encoder& encoder, const Sink& sink, const ListOptions& options,
                   const Execution& execution) {
  require_available(execution.kernel);
  const u64 limit = options.limit.value_or(std::numeric_limits<u64>::max());
  if (limit == 0) return 0;
  if (options.method == Method::classic) return stream_classic(board, encoder, sink, options, execution);
  u64 listed = 0;

  const auto progress_at = [&](double position) {
    const auto done = static_cast<double>(listed);
    if (options.limit) position = std::max(position, done / static_cast<double>(limit));
    return Progress{position, done, "solutions"};
  };
  constexpr double unknown = -1;
  // While the parts are being chosen, progress still counts solutions.
  Execution choosing = execution;
  if (execution.progress) choosing.progress = [&](const Progress&) { return execution.progress(progress_at(unknown)); };

  for_each_part(board, options.unique, choosing, [&](const Board& part) {
    const auto consume = [&](std::string_view records, double fraction) {
      const u64 count = std::min<u64>(records.size() / encoder.record_length(), limit - listed);
      if (count != 0) sink(records.substr(0, count * encoder.record_length()));
      listed += count;
      report(execution, progress_at(part.constrained() ? unknown : fraction));
      return listed < limit;
    };
    return search_in_order(open_squares(part), options.unique, encoder, execution, consume);
  });
  return listed;
}

}  // namespace

u64 list(const Board& board, const SolutionVisitor& visit, const ListOptions& options, const Execution& execution) {
  require_listable(board, options);
  std::vector<u32> columns(board.size);
  const auto visit_each = [&](std::string_view records) {
    for (; !records.empty(); records.remove_prefix(board.size)) {
      std::copy_n(records.begin(), board.size, columns.begin());
      visit(columns);
    }
  };
  return stream_records(board, {board.size, Encoder::Style::bytes}, visit_each, options, execution);
}

u64 write_list(const Board& board, const Style& style, const Sink& sink, const ListOptions& options,
               const Execution& execution) {
  require_listable(board, options);
  if (style.format == Format::text || style.format == Format::json) {
    const auto records = style.format == Format::text ? Encoder::Style::text : Encoder::Style::json;
    return stream_records(board, {board.size, records, style.base.value_or(0)}, sink, options, execution);
  }
  Sheet sheet(board, style, sink);
  const u64 listed = list(board, [&](std::span<const u32> columns) { sheet.add(columns); }, options, execution);
  sheet.finish();
  return listed;
}

}  // namespace puzzles::queens
