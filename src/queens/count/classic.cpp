// The tutorial's search: an array of columns, and a check of each new queen against all those above her. Its recursion
// is a loop here, so that one piece of code can count, list, and stop after every step of a trace.
#include <algorithm>
#include <array>
#include <vector>

#include "puzzles/queens/trace.hpp"
#include "queens/count/methods.hpp"
#include "queens/open_squares.hpp"
#include "support/threads.hpp"

namespace puzzles::queens {
namespace {

class ClassicSearch {
 public:
  ClassicSearch(const Board& board, Execution execution)
      : size_(static_cast<int>(board.size)), execution_(std::move(execution)) {
    std::ranges::copy(open_squares(board), open_.begin());
    untried_[0] = open_[0];
  }

  /// Calls watch(kind, row, attacker's row) after each place, reject and remove, until that returns false or the search
  /// is over. A later call goes on from there.
  template <class Watch>
  void run(Watch watch) {
    using enum Event::Kind;
    int row = row_;
    u64 untried = untried_[row], checks = checks_;
    for (bool goes_on = true; goes_on;) {
      if (untried != 0) {
        column_[row] = static_cast<int>(lowest_index(untried));
        untried &= untried - 1;
        if (++checks % checks_per_report == 0) report_progress(checks);
        if (const int attacker = attacker_of(row); attacker != row) {
          goes_on = watch(reject, row, attacker);
        } else {
          goes_on = watch(place, row, 0);
          untried_[row] = untried;
          untried = open_[++row];
        }
      } else if (row > 0) {
        untried = untried_[--row];
        goes_on = watch(remove, row, 0);
      } else {
        break;
      }
    }
    row_ = row;
    untried_[row] = untried;
    checks_ = checks;
  }

  [[nodiscard]] bool completes(Event::Kind kind, int row) const {
    return kind == Event::Kind::place && row == size_ - 1;
  }
  [[nodiscard]] Cell queen_of(int row) const { return {static_cast<u32>(row), static_cast<u32>(column_[row])}; }
  [[nodiscard]] std::vector<u32> columns() const { return {column_.begin(), column_.begin() + size_}; }
  [[nodiscard]] u64 checks() const { return checks_; }

 private:
  static constexpr u64 checks_per_report = 1 << 20;

  // The row of the first queen that attacks this row's, or else this row.
  [[nodiscard]] int attacker_of(int row) const {
    const int* above = column_.data();
    int rows_apart = row;
    for (; rows_apart != 0; --rows_apart) {
      const int sideways = *above++ - column_[row];
      if (sideways == 0 || sideways == rows_apart || sideways + rows_apart == 0) break;
    }
    return row - rows_apart;
  }

  // Read as digits in base n, the columns say how much of the search lies behind.
  [[gnu::cold]] void report_progress(u64 checks) const {
    double fraction = 0;
    for (int row = size_ - 1; row >= 0; --row) fraction = (fraction + column_[row]) / size_;
    report(execution_, {fraction, static_cast<double>(checks), "checks"});
  }

  int size_;
  Execution execution_;
  int row_ = 0;
  u64 checks_ = 0;
  std::array<int, max_trace_size> column_{};
  std::array<u64, max_trace_size + 1> open_{};  // The row below the board has no squares, so the search turns back.
  std::array<u64, max_trace_size + 1> untried_{};
};

}  // namespace

CountResult count_classic(const Board& board, const Execution& execution) {
  ClassicSearch search(board, execution);
  u64 solutions = 0;
  search.run([&](Event::Kind kind, int row, int) {
    solutions += search.completes(kind, row) ? 1 : 0;
    return true;
  });
  return {solutions, Method::classic, search.checks()};
}

void list_classic(const Board& board, const Execution& execution,
                  const std::function<bool(std::span<const u32>)>& visit) {
  ClassicSearch search(board, execution);
  search.run([&](Event::Kind kind, int row, int) { return !search.completes(kind, row) || visit(search.columns()); });
}

Steps<Event> trace(const Board& board) {
  validate(board, max_trace_size);
  return Steps<Event>([search = ClassicSearch(board, {}), is_solved = false] mutable -> std::optional<Event> {
    if (std::exchange(is_solved, false)) return Event{.kind = Event::Kind::solution, .solution = search.columns()};
    std::optional<Event> event;
    search.run([&](Event::Kind kind, int row, int attacker) {
      event = {kind, search.queen_of(row), kind == Event::Kind::reject ? search.queen_of(attacker) : Cell{}};
      is_solved = search.completes(kind, row);
      return false;
    });
    return event;
  });
}

}  // namespace puzzles::queens
